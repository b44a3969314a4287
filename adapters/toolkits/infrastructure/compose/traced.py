"""Strings that remember their position in a file, through any number of variables."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from adapters.toolkits.infrastructure.folders import File


@dataclass(frozen=True, slots=True)
class Place:
    file: File
    start: int
    end: int
    entry: tuple[int, int]
    """The YAML value, or the NAME=value, that it is part of."""


class Traced(str):
    pieces: tuple[tuple[int, Place | None], ...]
    """Each one's length, and its place if it stands in a file just as it reads."""

    def __new__(cls, text: str = "", place: Place | None = None) -> Self:
        traced = super().__new__(cls, text)
        traced.pieces = ((len(text), place),) if text else ()
        return traced

    @classmethod
    def of(cls, parts: Iterable["Traced"]) -> Self:
        parts = list(parts)
        traced = cls("".join(parts))
        traced.pieces = tuple(piece for part in parts for piece in part.pieces)
        return traced

    def part(self, start: int, end: int) -> "Traced":
        pieces, offset = [], 0
        for length, place in self.pieces:
            first, last = max(start - offset, 0), min(end - offset, length)
            if first < last:
                within = place and replace(place, start=place.start + first, end=place.start + last)
                pieces.append((last - first, within))
            offset += length
        traced = Traced(self[start:end])
        traced.pieces = tuple(pieces)
        return traced

    @property
    def place(self) -> Place | None:
        """None if it was put together from several."""
        return self.pieces[0][1] if len(self.pieces) == 1 else None
