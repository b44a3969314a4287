"""Cutting text into comparable words, so that a value is known again however it is spelled."""

import re
import unicodedata
from collections.abc import Iterator

# Scripts written without spaces: each character is a word, and ends a Latin word beside it.
UNSPACED = "\u0e00-\u0eff\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff"

# "%20" and a written "\n" part words like the characters that they stand for.
_ESCAPE = r"%(?:2[0-9A-Fa-f]|3[A-Fa-f]|40|0[9ADad])|\\[nrt](?=[A-Z0-9])"
_WORD = re.compile(rf"{_ESCAPE}|((?:[^\W_{UNSPACED}]|[\u0300-\u036f])+|[^\W_])")


def fold(word: str) -> str:
    """Without case, accents or full-width forms."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).lower()


def words_in(text: str) -> Iterator[re.Match[str]]:
    return (match for match in _WORD.finditer(text) if match[1])


def folded_words(text: str) -> list[str]:
    return [fold(match[0]) for match in words_in(text)]


def search_form(value: str) -> str:
    """One form for all spellings of a value: "+45 12 34" and "451234" share it."""
    return "".join(folded_words(value))
