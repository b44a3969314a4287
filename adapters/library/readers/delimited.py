"""CSV, with whatever separator. Values stay as they were written, dates and numbers too."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from typing import BinaryIO

from adapters.library.readers.html import text_of
from adapters.library.readers.plain import decode
from adapters.library.readers.reading import (
    PASSAGE_CHARACTERS,
    Outline,
    ParsedDocument,
    check_length,
)
from adapters.library.readers.tables import add_entries, as_lines

# Of two that fit equally, the earlier: commas also turn up in numbers.
_SEPARATORS = "\t;|,"
_SAMPLE_CHARACTERS = 20_000
_MARKUP = re.compile(r"</(?:p|a|b|i|em|strong|li|div|span)>|<br ?/?>")
_EXCELS_HINT = re.compile(r"\A\"?sep=(.)\"?\n")


def read(file: BinaryIO) -> ParsedDocument:
    check_length(len(text := decode(file)))
    if text.isspace():
        return ParsedDocument()
    if hint := _EXCELS_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda sign: _fit(text[:_SAMPLE_CHARACTERS], sign))
    reading = ParsedDocument()
    try:
        rows = {n: row for n, row in enumerate(_rows(text, separator), start=1) if any(row)}
    except csv.Error:
        # A quotation mark that is never closed. As plain text nothing is lost.
        reading.add(text)
        return reading
    cells = [[text_of(c) if _MARKUP.search(c) else c for c in row] for row in rows.values()]
    if add_entries(outline := Outline(reading), cells):
        return outline.finish()

    group: list[tuple[int, str]] = []
    for number, line in zip(rows, as_lines(list(rows.values()), has_header=True), strict=True):
        if group and sum(len(held) + 2 for _, held in group) + len(line) > PASSAGE_CHARACTERS:
            _add(reading, group)
            group = []
        if line:
            group.append((number, line))
    if group:
        _add(reading, group)
    return reading


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _fit(sample: str, separator: str) -> int:
    """How many rows it splits into the same number of columns."""
    widths = Counter(len(row) for row in _rows(sample, separator) if len(row) > 1)
    return max(widths.values(), default=0)


def _add(reading: ParsedDocument, group: list[tuple[int, str]]) -> None:
    first, last = group[0][0], group[-1][0]
    location = f"row {first}" if first == last else f"rows {first} to {last}"
    reading.add("\n\n".join(line for _, line in group), location)
