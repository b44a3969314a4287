"""Anthropic, or any server that speaks its messages protocol."""

import json
import re
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

import anthropic
import httpx2

from adapters.models.anthropic_catalog import Traits, api_base, read_traits
from adapters.models.anthropic_reply import read_reply
from adapters.models.anthropic_request import messages_body
from adapters.models.anthropic_thoughts import Thoughts
from adapters.models.connection import Connection, drain, read_lines, usual_timeout
from adapters.models.endpoint import Endpoint
from adapters.models.failures import UNREACHABLE, Refusal
from adapters.models.options import ModelOptions
from adapters.models.served import (
    DEFAULT_WINDOW,
    RawEvent,
    ServedModel,
    failed_check,
    start_failure,
)
from core.checks import Check
from core.errors import ContextOverflow, ModelError, ModelUnavailable
from core.jsontypes import JsonObject
from core.model import ModelProfile, ModelRequest, ToolCall

# The connection drops the SDK's headers, and its probes need this one too.
_VERSION = {"anthropic-version": "2026-10-21"}


class AnthropicModel(ServedModel):
    def __init__(self, endpoint: Endpoint, options: ModelOptions) -> None:
        super().__init__(
            Connection(
                endpoint,
                timeout=options.timeout or usual_timeout(endpoint),
                concurrency=options.max_concurrency,
                headers=_VERSION,
            ),
            options.reasoning_effort,
        )
        self._options = options
        self._origin = endpoint.origin
        self._url = endpoint.url(f"{api_base(endpoint.path)}/messages")
        self._traits = Traits(options.model or "")
        self._thoughts = Thoughts()
        self._client = anthropic.Anthropic(
            base_url=endpoint.origin,
            api_key="set by the connection",
            max_retries=0,
            timeout=self._connection.http.timeout,
            http_client=self._connection.http,
            open_telemetry=False,  # Its spans can hold replies, reasoning included.
        )

    def start(self) -> str:
        where = f"at {self._origin} (Anthropic)"
        try:
            profile = self.profile()
        except ModelError as error:
            return start_failure(error, self._options.model, where)
        description = f"{profile.name} {where}, with a window of {profile.window:,} tokens."
        if not self._traits.listed:
            description += " The server does not list this model: check LLM_MODEL."
        return description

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
        return ModelProfile(traits.name, window, native_tools=True)

    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float
    ) -> Generator[RawEvent, None, None]:
        thinking: list[JsonObject] = []
        kept = False
        with closing(self._negotiate(request)) as response, _unwrapped():
            lines = read_lines(response, deadline)
            for event in read_reply(lines, thinking):
                if isinstance(event, ToolCall) and not kept:
                    self._thoughts.keep(request, event.id, thinking)
                    kept = True
                yield event
            drain(response, lines)

    def _negotiate(self, request: ModelRequest) -> httpx2.Response:
        """Never sends the same request twice, only one that a refusal has corrected."""
        thoughts = self._thoughts.recall(request)
        sent = [messages_body(request, self._traits, self._effort, thoughts)]
        while True:
            try:
                return self._post(sent[-1])
            except Refusal as refusal:
                if refusal.status != 400 or isinstance(refusal.as_error(), ContextOverflow):
                    raise
                if thoughts and re.search(r"signature|thinking`? block", refusal.words):
                    thoughts = None
                else:
                    self._traits = _corrected(self._traits, refusal.words, sent[-1])
                if (body := messages_body(request, self._traits, self._effort, thoughts)) in sent:
                    raise
                sent.append(body)

    def _post(self, body: JsonObject) -> httpx2.Response:
        # The SDK's typed stream has no bound on time or size, and its errors quote the server.
        with _unwrapped():
            return self._client.post(
                self._url, cast_to=httpx2.Response, content=json.dumps(body).encode(), stream=True
            )


@contextmanager
def _unwrapped() -> Iterator[None]:
    """The SDK makes every failure one error, even in mid-reply. The cause tells them apart."""
    try:
        yield
    except anthropic.APIConnectionError as error:
        if isinstance(cause := error.__cause__, httpx2.HTTPError | Refusal):
            raise cause from None
        raise ModelUnavailable(UNREACHABLE) from None


def _corrected(traits: Traits, words: str, sent: JsonObject) -> Traits:
    """Without what the refusal blames, for servers that do not say what a model takes."""
    if "effort" in words and (level := sent.get("output_config", {}).get("effort")):
        lower = tuple(known for known in traits.efforts if known not in ("xhigh", "max"))
        return replace(traits, efforts=() if level in lower else lower)
    if "thinking" in words and "thinking" in sent:
        if sent["thinking"]["type"] == "adaptive":
            return replace(traits, adaptive=False)
        return replace(traits, thinking_off=None)
    return traits
