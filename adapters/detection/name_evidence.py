"""Whether one word is a name, weighing a model's opinion, the word lists and its context."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from adapters.detection import name_cues
from adapters.detection.alphabet import follows, word_set
from adapters.detection.lexicon import Lexicon
from adapters.detection.name_cues import Cue

_JOINED_BEFORE = re.compile(r"(?:[\d_/\\$]|\w\.|(?<![^\s=])--?|\*\.)\Z")
_JOINED_AFTER = re.compile(r"[\d_/\\=(*]|\.[a-z]")
_HOME_FOLDER = re.compile(r"(?:/home/|[/\\]Users(?:/|\\{1,2}))\Z")
_MENTION = re.compile(r"(?<![\w.])@\Z")
_SENTENCE_START = re.compile(r"""(?:\A|[.!?:\n"(>*-])\s*\Z""")
_ALSO_SOFTWARE = word_set("ada cassandra hugo julia ruby travis pascal")

# The model learned from news, so in chat even a faint opinion is telling. The more a word looks
# like a name by itself, the less is asked of the model.
FAINT = 0.02
SOME = 0.1
FAIR = 0.3
EVEN = 0.5
STRONG = 0.8


class Opinion(NamedTuple):
    """A model's probabilities for one word."""

    person: float
    other_entity: float


@dataclass(slots=True)
class Word:
    source: str
    start: int
    end: int
    text: str
    lower: str
    capitalised: bool
    ordinary: bool
    opinion: Opinion | None = None
    chosen: bool = False

    @property
    def person(self) -> float:
        return self.opinion.person if self.opinion else 0.0

    def follows(self, cue: re.Pattern[str]) -> bool:
        return follows(cue, self.source, self.start, reach=16)

    def stands_out(self) -> bool:
        """Capitalised, and not merely for starting a sentence."""
        return self.text.istitle() and not self.follows(_SENTENCE_START)

    def is_in_code(self) -> bool:
        """Part of a path, a host name, an option or an identifier."""
        if self.text.istitle() and self.source[self.start - 1 : self.start] in ("", " ", "."):
            return self.source.startswith(("_", "="), self.end)
        return self.follows(_JOINED_BEFORE) or bool(_JOINED_AFTER.match(self.source, self.end))

    def is_in_shop_talk(self) -> bool:
        nearby = (max(0, self.start - 40), self.end + 40)
        return name_cues.TECHNICAL.search(self.source, *nearby) is not None


def is_name(word: Word, lexicon: Lexicon) -> bool:
    listed = lexicon.is_name(word.lower)
    if word.ordinary and not (listed or word.capitalised or word.person > SOME):
        return False
    if word.follows(_HOME_FOLDER) or (listed and word.follows(_MENTION)):
        return not lexicon.is_everyday(word.lower)
    if word.is_in_code():
        if lexicon.is_everyday(word.lower) or len(word.text) < 4:
            return False
        return word.lower in lexicon.common_given or (listed and word.person > EVEN)
    cue = name_cues.cue_for(word.source, word.start, word.end)
    if cue is Cue.CERTAIN:
        return True
    if word.follows(name_cues.IN_PLACE_NAME) or word.lower in name_cues.ADDRESSING:
        return False
    if word.lower in _ALSO_SOFTWARE and cue < Cue.LIKELY and word.is_in_shop_talk():
        return False
    if word.lower not in lexicon.common_given and word.follows(name_cues.OPERATED_ON):
        return False
    if lexicon.is_thing(word.lower):
        return _thing_is_name(word, cue, lexicon)
    if word.ordinary:
        return _ordinary_word_is_name(word, cue, lexicon)
    return _rare_word_is_name(word, cue, lexicon)


def _thing_is_name(word: Word, cue: Cue, lexicon: Lexicon) -> bool:
    """Jenkins, June, Austin."""
    if word.lower in lexicon.software:
        named = cue is Cue.LIKELY and word.lower in lexicon.common_names
        return named and not word.is_in_shop_talk()
    if word.source[word.end : word.end + 2].strip().isdigit():
        return False
    if cue is Cue.LIKELY and word.lower in lexicon.common_given:
        return True
    if word.lower in lexicon.common_given:
        return word.person > EVEN
    return lexicon.is_name(word.lower) and word.person > STRONG


def _ordinary_word_is_name(word: Word, cue: Cue, lexicon: Lexicon) -> bool:
    """Mark, Bill, Walker."""
    stands_out, listed = word.stands_out(), lexicon.is_name(word.lower)
    if word.lower in lexicon.common_given and (cue is Cue.LIKELY or (cue and stands_out)):
        return word.capitalised or word.opinion is None or word.person > FAINT
    if listed and stands_out:
        return word.person > SOME or (cue is Cue.LIKELY and word.lower in lexicon.common_names)
    return word.person > (EVEN if listed or stands_out else STRONG)


def _rare_word_is_name(word: Word, cue: Cue, lexicon: Lexicon) -> bool:
    """A word that no dictionary holds: a name, a brand, a town or a typing error."""
    listed, titled = lexicon.is_name(word.lower), word.text.istitle()
    if word.text.isupper() and len(word.text) < 5 and not listed:
        return word.person > STRONG
    if word.person > (SOME if listed or word.capitalised else FAIR):
        return True
    if word.follows(name_cues.PLACE_BEFORE):
        return False
    if word.lower in lexicon.common_given or (titled and word.follows(name_cues.INITIALS_BEFORE)):
        return True
    if cue is Cue.LIKELY:
        return listed or titled or word.person > FAINT
    if listed and not word.text.isascii():
        return True
    if listed and titled:
        surely_a_thing = word.opinion is not None and word.opinion.other_entity > 0.9
        return word.lower in lexicon.given or not surely_a_thing
    if word.lower in lexicon.given and len(word.text) > 3:
        return word.person > FAINT if word.opinion else cue is Cue.PREPOSITION
    unheard_of = word.lower not in lexicon.proper_nouns and not word.text.isupper()
    if unheard_of and word.capitalised and word.source.startswith("'s", word.end):
        return True
    return word.person > FAINT and word.stands_out()
