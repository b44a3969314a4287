"""People's names: finds the words that are names, then the rest of each name around them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from math import inf

from adapters.detection import name_cues
from adapters.detection.lexicon import CONTRACTIONS, Lexicon
from adapters.detection.model import Chances
from adapters.detection.name_rules import NameRules
from adapters.detection.name_words import Word, joined, touch, words_outside
from core.privacy.spans import Span

# How likely the model must find a word. The more it looks like a name by itself, the less is asked.
_SUGGESTED = 0.02
_LISTED = 0.08
_CAPITALISED = 0.4
_UNKNOWN = 0.3
_EVERYDAY = 0.7


class Names:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rules = NameRules(lexicon)

    def find(self, text: str, taken: Sequence[Span], chances: Chances | None) -> Iterator[Span]:
        """Names outside the spans that are ``taken`` by other kinds."""
        words = list(words_outside(taken, text, self._lexicon))
        self._rules.choose(words)
        if chances:
            for word in words:
                word.chance = max(chances.person[word.start : word.end])
                # The model may take the name on an envelope for the address's first line.
                word.chance += word.chosen * chances.address[word.start]
                word.chosen = word.chance >= self._needed(word)
        for word, following in zip_longest(words, words[1:]):
            if word.chosen and word.text in CONTRACTIONS:
                is_cued = name_cues.cue_for(text, word.start, word.end) >= name_cues.Cue.PREPOSITION
                has_surname = following is not None and following.lower in self._lexicon.particles
                word.chosen = is_cued or has_surname
        self._grow(words, forwards=True)
        self._grow(words[::-1], forwards=False)
        return joined(words)

    def _needed(self, word: Word) -> float:
        """How likely the model must find this word."""
        lexicon = self._lexicon
        if word.chosen and name_cues.is_certain(word.source, word.start):
            return 0
        if word.text in lexicon.countries:
            return inf  # The model takes "postage to france" for a parcel to a person.
        may_be_thing = self._may_be_thing(word)
        if word.chosen and not may_be_thing:
            return _SUGGESTED if word.lower in lexicon.common_given else _LISTED
        if word.chosen:
            return _UNKNOWN
        is_everyday = lexicon.is_everyday(word.lower)
        is_listed = lexicon.is_name(word.lower)
        is_code = word.is_in_code() and (is_everyday or not is_listed or len(word.text) < 4)
        is_software = word.lower in lexicon.software and word.lower not in lexicon.common_names
        is_software |= word.lower in name_cues.ALSO_SOFTWARE and word.is_in_shop_talk()
        if word.is_initial() or is_software or is_code:
            return inf
        is_acronym = word.text.isupper() and (len(word.text) < 4 or not is_listed)
        if is_acronym or lexicon.is_thing(word.lower) or may_be_thing:
            return _EVERYDAY
        if word.stands_out():
            return _LISTED if is_listed else _CAPITALISED
        if is_everyday:
            return _UNKNOWN if word.lower in lexicon.given else _EVERYDAY
        return _LISTED if is_listed else _UNKNOWN

    def _may_be_thing(self, word: Word) -> bool:
        """As in "my Dyson" and "Bell's palsy", but not in "Anna's lymphoma"."""
        if word.lower in self._lexicon.common_given and word.source.startswith("'s", word.end):
            return False
        is_medical = name_cues.MEDICAL_AFTER.match(word.source, word.end)
        return bool(is_medical) or word.follows(name_cues.OWNED)

    def _grow(self, words: list[Word], *, forwards: bool) -> None:
        """Extends each name over its other parts, in the direction in which ``words`` run."""
        name: Word | None = None
        particles: list[Word] = []
        for previous, word in pairwise(words):
            if previous.chosen:
                name, particles = previous, []
            if name is None:
                continue
            if not (touch(previous, word) if forwards else touch(word, previous)):
                name = None
            elif word.chosen or self._continues(name, word, forwards):
                for part in (*particles, word):
                    part.chosen = True
            elif word.lower in self._lexicon.particles and len(particles) < 2:
                particles.append(word)
            else:
                name = None

    def _continues(self, name: Word, word: Word, forwards: bool) -> bool:
        if word.is_initial():
            # Many languages have words of one letter.
            is_doubted = word.chance is not None and word.chance < _UNKNOWN and word.text.islower()
            return _initial_belongs(name, word, forwards) and not is_doubted
        fits = self._rules.continues(name, word, forwards)
        if word.chance is None:
            return fits
        looks_like_a_name = word.capitalised or self._lexicon.is_name(word.lower)
        return word.chance > (_SUGGESTED if fits and looks_like_a_name else _UNKNOWN)


def _initial_belongs(name: Word, letter: Word, forwards: bool) -> bool:
    dotted = letter.source.startswith(".", letter.end)
    if letter.source[letter.start - 1 : letter.start] == "'" or letter.is_in_code():
        return letter.capitalised and dotted
    if letter.lower in "aiu" and not dotted:
        return letter.text == "A" and forwards
    return letter.capitalised or not name.capitalised
