"""Sentence vectors from a small model, which is fetched and loaded on first use."""

import math
import threading
import time
from pathlib import Path

import numpy as np
import structlog
from numpy.typing import NDArray

from adapters import hub
from adapters.shares import CORES, FairSlots
from core.errors import SetupError

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 384
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
VERSION = f"{MODEL}@{_REVISION[:8]}"
"""Recorded with each document. Change it whenever a text would get another vector."""
_FILES = ("tokenizer.json", "onnx/model_quantized.onnx")
# What the model was trained on. The rest of a text is left out.
_MOST_TOKENS = 256
_MOST_CHARACTERS = 2_000
_RETRY_SECONDS = 600

log = structlog.get_logger()


def is_downloaded(cache: Path) -> bool:
    paths = (hub.local_path(MODEL, name, cache=cache, revision=_REVISION) for name in _FILES)
    return all(path.is_file() for path in paths)


def was_asked_for(cache: Path) -> bool:
    """A download makes the folder before anything else."""
    return hub.local_path(MODEL, _FILES[0], cache=cache, revision=_REVISION).parent.is_dir()


class Embedder:
    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._lock = threading.Lock()
        self._encoder: _Encoder | None = None
        self._problem = ""
        self._retry_at = -math.inf

    def embed(self, texts: list[str]) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises SetupError without the model."""
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        # One at a time: a batch shares its quantisation, so a vector would depend on its company.
        for row, text in enumerate(texts):
            vectors[row] = (self._encoder or self._load()).encode(text)
        return vectors

    def _load(self) -> "_Encoder":
        with self._lock:
            if self._encoder is None and time.monotonic() >= self._retry_at:
                try:
                    self._encoder = _Encoder(self._cache)
                except SetupError as error:
                    log.warning("searching_by_words_alone", reason=str(error))
                    self._problem, self._retry_at = str(error), time.monotonic() + _RETRY_SECONDS
            if self._encoder is None:
                raise SetupError(self._problem)
            return self._encoder


class _Encoder:
    def __init__(self, cache: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        words, graph = (hub.download(MODEL, n, cache=cache, revision=_REVISION) for n in _FILES)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            tokenizer = Tokenizer.from_file(str(words))
            tokenizer.truncation = tokenizer.padding = None
            self._tokenizer = tokenizer.compile()
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a common base for its errors.
            raise SetupError(
                f"{MODEL} does not load ({type(error).__name__}). Delete {words.parent}."
            ) from None
        self._slots = FairSlots(CORES, spare=1)

    def encode(self, text: str) -> NDArray[np.float32]:
        # The tokenizer refuses a lone surrogate.
        text = text[:_MOST_CHARACTERS].encode(errors="replace").decode()
        *opening, closing = self._tokenizer.encode(text).ids
        ids = np.array([[*opening[: _MOST_TOKENS - 1], closing]], np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        with self._slots.held():
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)
