"""Finding values that are already known in a text, without the detector."""

import re
from bisect import insort
from collections.abc import Callable, Iterator
from itertools import accumulate, islice
from operator import neg
from typing import NamedTuple, TypeAlias

from core.privacy.letters import Letters, readings
from core.privacy.spans import Span
from core.privacy.words import (
    PARTICLES,
    SUFFIXES,
    TITLES,
    encoded_words,
    fold,
    romanised,
    search_form,
    words_in,
)

IsOrdinary: TypeAlias = Callable[[str], bool]

# These bound the work at each position. A longer value is known by its start.
_MAX_WORDS = 64
_MOST_TRIED = 8
_MAX_GAP = len("&nbsp;")
# Shorter ids ("7", "no") would mask half of every text.
_MIN_VALUE_CHARS = 3
_MIN_NAME_CHARS = 2
# Shorter names turn up by chance: in a login, in a part of a word, anywhere inside a word.
_MIN_LOGIN_CHARS = _MIN_PIECE_CHARS = 4
_MIN_EMBEDDED_CHARS = 6
_MIN_NUMBER_CHARS = 7
_TOO_COMMON = re.compile(r"[0-9]{1,3}|yes|none|null|true|false|unknown", re.IGNORECASE)
_NUMBERED_KINDS = ("PHONE", "CARD", "SSN", "IBAN", "ID")
_GROUPING = re.compile(r"[ .()\u00a0-]{0,2}")
_NUMBER = re.compile(rf"(?<!\d)\+?\d(?:{_GROUPING.pattern}\d){{6,33}}(?!\d)")
# A phone number is the same with and without its country code.
_PHONE_ENDING = 8
_LINE_BREAK = r"[ \t]*+(?:\r?\n|(?:\\r)?\\n)[ \t>]*+"
_HYPHENATION = re.compile(rf"[-\u2010=]{_LINE_BREAK}|[\u00ad\u200b-\u200d\u2060](?:{_LINE_BREAK})?")
# These also stand between two ordinary words.
_MAY_SPLIT = re.compile(rf"{_LINE_BREAK}|[-\u2010] ?")
# These particles are also surnames.
_NOT_A_NAME_ALONE = (PARTICLES - {"das", "do", "ten", "zu"}) | TITLES | SUFFIXES | {"the", "and"}


class _Spelling(NamedTuple):
    kind: str
    breaks: tuple[int, ...]
    """Where in its letters one word ends and the next begins."""
    first_word: int | None
    """Its offset in the spelling. None for a spelling that was derived, and never seen."""
    context: tuple[int, int] = (0, 0)
    """How many words before and after only serve to recognise the value."""


