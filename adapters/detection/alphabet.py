"""Character classes and helpers that the patterns are built from."""

import re
from importlib import resources
from itertools import groupby

UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff"
)
"""Scripts in which a value may touch the words around it: Thai to Chinese and Korean."""

# `\w` leaves out accents and the vowel signs of Hebrew, Arabic and the Indic scripts.
_MARKS = "\u0300-\u036f\u05b0-\u05bd\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
LETTER = rf"(?:[^\W\d_]|[{_MARKS}])"
UPPER = "[" + "".join(c for c in map(chr, range(0x1F00)) if c.isupper()) + "]"
BLOB = r"[A-Za-z0-9+/=]{129,}+"
"""Encoded data, whose letters spell no words."""


def verbose(pattern: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE | flags)


def one_of(words: str | frozenset[str]) -> str:
    """A pattern for any of these words, longest first. An underscore stands for a space."""
    entries = words.split() if isinstance(words, str) else words
    return f"(?:{_branches(sorted({entry.replace('_', ' ') for entry in entries}))})"


def _branches(words: list[str]) -> str:
    """Shares common beginnings: the regex engine would try a flat list word by word."""
    if len(words) == 1:
        return re.escape(words[0])
    branches: list[str] = [
        re.escape(first) + _branches([word[1:] for word in group])
        for first, group in groupby(filter(None, words), key=lambda word: word[0])
    ]
    if len(branches) == 1 and words[0]:
        return branches[0]
    return f"(?:{'|'.join(branches)})" + ("" if words[0] else "?")


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def word_list(name: str) -> frozenset[str]:
    """The words of a file in ``words/``."""
    text = (resources.files(__package__) / "words" / f"{name}.txt").read_text(encoding="utf-8")
    return word_set(re.sub("#.*", "", text))


def follows(cue: re.Pattern[str], text: str, position: int, reach: int = 60) -> bool:
    """Whether the cue occurs shortly before ``position``. End it in ``\\Z`` to make it touch."""
    return cue.search(text, max(0, position - reach), position) is not None
