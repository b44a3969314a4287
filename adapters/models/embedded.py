"""llama.cpp inside this process, reached over loopback like any other server."""

import dataclasses
import math
import os
import secrets
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from adapters.models.endpoint import parse_endpoint
from adapters.models.openai_model import OpenAIModel
from adapters.models.options import ModelOptions
from adapters.models.schemas import plain_schema
from adapters.models.served import DEFAULT_WINDOW
from adapters.models.weights import Starter, Weights
from core.checks import Check
from core.errors import ModelError, SetupError
from core.model import ModelEvent, ModelProfile, ModelRequest

_STARTER_WINDOW = 4096
_PROMPT_CACHE_MIB = 512


class EmbeddedModel(OpenAIModel):
    """Making one downloads the weights if need be, and loads them. Raises SetupError."""

    def __init__(self, weights: Weights, options: ModelOptions) -> None:
        self._weights = weights
        default_window = _STARTER_WINDOW if isinstance(weights, Starter) else DEFAULT_WINDOW
        self._wanted_window = options.context_window or default_window
        slots = options.max_concurrency or 1
        key = secrets.token_hex()
        path = weights.fetch(options.cache)
        # The server stops when this reference goes.
        self._server = _serve(path, weights.name, key, self._wanted_window, slots)
        super().__init__(
            parse_endpoint(f"{self._server.listening_address}/v1", key),
            dataclasses.replace(
                options, model=weights.name, context_window=None, max_concurrency=slots
            ),
            keep_alive=False,  # An idle connection would delay the server's shutdown.
        )

    def start(self) -> str:
        try:
            profile = self.profile()
        except ModelError:
            raise SetupError("llama.cpp does not answer on 127.0.0.1. Allow loopback.") from None
        description = (
            f"{profile.name} in this process (llama.cpp), "
            f"with a window of {profile.window:,} tokens."
        )
        if isinstance(self._weights, Starter):
            description += (
                " It is a small starter model. For better answers run Ollama (ollama.com), "
                "or set LLM_BASE_URL to a model server or LLM_MODEL to a larger GGUF file."
            )
        return description

    def check(self) -> Check:
        if super().check().verdict == "ok":
            return Check("model", "ok", f"{self._weights.name} is loaded in this process.")
        return Check("model", "fail", f"{self._weights.name} does not answer.", "Restart Sordino.")

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        if request.schema is not None:
            # llama.cpp writes to stderr about every pattern that it cannot follow.
            request = dataclasses.replace(request, schema=plain_schema(request.schema))
        return super().stream(request)

    def _discover(self) -> ModelProfile:
        # llama.cpp rounds the window up, and caps it at what the model was trained for.
        profile = super()._discover()
        return dataclasses.replace(profile, window=min(profile.window, self._wanted_window))


def _serve(path: Path, name: str, key: str, window: int, slots: int) -> Any:
    try:
        import xllamacpp
    except ImportError:
        raise SetupError(
            "llama.cpp does not load on this system. Run Ollama, or set LLM_BASE_URL."
        ) from None

    params = xllamacpp.CommonParams()
    params.model.path, params.model_alias = str(path), {name}
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], 0, [key]
    params.n_ctx, params.n_parallel = window * slots, slots
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = usable_cores()
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.enable_reasoning = 0
    params.ui = params.endpoint_slots = False
    params.verbosity = -1  # Even its errors may quote a prompt.
    try:
        return xllamacpp.Server(params)
    except RuntimeError:
        raise SetupError(
            f"llama.cpp could not load {path}. If the file is damaged, delete it and fetch it "
            "again; if memory is short, choose a smaller LLM_MODEL or LLM_CONTEXT_WINDOW."
        ) from None


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """llama.cpp's threads wait for each other by spinning, so one too many slows all of them."""
    limits = [psutil.cpu_count(logical=False) or os.cpu_count() or 1]
    if hasattr(os, "sched_getaffinity"):
        limits.append(len(os.sched_getaffinity(0)))
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):
        with suppress(OSError, ValueError):  # No container, or no quota on it.
            quota, period = map(int, " ".join((cgroup / f).read_text() for f in files).split())
            if quota > 0:
                limits.append(math.floor(quota / period))
    return max(min(limits), 1)
