"""Finds the few facts that bear on a request, by meaning and by stems, across languages."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

import numpy as np

from adapters.embedding.model import VERSION
from adapters.library.index import Library
from adapters.library.query import LONGEST_QUERY, weighted_words
from adapters.store.facts import Facts, Kept
from core.errors import SetupError
from core.identity import Role
from core.language.ports import Kind
from core.language.search_words import forms_of, search_words
from core.toolkit import Passage
from core.tools.context import ToolContext

MOST_RECALLED = 3
# The next requests embed the rest, which go by their words until then.
_MOST_EMBEDDED_IN_A_TURN = 50
# Chosen with tests/benchmarks/facts.py.
_LEAST_FOR_OWN_AFFAIRS, _LEAST_FOR_OTHER_TALK = 0.3, 0.45
_WORD_WORTH = 0.2
# Of the best score, so that one good fact does not bring weak ones along.
_LEAST_SHARE = 0.7
# Given the bare fact, a small model denies that it remembers.
_PASSAGE = "I told you earlier: {fact}."


def keeps_facts(context: ToolContext) -> bool:
    return context.role.covers(Role.MEMBER) and context.is_chat and not context.in_group


def _overlap(asked: Mapping[str, float], fact: str) -> float:
    """1 for each telling word that the fact shares, and less for an everyday one."""
    forms = search_words(fact)
    shared = [worth for word, worth in asked.items() if not forms.isdisjoint(forms_of(word))]
    # "What is my name?" has no other word to go by.
    return len(shared) if len(shared) == len(asked) else sum(shared)


def most_relevant(
    request: str, kind: Kind, facts: Sequence[str], likenesses: Sequence[float | None]
) -> list[str]:
    """The best first. A fact whose likeness is not known needs one telling word."""
    asked = weighted_words(request)
    bar = _LEAST_FOR_OWN_AFFAIRS if kind == "own_affairs" else _LEAST_FOR_OTHER_TALK
    scores = {}
    for fact, likeness in zip(facts, likenesses, strict=True):
        words = _overlap(asked, fact)
        scores[fact] = bar * words if likeness is None else likeness + _WORD_WORTH * words
    least = max(bar, _LEAST_SHARE * max(scores.values()))
    ranked = sorted(scores, key=lambda fact: -scores[fact])
    return [fact for fact in ranked[:MOST_RECALLED] if scores[fact] >= least]


class Relevance:
    def __init__(self, facts: Facts, library: Library) -> None:
        self._facts, self._library = facts, library

    def recall(self, context: ToolContext, request: str) -> list[Passage]:
        if not (keeps_facts(context) and (kept := self._facts.of(context.person))):
            return []
        # A long message has its question at one end.
        if len(request) > LONGEST_QUERY:
            request = f"{request[: LONGEST_QUERY // 2]} {request[-LONGEST_QUERY // 2 :]}"
        likenesses = self._likenesses(context.person, request, kept)
        texts = [one.fact.text for one in kept]
        return [
            Passage(_PASSAGE.format(fact=fact[0].upper() + fact[1:]))
            for fact in most_relevant(request, context.occasion.kind, texts, likenesses)
        ]

    def renew_vectors(self) -> None:
        """Embeds again the facts that an earlier model embedded."""
        with suppress(SetupError):
            for person in self._facts.with_outdated_vectors(VERSION):
                self._embed(person, [k for k in self._facts.of(person) if k.embedder != VERSION])

    def _likenesses(self, person: str, request: str, kept: Sequence[Kept]) -> list[float | None]:
        """A fact is embedded when it is first needed, so that telling one waits for no model."""
        vectors = {one: one.vector for one in kept if one.vector and one.embedder == VERSION}
        missing = [one for one in kept if one not in vectors]
        try:
            (asked,) = self._library.embed([request])
            vectors |= self._embed(person, missing[:_MOST_EMBEDDED_IN_A_TURN])
        except SetupError:
            return [None] * len(kept)
        return [
            float(np.frombuffer(vectors[one], "<f2") @ asked) if one in vectors else None
            for one in kept
        ]

    def _embed(self, person: str, kept: Sequence[Kept]) -> dict[Kept, bytes]:
        if not kept:
            return {}
        rows = self._library.embed([one.fact.text for one in kept], remember=False)
        vectors = {one: row.astype("<f2").tobytes() for one, row in zip(kept, rows, strict=True)}
        self._facts.keep_vectors(person, VERSION, vectors)
        return vectors
