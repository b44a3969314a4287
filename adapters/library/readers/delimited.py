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
    MAX_TABLE_CHARACTERS,
    Outline,
    ParsedDocument,
    check_length,
)
from adapters.library.readers.tables import add_entries, add_rows
from adapters.spreadsheets import as_written

# Of two that fit equally, the earlier: commas also turn up in numbers.
_SEPARATORS = "\t;|,"
_SAMPLE_CHARACTERS = 20_000
_MARKUP = re.compile(r"</(?:p|a|b|i|em|strong|li|div|span)>|<br ?/?>")
_EXCELS_HINT = re.compile(r"\A\"?sep=(.)\"?\n")
_QUOTED_START = re.compile(rf'"[^"\n]*"([{_SEPARATORS}])"')


def read(file: BinaryIO) -> ParsedDocument:
    check_length(len(text := decode(file)), MAX_TABLE_CHARACTERS)
    if text.isspace():
        return ParsedDocument()
    if hint := _EXCELS_HINT.match(text):
        separator, text = hint[1], text[hint.end() :]
    elif quoted := _QUOTED_START.match(text):
        # The lines within a long cell would outvote the rows.
        separator = quoted[1]
    else:
        separator = max(_SEPARATORS, key=lambda sign: _fit(text[:_SAMPLE_CHARACTERS], sign))
    reading = ParsedDocument(most_characters=MAX_TABLE_CHARACTERS)
    try:
        rows = {n: row for n, row in enumerate(_rows(text, separator), start=1) if any(row)}
    except csv.Error:
        # A quotation mark that is never closed. As plain text nothing is lost.
        reading.add(text)
        return reading
    cells = [[_as_meant(cell) for cell in row] for row in rows.values()]
    if add_entries(outline := Outline(reading), cells):
        return outline.finish()

    add_rows(reading, rows)
    return reading


def _as_meant(cell: str) -> str:
    return as_written(text_of(cell) if _MARKUP.search(cell) else cell)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _fit(sample: str, separator: str) -> int:
    """How many rows it splits into the same number of columns."""
    widths = Counter(len(row) for row in _rows(sample, separator) if len(row) > 1)
    return max(widths.values(), default=0)
