"""Scores passages: by their nearest sentence, their share of the rare words, and the reranker."""

import heapq
import math
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

import numpy as np
from numpy.typing import NDArray
from sqlalchemy import Connection

from adapters.library.reranker import RERANKER, fit
from adapters.library.splitting import sentences
from adapters.library.vectors import EMBEDDER, Matrix, cosines
from adapters.store.documents import lookups
from adapters.store.documents.lookups import Stored
from adapters.store.documents.records import Piece
from core.errors import SetupError
from core.runs import Source
from core.toolkit import Passage

_WEIGHT_OF_WORDS = 0.35
# The cosine that a passage without a vector is given if it holds all the words.
_ASSUMED_COSINE = 0.4
# A word in more passages than this is common, and they are not all fetched.
_RARE = 64
_FINALISTS = 16
_BY_WORDS = 60
_MOST_RERANKED, _MOST_RERANKED_IN_DOUBT, _DOUBTFUL = 4, 10, 0.6
# A score moves by this much for a step of the reranker's logit from an undecided one, and by
# less for each further step.
_WEIGHT_OF_RERANKER, _UNDECIDED = 0.11, -0.2
_WITHIN_REACH = 0.3
_ALIKE, _WHEN_RERANKED_ALIKE = 0.5, 0.05


@dataclass(frozen=True, slots=True, repr=False)
class Hit:
    stored: Stored
    score: float
    by_sentence: Sequence[float] = ()
    """How near each of its sentences is to the query. Empty without vectors."""

    @property
    def passage(self) -> Passage:
        return as_passage(self.stored.title, self.stored.piece, self.stored.url)


def as_passage(title: str, piece: Piece, url: str = "") -> Passage:
    source = Source(title=title, url=url or None, location=piece.location or None)
    return Passage(
        piece.text, source, piece.before, piece.after, question=piece.question, answer=piece.answer
    )


@dataclass(frozen=True, slots=True, repr=False)
class Query:
    word_keys: Mapping[tuple[str, ...], float]
    """The keys of each word's forms, with how much the word tells, up to one."""
    vectors: NDArray[np.float32] | None
    """One for each way to read it."""
    shelves: Collection[str]
    passage_count: int
    """On those shelves. Nobody else's documents have a say in a score."""


def find(connection: Connection, matrix: Matrix, query: Query) -> list[Hit]:
    """The best first."""
    weights, shares = _by_words(connection, query)
    candidates = set(heapq.nlargest(_BY_WORDS, shares, key=shares.__getitem__))
    rough: dict[int, float] = {}
    if query.vectors is not None:
        rough = matrix.estimates(query.vectors, query.shelves, candidates)
    finalists = heapq.nlargest(
        _FINALISTS, candidates | rough.keys(), key=lambda n: _score(rough.get(n), shares.get(n, 0))
    )
    hits = []
    for stored, vectors in lookups.with_vectors(connection, finalists, query.shelves, EMBEDDER):
        # Now with the common words too, and with the vectors in full.
        share = sum(weight for key, weight in weights.items() if key in stored.word_keys)
        near = (
            cosines(query.vectors, vectors).tolist()
            if vectors and query.vectors is not None
            else []
        )
        by_sentence = near[: len(sentences(stored.piece.text))]
        hits.append(Hit(stored, _score(max(near, default=None), share), by_sentence))
    return sorted(hits, key=lambda hit: (-hit.score, hit.stored.id))


def _score(cosine: float | None, share: float) -> float:
    return (_ASSUMED_COSINE * share if cosine is None else cosine) + _WEIGHT_OF_WORDS * share


def _by_words(connection: Connection, query: Query) -> tuple[dict[str, float], dict[int, float]]:
    """Each key's weight, one at most in all, and the sum that each passage is known to hold."""
    if not (keys := list(dict.fromkeys(key for forms in query.word_keys for key in forms))):
        return {}, {}
    found = lookups.matches(connection, [[key] for key in keys], query.shelves, _RARE + 1)
    holders = dict(zip(keys, found, strict=True))
    rarity = {
        forms: _rarity(max(len(holders[key]) for key in forms), query.passage_count)
        for forms in query.word_keys
    }
    weights, total = dict.fromkeys(keys, 0.0), sum(rarity.values())
    for forms, worth in query.word_keys.items():
        for key in forms:
            weights[key] += worth * rarity[forms] / total / len(forms)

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


def reranked(cache: Path, text: str, hits: list[Hit], least: float) -> list[Hit]:
    """With the reranker's corrections. Unchanged until a chore has downloaded that model."""
    bar = max([least, *(hit.score for hit in hits)]) - _WITHIN_REACH
    is_sure = any(hit.score >= _DOUBTFUL for hit in hits)
    most = _MOST_RERANKED if is_sure else _MOST_RERANKED_IN_DOUBT
    first = [hit for hit in hits[:most] if hit.score >= bar]
    if not (first and RERANKER.is_ready(cache)):
        return hits
    try:
        logits = [fit(cache, text, _titled(hit.stored)) for hit in first]
    except SetupError:
        return hits
    changes = [_WEIGHT_OF_RERANKER * math.asinh(logit - _UNDECIDED) for logit in logits]
    changes += [min(0, *changes)] * (len(hits) - len(first))
    moved = [replace(h, score=h.score + c) for h, c in zip(hits, changes, strict=True)]
    # Across languages the vectors often miss the word that matters, and the reranker less so.
    near_the_top = max(hit.score for hit in moved) - _WHEN_RERANKED_ALIKE
    for place, logit in enumerate(logits):
        if logit >= max(max(logits) - _ALIKE, _UNDECIDED) and moved[place].score < near_the_top:
            moved[place] = replace(moved[place], score=near_the_top)
    return sorted(moved, key=lambda hit: -hit.score)


def _titled(stored: Stored) -> str:
    """An entry has its question for a heading."""
    text = stored.piece.text
    return text if stored.piece.question else f"{PurePath(stored.title).stem}: {text}"
