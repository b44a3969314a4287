"""Telling which of the usual topics of a small business a text is about.

Customers seldom use an FAQ's words. But "cod?" and "Can I pay when it arrives?" are both near the
wordings of one topic in topics.yaml, and "any jobs?" is near a topic that no entry is about.
"""

import math
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from adapters.library.matching.spelling import Vocabulary, grams

Floats = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights.npz")
_STOCK = Path(__file__).with_name("topics.yaml")
_NO_TOPICS = ("talk", "unclear", "unrelated")
_SHARPNESS, _WEIGHT_OF_LETTERS = 2.0, 0.5


class Stock:
    """The wordings of topics.yaml, and how rare each run of letters is among them."""

    def __init__(self) -> None:
        texts: dict[str, str] = YAML(typ="safe").load(_STOCK.read_text("utf-8"))
        self.wordings = [line for text in texts.values() for line in text.splitlines()]
        self.labels = [n for n, text in enumerate(texts.values()) for _ in text.splitlines()]
        self.is_topic = np.array([name not in _NO_TOPICS for name in texts])
        self.vocabulary = Vocabulary(texts.values())

        holders: defaultdict[int, list[int]] = defaultdict(list)
        for row, wording in enumerate(self.wordings):
            for gram in grams(wording):
                holders[gram].append(row)
        self._holders = {gram: np.array(rows) for gram, rows in holders.items()}
        self._lengths = np.sqrt(self._shared(set(holders)))

    def rarity(self, gram: int) -> float:
        return 1 + math.log((len(self.wordings) + 1) / (len(self._holders.get(gram, ())) + 1))

    def likeness(self, text: str, vector: Floats, vectors: Floats) -> Floats:
        """To each wording, by meaning and by letters. ``vectors`` are those of the wordings."""
        own = grams(text)
        length = math.hypot(*map(self.rarity, own)) or 1
        # Not by "@": the threads of a linear algebra library would spin beside the turns.
        meaning = np.exp(_SHARPNESS * (np.einsum("ij,j->i", vectors, vector) - 1))
        letters = self._shared(own) / self._lengths / length
        return np.asarray(meaning + _WEIGHT_OF_LETTERS * letters, np.float32)

    def _shared(self, some: set[int]) -> Floats:
        sums = np.zeros(len(self.wordings), np.float32)
        for gram in some & self._holders.keys():
            sums[self._holders[gram]] += self.rarity(gram) ** 2
        return sums


class Topics:
    """A kernel ridge regression over the stock."""

    def __init__(self, stock: Stock, vectors: NDArray[np.int8], ridge: NDArray[np.float16]) -> None:
        self.stock, self._ridge = stock, ridge.astype(np.float32)
        self._vectors = unit(vectors.astype(np.float32))

    def of(self, text: str, vector: Floats) -> Floats:
        """A score for each topic: near one if the text is surely about it, near zero if not."""
        likeness = self.stock.likeness(text, vector, self._vectors)
        return np.asarray(np.einsum("i,ij->j", likeness, self._ridge))


def unit(vectors: Floats) -> Floats:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), np.float32)
