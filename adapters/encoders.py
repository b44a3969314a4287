"""Runs the small models that read text. Each is fetched, converted and loaded on first use."""

import functools
import math
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import structlog
from numpy.typing import NDArray

from adapters import hub
from adapters.shares import CORES, FairSlots
from core.errors import SetupError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

# Raise it when conversion changes, so that prepared models are made afresh.
_FORMAT = 3
_PUBLISHED = ("config.json", "tokenizer.json", "model.safetensors")
_PREPARED = ("model.onnx", "tables.bin", "tokenizer.json")
_CHARACTERS_PER_TOKEN = 8
_RETRY_SECONDS = 600

log = structlog.get_logger()
_tokenizers: dict[str, "CompiledTokenizer"] = {}
_tokenizers_lock = threading.Lock()
_digest = functools.cache(hub.sha256)


@dataclass(frozen=True, slots=True)
class Published:
    """A model on the hub, and the module that converts it."""

    name: str
    revision: str
    converter: str = "adapters.bert"
    keep_sources: bool = False
    changes: Path | None = None
    """What Sordino's own training changed in it."""

    def folder(self, cache: Path) -> Path:
        trained = f"-{_digest(self.changes)[:8]}" if self.changes else ""
        return cache / "encoders" / f"{Path(self.name).name}-{self.revision[:8]}-{_FORMAT}{trained}"

    def is_ready(self, cache: Path) -> bool:
        return hub.is_converted(self.folder(cache), _PREPARED)

    def was_asked_for(self, cache: Path) -> bool:
        return hub.was_started(self.folder(cache))

    def prepare(self, cache: Path) -> Path:
        return hub.convert_once(
            self.folder(cache),
            self.converter,
            lambda: [
                hub.download(self.name, file, cache=cache, revision=self.revision)
                for file in _PUBLISHED
            ],
            holds=_PREPARED,
            keep_sources=self.keep_sources,
            shipped=[self.changes] if self.changes else [],
            mend=f"Delete the download of {self.name} in {cache / 'hub'} and start again.",
        )


class Encoder:
    """One model, safe for all threads. A failure to load is remembered for ten minutes."""

    def __init__(
        self, model: Published, cache: Path, *, most_tokens: int, threads: int = 1
    ) -> None:
        self._threads = min(threads, CORES)
        self._model, self._cache, self._most_tokens = model, cache, most_tokens
        self._lock = threading.Lock()
        self._slots = FairSlots(CORES, spare=1)
        self._loaded: tuple[CompiledTokenizer, InferenceSession] | None = None
        self._problem = ""
        self._retry_at = -math.inf

    def run(self, text: str, second: str | None = None) -> NDArray[np.float32]:
        """The output for a text or a pair, whose longer part is cut first. Raises SetupError.

        There are no batches: one would share its quantisation, so results would depend on company.
        """
        tokenizer, session = self._loaded or self._load()
        ids = self._ids(tokenizer, [text] if second is None else [text, second])
        with self._slots.held():
            output = session.run(None, {"input_ids": np.array([ids], np.int64)})[0]
        return np.asarray(output[0], np.float32)

    def _ids(self, tokenizer: "CompiledTokenizer", texts: Sequence[str]) -> list[int]:
        opening, *closing = tokenizer.encode("" if len(texts) == 1 else ("", "")).ids
        room = self._most_tokens - 1 - len(closing)
        # The tokenizer refuses a lone surrogate.
        texts = [t[: room * _CHARACTERS_PER_TOKEN].encode(errors="replace").decode() for t in texts]
        first, *rest = (
            tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids
            for text in texts
        )
        second = rest[0][: max(room // 2, room - len(first))] if rest else []
        return [opening, *first[: room - len(second)], *closing[:-1], *second, closing[-1]]

    def _load(self) -> tuple["CompiledTokenizer", "InferenceSession"]:
        with self._lock:
            if self._loaded is None and time.monotonic() >= self._retry_at:
                try:
                    self._loaded = self._open()
                except SetupError as error:
                    log.warning("model_unavailable", model=self._model.name, reason=str(error))
                    self._problem, self._retry_at = str(error), time.monotonic() + _RETRY_SECONDS
            if self._loaded is None:
                raise SetupError(self._problem)
            return self._loaded

    def _open(self) -> tuple["CompiledTokenizer", "InferenceSession"]:
        folder = self._model.prepare(self._cache)
        try:
            tokenizer = load_tokenizer(folder / "tokenizer.json")
            return tokenizer, open_session(folder / "model.onnx", self._threads)
        except Exception as error:  # Neither library has a common base for its errors.
            raise SetupError(
                f"{self._model.name} does not load ({type(error).__name__}). Delete {folder}."
            ) from None


def load_tokenizer(file: Path) -> "CompiledTokenizer":
    """Models whose files are equal share one, since a multilingual vocabulary is large."""
    from tokenizers import Tokenizer

    digest = hub.sha256(file)
    with _tokenizers_lock:
        if digest not in _tokenizers:
            tokenizer = Tokenizer.from_file(str(file))
            tokenizer.truncation = tokenizer.padding = None
            _tokenizers[digest] = tokenizer.compile()
        return _tokenizers[digest]


def open_session(graph: Path, threads: int = 1) -> "InferenceSession":
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # An idle thread must leave its core to the language model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
