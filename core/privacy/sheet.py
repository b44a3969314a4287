"""JSON data written out as one text, so that the detector reads it once, with keys as cues."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TypeAlias

from core.jsontypes import Json
from core.privacy.spans import Span
from core.tokens import estimate, longest_prefix

MAX_DEPTH = 32
LOOKAHEAD = 200
"""Characters analysed beyond a cut, so that a value which straddles it is still recognised."""
CUT_MARK = "…(cut)"
_PLACEHOLDER_TOKENS = 8


@dataclass(frozen=True, slots=True)
class Cell:
    """Where one key or value lies in the sheet's text."""

    start: int
    end: int
    keep: int | None = None
    """Where to cut it, if the rest was only laid out to be analysed."""
    private: str | None = None
    """A value or key in a private field. It needs no analysis, and is not in the text."""
    number: int | float | None = None
    is_key: bool = False


Path: TypeAlias = tuple[str, ...]


def _paths(fields: Collection[str]) -> list[Path]:
    return [tuple(name.lower().split(".")) for name in fields]


def _is_within(path: Path, fields: list[Path]) -> bool:
    return any(path[at : at + len(name)] == name for name in fields for at in range(len(path)))


class Sheet:
    def __init__(
        self,
        data: Json,
        limit: int | None,
        private_fields: Collection[str] = (),
        public_fields: Collection[str] = (),
    ) -> None:
        self._pieces: list[str] = []
        self._length = 0
        self._room = float("inf") if limit is None else limit
        self._private, self._public = _paths(private_fields), _paths(public_fields)
        self.public: list[Span] = []
        """Where the texts of the public fields lie."""
        self.cells: list[Cell] = []
        self.was_cut = False
        self._shape = self._lay_out(data, (), 0)
        self.text = "".join(self._pieces)

    def rebuild(self, render: Callable[[Cell], Json]) -> Json:
        """The data again, with each cell replaced, in the order of ``cells``."""

        def fill(shape: Json) -> Json:
            if isinstance(shape, Cell):
                return render(shape)
            if isinstance(shape, dict):
                return {fill(key): fill(value) for key, value in shape.items()}
            return [fill(item) for item in shape] if isinstance(shape, list) else shape

        return fill(self._shape)

    def _write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)

    def _cell(
        self, text: str, *, private: bool = False, number: float | None = None, is_key: bool = False
    ) -> Cell:
        quote = '"' if number is None and self._length else ""
        self._write(quote)
        start, keep = self._length, None
        hidden, text = (text, "") if private else (None, text)
        if (cost := estimate(text)) > self._room and number is None and not private:
            fits = longest_prefix(text, max(int(self._room), 0))
            keep, text, self.was_cut = start + fits, text[: fits + LOOKAHEAD], True
        self._room -= cost + (_PLACEHOLDER_TOKENS if private else 2)
        self._write(text + quote)
        self.cells.append(cell := Cell(start, start + len(text), keep, hidden, number, is_key))
        return cell

    def _lay_out(self, data: Json, path: Path, depth: int) -> Json:
        private = _is_within(path, self._private)
        if isinstance(data, str):
            cell = self._cell(data, private=private)
            if _is_within(path, self._public):
                self.public.append(Span(cell.start, cell.end, ""))
            return cell
        if private and (isinstance(data, bool) or data in (None, [], {})):
            # That a diagnosis is absent says as much as that it is there.
            return self._cell(json.dumps(data), private=True)
        if data is None or isinstance(data, bool):
            self._write(json.dumps(data))
            self._room -= 2
            return data
        if not isinstance(data, dict | list):
            return self._cell(json.dumps(data), private=private, number=data)
        if depth >= MAX_DEPTH:
            self.was_cut = True
            return CUT_MARK
        self._write("{\n")
        self._room -= 2
        lay_out = self._object if isinstance(data, dict) else self._array
        shape = lay_out(data, path, depth + 1)
        self._write("}")
        return shape

    def _object(self, data: Json, path: Path, depth: int) -> Json:
        shape: dict[Cell | str, Json] = {}
        private = _is_within(path, self._private)
        for key, value in data.items():
            if self._room <= estimate(key):
                shape[CUT_MARK], self.was_cut = f"{len(data) - len(shape)} more fields", True
                break
            key_cell = self._cell(key, private=private, is_key=True)
            self._write(": ")
            shape[key_cell] = self._lay_out(value, (*path, key.lower()), depth)
            self._write(",\n")
        return shape

    def _array(self, data: Json, path: Path, depth: int) -> Json:
        shape: list[Json] = []
        for item in data:
            if self._room <= 0:
                shape.append(f"{CUT_MARK} {len(data) - len(shape)} more items")
                self.was_cut = True
                break
            if path and not isinstance(item, dict | list):
                # Each item of "phones": [...] gets the key as its cue.
                self._write(f'"{path[-1][-40:]}": ')
            shape.append(self._lay_out(item, path, depth))
            self._write(",\n")
        return shape
