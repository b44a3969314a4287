"""Reading a request for a search: which of its words tell something, and how much."""

import logging
import re
from functools import cache

from core.language.english.terms import EVERYDAY, FILLER
from core.language.search_words import forms_of, searched_words
from core.privacy.words import folded_words

LONGEST_QUERY = 1_000

_MOST_WORDS = 16
# In a small library even "day" is rare, and still says little.
_EVERYDAY_WORTH = 0.4
_EARLIER_WORTH = 0.5
_CLAUSE_END = re.compile(r"[,.;!?]\s+")
_SHORTEST_CLAUSE, _MOST_CLAUSES = 3, 2
_LISTS = ("EN_PLUS", "GERMAN", "SPANISH", "FRENCH", "ITALIAN", "DUTCH", "PORTUGUESE", "RUSSIAN")


def weighted_words(text: str, new_words: str = "") -> dict[str, float]:
    """Each with its worth, up to one. Of a follow-up, the ``new_words`` are worth the most."""
    new, words = searched_words(new_words), searched_words(text)
    stop_words = _stop_words()[_language_of(text)]
    telling = [w for w in dict.fromkeys(new + words) if {w, forms_of(w)[0]}.isdisjoint(stop_words)]
    return {
        word: (_EVERYDAY_WORTH if word in FILLER or forms_of(word)[0] in EVERYDAY else 1.0)
        * (_EARLIER_WORTH if new and word not in new else 1.0)
        for word in telling[:_MOST_WORDS]
    }


def telling_words(text: str) -> list[str]:
    """Those that are a stop word in none of the languages, for a text too short to show its own."""
    lists = _stop_words().values()
    return [word for word in searched_words(text) if not any(word in one for one in lists)]


def spellings(text: str) -> list[str]:
    """The text, and German also with capitals: without them the model mistakes its nouns."""
    if _language_of(text) != "GERMAN" or not text[1:].islower():
        return [text]
    stop_words = _stop_words()["GERMAN"]

    def written(word: re.Match[str]) -> str:
        return word[0] if stop_words.issuperset(folded_words(word[0])) else word[0].capitalize()

    return [text, re.sub(r"\w+", written, text)]


def clauses(text: str) -> list[str]:
    """The last few, if it has several. People often tell a story before they ask."""
    parts = [part for part in _CLAUSE_END.split(text) if len(part.split()) >= _SHORTEST_CLAUSE]
    return parts[-_MOST_CLAUSES:] if len(parts) > 1 else []


def _language_of(text: str) -> str:
    words = folded_words(text)
    return max(_LISTS, key=lambda name: sum(word in _stop_words()[name] for word in words))


@cache
def _stop_words() -> dict[str, frozenset[str]]:
    from bm25s import stopwords

    logging.getLogger("bm25s").setLevel(logging.WARNING)  # It sets its own to DEBUG.
    lists = {name: " ".join(getattr(stopwords, f"STOPWORDS_{name}")) for name in _LISTS}
    return {name: frozenset(folded_words(words)) for name, words in lists.items()}
