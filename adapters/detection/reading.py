"""Text as a person would read it, with the way back to the offsets of the original."""

import html
import json
import re
import unicodedata
from bisect import bisect_right
from html.entities import html5
from urllib.parse import unquote

from adapters.detection.alphabet import UNSPACED, verbose
from core.privacy.spans import Span

_DISGUISED = verbose(
    r"""
      (?P<path> \b[A-Za-z]: (?:\\{1,2}[\w.$-]+){2,} )    # The \n of C:\Users\nina is no newline.
    | (?P<login> ://[^\s/:@]{0,100}:[^\s/@"]{1,200}@ )  # Decoded, a password could hold an @.
    | (?P<escape> \\{1,2}[nrt] | (?:\\u[0-9a-fA-F]{4}){1,2} )
    | (?P<percent> (?:%[0-9A-Fa-f]{2})+ )
    | (?P<entity> &(?:amp;)? (?: \#[0-9]{1,7} | \#[xX][0-9a-fA-F]{1,6} | [A-Za-z]\w{1,30} ); )
    | (?P<invisible> [\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]+ )
    | (?P<accented> [^\W\d_][\u0300-\u036f]{1,4} )
    | (?P<variant> [\u00a0\u2000-\u200a\u2010-\u2013\u2019\u202f\u205f\u2212\u3000\uff01-\uff5e]
                 | [\ud800-\udfff\U0001d400-\U0001d7ff] | [^\D0-9] )
    """
)
_UNSPACED = re.compile(f"[{UNSPACED}]")
_CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
_PUNCTUATION = dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-") | {"\u2019": "'"}


class Reading:
    """Undoes escapes, URL and HTML encoding, full-width forms and invisible characters."""

    def __init__(self, original: str, *, decode_markup: bool = True) -> None:
        # Each change of length, as (start, end) here and (start, end) in the original.
        self._edits: list[tuple[int, int, int, int]] = []
        self._shrunk_by = 0
        self._decode_markup = decode_markup
        needs_work = not original.isascii() or any(sign in original for sign in "\\%&")
        self.text = _DISGUISED.sub(self._plain, original) if needs_work else original
        self.spaced = self.text if self.text.isascii() else _UNSPACED.sub("¦", self.text)
        """The same with Chinese and the like blanked, so that word boundaries hold beside them."""

    def in_original(self, span: Span) -> Span:
        if not self._edits:
            return span
        return Span(self._source(span.start)[0], self._source(span.end - 1)[1], span.kind)

    def _source(self, position: int) -> tuple[int, int]:
        index = bisect_right(self._edits, position, key=lambda edit: edit[0])
        if index:
            _, end, source_start, source_end = self._edits[index - 1]
            if position < end:
                return source_start, source_end
            position += source_end - end
        return position, position + 1

    def _plain(self, match: re.Match[str]) -> str:
        found = match[0]
        if match.lastgroup == "percent" and self._decode_markup:
            return self._decoded(found, match.start())
        if match.lastgroup == "escape":
            plain = _CONTROLS.get(found[-1]) or "".join(map(_usual_form, json.loads(f'"{found}"')))
        elif match.lastgroup == "entity" and self._decode_markup:
            plain = _entity(found)
        elif match.lastgroup == "invisible":
            plain = ""
        elif match.lastgroup == "accented":
            plain = unicodedata.normalize("NFC", found)
        elif match.lastgroup == "variant":
            plain = _usual_form(found)
        else:
            return found
        self._note(match.start(), len(found), len(plain))
        return plain

    def _decoded(self, run: str, start: int) -> str:
        try:
            plain = unquote(run, errors="strict")
        except UnicodeDecodeError:
            return run
        for character in plain:
            length = 3 * len(character.encode())
            self._note(start, length, 1)
            start += length
        return "".join(map(_usual_form, plain))

    def _note(self, source_start: int, old_length: int, new_length: int) -> None:
        if old_length != new_length:
            start = source_start - self._shrunk_by
            self._edits.append((start, start + new_length, source_start, source_start + old_length))
            self._shrunk_by += old_length - new_length


def _entity(found: str) -> str:
    name = found[1:].removeprefix("amp;") or "amp;"
    # html.unescape alone would read the "&copy" of "&copyright;".
    plain = html.unescape(f"&{name}") if name[0] == "#" else html5.get(name, "")
    if len(plain) != 1:
        return found
    return "" if unicodedata.category(plain) == "Cf" else _usual_form(plain)


def _usual_form(character: str) -> str:
    if "\ud800" <= character <= "\udfff":
        return "\ufffd"
    if character.isdecimal():
        return str(int(character))
    usual = _PUNCTUATION.get(character) or unicodedata.normalize("NFKC", character)
    return usual if len(usual) == 1 else character