class KnownValues:
    """An index of values by their letters, so that case, accents and spacing do not matter."""

    def __init__(self) -> None:
        self._spellings: dict[str, dict[str, _Spelling]] = {}
        self._lengths: dict[str, list[int]] = {}
        """Of the values that begin with these letters, the longest first."""
        self._long_names: dict[str, set[str]] = {}
        self._numbers: dict[str, str] = {}
        self._phone_endings: set[str] = set()

    def add(self, kind: str, value: str) -> None:
        # A year of birth, from a field of its own, is also everybody else's year.
        is_year = kind == "DOB" and len(value) <= len("1984")
        if kind == "TEXT" or is_year or (kind == "ID" and _TOO_COMMON.fullmatch(value)):
            return
        self._insert(kind, value)
        if kind in _NUMBERED_KINDS and len(value) <= _MAX_WORDS:
            # Tools store numbers without the spaces and dashes that people type, and the reverse.
            self._numbers.setdefault(joined := search_form(value), kind)
            if kind == "PHONE":
                self._phone_endings.add(joined[-_PHONE_ENDING:])
        if kind == "PER" and not any(encoded_words(value)):
            self._add_parts(_HYPHENATION.sub("", value))

    def add_between(self, kind: str, value: str, before: str, after: str) -> None:
        """Index a value that is too short or common alone, together with the words beside it."""
        if before:
            self._insert(kind, f"{before} {value}", is_seen=False, context=(1, 0))
        if after:
            self._insert(kind, f"{value} {after}", is_seen=False, context=(0, 1))

    def _add_parts(self, name: str) -> None:
        parts = [word[0] for word in words_in(name) if fold(word[0]) not in _NOT_A_NAME_ALONE]
        for part in parts:
            self._insert("PER", part)
            for letters in {romanised(part), romanised(part, digraphs=True)}:
                if len(letters) >= _MIN_EMBEDDED_CHARS:
                    self._long_names.setdefault(letters[:_MIN_EMBEDDED_CHARS], set()).add(letters)
        if len(parts) > 1:
            first, last = parts[0], parts[-1]
            rarer = (first + last[0], last + first[0], last + first)
            for login in (first[0] + last, *(one for one in rarer if len(one) > _MIN_LOGIN_CHARS)):
                if len(login) >= _MIN_LOGIN_CHARS:
                    self._insert("PER", login, is_seen=False)

    def _insert(
        self, kind: str, value: str, *, is_seen: bool = True, context: tuple[int, int] = (0, 0)
    ) -> None:
        words = list(islice(words_in(value), _MAX_WORDS))
        shortest = _MIN_NAME_CHARS if kind == "PER" else _MIN_VALUE_CHARS
        if sum(len(word[0]) for word in words) < shortest or len(words) <= sum(context):
            return
        for spelled in readings([word[0] for word in words]):
            letters, breaks = "".join(spelled), tuple(accumulate(map(len, spelled[:-1])))
            spelling = _Spelling(kind, breaks, words[0].start() if is_seen else None, context)
            lengths = self._lengths.setdefault(letters[:_MIN_NAME_CHARS], [])
            if len(letters) not in lengths:
                insort(lengths, len(letters), key=neg)
            # A value that was seen replaces a spelling that was only derived.
            known = self._spellings.setdefault(letters, {})
            if value not in known or known[value].first_word is None:
                known[value] = spelling

    def __bool__(self) -> bool:
        return bool(self._spellings)

    def find(self, text: str, read: list[Letters], is_ordinary: IsOrdinary) -> Iterator[Span]:
        """``read`` is the text's letters. The spans may overlap."""
        for letters in read:
            yield from self._by_letters(letters, is_ordinary)
            if self._long_names:
                yield from self._inside_words(letters, is_ordinary)
        if self._numbers:
            yield from self._by_digits(text)

    def _by_digits(self, text: str) -> Iterator[Span]:
        for match in _NUMBER.finditer(text):
            digits = search_form(match[0])
            is_phone = digits[-_PHONE_ENDING:] in self._phone_endings
            if kind := self._numbers.get(digits, "PHONE" if is_phone else ""):
                yield Span(*match.span(), kind)

    def _by_letters(self, letters: Letters, is_ordinary: IsOrdinary) -> Iterator[Span]:
        """The longest known value at each word."""
        for first, start in enumerate(letters.offsets[:-1]):
            tried = 0
            for length in self._lengths.get(letters.joined[start : start + _MIN_NAME_CHARS], ()):
                end = letters.piece_at.get(start + length)
                if end and (known := self._spellings.get(letters.joined[start : start + length])):
                    candidate, tried = _Candidate(letters, first, end), tried + 1
                    spans = [candidate.read_as(*one, is_ordinary) for one in known.items()]
                    yield from filter(None, spans)
                    has_context = any(any(one.context) for one in known.values())
                    if (any(spans) and not has_context) or tried == _MOST_TRIED:
                        break

    def _inside_words(self, letters: Letters, is_ordinary: IsOrdinary) -> Iterator[Span]:
        """Words that contain a known name. They are masked whole: the rest may be an initial."""
        for (start, end, _), word in zip(letters.pieces, letters.spelled, strict=True):
            holds_name = len(word) > _MIN_EMBEDDED_CHARS and any(
                word.startswith(name, at) and not is_ordinary(name)
                for at in range(len(word) - _MIN_EMBEDDED_CHARS + 1)
                for name in self._long_names.get(word[at : at + _MIN_EMBEDDED_CHARS], ())
            )
            if holds_name and not is_ordinary(letters.text[start:end].lower()):
                yield Span(start, end, "PER")


