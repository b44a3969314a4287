"""Finding values that were seen before, without the detector."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from core.privacy.spans import Span
from core.privacy.words import fold, search_form, words_in

# Bounds the work at each position. A longer value is known by its start.
_MAX_WORDS = 64
_MAX_GAP = len("&nbsp;")
# Shorter ids ("7", "no") would mask half of every text.
_MIN_VALUE_CHARS = 3
_MIN_NAME_CHARS = 2
_TOO_COMMON = re.compile(r"[0-9]{1,3}|yes|none|null|true|false|unknown", re.IGNORECASE)
_NUMBERED_KINDS = ("PHONE", "CARD", "SSN", "IBAN", "ID")
_NUMBER = re.compile(r"(?<!\d)\+?\d(?:[ .()\u00a0-]{0,2}\d){6,33}(?!\d)")
# A phone number is the same with and without its country code.
_PHONE_ENDING = 8
_NOT_A_NAME_ALONE = frozenset(
    {"al", "bin", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la", "le"}
    | {"ter", "van", "von", "dr", "jr", "md", "mr", "mrs", "ms", "phd", "prof", "sr", "the", "and"}
)


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    kind: str = ""
    """Set where a value ends."""
    values: dict[str, int] = field(default_factory=dict)
    """The spellings seen, each with the offset of its first word."""
    exact_only: bool = False


class KnownValues:
    """A trie of words. Case, accents and the separators between words do not matter."""

    def __init__(self, is_ordinary: Callable[[str], bool]) -> None:
        self._is_ordinary = is_ordinary
        self._root = _Node()
        self._numbers: dict[str, str] = {}
        self._phone_endings: set[str] = set()

    def add(self, kind: str, value: str) -> None:
        # A year of birth, from a field of its own, is also everybody else's year.
        is_year = kind == "DOB" and len(value) <= len("1984")
        if is_year or (kind == "ID" and _TOO_COMMON.fullmatch(value)):
            return
        self._insert(kind, value)
        if kind in _NUMBERED_KINDS and len(value) <= _MAX_WORDS:
            # Tools store numbers without the spaces and dashes that people type, and the reverse.
            self._insert(kind, joined := search_form(value))
            self._numbers.setdefault(joined, kind)
            if kind == "PHONE":
                self._phone_endings.add(joined[-_PHONE_ENDING:])
        if kind == "PER":
            for part in words_in(value):
                if fold(part[0]) not in _NOT_A_NAME_ALONE:
                    self._insert(kind, part[0])

    def _insert(self, kind: str, value: str) -> None:
        words = list(islice(words_in(value), _MAX_WORDS))
        shortest = _MIN_NAME_CHARS if kind == "PER" else _MIN_VALUE_CHARS
        if sum(len(word[0]) for word in words) < shortest:
            return
        node = self._root
        for word in words:
            node = node.next.setdefault(fold(word[0]), _Node())
        if not node.kind:
            node.kind = kind
            # Knowing Will Smith must not hide every "will".
            node.exact_only = len(words) == 1 and self._is_ordinary(words[0][0].lower())
        node.values[value] = words[0].start()

    def find(self, text: str) -> Iterator[Span]:
        """The spans may overlap."""
        if self._root.next:
            yield from self._by_words(text)
        if self._numbers:
            yield from self._by_digits(text)

    def _by_digits(self, text: str) -> Iterator[Span]:
        for match in _NUMBER.finditer(text):
            digits = search_form(match[0])
            is_phone = digits[-_PHONE_ENDING:] in self._phone_endings
            if kind := self._numbers.get(digits, "PHONE" if is_phone else ""):
                yield Span(*match.span(), kind)

    def _by_words(self, text: str) -> Iterator[Span]:
        """The longest known value at each word."""
        words = list(words_in(text))
        folded = [fold(word[0]) for word in words]
        for first, word in enumerate(words):
            node, longest, close = self._root, None, True
            for index in range(first, min(first + _MAX_WORDS, len(words))):
                if folded[index] not in node.next:
                    break
                node = node.next[folded[index]]
                if index > first and words[index].start() - words[index - 1].end() > _MAX_GAP:
                    close = False
                if exact := _exact(node, text, word.start()):
                    longest = exact
                elif node.kind and close and not node.exact_only:
                    longest = Span(word.start(), words[index].end(), node.kind)
            if longest:
                yield longest


def _exact(node: _Node, text: str, first_word: int) -> Span | None:
    """A spelling seen before, with its outer signs ("+", "!"), so that it keeps its placeholder."""
    for value in sorted(node.values, key=len, reverse=True):
        start = first_word - node.values[value]
        if start >= 0 and text.startswith(value, start):
            return Span(start, start + len(value), node.kind)
    return None
