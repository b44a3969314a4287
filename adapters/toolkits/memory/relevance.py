"""Finds the few facts that bear on a request, by shared words and by embeddings."""

from collections.abc import Sequence

from adapters.library.index import Library
from adapters.store.facts import Facts, Kept
from core.errors import SordinoError
from core.identity import Role
from core.language.ports import Language
from core.toolkit import Passage
from core.tools.context import ToolContext

MOST_RECALLED = 3
_REQUEST_CHARS = 1000
# "What do I drive?" is 0.28 like "my car is a red Volvo"; unrelated requests stay under 0.25.
_LEAST_LIKENESS = 0.27
_TELLING_WORD, _EVERYDAY_WORD = 0.3, 0.1
# Of the best score, so that one good fact does not bring weak ones along.
_LEAST_SHARE = 0.7
# Given the bare fact, a small model denies that it remembers.
_PASSAGE = "I told you earlier: {fact}."


def keeps_facts(context: ToolContext) -> bool:
    return context.role.covers(Role.MEMBER) and context.is_chat and not context.in_group


def _overlap(asked: set[str], fact: str, language: Language) -> float:
    shared = asked.intersection(language.terms(fact))
    # "What is my name?" has no other word to go by.
    if shared and shared == asked:
        return _TELLING_WORD * len(shared)
    everyday = language.vocabulary.everyday
    return sum(_EVERYDAY_WORD if word in everyday else _TELLING_WORD for word in shared)


class Relevance:
    def __init__(self, facts: Facts, library: Library) -> None:
        self._facts, self._library = facts, library

    def recall(self, context: ToolContext, request: str) -> list[Passage]:
        if not (keeps_facts(context) and (kept := self._facts.of(context.person))):
            return []
        # A long message has its question at one end.
        if len(request) > _REQUEST_CHARS:
            request = f"{request[: _REQUEST_CHARS // 2]} {request[-_REQUEST_CHARS // 2 :]}"
        language = context.language
        asked = set(language.terms(request)) - language.vocabulary.recalling
        likenesses = self._likenesses(context.person, request, kept)
        scored = [
            (_overlap(asked, one.fact.text, language) + max(likeness, 0), one)
            for one, likeness in zip(kept, likenesses, strict=True)
        ]
        least = max(_LEAST_LIKENESS, _LEAST_SHARE * max(score for score, _ in scored))
        scored.sort(key=lambda pair: -pair[0])
        return [
            Passage(_PASSAGE.format(fact=one.fact.text[0].upper() + one.fact.text[1:]))
            for score, one in scored[:MOST_RECALLED]
            if score >= least
        ]

    def _likenesses(self, person: str, request: str, kept: Sequence[Kept]) -> list[float]:
        """A fact is embedded when it is first needed, so that telling one waits for no model."""
        import numpy as np

        new = [one for one in kept if one.vector is None]
        try:
            asked, *rows = self._library.embed([request, *(one.fact.text for one in new)])
        except SordinoError:
            return [0.0] * len(kept)
        vectors = {one: row.astype("<f2").tobytes() for one, row in zip(new, rows, strict=True)}
        if vectors:
            self._facts.keep_vectors(person, vectors)
        return [float(np.frombuffer(one.vector or vectors[one], "<f2") @ asked) for one in kept]