class _Candidate:
    """A stretch of text that has the letters of a known value."""

    def __init__(self, letters: Letters, first: int, end: int) -> None:
        self._text, self._pieces = letters.text, letters.pieces[first:end]
        origin = letters.offsets[first]
        self._letters = letters.joined[origin : letters.offsets[end]]
        self._gaps = {
            letters.offsets[n] - origin: self._text[letters.pieces[n - 1].end : piece.start]
            for n, piece in enumerate(self._pieces[1:], first + 1)
            if piece.starts_word
        }
        ends_word = end == len(letters.pieces) or letters.pieces[end].starts_word
        self._is_whole = self._pieces[0].starts_word and ends_word

    def read_as(self, value: str, spelling: _Spelling, is_ordinary: IsOrdinary) -> Span | None:
        start, end = self._pieces[0].start, self._pieces[-1].end
        if self._is_whole and spelling.first_word is not None:
            # With its outer signs ("+", "!"), so that it keeps its placeholder.
            at = start - spelling.first_word
            if at >= 0 and self._text.startswith(value, at):
                return Span(at, at + len(value), spelling.kind)
        is_parted_alike = bool(self._gaps) and tuple(self._gaps) == spelling.breaks
        if any(spelling.context):
            if not (is_parted_alike and self._is_whole):
                return None
            words = list(words_in(self._text[start:end]))
            before, after = spelling.context
            start, end = start + words[before].start(), start + words[-1 - after].end()
        elif not is_parted_alike and self._is_chance(value, is_ordinary):
            return None
        return Span(start, end, spelling.kind) if self._fits(spelling, is_ordinary) else None

    def _written(self) -> list[str]:
        return [self._text[start:end] for start, end, _ in self._pieces]

    def _is_chance(self, value: str, is_ordinary: IsOrdinary) -> bool:
        """Knowing Will Smith must not hide every "will", nor Ada a part of a checksum."""
        word = "".join(self._written())
        if not self._is_whole and len(word) < _MIN_PIECE_CHARS and not word.istitle():
            return True
        has_lost_accents = word.istitle() and not value.isascii() and self._is_whole
        return is_ordinary(word.lower()) and not has_lost_accents

    def _fits(self, spelling: _Spelling, is_ordinary: IsOrdinary) -> bool:
        """Whether its words are joined, and split, only in ways that leave it the same value."""
        letters, is_numbered = self._letters, spelling.kind in _NUMBERED_KINDS
        is_long_number = is_numbered and len(letters) >= _MIN_NUMBER_CHARS and not letters.isalpha()
        for at in {*spelling.breaks, *self._gaps}:
            gap, is_in_number = self._gaps.get(at), letters[at - 1 : at + 1].isdigit()
            if gap is None:
                fits = is_numbered or not is_in_number
            elif at in spelling.breaks:
                fits = len(gap) <= _MAX_GAP or bool(_MAY_SPLIT.fullmatch(gap.lstrip(",")))
            elif _HYPHENATION.fullmatch(gap) or (is_long_number and _GROUPING.fullmatch(gap)):
                fits = True
            elif is_in_number:
                fits = is_long_number and bool(_MAY_SPLIT.fullmatch(gap))
            else:
                are_words = all(is_ordinary(word.lower()) for word in self._written())
                fits = bool(_MAY_SPLIT.fullmatch(gap)) and not are_words
            if not fits:
                return False
        return True


def find_known(text: str, among: list[KnownValues], is_ordinary: IsOrdinary) -> Iterator[Span]:
    """The spans may overlap. A MIME header's encoded words are masked whole."""
    if not any(among):
        return

    def find(text: str) -> Iterator[Span]:
        read = Letters.of(text)
        return (span for known in among if known for span in known.find(text, read, is_ordinary))

    yield from find(text)
    for start, end, decoded in encoded_words(text):
        if inside := next(find(decoded), None):
            yield Span(start, end, inside.kind)
