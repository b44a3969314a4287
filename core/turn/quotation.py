"""Whether a small model's answer meets the question, and quoting the sentence that does."""

from contextlib import suppress
from typing import NamedTuple

from core.checking.sentences import digits, is_question, sentences, stems
from core.errors import SetupError
from core.language.phrases import Phrase
from core.privacy.restore import restore_everywhere
from core.privacy.spans import fixed
from core.runs import Source
from core.turn.caller_instructions import asks_the_instructions
from core.turn.citing import made_from
from core.turn.opinion import LONGEST, has_opinions, odds_that_it_answers
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_FOUND = Phrase("This is what I found:")
_MOST_WEIGHED = 12
# The reranker's log-odds.
_HOPELESS, _TO_THE_POINT, _BEYOND_DOUBT, _HEAD_START = -3.0, 0.0, 0.5, 1.5
# The model's own log-odds, which lean towards no.
_DENIES, _NO_OPINION, _DOUBTS = -3.5, -2.0, -1.0
# The sum of the two, which err differently. A doubted sentence needs more.
_AGREE, _INSIST = -1.0, 3.5
# A longer answer, such as a summary, has no one source.
_SHORT = 2
_WORTH_OF_A_NUMBER = 3
_WORDS_OF_A_HEADING = 3


class _Quotable(NamedTuple):
    sentence: str
    with_next: str
    """The sentence that fits best may only name the problem, whose remedy then follows."""
    heading: str
    source: Source | None

    def headed(self, text: str) -> str:
        return text if self.heading in text else f"{self.heading}: {text}"


class _Weighed(NamedTuple):
    one: _Quotable
    fit: float


def is_beside_the_point(scope: TurnScope, task: Task, draft: Draft, answer: str) -> bool:
    """Where no passage answers, a small model recites a true sentence about something else, or
    hands the question back as a statement. ``answer`` is what the review left of the draft.
    """
    if not _is_a_lookup(scope, draft) or len(sentences(answer)) > _SHORT:
        return False
    if asks_the_instructions(scope) and not draft.evidence.passages:
        return _misuses_the_instructions(scope, task, answer)
    with suppress(SetupError):
        readings = {scope.meaning.query, *scope.meaning.requests}
        is_recited = made_from(answer, draft.evidence.passages, ())
        if is_recited and all(_fit(scope, asked, answer) < _TO_THE_POINT for asked in readings):
            return True
        if not has_opinions(scope, task.agent):
            return False
        # Most answers end here, with one sentence read in place of a dozen.
        if (used := _most_used(scope, draft)) and _weighed(scope, used).fit >= _BEYOND_DOUBT:
            return False
        if best := _likeliest(scope, draft, used):
            is_in_doubt = best.fit < _BEYOND_DOUBT or not used
            return is_in_doubt and _opinion(scope, task, best.one) < _DENIES
    return False


def quotation(scope: TurnScope, task: Task, failed: Draft, *, is_doubted: bool) -> Draft | None:
    """In place of a refused answer. After an admission or a miss, the passages are doubted too."""
    if not _is_a_lookup(scope, failed):
        return None
    with suppress(SetupError):
        if best := _likeliest(scope, failed, _most_used(scope, failed)):
            least = _INSIST if is_doubted else _AGREE
            opinion = _opinion(scope, task, best.one) if best.fit > _HOPELESS else _DENIES
            if opinion >= _NO_OPINION and best.fit + opinion >= least:
                text = fixed(f"{scope.say(_FOUND)}\n\n> {best.one.with_next}")
                sources = (best.one.source,) if best.one.source else ()
                return Draft(text, failed.agent, failed.evidence, sources)
    return None


def _misuses_the_instructions(scope: TurnScope, task: Task, answer: str) -> bool:
    """They are the caller's own, so unlike a passage they are never quoted."""
    used = stems(answer) | digits(answer)
    told = sentences(scope.material.instructions)
    source = max(told, key=lambda one: (len(used & digits(one)), len(used & stems(one))))
    odds = odds_that_it_answers(scope, task.agent, fixed(source[:LONGEST].strip()))
    return odds is not None and odds < _DOUBTS


def _is_a_lookup(scope: TurnScope, draft: Draft) -> bool:
    return not (scope.meaning.kind == "writing" or scope.request.input or draft.evidence.results)


def _opinion(scope: TurnScope, task: Task, one: _Quotable) -> float:
    odds = odds_that_it_answers(scope, task.agent, fixed(one.headed(one.with_next)))
    return _NO_OPINION if odds is None else odds


def _likeliest(scope: TurnScope, draft: Draft, used: _Quotable | None) -> _Weighed | None:
    """The sentence that fits the question best. The one that the answer used has a head start."""
    others = [one for one in _quotable(scope, draft) if len(stems(one.sentence)) > 1]
    candidates = dict.fromkeys(filter(None, [used, *others[:_MOST_WEIGHED]]))
    weighed = (_weighed(scope, one) for one in candidates)
    return max(weighed, key=lambda it: it.fit + _HEAD_START * (it.one == used), default=None)


def _weighed(scope: TurnScope, one: _Quotable) -> _Weighed:
    return _Weighed(one, _fit(scope, scope.meaning.query, one.headed(one.sentence)))


def _quotable(scope: TurnScope, draft: Draft) -> list[_Quotable]:
    found = []
    for passage, source in (scope.material.passages or [])[: len(draft.evidence.passages)]:
        first, *lines = filter(None, map(str.strip, passage.split("\n")))
        is_heading = bool(lines) and not first.endswith((".", "!"))
        for line in lines if is_heading else [first, *lines]:
            parts = sentences(line)
            for place, sentence in enumerate(map(str.strip, parts)):
                with_next = "".join(parts[place : place + 2]).strip()
                is_statement = not (_is_a_heading(sentence) or is_question(sentence))
                if is_statement and len(with_next) <= LONGEST:
                    found.append(_Quotable(sentence, with_next, first * is_heading, source))
    return found


def _is_a_heading(line: str) -> bool:
    words = line.split()
    is_bare = all(map(str.isalpha, words))
    return len(words) <= (_WORDS_OF_A_HEADING if is_bare else 1)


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


def _fit(scope: TurnScope, asked: str, masked: str) -> float:
    if (judges := scope.options.judges) is None:
        raise SetupError("There is no reranker.")
    with scope.trace.meter.timing("check"):
        return judges.fit(asked, restore_everywhere(masked, scope.vault))
