"""Telling which of the passages that a model read its answer was made from."""

from collections.abc import Sequence

from core.checking.sentences import digits, stems

# One word in common may be chance. A number seldom is.
_TELLING = 2


def to_cite(answer: str, passages: Sequence[str], results: Sequence[str]) -> Sequence[int]:
    """Their places. Where no words show what it was made from, as in a translation, all count."""
    if len(passages) + len(results) > 1 and made_from(answer, [*passages, *results], ()):
        return made_from(answer, passages, results)
    return range(len(passages))


def made_from(answer: str, passages: Sequence[str], others: Sequence[str]) -> list[int]:
    """The places of those that give the answer words which nothing else gives."""
    left, chosen = _words(answer) - _words(" ".join(others)), []
    offers = dict(enumerate(map(_words, passages)))
    while offers:
        best = max(offers, key=lambda place: _worth(offers[place] & left))
        if _worth(offers[best] & left) < _TELLING:
            break
        left -= offers.pop(best)
        chosen.append(best)
    return chosen


def _words(text: str) -> set[str]:
    return stems(text) | digits(text)


def _worth(words: set[str]) -> int:
    return sum(_TELLING if word.isdecimal() else 1 for word in words)
