"""The model that needs no server: llama.cpp, started here and reached over loopback."""

import dataclasses
import json
import re
from collections.abc import Generator

import httpx2

from adapters.models.embedded.grammar import compact_grammar
from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.lull import Lull
from adapters.models.embedded.prompt_slots import PromptSlots
from adapters.models.embedded.starters import DEFAULT_STARTER, Starter
from adapters.models.embedded.weights import Weights
from adapters.models.endpoint import parse_endpoint
from adapters.models.openai.model import OpenAIModel
from adapters.models.options import ModelOptions
from adapters.models.served import DEFAULT_WINDOW, RawEvent, banner
from adapters.models.waiting import unless_stopped
from core.checks import Check
from core.errors import ModelError, ModelUnavailable, SetupError
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import ModelEvent, ModelProfile, ModelRequest, Server

_STARTER_WINDOW = 4096
_WARMED_CHARS_AT_ONCE = 400
_RIVALS = 20
_LONGEST_PAUSE_IN_A_TURN = 3.0
# llama.cpp takes these for the template's own marks wherever they stand, also in a user's text.
_CONTROL_MARK = re.compile(
    r"<(?=[|\uff5c]|/?(?:s|bos|eos|think|tool_call|tool_response|(?:start|end)_of_turn)>)"
    r"|\[(?=/?(?:INST|SYSTEM_PROMPT|TOOL_RESULTS)])"
)


class EmbeddedModel(OpenAIModel):
    """The constructor downloads the weights if need be, and loads them. Raises SetupError."""

    def __init__(self, weights: Weights, options: ModelOptions) -> None:
        self._weights = weights
        default_window = _STARTER_WINDOW if isinstance(weights, Starter) else DEFAULT_WINDOW
        self._wanted_window = options.context_window or default_window
        calls = options.max_concurrency or 1
        self._process = LlamaProcess(
            weights.fetch(options.cache),
            weights.name,
            window=self._wanted_window,
            calls=calls,
            starter=weights if isinstance(weights, Starter) else None,
        )
        self._slots = PromptSlots(self._process.slots)
        self._lull = Lull(_LONGEST_PAUSE_IN_A_TURN)
        super().__init__(
            parse_endpoint(f"{self._process.url}/v1", self._process.key),
            dataclasses.replace(
                options, model=weights.name, context_window=None, max_concurrency=calls
            ),
        )
        thinks = options.reasoning_effort not in (None, "none")
        self._dialect = dataclasses.replace(self._dialect, template_thinks=thinks)

    def start(self) -> str:
        try:
            profile = self.profile()
        except ModelError:
            raise SetupError("llama.cpp does not answer on 127.0.0.1. Allow loopback.") from None
        description = banner(profile, "on this machine (embedded llama.cpp)")
        if isinstance(self._weights, Starter):
            description += (
                " It is a small starter model. For better answers run Ollama (ollama.com), "
                "or set LLM_BASE_URL to a model server or LLM_MODEL to a larger GGUF file."
            )
        return description

    def close(self) -> None:
        self._process.close()

    def check(self) -> Check:
        name = self._weights.name
        if super().check().verdict == "ok":
            return Check("model", "ok", f"{name} is loaded on this machine.")
        mend = "The next message starts it again. If it keeps stopping, check free memory."
        return Check("model", "fail", f"{name} has stopped.", mend)

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        self._revive()
        with self._lull.broken():
            yield from super().stream(request)

    def server(self) -> Server:
        self._revive()
        return super().server()

    def _revive(self) -> None:
        try:
            unless_stopped(self._process.revive)
        except SetupError:
            raise ModelUnavailable(
                Phrase("The model has stopped and does not load again.")
            ) from None

    def warm(self, start: str) -> None:
        """Reads a system prompt ahead of need, in short pieces, giving way to every call.

        Raises ModelError.
        """
        self.profile()
        for done in range(0, len(start), _WARMED_CHARS_AT_ONCE):
            system = {"role": "system", "content": start[: done + _WARMED_CHARS_AT_ONCE]}
            body = {"messages": [system, {"role": "user", "content": "."}], "max_tokens": 1}
            self._lull.wait()
            with self._connection.call(), self._slots.held(start) as slot:
                self._post(body | {"id_slot": slot}).close()

    def _exchange(
        self, request: ModelRequest, profile: ModelProfile, deadline: float, **extras: Json
    ) -> Generator[RawEvent, None, None]:
        # Other models may open a reply with marks of their own, which llama.cpp's grammar allows.
        is_plain = isinstance(self._weights, Starter) and not self._dialect.template_thinks
        if is_plain:
            extras["temperature"] = 0  # A small model's second choice is too often a wrong fact.
        if is_plain and request.schema and (grammar := compact_grammar(request.schema)):
            extras |= {"grammar": grammar, "response_format": {"type": "text"}}
        if request.wants_odds:
            extras |= {"logprobs": True, "top_logprobs": _RIVALS}
        first = request.messages[0]
        with self._slots.held(first.content if first.role == "system" else "") as slot:
            yield from super()._exchange(request, profile, deadline, id_slot=slot, **extras)

    def _post(self, body: JsonObject) -> httpx2.Response:
        messages = _CONTROL_MARK.sub(r"\g<0> ", json.dumps(body["messages"], ensure_ascii=False))
        return super()._post(body | {"messages": json.loads(messages)})

    def _sized(
        self, name: str, window: int, native_tools: bool, parameters: int | None = None
    ) -> ModelProfile:
        # llama.cpp rounds the window up, and caps it at what the model was trained for.
        profile = super()._sized(name, min(window, self._wanted_window), native_tools, parameters)
        thinks = self._options.reasoning_effort not in (None, "none")
        return dataclasses.replace(
            profile, gives_odds=self._weights == DEFAULT_STARTER and not thinks
        )
