"""What is known of a word out of context: is it language, a name, a place or software?"""

from dataclasses import dataclass
from functools import cache

from babel import Locale

from adapters.detection.alphabet import word_list, word_set
from core.language.grammar import CODES
from core.privacy.words import fold

_ALSO_WORDS = word_set("bill chuck dawn don frank grant holly hope joy pat ray rich rose sue will")
_PREFIXES = ("un", "re", "mis", "pre", "non", "sub", "auto")
# The list of words is American.
_BRITISH = (("our", "or"), ("tre", "ter"), ("ise", "ize"), ("mme", "m"), ("ence", "ense"))
_INFLECTIONS = (("s", ""), ("es", ""), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e"))

# Each of these words may take each of these endings, after an apostrophe that is often left out.
_CONTRACTED = {
    "are is was were do does did has have had could should would might must need sha": "nt",
    "could should would might must": "ve",
    "i you we they who": "ve ll d",
    "you they what": "re",
    "he she it that there": "s ll d",
    "here who what where when why how": "s",
}
CONTRACTIONS = frozenset(
    word + ending
    for words, endings in _CONTRACTED.items()
    for word in words.split()
    for ending in endings.split()
)
"""One that is also a name, as Arent is, counts as a word in lower case and without a cue."""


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
    countries: frozenset[str]
    """In the eight languages, less those that are common names too."""
    software: frozenset[str]
    particles: frozenset[str]

    def is_word(self, word: str) -> bool:
        if word in self.words:
            return True
        if len(word) < 6 or self.is_name(word) or word in self.proper_nouns:
            return False
        if any(word.replace(*spellings) in self.words for spellings in _BRITISH):
            return True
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


def _countries() -> frozenset[str]:
    names = (name for code in CODES for name in Locale(code).territories.values())
    return frozenset(name.lower() for name in names if name.isalpha())


def _without_accents(words: frozenset[str]) -> frozenset[str]:
    return frozenset(fold(word) for word in words if not word.isascii())


@cache
def load_lexicon() -> Lexicon:
    nicknames = word_list("given_names")
    common_given = word_list("generated/common_given") | nicknames | _ALSO_WORDS
    common_names = common_given | word_list("generated/common_family")
    grammar = word_list("grammar")
    given, family = word_list("generated/given") | common_given, word_list("generated/family")
    words = (word_list("generated/english") - nicknames) | grammar | word_list("everyday")
    countries = _countries() - common_names
    return Lexicon(
        words=words | ((CONTRACTIONS | _without_accents(words)) - given - family),
        proper_nouns=word_list("generated/proper_nouns"),
        given=given,
        family=family,
        common_given=common_given,
        common_names=common_names,
        grammar=grammar,
        calendar=word_list("calendar"),
        places=word_list("places"),
        countries=countries | (_without_accents(countries) - given - family),
        software=word_list("software"),
        particles=word_list("particles"),
    )
