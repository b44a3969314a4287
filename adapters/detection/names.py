"""People's names: finds the words that are names, then the rest of each name around them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from adapters.detection import name_cues
from adapters.detection.lexicon import Lexicon
from adapters.detection.name_rules import NameRules
from adapters.detection.name_words import Word, joined, touch, words_outside
from core.privacy.spans import Span

# How likely the model must find a word: alone, beside a name, and when the rules suggest it.
_ALONE = 0.2
_BESIDE_A_NAME = 0.02
_SUGGESTED = 0.02


class Names:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rules = NameRules(lexicon)

    def find(
        self, text: str, taken: Sequence[Span], chances: Sequence[float] | None
    ) -> Iterator[Span]:
        """Names outside the ``taken`` spans. ``chances`` are a model's, one for each character."""
        words = list(words_outside(taken, text, self._lexicon))
        self._rules.choose(words)
        if chances is not None:
            for word in words:
                word.chance = max(chances[word.start : word.end])
                word.chosen = _is_confirmed(word, word.chance)
        self._grow(words, forwards=True)
        self._grow(words[::-1], forwards=False)
        return joined(words)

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
            return _initial_belongs(name, word, forwards)
        is_suggested = self._rules.continues(name, word, forwards)
        if word.chance is None:
            return is_suggested
        return is_suggested and word.chance > _BESIDE_A_NAME


def _is_confirmed(word: Word, chance: float) -> bool:
    if word.chosen and name_cues.is_certain(word.source, word.start):
        return True
    return not word.is_initial() and chance > (_SUGGESTED if word.chosen else _ALONE)


def _initial_belongs(name: Word, letter: Word, forwards: bool) -> bool:
    dotted = letter.source.startswith(".", letter.end)
    if letter.source[letter.start - 1 : letter.start] == "'" or letter.is_in_code():
        return letter.capitalised and dotted
    if letter.lower in "aiu" and not dotted:
        return letter.text == "A" and forwards
    return letter.capitalised or not name.capitalised
