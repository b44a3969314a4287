"""Going through a model's answer, sentence by sentence, for what it has no grounds to say."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, partial

from core.checking.figures import Figure, figures_in, is_among
from core.checking.grounds import Grounds
from core.checking.sentences import claim_in, sentences, stems, without_code
from core.language.grammar import is_negative, yes_or_no

# Each costs up to a second. Later sentences are checked for their figures alone.
_MOST_JUDGED = 6
_OPENING_SENTENCES = 2
_NOT_DONE = "no tool has done that, so do not say that it is or will be done"
_UNFOUNDED = "does not follow from what you were given"


@dataclass(frozen=True, slots=True)
class Standard:
    """How much of an answer needs grounds. Its figures and its yes or no always do."""

    every_sentence: bool = False
    what_echoes: bool = False
    """A sentence that takes up the question's words, as "We do price match" does."""
    doubts_its_word: bool = False
    """An opening yes or no is left out, unless the sentence after it says the same."""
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
    is_slip: bool = True
    """False if its only faults are claims without grounds, which a small model would repeat."""


def review(answer: str, question: str, grounds: Grounds, standard: Standard) -> Review:
    return _Reviewer(answer, question, grounds, standard).review()


class _Reviewer:
    def __init__(self, answer: str, question: str, grounds: Grounds, standard: Standard) -> None:
        self._answer, self._question = answer, question
        self._grounds, self._standard = grounds, standard
        self._says_yes, self._rest = yes_or_no(answer)

    def review(self) -> Review:
        kept: list[str] = []
        faults: list[str] = []
        has_substance = has_admitted = False
        is_loose = True
        for place, sentence in enumerate(sentences(self._rest)):
            if fault := self._fault(sentence, place):
                faults.append(fault)
                is_loose &= fault.endswith(_UNFOUNDED)
            elif fault is None:
                has_admitted = has_admitted or not has_substance
                kept.append(sentence)
            else:
                # What follows a fault may lean on it, or stray from the question.
                is_apt = not faults or (is_loose and bool(stems(sentence) & stems(self._question)))
                has_substance |= is_apt and self._is_substance(sentence, place)
                kept.append(sentence)
        if faults:
            # Beside a false confirmation, even a true sentence reads as one.
            is_left = has_substance and _NOT_DONE not in faults
            text = capitalised("".join(kept).strip()) if is_left else ""
            return Review(text, faults[0], has_admitted, is_slip=not is_loose)
        if has_admitted or self._says_yes is None or self._bears_out_its_word():
            return Review(self._answer, admits=has_admitted and not has_substance)
        if has_substance:
            return Review(capitalised(self._rest))
        return Review("", "a bare yes or no cannot be checked, so say what you were given about it")

    def _fault(self, sentence: str, place: int) -> str | None:
        """Empty for a sound sentence, and None for one that admits ignorance."""
        grounds, standard = self._grounds, self._standard
        prose, may_judge = without_code(sentence), place < _MOST_JUDGED
        claim = claim_in(prose)
        is_statement = may_judge and bool(claim.strip())
        supported = partial(grounds.support, claim or prose, self._question)
        is_deed = standard.no_deeds and is_statement and self._tells_of_a_deed(claim)
        if is_deed and not supported(surely=True):
            return _NOT_DONE
        if unknown := [figure for figure in figures_in(prose) if not self._is_known(figure)]:
            # The judge knows that two weeks are 14 days.
            may_follow = may_judge and not any(figure.is_link for figure in unknown)
            is_sound = may_follow and supported(surely=True)
            return "" if is_sound else f"{unknown[0].written} is nowhere in what you were given"
        if is_deed or not is_statement or grounds.quote(claim):
            return ""
        # Reading its stance costs as much as routing did, and a larger model admits with a "not".
        may_admit = standard.doubts_its_word or is_negative(claim)
        if place < _OPENING_SENTENCES and may_admit and grounds.stance(claim) == "admission":
            return None
        if self._needs_grounds(claim, place) and not supported():
            return f'"{claim.strip()}" {_UNFOUNDED}'
        return ""

    def _tells_of_a_deed(self, claim: str) -> bool:
        """The user's request is none, however it sounds when it is quoted back."""
        own_words = claim.replace(self._question.strip(), "") if " " in self._question else claim
        return self._grounds.stance(own_words) in ("deed", None)

    def _is_known(self, figure: Figure) -> bool:
        return self._grounds.figures.hold(figure) or is_among(figure, self._derived)

    @cached_property
    def _derived(self) -> set[Decimal]:
        return self._grounds.figures.derived_from(figures_in(f"{self._answer}\n{self._question}"))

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
        tells = any(figures_in(sentence)) or self._grounds.reports(sentence, self._question)
        return bool(claim_in(sentence)) and (tells or self._needs_grounds(sentence, place))

    def _bears_out_its_word(self) -> bool:
        """Whether the opening yes or no is right. A model tends to agree with any question."""
        first, asked = next(iter(sentences(self._rest)), ""), stems(self._question)
        if first and asked <= stems(first):
            return is_negative(first) != self._says_yes
        if self._standard.doubts_its_word:
            return False
        verdict = self._grounds.verdict(self._question)
        return bool(first) if verdict is None else verdict == self._says_yes


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
