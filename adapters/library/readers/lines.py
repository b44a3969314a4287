"""Putting the lines that OCR has found into the order in which a person would read them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

# Two columns of prose have long lines, and a table's cells are short.
_LEAST_COLUMN_LINES, _LEAST_LINE_OF_PROSE = 3, 28
_PARAGRAPH_GAP = 1.7


class Line(NamedTuple):
    text: str
    left: float
    right: float
    middle: float
    """How far down the page it is."""
    height: float


def in_reading_order(lines: Sequence[Line]) -> str:
    """A table's row stays on one line."""
    text, above = "", None
    for row in (row for block in _blocks(lines) for row in _rows(block)):
        first = row[0]
        if above and not 0 < first.middle - above.middle < _PARAGRAPH_GAP * first.height:
            text += "\n"
        text += " ".join(line.text for line in sorted(row, key=lambda line: line.left)) + "\n"
        above = first
    return text


def _blocks(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """From the top, each sorted likewise. Where there are two columns, the left comes first."""
    if not lines:
        return
    centre = (min(line.left for line in lines) + max(line.right for line in lines)) / 2
    from_the_top = sorted(lines, key=lambda line: line.middle)
    band: list[Line] = []
    for is_across, some in groupby(from_the_top, lambda line: line.left < centre < line.right):
        run = list(some)
        sides = [[line for line in run if (line.left < centre) == left] for left in (True, False)]
        if not is_across and all(map(_is_prose, sides)):
            yield from (band, *sides)
            band = []
        else:
            band += run
    yield band


def _is_prose(lines: Sequence[Line]) -> bool:
    lengths = [len(line.text) for line in lines]
    return len(lengths) >= _LEAST_COLUMN_LINES and median(lengths) >= _LEAST_LINE_OF_PROSE


def _rows(lines: Sequence[Line]) -> list[list[Line]]:
    rows: list[list[Line]] = []
    for line in lines:
        if rows and line.middle - rows[-1][0].middle < min(line.height, rows[-1][0].height) / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    return rows
