"""Splitting and stemming words, in any language."""

import re
from functools import lru_cache

import snowballstemmer

from core.privacy.words import folded_words

_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
# Placeholders, addresses and links are arguments: their words do not say what is wanted.
_VALUE = re.compile(r"\[[A-Z_]{2,30}_\d+\]|(?<![\w.+-])[\w.+-]+@[\w.-]+|https?://\S+")
_LONGEST_WORD = 40


def stem(word: str, language: str) -> str:
    """By Snowball, which names languages in full: "english". An overlong word stays as it is."""
    return word if len(word) > _LONGEST_WORD else _stem(word, language)


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    # A stemmer holds the word that it works on, so threads cannot share one. It is cheap to make.
    return str(snowballstemmer.stemmer(language).stemWord(word))


def split_words(text: str) -> list[str]:
    """Identifiers come apart too: "orderID" is "order id"."""
    return folded_words(_CAMEL_HUMP.sub(" ", text))


def without_values(text: str) -> str:
    """A link leaves the word "url" behind, which a tool can have as a keyword."""
    return _VALUE.sub(lambda value: " url " if "://" in value[0] else " ", text)
