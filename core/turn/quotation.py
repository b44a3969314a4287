"""Whether a small model's answer meets the question, and quoting the sentence that does."""

from contextlib import suppress
from typing import NamedTuple

from core.checking.sentences import digits, is_question, sentences, stems
from core.errors import SetupError
from core.language.phrases import Phrase
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.runs import Source
from core.turn.citing import made_from
from core.turn.opinion import LONGEST, has_opinions, odds_that_it_answers
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_FOUND = Phrase("This is what I found:")
_MOST_WEIGHED = 16
# The reranker's log-odds. A sentence needs less if the model's answer was made of it.
_FITS, _FITS_IF_USED, _USED = 1.0, -0.5, 0.6
_TO_THE_POINT = 0.0
# The model's own log-odds, which lean towards no. It must be surer of a sentence that it missed.
_AGREES, _INSISTS = -1.7, 2.5
# A longer answer, such as a summary, has no one source.
_SHORT = 2
_WORTH_OF_A_NUMBER = 3


class _Quotable(NamedTuple):
    sentence: str
    with_next: str
    """The sentence that fits best may only name the problem, whose remedy then follows."""
    heading: str
    source: Source


def is_beside_the_point(scope: TurnScope, draft: Draft, answer: str) -> bool:
    """Where no passage answers, a small model recites a true sentence about something else.

    ``answer`` is what the review left of the draft.
    """
    judges, meaning = scope.options.judges, scope.meaning
    if not (judges and _is_a_lookup(scope, draft)) or len(sentences(answer)) > _SHORT:
        return False
    if not made_from(answer, draft.evidence.passages, ()):
        return False
    real, readings = restore_everywhere(answer, scope.vault), {meaning.query, *meaning.requests}
    with suppress(SetupError), scope.trace.meter.timing("check"):
        return all(judges.fit(asked, real) < _TO_THE_POINT for asked in readings)
    return False


def quotation(scope: TurnScope, task: Task, failed: Draft, *, has_admitted: bool) -> Draft | None:
    """In place of an answer that was refused, or in which the model said that it does not know."""
    best = None
    with suppress(SetupError):
        if has_opinions(scope, task.agent) and _is_a_lookup(scope, failed):
            used = None if has_admitted else _most_used(scope, failed)
            if best := used or _fittest(scope, failed):
                odds = _opinion(scope, task, best)
                best = (
                    best if odds is not None and odds >= (_AGREES if used else _INSISTS) else None
                )
        elif not has_admitted:
            best = _surely_fitting(scope, failed)
    if best is None:
        return None
    text = fixed(f"{scope.say(_FOUND)}\n\n> {best.with_next}")
    return Draft(text, failed.agent, failed.evidence, (best.source,))


def _is_a_lookup(scope: TurnScope, draft: Draft) -> bool:
    return not (scope.meaning.kind == "writing" or scope.request.input or draft.evidence.results)


def _opinion(scope: TurnScope, task: Task, one: _Quotable) -> float | None:
    note = one.with_next if one.heading in one.with_next else f"{one.heading}: {one.with_next}"
    return odds_that_it_answers(scope, task.agent, fixed(note))


def _quotable(scope: TurnScope, draft: Draft) -> list[_Quotable]:
    found = []
    for passage, source in (scope.material.passages or [])[: len(draft.evidence.passages)]:
        first, *lines = filter(None, map(str.strip, passage.split("\n")))
        is_heading = bool(lines) and not first.endswith((".", "!"))
        for line in lines if is_heading else [first, *lines]:
            parts = sentences(line)
            for place, sentence in enumerate(map(str.strip, parts)):
                with_next = "".join(parts[place : place + 2]).strip()
                # One word, such as "Faults", is a heading.
                is_statement = " " in sentence and not is_question(sentence)
                if source and is_statement and len(with_next) <= LONGEST:
                    found.append(_Quotable(sentence, with_next, first * is_heading, source))
    return found


def _most_used(scope: TurnScope, draft: Draft) -> _Quotable | None:
    """The sentence that gave the answer most of what the question did not."""
    question = scope.progress.messages[0].content
    words, numbers = stems(draft.text), digits(draft.text) - digits(question)

    def worth(one: _Quotable) -> tuple[int, int]:
        shared = words & stems(one.sentence)
        own = len(shared - stems(question)) + _WORTH_OF_A_NUMBER * len(
            numbers & digits(one.sentence)
        )
        return own, len(shared)

    best = max(_quotable(scope, draft), key=worth, default=None)
    return best if best and worth(best)[0] else None


def _fittest(scope: TurnScope, draft: Draft) -> _Quotable | None:
    candidates = [one for one in _quotable(scope, draft) if len(stems(one.sentence)) > 1]
    return max(candidates[:_MOST_WEIGHED], key=lambda one: _fit(scope, one), default=None)


def _surely_fitting(scope: TurnScope, failed: Draft) -> _Quotable | None:
    """By the reranker alone."""
    said = stems(failed.text)
    words = said | stems(scope.meaning.query)

    def margin(one: _Quotable) -> float:
        own = stems(one.sentence)
        is_used = len(own) > 2 and len(own & said) >= _USED * len(own)
        return _fit(scope, one) - (_FITS_IF_USED if is_used else _FITS)

    # Without a word in common, as across languages, the reranker misjudges a lone sentence.
    related = [
        one
        for one in _quotable(scope, failed)
        if one.sentence.endswith((".", "!")) and stems(one.sentence) & words
    ]
    best = max(related[:_MOST_WEIGHED], key=margin, default=None)
    return best if best and margin(best) >= 0 else None


def _fit(scope: TurnScope, one: _Quotable) -> float:
    if (judges := scope.options.judges) is None:
        raise SetupError("There is no reranker.")
    return judges.fit(scope.meaning.query, restore_everywhere(one.sentence, scope.vault))
