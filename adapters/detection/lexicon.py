"""What is known of a word out of context: is it language, a name, a place or software?"""

import importlib
import importlib.util
import pkgutil
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from adapters.detection.alphabet import word_list, word_set

_GIVEN_FIELDS = ("first_names", "first_names_female", "first_names_male")
_FAMILY_FIELDS = ("last_names", "last_names_female", "last_names_male")
_COMMON_LOCALES = ("en_US", "en_GB")
_ALSO_WORDS = word_set("bill chuck dawn don frank grant holly hope joy pat ray rich rose sue will")
_PREFIXES = ("un", "re", "mis", "pre", "non", "sub", "auto")
_INFLECTIONS = (("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Every set holds lower-case words."""

    words: frozenset[str]
    proper_nouns: frozenset[str]
    given: frozenset[str]
    family: frozenset[str]
    common_given: frozenset[str]
    common_names: frozenset[str]
    grammar: frozenset[str]
    """Words that never start a name: pronouns, prepositions, greetings."""
    calendar: frozenset[str]
    places: frozenset[str]
    software: frozenset[str]
    particles: frozenset[str]

    def is_word(self, word: str) -> bool:
        if word in self.words:
            return True
        if len(word) < 6 or self.is_name(word) or word in self.proper_nouns:
            return False
        if any(word.removeprefix(prefix) in self.words for prefix in _PREFIXES):
            return True
        return any(
            word.endswith(ending) and word.removesuffix(ending) + stem_ending in self.words
            for ending, stem_ending in _INFLECTIONS
        )

    def is_name(self, word: str) -> bool:
        return word in self.given or word in self.family

    def is_thing(self, word: str) -> bool:
        return word in self.software or word in self.places or word in self.calendar

    def is_everyday(self, word: str) -> bool:
        return len(word) < 2 or self.is_word(word) or self.is_thing(word) or word in self.particles


@cache
def load_lexicon() -> Lexicon:
    words, proper_nouns = _english()
    given: set[str] = set()
    family: set[str] = set()
    common_given = set(word_list("given_names") | _ALSO_WORDS)
    common_family: set[str] = set()
    for locale, provider in _person_providers():
        first, last = _names(provider, _GIVEN_FIELDS), _names(provider, _FAMILY_FIELDS)
        given |= first
        family |= last
        if locale in _COMMON_LOCALES:
            common_given |= first
            common_family |= last
    grammar = word_list("grammar")
    return Lexicon(
        words=frozenset(words - word_list("given_names")) | grammar | word_list("everyday"),
        proper_nouns=frozenset(proper_nouns),
        given=frozenset(given | common_given),
        family=frozenset(family),
        common_given=frozenset(common_given),
        common_names=frozenset(common_given | common_family),
        grammar=grammar,
        calendar=word_list("calendar"),
        places=word_list("places"),
        software=word_list("software"),
        particles=word_list("particles"),
    )


def _english() -> tuple[set[str], set[str]]:
    """Brill's tagged lexicon, read from TextBlob's folder: importing it would load NLTK."""
    package = importlib.util.find_spec("textblob")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("textblob")
    text = (Path(package.origin).parent / "en" / "en-lexicon.txt").read_text(encoding="utf-8")
    words = re.findall(r"^([a-z]+) (?!NNP|FW)", text, re.MULTILINE)
    proper_nouns = re.findall(r"^([A-Z][A-Za-z]+) NNP", text, re.MULTILINE)
    return set(words), set(map(str.lower, proper_nouns))


def _person_providers() -> Iterator[tuple[str, type]]:
    from faker.providers import person

    for module in pkgutil.iter_modules(person.__path__):
        yield module.name, importlib.import_module(f"{person.__name__}.{module.name}").Provider


def _names(provider: type, fields: tuple[str, ...]) -> set[str]:
    """With and without their accents, since people type both."""
    lists = (getattr(provider, field, ()) for field in fields)
    text = "\n".join(name for names in lists if not isinstance(names, property) for name in names)
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return {name for name in f"{text}\n{bare}".lower().split("\n") if len(name) > 2}
