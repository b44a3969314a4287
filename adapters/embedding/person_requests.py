"""Tells whether a visitor asks for a person, by the examples in person_requests.yaml."""

import re
import threading
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from adapters.embedding.classifier import Vector, spelling
from adapters.embedding.model import Embedder
from adapters.embedding.stored_vectors import stored_vectors
from core.errors import SetupError

_SHARPNESS, _SMOOTHING = 1.0, 0.05
# The sentence model alone misreads typing errors, and words such as "agent" and "Berater".
_WEIGHT_OF_SPELLING = 0.3
_SENTENCE_END = re.compile(r"(?<=[.!?。！？])\s+|\n+")
_MOST_SENTENCES = 3
_LONGEST_REPLY_WORDS = 7
_SURE_REPLY = 0.5


class _Ridge:
    """A kernel ridge classifier over the meaning and the spelling of a text."""

    def __init__(self, examples: Mapping[str, list[str]], embedder: Embedder, cache: Path) -> None:
        texts = [_plain(text) for some in examples.values() for text in some]
        self._names, self._vectors = list(examples), stored_vectors(embedder, cache, texts)
        spellings = [spelling(text) for text in texts]
        self._lengths = np.sqrt([len(buckets) for buckets in spellings])
        self._holders: dict[int, list[int]] = {}
        for number, buckets in enumerate(spellings):
            for bucket in buckets:
                self._holders.setdefault(bucket, []).append(number)
        labels = np.repeat(np.eye(len(examples)), [len(some) for some in examples.values()], axis=0)
        kernel = self._kernel(texts, self._vectors) + _SMOOTHING * np.eye(len(texts))
        self._weights = np.linalg.solve(kernel, labels)

    def scores(self, texts: Sequence[str], embedder: Embedder) -> dict[str, float]:
        """For each class, that of the text which fits it best."""
        plain = [_plain(text) for text in texts]
        best = (self._kernel(plain, embedder.embed(plain)) @ self._weights).max(axis=0)
        return dict(zip(self._names, best.tolist(), strict=True))

    def _kernel(self, texts: Sequence[str], vectors: Vector) -> NDArray[np.float64]:
        spelt = np.array([self._spelt_alike(text) for text in texts])
        meant = np.einsum("ij,kj->ik", vectors, self._vectors)
        alike = (1 - _WEIGHT_OF_SPELLING) * meant + _WEIGHT_OF_SPELLING * spelt
        return np.asarray(np.exp(_SHARPNESS * (alike - 1)), np.float64)

    def _spelt_alike(self, text: str) -> NDArray[np.float64]:
        buckets = spelling(text)
        holders = [number for bucket in buckets for number in self._holders.get(bucket, ())]
        shared = np.bincount(np.array(holders, int), minlength=len(self._lengths))
        return np.asarray(shared / self._lengths / np.sqrt(len(buckets)), np.float64)


class PersonRequestReader:
    """Fitted on first use. Without the sentence model it recognises nothing."""

    def __init__(self, embedder: Embedder, cache: Path) -> None:
        self._embedder, self._cache, self._lock = embedder, cache, threading.Lock()
        self._fitted: dict[str, _Ridge] = {}

    def wish(self, text: str) -> float:
        """The wish often opens or ends a longer complaint, so sentences count by themselves too."""
        first, *later = _SENTENCE_END.split(text.strip())
        parts = [first, *later[1 - _MOST_SENTENCES :]] if later else []
        whole = self._scores("messages", [text]).get("person", 0.0)
        # A word or two, such as "Human?", may mean something else beside other sentences.
        parts = [part for part in parts if len(part.split()) > 2]
        return max(whole, self._scores("messages", parts).get("person", 0.0)) if parts else whole

    def accepts(self, text: str) -> bool | None:
        if len(text.split()) > _LONGEST_REPLY_WORDS:
            return None
        scores = self._scores("replies", [text])
        sure = [name for name, score in scores.items() if score > _SURE_REPLY]
        return {"accept": True, "decline": False}.get(sure[0]) if sure else None

    def _scores(self, kind: str, texts: Sequence[str]) -> dict[str, float]:
        try:
            with self._lock:
                if kind not in self._fitted:
                    examples = YAML(typ="safe").load(Path(__file__).with_suffix(".yaml"))[kind]
                    self._fitted[kind] = _Ridge(examples, self._embedder, self._cache)
            return self._fitted[kind].scores(texts, self._embedder)
        except SetupError:
            return {}


def _plain(text: str) -> str:
    """People leave out capitals and closing marks in a chat, or shout."""
    return " ".join(text.lower().split()).strip(" ?.!¿¡？。")
