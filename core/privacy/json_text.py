"""JSON as it was written: where the values in it stand, so that only they need replacing."""

import json
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.jsontypes import as_data
from core.privacy.intervals import clipped, overlapping, text_of
from core.privacy.sheet import Sheet
from core.privacy.spans import Span

_ESCAPE = re.compile(
    r"\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}"
    r'|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt]'
)
_STRING_OR_NUMBER = re.compile(r'"(?:[^"\\]++|\\.)*+"|-?\d[\d.eE+-]*')


class Unescaped:
    """What stands between a JSON string's quotes, decoded, with the way back to its offsets."""

    def __init__(self, written: str) -> None:
        self._positions: list[int] = []
        self._shifts = [0]
        self.text = _ESCAPE.sub(self._decoded, written)

    def _decoded(self, escape: re.Match[str]) -> str:
        self._positions.append(escape.start() - self._shifts[-1])
        self._shifts.append(self._shifts[-1] + len(escape[0]) - 1)
        return str(json.loads(f'"{escape[0]}"'))

    def written_at(self, position: int) -> int:
        return position + self._shifts[bisect_left(self._positions, position)]


class Value(NamedTuple):
    start: int
    end: int
    """With ``start``, where it is written."""
    kind: str
    plain: str
    """Without JSON's escapes."""
    is_number: bool = False


class Layout:
    """A text for the detector. If it is JSON, it is read as data, with its keys as cues."""

    def __init__(self, written: str) -> None:
        self.text, self._sheet = written, None
        if (data := as_data(written)) is not written:
            sheet, self._tokens = Sheet(data, None), list(_STRING_OR_NUMBER.finditer(written))
            # Parsing drops a repeated key, whose value must be read too.
            if len(sheet.cells) == len(self._tokens) and not sheet.was_cut:
                self.text, self._sheet = sheet.text, sheet

    def values(self, spans: Sequence[Span]) -> Iterator[Value]:
        """Takes spans of ``text``, and finds them in what was written."""
        if self._sheet is None:
            yield from (Value(*span, text_of(self.text, span)) for span in spans)
            return
        for cell, token in zip(self._sheet.cells, self._tokens, strict=True):
            if not (inside := overlapping(spans, Span(cell.start, cell.end, ""))):
                continue
            if cell.number is not None:
                yield Value(*token.span(), inside[0].kind, token[0], is_number=True)
                continue
            string, origin = Unescaped(token[0][1:-1]), token.start() + 1
            for start, end, kind in clipped(inside, cell.start, cell.end):
                place = origin + string.written_at(start), origin + string.written_at(end)
                yield Value(*place, kind, self.text[cell.start + start : cell.start + end])
