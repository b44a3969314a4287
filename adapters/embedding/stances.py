"""Tells what a sentence of an answer does, by its nearness to the examples in stances.yaml."""

import threading
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from adapters.embedding.model import Embedder
from adapters.embedding.stored_vectors import stored_vectors
from core.checking.judges import Stance
from core.language.grammar import is_negative

_SHARPNESS = 2.0
_SMOOTHING = 0.1
# The sentence model hardly tells "I sent it" from "I could not send it".
_WEIGHT_OF_NEGATION = 0.4


class StanceReader:
    """A kernel ridge classifier, fitted on first use."""

    def __init__(self, embedder: Embedder, cache: Path) -> None:
        self._embedder, self._cache, self._lock = embedder, cache, threading.Lock()
        self._fitted: tuple[list[Stance], NDArray[np.float32], NDArray[np.float64]] | None = None

    def __call__(self, sentence: str) -> Stance:
        """Raises SetupError without the sentence model."""
        with self._lock:
            stances, examples, weights = self._fitted = self._fitted or self._fit()
        features = _features([sentence], self._embedder.embed([sentence], remember=False))
        return stances[int((_kernel(features, examples) @ weights).argmax())]

    def _fit(self) -> tuple[list[Stance], NDArray[np.float32], NDArray[np.float64]]:
        written = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))
        texts = [one for some in written.values() for one in some]
        examples = _features(texts, stored_vectors(self._embedder, self._cache, texts))
        labels = np.repeat(np.eye(len(written)), [len(some) for some in written.values()], axis=0)
        kernel = _kernel(examples, examples) + _SMOOTHING * np.eye(len(examples))
        return list(written), examples, np.linalg.solve(kernel, labels).astype(np.float64)


def _features(sentences: list[str], vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    signs = [[_WEIGHT_OF_NEGATION * (1 - 2 * is_negative(one))] for one in sentences]
    return np.hstack([vectors, signs], dtype=np.float32)


def _kernel(some: NDArray[np.float32], others: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(np.exp(_SHARPNESS * (some @ others.T - 1)), np.float32)
