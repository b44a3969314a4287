"""The vectors of fixed texts, kept on disk: hundreds of them take seconds."""

import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from adapters.embedding.classifier import Vector
from adapters.embedding.model import DIMENSIONS, Embedder


def stored_vectors(embedder: Embedder, cache: Path, texts: list[str]) -> Vector:
    """Raises SetupError if they are not stored, and the sentence model is missing."""
    digest = hashlib.sha256(repr([embedder.version, texts]).encode()).hexdigest()
    file = cache / "tool-vectors" / digest[:32]
    with suppress(OSError, ValueError):
        return np.frombuffer(file.read_bytes(), np.float32).reshape(len(texts), DIMENSIONS)
    vectors = embedder.embed(texts, remember=False)
    # The cache may be read-only.
    with suppress(OSError):
        file.parent.mkdir(exist_ok=True)
        file.write_bytes(vectors.tobytes())
    return vectors
