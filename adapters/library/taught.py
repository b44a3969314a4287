"""The taught questions that a message is compared with, beside an FAQ's own questions."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from adapters.store.documents.lookups import Stored
from adapters.store.insights.taught import Lesson, wording
from core.language.search_words import search_words

MOST_COMPARED = 30
"""Each costs the sentence model two readings at first, so of more the likeliest are taken."""
_MOST_OF_A_MESSAGE = 600


@dataclass(frozen=True, slots=True, repr=False)
class Taught:
    entry: Stored
    question: str
    is_asked: bool
    """The message is this very question."""


class Lessons:
    def __init__(self, lessons: Iterable[Lesson]) -> None:
        self._by_entry = defaultdict[str, list[tuple[str, str, set[str]]]](list)
        for lesson in lessons:
            known = (lesson.question, wording(lesson.question), search_words(lesson.question))
            self._by_entry[lesson.entry].append(known)

    def about(self, text: str, entries: Sequence[Stored]) -> list[Taught]:
        """Those of these entries. The ones that share the most words with the text come first."""
        if not self._by_entry:
            return []
        asked, words = wording(text := text[:_MOST_OF_A_MESSAGE]), search_words(text)
        ranked = (
            (len(words & its) / (len(words | its) or 1), Taught(entry, question, form == asked))
            for entry in entries
            for question, form, its in self._by_entry.get(entry.piece.question, ())
        )
        best = heapq.nlargest(MOST_COMPARED, ranked, key=lambda one: (one[1].is_asked, one[0]))
        return [taught for _, taught in best]
