"""Finding the entries of an FAQ that may answer a message, each with its chance."""

import functools
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from adapters.library.index import Library
from adapters.library.matching.picks import pick
from adapters.library.matching.reading import second_signals
from adapters.library.matching.signals import Entry, Signals, chances
from adapters.library.matching.spelling import plain
from adapters.library.matching.topics import WEIGHTS, Floats, Stock, Topics
from adapters.library.recall import SEARCH_TOOLS
from adapters.library.reranker import fit
from adapters.library.search import as_passage
from adapters.store.documents.lookups import Stored
from core.errors import SetupError
from core.toolkit import FaqMatch, Passage
from core.tools.context import ToolContext

MOST_COMPARED = 100
"""Of a larger FAQ, only the entries that the library's search finds are compared."""
# The weights were fitted on FAQs of about this size. Many poor entries must not drown a good one.
_MOST_RIVALS = 20
_WEIGHT_OF_OWN_WORDS = 0.3


class _Shipped(NamedTuple):
    topics: Topics
    signals: Floats
    second: Floats


@functools.cache
def _shipped() -> _Shipped:
    with np.load(WEIGHTS) as weights:
        topics = Topics(Stock(), weights["vectors"], weights["ridge"])
        return _Shipped(topics, weights["signals"], weights["second"])


class FaqMatcher:
    searches = SEARCH_TOOLS

    def __init__(self, library: Library) -> None:
        self._library = library

    @functools.cached_property
    def _signals(self) -> Signals:
        return Signals(_shipped().topics, self._library.embed)

    def exists(self, context: ToolContext) -> bool:
        library, shelves = self._library, self._library.shelves_for(context)
        return bool(library.passage_count(context, shelves) and library.faq_entries(shelves))

    def match(self, context: ToolContext, text: str, query: str = "") -> list[FaqMatch]:
        shelves, asked = self._library.shelves_for(context), plain(text)
        entries = [one for some in self._library.faq_entries(shelves).values() for one in some]
        if same := _distinct([one for one in entries if plain(one.piece.question) == asked]):
            return [FaqMatch(self._passage(one), 1 / len(same), is_verbatim=True) for one in same]
        taught = self._library.taught(text, entries)
        if taught and taught[0].is_asked:
            return [FaqMatch(self._passage(taught[0].entry), 1)]
        readings = list(dict.fromkeys([text, query or text]))
        if len(entries) > MOST_COMPARED:
            entries = self._found(readings, shelves)
        if not (entries := _distinct(entries) + [one.entry for one in taught]):
            return []
        # A taught question is another pair for its entry.
        pairs = [_pair(one) for one in entries]
        pairs[len(pairs) - len(taught) :] = [(t.question, t.entry.piece.answer) for t in taught]
        try:
            scores = self._scores(readings[-1], pairs)
            if len(readings) > 1:
                # A follow-up's own words count once more, or its subject would always win again.
                scores += _WEIGHT_OF_OWN_WORDS * (self._scores(text, pairs) - scores)
        except SetupError:
            return []
        best = _best_of_each(entries, np.argsort(-scores).tolist())[:_MOST_RIVALS]
        ranked = zip(best, chances(scores[best]).tolist(), strict=True)
        return [FaqMatch(self._passage(entries[row]), chance) for row, chance in ranked]

    def chance_in(self, text: str, statements: Sequence[str]) -> float:
        pairs = [(one.strip(), "") for one in statements[:MOST_COMPARED]]
        try:
            scores = self._scores(text, pairs) if pairs else None
        except SetupError:
            return 0
        return 0 if scores is None else float(chances(scores).max())

    def pick(self, text: str, count: int) -> int | None:
        try:
            return pick(text, count, self._library.embed)
        except SetupError:
            return None

    def _scores(self, text: str, pairs: Sequence[Entry]) -> Floats:
        """Log-odds against "no entry". Raises SetupError without the sentence model."""
        text = self._signals.respelt(text, pairs)
        scores = self._signals.of(text, pairs) @ _shipped().signals
        read = functools.partial(fit, self._library.cache)
        try:
            return second_signals(text, pairs, scores, read) @ _shipped().second
        except SetupError:
            return scores

    def _found(self, readings: Sequence[str], shelves: Collection[str]) -> list[Stored]:
        hits = (hit for text in readings for hit in self._library.search(text, shelves))
        return [hit.stored for hit in hits if hit.stored.piece.question]

    def _passage(self, stored: Stored) -> Passage:
        passage, public = (
            as_passage(stored.title, stored.piece, stored.url),
            self._library.is_public(stored.shelf),
        )
        return replace(passage, public=public, instead_of=SEARCH_TOOLS)


def _pair(stored: Stored) -> Entry:
    return stored.piece.question, stored.piece.answer


def _best_of_each(entries: Sequence[Stored], rows: Sequence[int]) -> list[int]:
    """Of these rows, in order, the first for each entry. A taught question gives it a second."""
    first: dict[Entry, int] = {}
    for row in rows:
        first.setdefault(_pair(entries[row]), row)
    return list(first.values())


def _distinct(entries: Sequence[Stored]) -> list[Stored]:
    """An entry that stands in two documents must not compete with itself."""
    return list({_pair(one): one for one in entries}.values())
