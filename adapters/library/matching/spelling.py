"""Comparing texts by their letters, which forgives typing errors and needs no stemmer."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterable

_WORD = re.compile(r"[^\W\d_]+")
_SHORTEST_MENDED, _LONGEST_MENDED = 5, 30
_ALIKE = 0.8


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def grams(text: str) -> set[int]:
    """Each run of three to five letters in a word, hashed so that a cache holds no text."""
    padded = [f" {word} " for word in words(text)]
    return {hash(w[i : i + n]) for w in padded for n in (3, 4, 5) for i in range(len(w) - n + 1)}


def plain(text: str) -> str:
    """Without the capitals and closing marks that people leave out in a chat."""
    return " ".join(text.lower().split()).strip(" ?.!¿¡？。")


class Vocabulary:
    """The words of some texts."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._by_initial: defaultdict[str, set[str]] = defaultdict(set)
        for word in words(" ".join(texts)):
            self._by_initial[word[0]].add(word)

    def beginning_like(self, word: str) -> set[str]:
        return self._by_initial.get(word[0], set())


def respelt(text: str, *vocabularies: Vocabulary) -> str:
    """The plain text, with each unknown word replaced by a known one that it nearly is."""

    def mended(found: re.Match[str]) -> str:
        word = found[0]
        if not _SHORTEST_MENDED <= len(word) <= _LONGEST_MENDED:
            return word
        known = set[str]().union(*(one.beginning_like(word) for one in vocabularies))
        near = [] if word in known else difflib.get_close_matches(word, known, 1, _ALIKE)
        # "Plant" is no misspelt "plan".
        if not near or word.startswith(near[0]) or near[0].startswith(word):
            return word
        return near[0]

    return _WORD.sub(mended, plain(text))
