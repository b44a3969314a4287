"""Going through a model's answer, sentence by sentence, for what it has no grounds to say."""

from dataclasses import dataclass

from core.checking.figures import Figure, figures_in
from core.checking.grounds import Grounds
from core.checking.sentences import is_code, is_question, sentences, stems
from core.checking.stances import admits, claims_a_deed
from core.language.grammar import is_negative, yes_or_no

# tests/benchmarks/checking.py shows what these let through.
_FOLLOWS = 0.5
_SURE = 0.8
# Each costs up to a second. Later sentences are checked for their figures alone.
_MOST_JUDGED = 6
_OPENING_SENTENCES = 2


@dataclass(frozen=True, slots=True)
class Standard:
    """How much of an answer needs grounds. Its figures and its yes or no always do."""

    every_sentence: bool = False
    what_echoes: bool = False
    """A sentence that takes up the question's words, as "We do price match" does."""
    no_deeds: bool = False
    """Something was asked for and nothing was done, so no sentence may say otherwise."""


@dataclass(frozen=True, slots=True)
class Review:
    kept: str
    """The answer without its faults. Empty if no answer is left."""
    fault: str = ""
    """The first one, in words for the model."""
    admits: bool = False
    """The answer itself says that it does not know, or cannot."""


def review(answer: str, question: str, grounds: Grounds, standard: Standard) -> Review:
    return _Reviewer(answer, question, grounds, standard).review()


class _Reviewer:
    def __init__(self, answer: str, question: str, grounds: Grounds, standard: Standard) -> None:
        self._answer, self._question = answer, question
        self._grounds, self._standard = grounds, standard
        self._says_yes, self._rest = yes_or_no(answer)
        self._figures = list(figures_in(answer))

    def review(self) -> Review:
        kept: list[str] = []
        faults: list[str] = []
        has_substance = has_admitted = False
        for place, sentence in enumerate(sentences(self._rest)):
            if fault := self._fault(sentence, place):
                faults.append(fault)
            elif fault is None:
                has_admitted = has_admitted or not has_substance
                kept.append(sentence)
            else:
                # What follows a fault often leans on it.
                has_substance |= not faults and self._is_substance(sentence, place)
                kept.append(sentence)
        if faults:
            text = _capitalised("".join(kept).strip()) if has_substance else ""
            return Review(text, faults[0], has_admitted)
        if has_admitted or self._says_yes is None or self._bears_out_its_word():
            return Review(self._answer, admits=has_admitted and not has_substance)
        if has_substance:
            return Review(_capitalised(self._rest))
        return Review("", "nothing that you were given says yes or no to that")

    def _fault(self, sentence: str, place: int) -> str | None:
        """Empty for a sound sentence, and None for one that admits ignorance."""
        grounds, standard = self._grounds, self._standard
        if is_code(sentence):
            return ""
        may_judge = place < _MOST_JUDGED
        is_statement = may_judge and not is_question(sentence)
        if standard.no_deeds and is_statement and claims_a_deed(sentence, grounds):
            return "no tool has done that, so do not say that it is or will be done"
        unknown = [figure for figure in figures_in(sentence) if not self._is_known(figure)]
        if unknown and (
            not may_judge
            or any(figure.is_link for figure in unknown)
            or grounds.weigh(sentence).follows < _SURE
        ):
            return f"{unknown[0].written} is nowhere in what you were given"
        if unknown or not is_statement or grounds.quote(sentence):
            return ""
        if place < _OPENING_SENTENCES and admits(sentence, grounds):
            return None
        if self._needs_grounds(sentence, place) and grounds.weigh(sentence).follows < _FOLLOWS:
            return f'"{sentence.strip()}" does not follow from what you were given'
        return ""

    def _is_known(self, figure: Figure) -> bool:
        known = self._grounds.figures
        return known.hold(figure) or known.give(figure, [*self._figures, *self._asked_figures()])

    def _asked_figures(self) -> list[Figure]:
        return list(figures_in(self._question))

    def _needs_grounds(self, sentence: str, place: int) -> bool:
        if self._standard.every_sentence or (place == 0 and self._says_yes is not None):
            return True
        return self._standard.what_echoes and self._echoes(sentence)

    def _echoes(self, sentence: str) -> bool:
        asked = stems(self._question)
        is_quoting = self._question.strip(" ?") in sentence
        return not is_quoting and len(asked & stems(sentence)) * 2 >= max(len(asked), 1)

    def _is_substance(self, sentence: str, place: int) -> bool:
        """Whether it can stand as an answer by itself, as "Thanks for asking!" cannot."""
        has_figure = any(figures_in(sentence))
        return not is_question(sentence) and (has_figure or self._needs_grounds(sentence, place))

    def _bears_out_its_word(self) -> bool:
        """Whether the opening yes or no is right. A model tends to agree with any question."""
        first = next(iter(sentences(self._rest)), "")
        if first and self._echoes(first):
            return is_negative(first) != self._says_yes
        odds = self._grounds.weigh(self._question.strip(" ?¿"))
        agrees, disagrees = odds if self._says_yes else reversed(odds)
        is_explained = bool(first) and not self._standard.every_sentence
        return agrees >= _FOLLOWS or (is_explained and disagrees < _SURE)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
