"""A text as one run of plain letters, in which a value is found however it is joined or split."""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from core.privacy.words import romanised, words_in

# A word of more pieces is a random string.
_MOST_PIECES = 8
_LONGEST_COMPOUND = 80


class Piece(NamedTuple):
    """A word, or a part of one such as "ScanNakamura2024"."""

    start: int
    end: int
    starts_word: bool


class Letters:
    def __init__(self, text: str, pieces: list[Piece], spelled: list[str]) -> None:
        self.text, self.pieces, self.spelled = text, pieces, spelled
        self.joined = "".join(spelled)
        self.offsets = [0, *accumulate(map(len, spelled))]
        """Where each piece begins in ``joined``, and where the last ends."""
        self.piece_at = {offset: index for index, offset in enumerate(self.offsets)}

    @staticmethod
    def of(text: str) -> "list[Letters]":
        """One for each way to spell the text in plain letters: see ``readings``."""
        pieces = list(_pieces(text))
        words = [text[start:end] for start, end, _ in pieces]
        return [Letters(text, pieces, spelled) for spelled in readings(words)]


def readings(words: list[str]) -> list[list[str]]:
    """The words in plain letters: Jörgensen as jorgensen, and again as joergensen."""
    if (joined := "".join(words)).isascii() and joined.isalnum():
        return [[word.lower() for word in words]]
    plain, longer = ([romanised(w, digraphs=d) or w for w in words] for d in (False, True))
    return [plain] if plain == longer else [plain, longer]


def _pieces(text: str) -> Iterator[Piece]:
    for match in words_in(text):
        word, start = match[0], match.start()
        cuts = []
        if len(word) <= _LONGEST_COMPOUND and word.isalnum() and not _is_simple(word):
            cuts = [at for at in range(1, len(word)) if _is_joint(word[at - 1 : at + 2])]
        if not 0 < len(cuts) < _MOST_PIECES:
            yield Piece(start, match.end(), True)
            continue
        for begin, end in pairwise([0, *cuts, len(word)]):
            yield Piece(start + begin, start + end, not begin)


def _is_simple(word: str) -> bool:
    return word.isdigit() or (word.isalpha() and word[1:].islower())


def _is_joint(around: str) -> bool:
    """Whether a new piece begins at the second of these characters, as in "aB" or "a1"."""
    before, after, following = around[0], around[1], around[2:]
    is_hump = after.isupper() and (before.islower() or following.islower())
    return is_hump or before.isdigit() != after.isdigit()
