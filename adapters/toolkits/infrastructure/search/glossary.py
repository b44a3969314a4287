"""What a word of a query stands for: by the glossary, by its spelling, or by its meaning."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias
from unicodedata import combining, normalize

import numpy as np
from numpy.typing import NDArray
from ruamel.yaml import YAML

from adapters.toolkits.infrastructure.graph import KINDS
from adapters.toolkits.infrastructure.naming import mistyped
from adapters.toolkits.infrastructure.search.plan import STATUSES
from core.errors import SetupError

Embed: TypeAlias = Callable[[list[str]], NDArray[np.float32]]
Senses: TypeAlias = dict[str, str]
"""Each word or phrase, with the key under which glossary.yaml lists it."""

FILLER = "filler"
CONTENT = (*KINDS, *STATUSES, "used")

_STOP_WORDS = {"en": "EN_PLUS", "de": "GERMAN", "es": "SPANISH", "fr": "FRENCH"}
_STOP_WORDS |= {"it": "ITALIAN", "nl": "DUTCH", "pt": "PORTUGUESE", "ru": "RUSSIAN"}
_LEAST_LIKENESS = 0.6
_LONGEST_ENDING = 3


@cache
def _languages() -> dict[str, Senses]:
    from bm25s import stopwords

    languages = {}
    text = Path(__file__).with_name("glossary.yaml").read_text("utf-8")
    for code, lists in YAML(typ="safe").load(text).items():
        senses = dict.fromkeys(getattr(stopwords, f"STOPWORDS_{_STOP_WORDS[code]}"), FILLER)
        senses |= {word: sense for sense, words in lists.items() for word in words.split(", ")}
        # People leave out apostrophes and accents.
        spellings = {_plain(word): sense for word, sense in senses.items()} | senses
        languages[code] = {word.casefold(): sense for word, sense in spellings.items()}
    return languages


def _plain(word: str) -> str:
    return "".join(c for c in normalize("NFD", word) if not (combining(c) or c == "'"))


def language_of(words: Sequence[str]) -> str:
    """The one that knows most of the words. It decides whether "no" and "of" deny or join."""
    languages = _languages()
    # "container" and "port" are said in any language.
    telling = [word for word in words if not _is_english_kind(word)]

    def knows(code: str, word: str) -> bool:
        stems = _stems(word) if code != "en" else []
        return word in languages[code] or any(languages[code].get(s) in CONTENT for s in stems)

    return max(languages, key=lambda code: sum(knows(code, word) for word in telling))


def _is_english_kind(word: str) -> bool:
    return any(word in (kind, f"{kind}s", f"{kind}es") for kind in KINDS)


def _stems(word: str) -> list[str]:
    return [word[:-cut] for cut in range(1, _LONGEST_ENDING + 1) if len(word) - cut > 3]


def senses_in(language: str) -> Senses:
    """With the English words, which people mix in."""
    return _languages()["en"] | _languages()[language]


@cache
def _spelled() -> Senses:
    """The words of any language that are worth finding in another form."""
    english = _languages()["en"]
    others = {w: s for senses in _languages().values() for w, s in senses.items() if s in CONTENT}
    return others | english


def by_ending(word: str, *, is_english: bool) -> str:
    """The sense of a listed word that this one only adds an ending to."""
    if is_english:
        # Any ending would make "portal" a port.
        stems = [word.removesuffix(ending) for ending in ("s", "es", "d", "ed", "ing")]
    else:
        stems = [word, *_stems(_plain(word))]
    return next((_spelled()[s] for s in stems if len(s) > 3 and s in _spelled()), "")


def by_spelling(word: str) -> str:
    """The sense of the listed word that this one misses by a letter or so."""
    return _spelled().get(mistyped(word, [w for w in _spelled() if w[0] == word[0]]), "")


class Glossary:
    """Finds the kind or status that a word is another word for."""

    def __init__(self, embed: Embed | None = None) -> None:
        self._embed = embed
        self._listed: NDArray[np.float32] | None = None

    def by_meaning(self, word: str) -> str:
        """Empty if there is none, and without the sentence model."""
        if self._embed is None:
            return ""
        # Words as short as "up" are near to too much.
        senses = {w: s for w, s in _languages()["en"].items() if s in CONTENT and len(w) > 4}
        try:
            if self._listed is None:
                self._listed = self._embed(list(senses))
            vectors = np.vstack([self._listed, self._embed([word])])
        except SetupError:
            return ""
        # Single words all lie close together, so what they share is taken away.
        vectors -= self._listed.mean(axis=0)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        likeness = vectors[:-1] @ vectors[-1]
        return [*senses.values()][likeness.argmax()] if likeness.max() >= _LEAST_LIKENESS else ""
