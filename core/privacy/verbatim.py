"""Restoring for another program's agent, whose replies become files and calls.

Placeholders are replaced everywhere, in links too, and no other character changes. The result
does not depend on how a stream was cut.
"""

import re
import string
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass

from core.jsontypes import compact
from core.privacy.edits import Edit, edited
from core.privacy.json_text import Unescaped
from core.privacy.vault import Vault

# After any other character, no placeholder can be under way.
_IN_PLACEHOLDERS = string.ascii_letters + string.digits + "_[]\\:-"
# It stops before an escape that has not arrived whole.
_IN_STRING = re.compile(r'(?:[^"\\]++|\\[^u]|\\u(?=.{4}))*+', re.DOTALL)
_STRUCTURE = re.compile(r"[][{}:,]")
_QUOTE_OR_LINE_END = re.compile(r'\\.|["\n]')


@dataclass(frozen=True, slots=True, repr=False)
class Values:
    """What one reply may be given back."""

    vault: Vault
    escaped: Collection[str] = ()
    """The placeholders of values that were written with JSON's escapes."""


class TextRestorer:
    def __init__(self, values: Values, on_invented: Callable[[str], None] | None = None) -> None:
        """``on_invented`` hears of a placeholder that stands for nothing, before it is let out."""
        self._values, self._on_invented = values, on_invented
        self._held = ""
        self._is_quoted = False

    def feed(self, chunk: str) -> str:
        if not (end := len(chunk.rstrip(_IN_PLACEHOLDERS))):
            self._held += chunk
            return ""
        ready, self._held = self._held + chunk[:end], chunk[end:]
        return edited(ready, self.edits(ready))

    def close(self) -> str:
        rest, self._held = self._held, ""
        return edited(rest, self.edits(rest))

    def edits(self, text: str) -> Iterator[Edit]:
        """For the next piece of the text, which cuts no placeholder."""
        position = 0
        for start, end, entry in self._values.vault.scan(text):
            if entry is None and self._on_invented and text[start] == "[":
                self._on_invented(text[start:end])
            if entry:
                self._follow_quotes(text[position:start])
                position = end
                # Between quotes it is being copied to JSON or code. Elsewhere it is meant.
                is_meant = entry.placeholder in self._values.escaped and not self._is_quoted
                yield start, end, Unescaped(entry.value).text if is_meant else entry.value
        self._follow_quotes(text[position:])

    def _follow_quotes(self, text: str) -> None:
        for sign in _QUOTE_OR_LINE_END.findall(text) if self._values.escaped else ():
            if len(sign) == 1:
                self._is_quoted = sign == '"' and not self._is_quoted


class JsonRestorer:
    """For the text of JSON, which need not be valid. A value is escaped as it goes in."""

    def __init__(self, values: Values, on_invented: Callable[[str], None] | None = None) -> None:
        self._values, self._on_invented = values, on_invented
        self._text = TextRestorer(values, on_invented)
        self._held = ""
        self._is_in_string = False
        self._quote = ""
        """The opening one is held, since a string may turn out to stand for a number."""
        self._brackets: list[str] = []
        self._is_key = False

    def feed(self, chunk: str) -> str:
        if self._is_in_string and not chunk.strip(_IN_PLACEHOLDERS):
            # Or a long word would be read again with each piece.
            self._held += chunk
            return ""
        text, position, pieces = self._held + chunk, 0, []
        while (end := self._next_stop(text, position)) < len(text) and text[end] == '"':
            pieces.append(self._last_piece(text[position:end], closed_by='"'))
            self._text = TextRestorer(self._values, self._on_invented)
            self._is_in_string, position = not self._is_in_string, end + 1
            self._quote = '"' * self._is_in_string
        if not self._is_in_string:
            self._held = ""
            return "".join([*pieces, self._between_strings(text[position:])])
        begun = Unescaped(text[position:end])
        end = position + begun.written_at(len(begun.text.rstrip(_IN_PLACEHOLDERS)))
        self._held = text[end:]
        return "".join([*pieces, self._in_string(text[position:end]) if end > position else ""])

    def close(self) -> str:
        rest, self._held = self._held, ""
        return self._last_piece(rest, closed_by="")

    def _next_stop(self, text: str, position: int) -> int:
        if self._is_in_string and (inside := _IN_STRING.match(text, position)):
            return inside.end()
        return len(text) if (quote := text.find('"', position)) < 0 else quote

    def _last_piece(self, written: str, closed_by: str) -> str:
        if not self._is_in_string:
            return self._between_strings(written) + self._text.close()
        if self._quote and closed_by and not self._is_key:
            match self._values.vault.known_in(written):
                case [(0, end, entry)] if entry.is_number and end == len(written):
                    return entry.value
        return self._in_string(written) + closed_by

    def _between_strings(self, written: str) -> str:
        for sign in _STRUCTURE.findall(written):
            if sign in "[{":
                self._brackets.append(sign)
            elif sign in "]}":
                del self._brackets[-1:]
            self._is_key = sign in "{," and self._brackets[-1:] == ["{"]
        return self._text.feed(written)

    def _in_string(self, written: str) -> str:
        quote, self._quote, read = self._quote, "", Unescaped(written)
        edits = (
            (read.written_at(start), read.written_at(end), compact(value)[1:-1])
            for start, end, value in self._text.edits(read.text)
        )
        return quote + edited(written, edits)
