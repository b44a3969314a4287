"""Which of a person's things some words name, by the words that they share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from adapters.library.query import telling_words
from core.language.search_words import forms_of

_T = TypeVar("_T")
_SHORTEST_PART = 5


def is_alike(one: str, other: str) -> bool:
    """Also as a part of a compound: "Zahnarzttermin" names "Zahnarzt"."""
    part, whole = sorted((one, other), key=len)
    is_part = len(part) >= _SHORTEST_PART and part[:-1] in whole
    return is_part or forms_of(one)[0] == forms_of(other)[0]


def _counts(words: Sequence[str], texts: list[str]) -> list[int]:
    """How many of the words name each text."""
    known = {text: telling_words(text) for text in set(texts)}
    counts = {
        text: sum(any(is_alike(word, one) for one in own) for word in words)
        for text, own in known.items()
    }
    return [counts[text] for text in texts]


def named_by_all(
    words: Sequence[str], things: Sequence[_T], text_of: Callable[[_T], str]
) -> list[_T]:
    counts = _counts(words, [*map(text_of, things)])
    return [one for one, n in zip(things, counts, strict=True) if n == len(words)]


def named_by_most(
    words: Sequence[str], things: Sequence[_T], text_of: Callable[[_T], str]
) -> list[_T]:
    counts = _counts(words, [*map(text_of, things)])
    most = max(counts, default=0)
    return [one for one, n in zip(things, counts, strict=True) if n and n == most]


def without(text: str, words: str) -> str:
    at = text.lower().find(words.lower()) if words else -1
    return text if at < 0 else f"{text[:at]} | {text[at + len(words) :]}"
