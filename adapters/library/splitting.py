"""Cutting a document into passages that are short enough for a small model to read."""

import re
from collections.abc import Iterator, Sequence

from adapters.library.readers.reading import PASSAGE_CHARACTERS, Section
from adapters.store.documents.records import MARGIN, Piece

_SHORTEST = 150
# The best first: a paragraph's end, a sentence's, a line's, a word's.
_BREAKS = tuple(map(re.compile, (r"\n\n", r"[.!?][\"'”’)]?\s(?![a-z])|[。！？]", r"\n", r" ")))


def split(sections: Sequence[Section]) -> list[Piece]:
    """No passage runs from one section into the next, though its margins do."""
    whole = "\n\n".join(section.text for section in sections)
    pieces, offset = [], 0
    for section in sections:
        for start, end in _spans(whole, offset, offset + len(section.text)):
            before, after = whole[max(start - MARGIN, 0) : start], whole[end : end + MARGIN]
            pieces.append(Piece(whole[start:end], section.location, before, after))
        offset += len(section.text) + 2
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
