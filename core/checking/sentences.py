"""Splitting an answer into sentences, and finding the words in them that carry meaning."""

import re
from functools import cache
from itertools import pairwise

from core.language.english.terms import FILLER
from core.privacy.words import folded_words

# Not after a list's number, a day of the month or a short abbreviation such as "Dr." or "p.m.".
_END = re.compile(
    r"\n\s*|(?<=[.!?。])(?<!\b\d\.)(?<!\b\d\d\.)(?<!\b\w\.)(?<!\b[A-Z][a-z]\.)\s+(?![a-zа-я])"
    r"|(?<=\d[.,:]\d\d\.)\s+(?=[A-ZА-Я¿])"
    r"|(?<=\d\.)\s+(?=(?:The|It|You|We|I|This|That|If|Please|Would|Your)\b)"
)
_CODE = re.compile(r"```.*?(?:```|\Z)", re.DOTALL)
_CLAUSE_END = re.compile(r"[.,;–—]\s")
_SHORTEST_WORD = 3
_STEM_LETTERS = 5


def sentences(text: str) -> list[str]:
    """Each with the space after it, so that joining them gives the text. Code stays whole."""
    blanked = _CODE.sub(lambda code: "`" * len(code[0]), text)
    ends = [0, *(end.end() for end in _END.finditer(blanked)), len(text)]
    return [text[start:end] for start, end in pairwise(ends) if start < end]


def without_code(sentence: str) -> str:
    return _CODE.sub("", sentence)


def claim_in(sentence: str) -> str:
    """What it states. A question states what precedes it: "It is refunded, anything else?"."""
    if not is_question(sentence):
        return sentence
    ends = [end.start() for end in _CLAUSE_END.finditer(sentence)]
    return f"{sentence[: ends[-1]]}." if ends and stems(sentence[: ends[-1]]) else ""


def is_question(sentence: str) -> bool:
    return sentence.rstrip(" \n*_\"')").endswith(("?", "？"))


def stems(text: str) -> set[str]:
    """The starts of the words that carry meaning: close enough in any of the languages."""
    words = (w for w in folded_words(text) if len(w) >= _SHORTEST_WORD and w not in _stop_words())
    return {word.removesuffix("s")[:_STEM_LETTERS] for word in words if word.isalpha()}


def digits(text: str) -> set[str]:
    """Its whole numbers as they are written, those of placeholders too."""
    return {word for word in folded_words(text) if word.isdecimal()}


@cache
def _stop_words() -> frozenset[str]:
    from bm25s import stopwords  # It takes a while to load.

    names = ("EN_PLUS", "GERMAN", "SPANISH", "FRENCH", "ITALIAN", "DUTCH", "PORTUGUESE", "RUSSIAN")
    listed = (word for name in names for word in getattr(stopwords, f"STOPWORDS_{name}"))
    return FILLER | frozenset(folded_words(" ".join(listed)))
