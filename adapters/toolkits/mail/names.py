"""How a word of the user's may be spelled in a mail, and whether it names a person."""

import re
import unicodedata
from collections.abc import Iterable

from adapters.toolkits.mail.headers import Person
from core.language.ports import Language
from core.language.words import stem
from core.privacy.words import fold, folded_words, romanised, search_form, words_in

EXACT, NEAR = 2, 1

_SHORTEST_ROOT = 4
# Russian declines names. The other languages add an s at most.
_NAME_ENDING = re.compile(r"(?<=...)(?:[ое][йм]|[аеиуыюяйь])$|(?<=....)s$")
_STEMMERS = {
    "de": "german",
    "es": "spanish",
    "fr": "french",
    "it": "italian",
    "nl": "dutch",
    "pt": "portuguese",
    "ru": "russian",
}


def capitalises_nouns(language: Language) -> bool:
    """Then a capital letter does not show a name."""
    return language.code == "de"


def topic_root(word: str, code: str) -> str:
    """Its beginning, without the ending: a server looks for parts of words."""
    word = unicodedata.normalize("NFC", word).lower()
    stemmed = stem(word, _STEMMERS.get(code, "english")) if word.isalpha() else word
    # An English stem may end in a letter of its own, as "deliveri" does.
    root = word[: len(stemmed.removesuffix("i"))]
    return root if word.isalpha() and len(root) >= _SHORTEST_ROOT else word


def _name_root(word: str) -> str:
    return _NAME_ENDING.sub("", unicodedata.normalize("NFC", word).lower())


def name_spellings(word: str) -> list[str]:
    """Also in Latin letters, as in an address."""
    root = _name_root(word)
    latin = (romanised(root), romanised(root, digraphs=True)) if root.isalpha() else ()
    return list(dict.fromkeys((root, *(one for one in latin if one.isascii()))))


def as_written(person: Person, word: str) -> str:
    """In their own spelling, if a server would miss the user's: it tells "Köhler" from "kohler"."""
    if any(one in str(person).lower() for one in name_spellings(word)):
        return word
    return next((part[0] for part in words_in(person.name) if fit(Person(part[0], ""), word)), word)


def fit(person: Person, word: str) -> int:
    """EXACT for a whole word of their name or address, NEAR for the start of one, or else 0."""
    if "@" in word:
        return EXACT * (word.lower() == person.address.lower())
    whole = f"{person.name} {person.address}"
    if len(folded_words(word)) > 1:
        return EXACT * (search_form(word) in search_form(whole))
    parts = {form for part in words_in(whole) for form in _forms(part[0])}
    if parts & _forms(word):
        return EXACT
    roots = (*_forms(root := _name_root(word)), fold(root)) if len(word) >= _SHORTEST_ROOT else ()
    return NEAR * any(part.startswith(roots) for part in (*parts, *folded_words(whole)))


def best_fit(people: Iterable[Person], words: Iterable[str]) -> int:
    """Of the one among them whom all the words fit best."""
    words = list(words)
    return max((min(fit(one, word) for word in words) for one in people), default=0)


def _forms(word: str) -> set[str]:
    return {romanised(word), romanised(word, digraphs=True)}
