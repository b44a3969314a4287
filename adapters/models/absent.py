"""LLM_PROVIDER=none: no language model, for those who want only the proxy and /v1/mask."""

from collections.abc import Generator

from core.checks import Check
from core.errors import ModelRejected
from core.model import ModelEvent, ModelProfile, ModelRequest, Server

_NONE = "No language model runs here (LLM_PROVIDER=none)."


class AbsentModel:
    def start(self) -> str:
        return "none (LLM_PROVIDER=none). The proxy and /v1/mask work without one."

    def check(self) -> Check:
        return Check("model", "ok", _NONE)

    def profile(self) -> ModelProfile:
        raise ModelRejected(_NONE)

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        raise ModelRejected(_NONE)

    def server(self) -> Server:
        raise ModelRejected(_NONE)
