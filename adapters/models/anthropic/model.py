"""Anthropic, or any server that speaks its messages protocol."""

import re
from collections.abc import Generator
from dataclasses import replace

import httpx2

from adapters.models.anthropic.catalog import Traits, api_base, read_traits
from adapters.models.anthropic.reply import read_reply
from adapters.models.anthropic.request import messages_body
from adapters.models.anthropic.thoughts import as_reasoning, open_thoughts
from adapters.models.endpoint import Endpoint
from adapters.models.failures import BAD_SCHEMA, ProviderError
from adapters.models.options import ModelOptions
from adapters.models.served import (
    DEFAULT_WINDOW,
    RawEvent,
    ServedModel,
    banner,
    events_of,
    failed_check,
    start_failure,
)
from core.checks import Check
from core.errors import ModelError
from core.jsontypes import JsonObject
from core.model import ModelProfile, ModelRequest

_VERSION = {"anthropic-version": "2026-10-21"}


class AnthropicModel(ServedModel):
    def __init__(self, endpoint: Endpoint, options: ModelOptions) -> None:
        super().__init__(endpoint, options, headers=_VERSION)
        self._path = f"{api_base(endpoint.path)}/messages"
        self._traits = Traits(options.model or "")

    def _api_path(self) -> str:
        return api_base(self._connection.endpoint.path)

    def start(self) -> str:
        where = f"at {self._origin} (Anthropic)"
        try:
            profile = self.profile()
        except ModelError as error:
            return start_failure(error, self._options.model, where)
        return banner(profile, where, is_listed=self._traits.listed)

    def check(self) -> Check:
        try:
            traits = read_traits(self._connection, self._options.model)
        except ModelError as error:
            return failed_check(error, self._origin)
        if not traits.listed:
            finding = f"{self._origin} does not list {traits.name}."
            return Check("model", "warn", finding, "Check LLM_MODEL and LLM_BASE_URL.")
        return Check("model", "ok", f"{traits.name} is served at {self._origin}.")

    def _discover(self) -> ModelProfile:
        self._traits = traits = read_traits(self._connection, self._options.model)
        window = self._options.context_window or traits.window or DEFAULT_WINDOW
        return self._sized(traits.name, window, native_tools=True)

    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float
    ) -> Generator[RawEvent, None, None]:
        thinking: list[JsonObject] = []
        known = self._traits
        response, traits = self._negotiate(known, request)
        yield from events_of(response, deadline, lambda lines: read_reply(lines, thinking))
        yield as_reasoning(request, thinking)
        if traits != known:  # Only a correction that has worked is remembered.
            self._traits = traits

    def _negotiate(self, traits: Traits, request: ModelRequest) -> tuple[httpx2.Response, Traits]:
        """Sends the request, and again after each refusal that suggests a correction."""
        thoughts, effort = open_thoughts(request), self._options.reasoning_effort
        sent = [messages_body(request, traits, effort, thoughts)]
        while True:
            try:
                return self._connection.post(self._path, sent[-1]), traits
            except ProviderError as refusal:
                if not refusal.is_correctable or BAD_SCHEMA.search(refusal.words):
                    raise
                if thoughts and re.search(r"signature|thinking`? block", refusal.words):
                    thoughts = None
                else:
                    traits = _corrected(traits, refusal, sent[-1])
                if (body := messages_body(request, traits, effort, thoughts)) in sent:
                    raise
                sent.append(body)


def _corrected(traits: Traits, refusal: ProviderError, sent: JsonObject) -> Traits:
    """Drops the feature that a refusal blames. Some servers do not say what a model takes."""
    if refusal.names("effort") and (level := sent.get("output_config", {}).get("effort")):
        lower = tuple(known for known in traits.efforts if known not in ("xhigh", "max"))
        return replace(traits, efforts=() if level in lower else lower)
    if refusal.names("thinking") and "thinking" in sent:
        if sent["thinking"]["type"] == "adaptive":
            return replace(traits, adaptive=False)
        return replace(traits, thinking_off=None)
    return traits
