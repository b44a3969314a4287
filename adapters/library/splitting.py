"""Cutting a document into passages that are short enough for a small model to read."""

import re
from collections.abc import Iterator, Sequence

from adapters.library.faq import with_entries
from adapters.library.readers.reading import PASSAGE_CHARACTERS, Section
from adapters.store.documents.records import MARGIN, Piece

_SHORTEST = 150
# The best first: a paragraph's end, a sentence's, a line's, a word's.
_BREAKS = tuple(map(re.compile, (r"\n\n", r"[.!?][\"'”’)]?\s(?![a-z])|[。！？]", r"\n", r" ")))


def split(sections: Sequence[Section], name: str = "") -> list[Piece]:
    """An FAQ's entry stays whole. No passage leaves its section, though its margins do."""
    sections = with_entries(sections, name)
    whole = "\n\n".join(section.text for section in sections)
    pieces, offset = [], 0
    for section in sections:
        stop = offset + len(section.text)
        for start, end in [(offset, stop)] if section.question else _spans(whole, offset, stop):
            before, after = whole[max(start - MARGIN, 0) : start], whole[end : end + MARGIN]
            pieces.append(
                Piece(
                    whole[start:end],
                    section.location,
                    before,
                    after,
                    section.question,
                    section.answer,
                )
            )
        offset = stop + 2
    return pieces


def _spans(text: str, start: int, stop: int) -> Iterator[tuple[int, int]]:
    while start < stop:
        end = stop if stop - start <= PASSAGE_CHARACTERS else _cut(text, start, stop)
        yield start, start + len(text[start:end].rstrip())
        start = end
        while start < stop and text[start].isspace():
            start += 1


def _cut(text: str, start: int, stop: int) -> int:
    latest = min(start + PASSAGE_CHARACTERS, stop - _SHORTEST // 3)
    for pattern in _BREAKS:
        if ends := [found.end() for found in pattern.finditer(text, start + _SHORTEST, latest)]:
            return ends[-1]
    return latest
