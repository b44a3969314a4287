"""Sentence vectors from a small multilingual model, which is fetched and loaded on first use."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from adapters.encoders import Encoder, Published
from adapters.recent import Recent

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
DIMENSIONS = 384
# The download stays, since the name model is made from it too.
_PUBLISHED = Published(MODEL, "e8f8c211226b894fcb81acc59f3b34ba3efd5f42", keep_sources=True)
VERSION = f"{MODEL}@{_PUBLISHED.revision[:8]}"
"""Recorded with each stored vector. Change it whenever a text would get another vector."""
READER_CHANGES = Path(__file__).with_name("reader.npz")
READER = replace(_PUBLISHED, changes=READER_CHANGES)
"""The same model as the classifier's training left it. Its vectors serve only the classifier."""
_MOST_TOKENS = 256
_REMEMBERED_TEXTS = 1024

is_downloaded = _PUBLISHED.is_ready
was_asked_for = _PUBLISHED.was_asked_for


class Embedder:
    """Cheap to make: all in a process share one model, and the vectors of recent texts."""

    def __init__(self, cache: Path, model: Published = _PUBLISHED) -> None:
        self._encoder, self._recent = _shared(cache, model)
        self.version = model.folder(cache).name

    def embed(self, texts: Sequence[str], *, remember: bool = True) -> NDArray[np.float32]:
        """One row of unit length for each text. Raises SetupError without the model.

        Indexing passes ``remember=False``, so that it does not push out the messages.
        """
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self._recent.get(text, self._encode) if remember else self._encode(text)
        return vectors

    def embed_pair(self, first: str, second: str) -> NDArray[np.float32]:
        key = f"\0{len(first)} {first}{second}"
        return self._recent.get(key, lambda _: self._encode(first, second))

    def _encode(self, text: str, second: str | None = None) -> NDArray[np.float32]:
        mean = self._encoder.run(text, second)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)


@functools.cache
def _shared(cache: Path, model: Published) -> tuple[Encoder, Recent[NDArray[np.float32]]]:
    return Encoder(model, cache, most_tokens=_MOST_TOKENS), Recent(_REMEMBERED_TEXTS)
