"""Hybrid search: a passage scores by its meaning, and by its share of the query's rare words."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from adapters.library.vectors import Matrix
from adapters.store.documents import lookups
from adapters.store.documents.lookups import Stored
from adapters.store.documents.records import Piece
from core.runs import Source
from core.toolkit import Passage

_WEIGHT_OF_WORDS = 0.3
# The cosine that a passage without a vector is given if it holds all the words.
_ASSUMED_COSINE = 0.4
# A word in more passages than this is common, and they are not all fetched.
_RARE = 64
_FINALISTS = 12
_BY_WORDS = 60


@dataclass(frozen=True, slots=True, repr=False)
class Hit:
    stored: Stored
    score: float

    @property
    def passage(self) -> Passage:
        return as_passage(self.stored.title, self.stored.piece)


def as_passage(title: str, piece: Piece) -> Passage:
    source = Source(title=title, location=piece.location or None)
    return Passage(piece.text, source, piece.before, piece.after)


@dataclass(frozen=True, slots=True, repr=False)
class Query:
    word_keys: Mapping[str, float]
    """Each with how much it tells, up to one."""
    vector: NDArray[np.float32] | None
    shelves: Collection[str]
    passage_count: int
    """On those shelves. Nobody else's documents have a say in a score."""


def find(connection: Connection, matrix: Matrix, query: Query) -> list[Hit]:
    """The best first."""
    weights, shares = _by_words(connection, query)
    candidates = set(heapq.nlargest(_BY_WORDS, shares, key=shares.__getitem__))
    cosines: dict[int, float] = {}
    if query.vector is not None:
        cosines = matrix.nearest(query.vector, query.shelves, _FINALISTS)
        cosines |= matrix.cosines(query.vector, candidates)

    def score(id_: int, share: float) -> float:
        return cosines.get(id_, _ASSUMED_COSINE * share) + _WEIGHT_OF_WORDS * share

    finalists = heapq.nlargest(
        _FINALISTS, candidates | cosines.keys(), key=lambda id_: score(id_, shares.get(id_, 0))
    )
    hits = []
    for stored in lookups.stored(connection, finalists, query.shelves) if finalists else ():
        # Now with the common words too.
        share = sum(weight for key, weight in weights.items() if key in stored.word_keys)
        hits.append(Hit(stored, score(stored.id, share)))
    return sorted(hits, key=lambda hit: (-hit.score, hit.stored.id))


def _by_words(connection: Connection, query: Query) -> tuple[dict[str, float], dict[int, float]]:
    """Each word's weight, one at most in all, and the sum that each passage is known to hold."""
    if not query.word_keys:
        return {}, {}
    found = lookups.matches(connection, [[k] for k in query.word_keys], query.shelves, _RARE + 1)
    holders = dict(zip(query.word_keys, found, strict=True))
    rarity = {key: _rarity(len(ids), query.passage_count) for key, ids in holders.items()}
    total = sum(rarity.values())
    weights = {key: query.word_keys[key] * value / total for key, value in rarity.items()}

    common = [key for key, ids in holders.items() if len(ids) > _RARE]
    if len(common) > 1:
        [together] = lookups.matches(connection, [common], query.shelves, _RARE)
        holders |= dict.fromkeys(common, together) if together else {}
    shares: defaultdict[int, float] = defaultdict(float)
    for key, ids in holders.items():
        for id_ in ids:
            shares[id_] += weights[key]
    return weights, shares


def _rarity(holders: int, total: int) -> float:
    if holders > _RARE:
        # Only known to lie between the two.
        holders = round(math.sqrt(_RARE * total))
    return math.log(2 + total / max(holders, 1))
