"""The model that needs no server: llama.cpp, started here and reached over loopback."""

import dataclasses
from collections.abc import Generator

from adapters.models.embedded.llama_process import LlamaProcess
from adapters.models.embedded.weights import Starter, Weights
from adapters.models.endpoint import parse_endpoint
from adapters.models.openai.model import OpenAIModel
from adapters.models.options import ModelOptions
from adapters.models.served import DEFAULT_WINDOW, banner
from adapters.models.waiting import unless_stopped
from core.checks import Check
from core.errors import ModelError, ModelUnavailable, SetupError
from core.language.phrases import Phrase
from core.model import ModelEvent, ModelProfile, ModelRequest

_STARTER_WINDOW = 4096


class EmbeddedModel(OpenAIModel):
    """The constructor downloads the weights if need be, and loads them. Raises SetupError."""

    def __init__(self, weights: Weights, options: ModelOptions) -> None:
        self._weights = weights
        default_window = _STARTER_WINDOW if isinstance(weights, Starter) else DEFAULT_WINDOW
        self._wanted_window = options.context_window or default_window
        slots = options.max_concurrency or 1
        self._process = LlamaProcess(
            weights.fetch(options.cache), weights.name, window=self._wanted_window, slots=slots
        )
        super().__init__(
            parse_endpoint(f"{self._process.url}/v1", self._process.key),
            dataclasses.replace(
                options, model=weights.name, context_window=None, max_concurrency=slots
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

    def check(self) -> Check:
        name = self._weights.name
        if super().check().verdict == "ok":
            return Check("model", "ok", f"{name} is loaded on this machine.")
        mend = "The next message starts it again. If it keeps stopping, check free memory."
        return Check("model", "fail", f"{name} has stopped.", mend)

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        try:
            unless_stopped(self._process.revive)
        except SetupError:
            raise ModelUnavailable(
                Phrase("The model has stopped and does not load again.")
            ) from None
        yield from super().stream(request)

    def _sized(
        self, name: str, window: int, native_tools: bool, parameters: int | None = None
    ) -> ModelProfile:
        # llama.cpp rounds the window up, and caps it at what the model was trained for.
        return super()._sized(name, min(window, self._wanted_window), native_tools, parameters)
