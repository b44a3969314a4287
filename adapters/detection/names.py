"""People's names, from a model's opinion, name lists and the words around them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, Protocol

from adapters.detection.alphabet import LETTER, UNSPACED, follows, verbose, word_set
from adapters.detection.lexicon import Lexicon
from adapters.detection.limits import TimeLimit
from adapters.detection.name_cues import PLACE_BEFORE, TECHNICAL, Cue, cue_for
from adapters.detection.overlaps import coverage
from core.privacy.spans import Span

_RUN = rf"(?:(?![{UNSPACED}]){LETTER})++"
_WORD = verbose(
    rf"""(?P<skip> \[[A-Z][A-Z0-9_]*_\d+\] | "[\w .-]{{1,60}}":[ ] )
    | (?P<word> {_RUN} (?:'(?!(?i:s|ll|d|ve|re|m)\b){_RUN})?+ | [{UNSPACED}] )"""
)
_JOINED_BEFORE = re.compile(r"(?:[\d_/\\$]|\w\.|(?<![^\s=])--?|\*\.)\Z")
_JOINED_AFTER = re.compile(r"[\d_/\\=(]|\.[a-z]")
_HOME_FOLDER = re.compile(r"(?:/home/|[/\\]Users(?:/|\\{1,2})|(?<![\w.])@)\Z")
_SENTENCE_START = re.compile(r"""(?:\A|[.!?:\n"(>*-])\s*\Z""")
_AND = re.compile(r", |,? (?:and|&|or) ")
_SUFFIXES = word_set("jr sr ii iii")
_ALSO_SOFTWARE = word_set("ada cassandra hugo julia ruby travis pascal")
_LONGEST = 40


class Opinion(NamedTuple):
    """A model's probabilities for one word."""

    person: float
    other_entity: float


class NameModel(Protocol):
    def judge(
        self, text: str, words: Sequence[tuple[int, int]], limit: TimeLimit
    ) -> Sequence[Opinion]:
        """One opinion for each of the words, which are sorted offsets into the text."""


@dataclass(slots=True)
class _Word:
    start: int
    end: int
    text: str
    lower: str
    capitalised: bool
    ordinary: bool
    opinion: Opinion = Opinion(0.0, 0.0)
    chosen: bool = False


class Names:
    def __init__(self, lexicon: Lexicon, model: NameModel | None) -> None:
        self._lexicon = lexicon
        self._model = model

    def find(self, text: str, taken: Sequence[Span], limit: TimeLimit) -> Iterator[Span]:
        """Names outside the spans that are ``taken`` by other kinds."""
        words = list(self._words(text, taken))
        candidates = [word for word in words if self._may_be_name(word)]
        if self._model and candidates:
            offsets = [(word.start, word.end) for word in candidates]
            for word, opinion in zip(
                candidates, self._model.judge(text, offsets, limit), strict=True
            ):
                word.opinion = opinion
        for word in candidates:
            word.chosen = self._is_name(text, word)
        limit.check()
        for left, right in pairwise(words):
            if not (left.chosen and right.chosen) and self._are_full_name(text, left, right):
                left.chosen = right.chosen = True
        self._grow(text, words, step=1)
        self._grow(text, words[::-1], step=-1)
        return self._joined(text, words)

    def _words(self, text: str, taken: Sequence[Span]) -> Iterator[_Word]:
        covered = coverage((span for span in taken if span.kind != "PER"), len(text))
        for match in _WORD.finditer(text):
            word = match["word"]
            if word and len(word) <= _LONGEST and not covered[match.start()]:
                lower = word.lower()
                ordinary = self._lexicon.is_word(lower) or lower.endswith("n't")
                yield _Word(*match.span(), word, lower, word[0].isupper(), ordinary)

    def _may_be_name(self, word: _Word) -> bool:
        if word.lower in self._lexicon.grammar or (len(word.text) < 2 and word.text.isascii()):
            return False
        plain = word.ordinary and not word.capitalised and not self._lexicon.is_name(word.lower)
        return self._model is not None or not plain

    def _is_name(self, text: str, word: _Word) -> bool:
        lexicon, person = self._lexicon, word.opinion.person
        listed = lexicon.is_name(word.lower)
        common = word.lower in lexicon.common_given
        if follows(_HOME_FOLDER, text, word.start, reach=10):
            return not lexicon.is_everyday(word.lower) and (listed or text[word.start - 1] != "@")
        if _is_in_code(text, word):
            plain = lexicon.is_everyday(word.lower) or len(word.text) < 4
            return not plain and (common or (listed and person > 0.5))
        cue = cue_for(text, word.start, word.end)
        if cue is Cue.CERTAIN:
            return word.capitalised or listed or not word.ordinary or person > 0.1
        if word.lower in lexicon.software:
            named = cue is Cue.LIKELY and word.lower in lexicon.common_names
            return named and not _is_technical(text, word)
        if word.lower in _ALSO_SOFTWARE and cue < Cue.LIKELY and _is_technical(text, word):
            return False
        if word.lower in lexicon.calendar or word.lower in lexicon.places:
            dated = text[word.end : word.end + 2].strip().isdigit()
            return not dated and listed and (person > 0.8 or (common and cue is Cue.LIKELY))
        stands_out = word.text.istitle() and not follows(_SENTENCE_START, text, word.start, 4)
        if word.ordinary:
            if common and (cue is Cue.LIKELY or stands_out and cue):
                return word.capitalised or not self._model or person > 0.02
            if listed and stands_out:
                return person > 0.1 or (cue is Cue.LIKELY and word.lower in lexicon.common_names)
            return person > (0.5 if listed or stands_out else 0.8)
        if person > (0.1 if listed or word.capitalised else 0.3):
            return True
        if follows(PLACE_BEFORE, text, word.start, reach=7):
            return False
        if common or (cue is Cue.LIKELY and (listed or word.text.istitle())):
            return True
        if listed and word.text.istitle():
            return word.opinion.other_entity < 0.9 or word.lower in lexicon.given
        if cue is Cue.LIKELY and person > 0.02:
            return True
        if listed and word.lower in lexicon.given and len(word.text) > 3:
            return cue is Cue.PREPOSITION or person > 0.01
        unknown = word.lower not in lexicon.proper_nouns and not word.text.isupper()
        if unknown and word.capitalised and text.startswith("'s", word.end):
            return True
        return stands_out and person > 0.02

    def _are_full_name(self, text: str, left: _Word, right: _Word) -> bool:
        """Two words that are too weak alone: "Grace Hill", "Oluwaseun Adeyinka"."""
        lexicon = self._lexicon
        if text[left.end : right.start] != " " or left.capitalised != right.capitalised:
            return False
        if left.lower in lexicon.grammar or right.lower in lexicon.grammar:
            return False
        if left.lower in lexicon.common_given and right.lower in lexicon.common_names:
            return right.lower not in lexicon.calendar and (left.capitalised or not right.ordinary)
        if lexicon.is_everyday(left.lower) or lexicon.is_everyday(right.lower):
            return False
        if left.lower in lexicon.given and right.lower in lexicon.family:
            return True
        known = left.lower in lexicon.proper_nouns and right.lower in lexicon.proper_nouns
        if known or follows(PLACE_BEFORE, text, left.start, reach=7):
            return False
        return left.text.istitle() and right.text.istitle() and not _is_technical(text, left)

    def _grow(self, text: str, words: list[_Word], step: int) -> None:
        """Extends each name over its other parts, in the direction in which ``words`` run."""
        name: _Word | None = None
        particles: list[_Word] = []
        for previous, word in pairwise(words):
            if previous.chosen:
                name, particles = previous, []
            if name is None:
                continue
            left, right = (previous, word)[::step]
            if not _touch(text, left, right):
                listed_with = previous.chosen and _AND.fullmatch(text, left.end, right.start)
                word.chosen |= bool(listed_with) and self._is_fellow(word)
                name = None
            elif word.chosen or self._continues(text, name, word, step):
                for part in (*particles, word):
                    part.chosen = True
            elif word.lower in self._lexicon.particles and len(particles) < 2:
                particles.append(word)
            else:
                name = None

    def _is_fellow(self, word: _Word) -> bool:
        """Whether a word in a list of names is one too."""
        if not word.text.istitle() or self._lexicon.is_thing(word.lower):
            return False
        return word.lower in self._lexicon.common_names or not word.ordinary

    def _continues(self, text: str, name: _Word, word: _Word, step: int) -> bool:
        lexicon = self._lexicon
        if len(word.text) == 1:
            if text[word.start - 1 : word.start] == "'" or not word.text.upper().isupper():
                return False
            if word.lower in "ai" and not text.startswith(".", word.end):
                return word.text == "A" and step > 0
            return word.capitalised or not name.capitalised and word.lower not in "aiu"
        if word.lower in lexicon.grammar or _is_in_code(text, word):
            return False
        if word.lower in _SUFFIXES:
            return step > 0
        listed = lexicon.is_name(word.lower)
        if word.lower in lexicon.calendar or word.lower in lexicon.software:
            fits = word.lower in (lexicon.family if step > 0 else lexicon.common_given)
            return fits and word.capitalised == name.capitalised
        hyphenated = text[word.start - 1 if step > 0 else word.end] == "-"
        if not word.ordinary:
            alike = word.capitalised or not name.capitalised
            return (
                hyphenated
                or listed
                or word.opinion.person > 0.05
                or (alike and step > 0)
                or (word.capitalised)
            )
        if word.text.istitle() and name.capitalised:
            if step > 0 or not follows(_SENTENCE_START, text, word.start, reach=4):
                return step > 0 or listed or word.opinion.person > 0.05
            return word.lower in lexicon.common_given or word.opinion.person > 0.3
        if word.capitalised != name.capitalised:
            return False
        surname = step > 0 and word.lower in lexicon.family and name.lower in lexicon.given
        if self._model:
            return word.opinion.person > (0.02 if surname else 0.2)
        return surname and word.lower in lexicon.common_names

    def _joined(self, text: str, words: list[_Word]) -> Iterator[Span]:
        start: int | None = None
        for word, following in pairwise([*words, None]):
            if word and word.chosen:
                start = word.start if start is None else start
                if not (following and following.chosen and _touch(text, word, following)):
                    yield Span(start, word.end, "PER")
                    start = None


def _touch(text: str, left: _Word, right: _Word) -> bool:
    gap = text[left.end : right.start] if right.start - left.end < 3 else None
    after_initial = len(left.text) == 1 or left.lower == "st"
    if gap in (".", ". "):
        return after_initial and (len(right.text) == 1 or not right.ordinary or right.chosen)
    return gap in ("", " ", "-")


def _is_in_code(text: str, word: _Word) -> bool:
    """Whether the word is part of a path, a host name, an option or an identifier."""
    if word.text.istitle() and text[word.start - 1 : word.start] in ("", " ", "."):
        return text.startswith(("_", "="), word.end)
    return follows(_JOINED_BEFORE, text, word.start, 3) or bool(_JOINED_AFTER.match(text, word.end))


def _is_technical(text: str, word: _Word) -> bool:
    return TECHNICAL.search(text, max(0, word.start - 40), word.end + 40) is not None
