"""Values that are looked for, in a text or in a stored record."""

import base64
import io
import json
import re
import zipfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from adapters.store.database import Database
from adapters.store.erasure_log import Logged
from adapters.store.vaults import Vaults
from core.jsontypes import Json, JsonObject, compact
from core.privacy.words import fold, search_form, words_in

ERASED = "[erased]"

_MAX_GAP = len("&nbsp;")
_ADDRESS_BEGUN = re.compile(r"\w[.+_-]\Z")
_ADDRESS_GOES_ON = re.compile(r"[.-]\w")
# Sordino's own bookkeeping, which must stay valid whatever is erased. Any other field is searched.
_BOOKKEEPING = frozenset(
    {"id", "run_id", "call_id", "key_id", "sender", "requested_by", "role", "status", "job", "via"}
    | {"kind", "type", "phase", "code", "verdict", "decider", "outcome", "decision", "retention"}
    | {"channel", "agent", "model", "action", "tools", "tool_name", "started", "purpose"}
    | {"media_type", "expires_at", "zone", "time_zone", "rule", "days", "path", "stamp"}
)
# Shaped by a caller or a tool, so that their keys and numbers are content too.
_FREE_FORM = frozenset({"data", "arguments", "output", "result", "claims"})


@dataclass(frozen=True, slots=True, repr=False)
class Sought:
    """Case, accents and punctuation do not matter, but a value must be whole words."""

    lengths: Collection[int]
    is_one: Callable[[str], bool]
    """Of a search form that has one of the lengths."""

    @staticmethod
    def value(value: str) -> "Sought":
        form = search_form(value)
        return Sought({len(form)}, lambda other: other == form)

    @staticmethod
    def logged(database: Database, erased: Collection[Logged]) -> "Sought":
        keys, key_of = {one.subject_key for one in erased}, Vaults(database).value_key
        is_one = lru_cache(2**16)(lambda form: key_of(form) in keys)
        return Sought({one.length for one in erased}, is_one)

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where the values stand in the text, in order and without overlaps."""
        words, longest = list(words_in(text)), max(self.lengths)
        folded = [fold(word[0]) for word in words]
        found: list[tuple[int, int]] = []
        for first, opening in enumerate(words):
            form, start = "", opening.start()
            for last in range(first, len(words)):
                form, end = form + folded[last], words[last].end()
                gap = words[last].start() - words[last - 1].end() if last > first else 0
                if len(form) > longest or gap > _MAX_GAP:
                    break
                if len(form) in self.lengths and self.is_one(form) and _is_whole(text, start, end):
                    begins = found.pop() if found and found[-1][1] > start else (start, end)
                    found.append((begins[0], max(begins[1], end)))
        return found

    def cut(self, record: Json) -> tuple[Json, list[str]]:
        """The record without the values, and the texts in it that held one."""
        cutter = _Cutter(self)
        return cutter.record(record, is_free=False), cutter.held


def _is_whole(text: str, start: int, end: int) -> bool:
    """jo.kim@example.com and kim@example.com.au are not kim@example.com."""
    return "@" not in text[start:end] or not (
        _ADDRESS_BEGUN.search(text[max(start - 2, 0) : start]) or _ADDRESS_GOES_ON.match(text, end)
    )


def without(text: str, spans: Sequence[tuple[int, int]]) -> str:
    edges = [0, *(edge for span in spans for edge in span), len(text)]
    return ERASED.join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))


class _Cutter:
    def __init__(self, sought: Sought) -> None:
        self._sought = sought
        self.held: list[str] = []

    def record(self, data: Json, is_free: bool) -> Json:
        if isinstance(data, str):
            return self._text(data)
        if isinstance(data, list):
            return [self.record(item, is_free) for item in data]
        if isinstance(data, dict) and is_free:
            return {self._text(key): self.record(value, True) for key, value in data.items()}
        if isinstance(data, dict):
            return dict(self._fields(data))
        return ERASED if is_free and type(data) is int and self._holds(str(data)) else data

    def _fields(self, data: JsonObject) -> Iterator[tuple[str, Json]]:
        for key, value in data.items():
            if key in _BOOKKEEPING or (key == "name" and "arguments" in data):
                yield key, value
            elif key == "attachments":
                yield key, [file for file in value if not self._holds(_contents(file))]
            # Reasoning is signed, so it cannot be edited.
            elif key != "reasoning" or not self._holds(value):
                yield key, self.record(value, key in _FREE_FORM)

    def _holds(self, data: Json) -> bool:
        return bool(self.record(data, True) != data)

    def _text(self, text: str) -> str:
        if text.startswith(("{", "[")):
            with suppress(ValueError, RecursionError):
                cut = self.record(parsed := json.loads(text), True)
                return text if cut == parsed else compact(cut)
        if spans := self._sought.spans(text):
            self.held.append(text)
        return without(text, spans)


def _contents(attachment: JsonObject) -> list[str]:
    """Its name and its text. A large export is zipped."""
    files = [base64.b64decode(attachment["data"])]
    if attachment["media_type"] == "application/zip":
        with zipfile.ZipFile(io.BytesIO(files[0])) as archive:
            files = [archive.read(name) for name in archive.namelist()]
    return [attachment["name"], *(file.decode(errors="replace") for file in files)]
