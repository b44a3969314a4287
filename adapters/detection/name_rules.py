"""Finds names by word lists and cues alone. With a name model, these are only suggestions."""

import re
from itertools import pairwise

from adapters.detection import name_cues
from adapters.detection.alphabet import word_set
from adapters.detection.lexicon import Lexicon
from adapters.detection.name_cues import Cue, cue_for
from adapters.detection.name_words import Word

_MENTION = re.compile(r"(?<![\w.])@\Z")
_AND = re.compile(r", |,? (?:and|&|or) ")
_BETWEEN_NAMES = re.compile(r" (?:[A-HJ-Z]\.? )?")
_SUFFIXES = word_set("jr sr ii iii")


class NameRules:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def choose(self, words: list[Word]) -> None:
        """Marks the words that are names by themselves, as a pair, or in a list of names."""
        words = [w for w in words if w.lower not in self._lexicon.grammar and not w.is_initial()]
        for word in words:
            word.chosen = self._is_name(word)
        for left, right in pairwise(words):
            are_neighbours = _BETWEEN_NAMES.fullmatch(left.source, left.end, right.start)
            if are_neighbours and self._are_full_name(left, right):
                left.chosen = right.chosen = True
        pairs = [(a, b) for a, b in pairwise(words) if _AND.fullmatch(a.source, a.end, b.start)]
        for known, other in pairs + [(b, a) for a, b in reversed(pairs)]:
            other.chosen |= known.chosen and self._is_fellow(other)

    def continues(self, name: Word, word: Word, forwards: bool) -> bool:
        """Whether a word next to a name is a part of it."""
        lexicon = self._lexicon
        if word.lower in lexicon.grammar or word.lower in name_cues.ADDRESSING:
            return False
        if word.is_in_code():
            return forwards and name.is_in_code() and word.lower in lexicon.family
        if word.lower in _SUFFIXES:
            return forwards
        same_case = word.capitalised == name.capitalised
        if word.lower in lexicon.calendar or word.lower in lexicon.software:
            fitting = lexicon.family if forwards else lexicon.common_given
            return same_case and word.lower in fitting
        if word.lower in lexicon.particles and not word.capitalised:
            return False
        if not word.ordinary:
            is_lower_case_surname = same_case and word.text.islower() and forwards
            return word.capitalised or lexicon.is_name(word.lower) or is_lower_case_surname
        if word.text.istitle():
            may_be_name = (forwards or word.stands_out()) and lexicon.is_name(word.lower)
            return same_case and (word.lower in lexicon.common_given or may_be_name)
        surname = forwards and word.lower in lexicon.family and name.lower in lexicon.given
        return same_case and surname and word.lower in lexicon.common_names

    def _is_name(self, word: Word) -> bool:
        lexicon = self._lexicon
        listed, common = lexicon.is_name(word.lower), word.lower in lexicon.common_given
        if word.ordinary and not (listed or word.capitalised):
            return False
        if word.follows(name_cues.HOME_FOLDER) or (listed and word.follows(_MENTION)):
            return not lexicon.is_everyday(word.lower)
        if word.is_in_code():
            return common and len(word.text) > 3 and not lexicon.is_everyday(word.lower)
        cue = cue_for(word.source, word.start, word.end)
        if cue is Cue.CERTAIN:
            return True
        if word.follows(name_cues.IN_PLACE_NAME) or word.lower in name_cues.ADDRESSING:
            return False
        if word.lower in lexicon.software:
            named = cue is Cue.LIKELY and word.lower in lexicon.common_names
            return named and not word.is_in_shop_talk()
        if word.lower in name_cues.ALSO_SOFTWARE and cue < Cue.LIKELY and word.is_in_shop_talk():
            return False
        if lexicon.is_thing(word.lower):
            is_date = word.source[word.end : word.end + 2].strip().isdigit()
            return cue is Cue.LIKELY and common and not is_date
        if word.ordinary:
            if cue is Cue.LIKELY:
                return common or (word.stands_out() and word.lower in lexicon.common_names)
            return common and cue is Cue.PREPOSITION and word.stands_out()
        return self._rare_word_is_name(word, cue)

    def _rare_word_is_name(self, word: Word, cue: Cue) -> bool:
        """A word that no dictionary holds: a name, a brand, a town or a typing error."""
        lexicon = self._lexicon
        listed, titled = lexicon.is_name(word.lower), word.text.istitle()
        is_small_word = len(word.text) < 3 and word.text in lexicon.particles
        if is_small_word or word.follows(name_cues.NO_PERSON_BEFORE):
            return False
        if word.lower in lexicon.common_given or (listed and not word.text.isascii()):
            return True
        if titled:
            owns = word.source.startswith("'s", word.end) and word.lower not in lexicon.proper_nouns
            return listed or owns or cue is Cue.LIKELY or word.follows(name_cues.INITIALS_BEFORE)
        is_given = word.lower in lexicon.given and len(word.text) > 3
        return (listed and cue is Cue.LIKELY) or (is_given and cue is Cue.PREPOSITION)

    def _are_full_name(self, left: Word, right: Word) -> bool:
        """Two words that are too weak alone: "Grace Hill", "Oluwaseun Adeyinka"."""
        lexicon = self._lexicon
        if left.capitalised != right.capitalised:
            return False
        if left.lower in lexicon.common_given and right.lower in lexicon.common_names:
            return right.lower not in lexicon.calendar and (left.capitalised or not right.ordinary)
        if left.text.isupper() and right.text.istitle() and right.lower in lexicon.common_given:
            return left.lower in lexicon.family
        if lexicon.is_everyday(left.lower) or lexicon.is_everyday(right.lower):
            return False
        if left.follows(name_cues.NO_PERSON_BEFORE) or left.follows(name_cues.IN_PLACE_NAME):
            return False
        if right.lower in lexicon.family and (
            left.lower in lexicon.given or cue_for(left.source, left.start, right.end) >= Cue.LIKELY
        ):
            return True
        if left.lower in lexicon.proper_nouns and right.lower in lexicon.proper_nouns:
            return False
        return left.text.istitle() and right.text.istitle() and not left.is_in_shop_talk()

    def _is_fellow(self, word: Word) -> bool:
        """In "Ann, Bob and Oyelaran", the known names vouch for the others."""
        if not word.text.istitle() or self._lexicon.is_thing(word.lower):
            return False
        return not word.ordinary or (word.lower in self._lexicon.common_names and word.stands_out())
