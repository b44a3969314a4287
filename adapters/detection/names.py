"""People's names: finds the words that are names, then the rest of each name around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Protocol

from adapters.detection.alphabet import BLOB, LETTER, UNSPACED, verbose, word_set
from adapters.detection.lexicon import Lexicon
from adapters.detection.limits import TimeLimit
from adapters.detection.name_cues import ADDRESSING, IN_PLACE_NAME, PLACE_BEFORE, Cue, cue_for
from adapters.detection.name_evidence import EVEN, FAINT, FAIR, SOME, Opinion, Word, is_name
from adapters.detection.overlaps import coverage
from core.privacy.spans import Span

_RUN = rf"(?:(?![{UNSPACED}]){LETTER})++"
_WORD = verbose(
    rf"""\[[A-Z][A-Z0-9_]*_\d+\] | "[\w .-]{{1,60}}":[ ]    # Placeholders and keys are passed over.
    | {BLOB} | (?P<word> {_RUN} (?:'(?!(?i:s|ll|d|ve|re|m)\b){_RUN})?+ | [{UNSPACED}] )"""
)
_AND = re.compile(r", |,? (?:and|&|or) ")
_BETWEEN_NAMES = re.compile(r" (?:[A-HJ-Z]\.? )?")
_SUFFIXES = word_set("jr sr ii iii")
_LONGEST_WORD = 40


class NameModel(Protocol):
    def judge(
        self, text: str, words: Sequence[tuple[int, int]], limit: TimeLimit
    ) -> Sequence[Opinion]:
        """One opinion for each of the words, which are sorted offsets into the text."""


class Names:
    def __init__(self, lexicon: Lexicon, model: NameModel | None) -> None:
        self._lexicon = lexicon
        self._model = model

    def find(self, text: str, taken: Sequence[Span], limit: TimeLimit) -> Iterator[Span]:
        """Names outside the spans that are ``taken`` by other kinds."""
        words = list(self._words(text, taken))
        candidates = [word for word in words if self._may_start_name(word)]
        if self._model and candidates:
            opinions = self._model.judge(text, [(w.start, w.end) for w in candidates], limit)
            for word, opinion in zip(candidates, opinions, strict=True):
                word.opinion = opinion
        for word in candidates:
            word.chosen = is_name(word, self._lexicon)
        limit.check()
        for left, right in pairwise(candidates):
            if _BETWEEN_NAMES.fullmatch(text, left.end, right.start) and self._are_full_name(
                left, right
            ):
                left.chosen = right.chosen = True
        self._complete_lists(text, candidates)
        self._grow(words, forwards=True)
        self._grow(words[::-1], forwards=False)
        return _joined(words)

    def _words(self, text: str, taken: Sequence[Span]) -> Iterator[Word]:
        covered = coverage((span for span in taken if span.kind != "PER"), len(text))
        for match in _WORD.finditer(text):
            word = match["word"]
            if word and len(word) <= _LONGEST_WORD and not covered[match.start()]:
                lower = word.lower()
                ordinary = self._lexicon.is_word(lower) or lower.endswith("n't")
                yield Word(text, *match.span(), word, lower, word[0].isupper(), ordinary)

    def _may_start_name(self, word: Word) -> bool:
        return word.lower not in self._lexicon.grammar and not _is_initial(word)

    def _are_full_name(self, left: Word, right: Word) -> bool:
        """Two words that are too weak alone: "Grace Hill", "Oluwaseun Adeyinka"."""
        lexicon = self._lexicon
        if left.capitalised != right.capitalised:
            return False
        if left.lower in lexicon.common_given and right.lower in lexicon.common_names:
            return right.lower not in lexicon.calendar and (left.capitalised or not right.ordinary)
        if lexicon.is_everyday(left.lower) or lexicon.is_everyday(right.lower):
            return False
        if left.follows(PLACE_BEFORE) or left.follows(IN_PLACE_NAME):
            return False
        if right.lower in lexicon.family and (
            left.lower in lexicon.given or cue_for(left.source, left.start, right.end) >= Cue.LIKELY
        ):
            return True
        if left.lower in lexicon.proper_nouns and right.lower in lexicon.proper_nouns:
            return False
        titled = left.text.istitle() and right.text.istitle()
        is_entity = any(word.opinion is None or sum(word.opinion) > SOME for word in (left, right))
        return titled and is_entity and not left.is_in_shop_talk()

    def _grow(self, words: list[Word], *, forwards: bool) -> None:
        """Extends each name over its other parts, in the direction in which ``words`` run."""
        name: Word | None = None
        particles: list[Word] = []
        for previous, word in pairwise(words):
            if previous.chosen:
                name, particles = previous, []
            if name is None:
                continue
            left, right = (previous, word) if forwards else (word, previous)
            if not _touch(left, right):
                name = None
            elif word.chosen or self._continues(name, word, forwards):
                for part in (*particles, word):
                    part.chosen = True
            elif word.lower in self._lexicon.particles and len(particles) < 2:
                particles.append(word)
            else:
                name = None

    def _complete_lists(self, text: str, words: list[Word]) -> None:
        """In "Ann, Bob and Oyelaran", the known names vouch for the others."""
        pairs = [(a, b) for a, b in pairwise(words) if _AND.fullmatch(text, a.end, b.start)]
        for known, other in pairs + [(b, a) for a, b in reversed(pairs)]:
            other.chosen |= known.chosen and self._is_fellow(other)

    def _is_fellow(self, word: Word) -> bool:
        if not word.text.istitle() or self._lexicon.is_thing(word.lower):
            return False
        if word.ordinary:
            return word.lower in self._lexicon.common_names and word.stands_out()
        return True

    def _continues(self, name: Word, word: Word, forwards: bool) -> bool:
        lexicon = self._lexicon
        if _is_initial(word):
            return _initial_belongs(name, word, forwards)
        if word.lower in lexicon.grammar or word.lower in ADDRESSING:
            return False
        if word.is_in_code():
            return forwards and name.is_in_code() and word.lower in lexicon.family
        if word.lower in _SUFFIXES:
            return forwards
        same_case = word.capitalised == name.capitalised
        if word.lower in lexicon.calendar or word.lower in lexicon.software:
            return same_case and word.lower in (
                lexicon.family if forwards else lexicon.common_given
            )
        if word.lower in lexicon.particles and not word.capitalised:
            return False
        if word.ordinary:
            return same_case and self._ordinary_word_continues(name, word, forwards)
        if word.capitalised or lexicon.is_name(word.lower) or word.person > EVEN:
            return True
        has_letter_case = word.text.islower()
        return same_case and has_letter_case and (forwards or word.person > FAINT)

    def _ordinary_word_continues(self, name: Word, word: Word, forwards: bool) -> bool:
        lexicon = self._lexicon
        if word.text.istitle():
            if word.lower in lexicon.common_given:
                return True
            if forwards or word.stands_out():
                return lexicon.is_name(word.lower) or word.person > FAINT
            return word.person > FAIR
        surname = forwards and word.lower in lexicon.family and name.lower in lexicon.given
        if word.opinion:
            return word.person > (FAINT if surname else 2 * SOME)
        return surname and word.lower in lexicon.common_names


def _is_initial(word: Word) -> bool:
    return len(word.text) == 1 and word.text.upper().isupper()


def _initial_belongs(name: Word, letter: Word, forwards: bool) -> bool:
    dotted = letter.source.startswith(".", letter.end)
    if letter.source[letter.start - 1 : letter.start] == "'" or letter.is_in_code():
        return letter.capitalised and dotted
    if letter.lower in "aiu" and not dotted:
        return letter.text == "A" and forwards
    return letter.capitalised or not name.capitalised


def _touch(left: Word, right: Word) -> bool:
    """Whether only what may stand inside a name lies between the two."""
    gap = left.source[left.end : min(right.start, left.end + 3)]
    if gap in (".", ". ") and (len(left.text) == 1 or left.lower == "st"):
        # The full stop may also end a sentence.
        return len(right.text) == 1 or right.capitalised or not right.ordinary or right.chosen
    return gap in ("", " ", "-", "_") or (gap == "." and right.text.islower())


def _joined(words: list[Word]) -> Iterator[Span]:
    start: int | None = None
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.chosen:
            start = word.start if start is None else start
            if not (following and following.chosen and _touch(word, following)):
                yield Span(start, word.end, "PER")
                start = None
