"""A small classifier of messages, trained by adapters/embedding/training.

One half reads the vector of a sentence model that was trained with it, and the other the spelling.
That one forgives typing errors, and answers alone when the model is missing.
"""

import re
import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.privacy.words import folded_words

WEIGHTS = Path(__file__).with_name("classifier.npz")
BUCKETS = 2**16
HEADS = ("tool", "kind", "form", "purpose", "language")
NO_TOOL, OTHER = "none", "other"
# Of a long message, the request stands at the start or at the end.
_START, _END = 240, 120
_NUMBER = re.compile(r"\d+")
_VECTOR_SHARE, _SPELLING_SHARE = 0.5, 0.6

Vector = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Odds:
    """The probability of each label. Each mapping adds up to 1."""

    tool: dict[str, float]
    """The built-in tool that it asks for, or NO_TOOL."""
    kind: dict[str, float]
    """As core's Kind, but own affairs are either "records" or the owner's "policy"."""
    form: dict[str, float]
    """It is "whole", "refers" to something else, is a "fragment" of a request, or is a "yes"."""
    purpose: dict[str, float]
    """What a request or a tool's description is about, such as "refund" or "book", or OTHER."""
    language: dict[str, float]


def spelling(text: str) -> list[int]:
    """The buckets of its words, pairs of words, and runs of three and four letters."""
    if len(text) > _START + _END:
        text = f"{text[:_START]} {text[-_END:]}"
    words = folded_words(_NUMBER.sub("0", text))
    features = [f"{a} {b}" for a, b in pairwise(["^", *words, "$"])]
    features.append(f"#{len(words).bit_length()}")
    for word in words:
        marked = f"<{word}>"
        features.append(f"={word}")
        features += [marked[i : i + n] for n in (3, 4) for i in range(len(marked) - n + 1)]
    return sorted({zlib.crc32(feature.encode(errors="replace")) % BUCKETS for feature in features})


class Classifier:
    def __init__(self) -> None:
        with np.load(WEIGHTS) as stored:
            self.labels: dict[str, list[str]] = {head: stored[head].tolist() for head in HEADS}
            self._links: list[str] = stored["link"].tolist()
            self._spelling, self._step = stored["spelling"], float(stored["step"])
            self._dense = {
                name: stored[name].astype(np.float32)
                for name in ("output", "output_bias", "centre", "stretch")
            }

    def odds(self, text: str, vector: Vector | None) -> Odds:
        buckets = spelling(text)
        scores = self._spelling[buckets].sum(axis=0) * self._step / np.sqrt(len(buckets))
        if vector is not None:
            by_vector = self._scores(vector)[: -len(self._links)]
            # The vector knows nothing of the language, whose labels come last.
            shared = len(by_vector)
            scores[:shared] = _VECTOR_SHARE * by_vector + _SPELLING_SHARE * scores[:shared]
        heads = []
        for labels in self.labels.values():
            own, scores = scores[: len(labels)], scores[len(labels) :]
            heads.append(_chances(labels, own))
        return Odds(*heads)

    def link(self, pair: Vector) -> dict[str, float]:
        """A message is "new", "adds" to the subject of the one before, or "repeats" that one."""
        return _chances(self._links, self._scores(pair)[-len(self._links) :])

    def gist(self, vectors: Vector) -> Vector:
        """Vectors in which what is asked counts for more, and names, places and style for less."""
        stretched = (vectors - self._dense["centre"]) @ self._dense["stretch"]
        return np.asarray(stretched / np.linalg.norm(stretched, axis=-1, keepdims=True), np.float32)

    def _scores(self, vector: Vector) -> Vector:
        return np.asarray(self._dense["output"] @ vector + self._dense["output_bias"], np.float32)


def _chances(labels: list[str], scores: Vector) -> dict[str, float]:
    weights = np.exp(scores - scores.max())
    return dict(zip(labels, (weights / weights.sum()).tolist(), strict=True))


classifier = cache(Classifier)
