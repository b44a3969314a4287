"""Whether a small model's answer meets the question, and quoting the sentence that does."""

from contextlib import suppress
from typing import NamedTuple

from core.checking.relevance import Relevance
from core.checking.sentences import claim_in, is_question
from core.errors import SetupError
from core.language.phrases import Phrase
from core.privacy.spans import fixed
from core.runs import Source
from core.turn.finding import odds_of_reply, relevance_of
from core.turn.grounding import grounds_of
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_FOUND = Phrase("This is what I found:")
_LONGEST, _MOST_READ, _WORDS_OF_A_LABEL = 700, 4, 3
# The finder's log-odds. A sentence that the model missed needs more than one that it misread.
_UNANSWERED, _ANSWERS, _SURELY_ANSWERS = -1.5, 0.0, 1.5


class _Read(NamedTuple):
    found: Relevance
    passage: str
    source: Source | None


def is_beside_the_point(scope: TurnScope, task: Task, draft: Draft, answer: str) -> bool:
    """Where no passage answers, a small model recites a true sentence about something else, or
    hands the question back as a statement. ``answer`` is what the review left of the draft.
    """
    if not (_is_a_lookup(scope, draft) and scope.meaning.is_one_request):
        return False
    with suppress(SetupError):
        best = _likeliest(scope, draft)
        if best and best.found.odds >= _UNANSWERED:
            return odds_of_reply(scope, answer) < _UNANSWERED
        if scope.access.instructions:
            return _is_a_claim(scope, task, draft, answer) and not _is_told_otherwise(
                scope, task, draft
            )
        return best is not None and not _is_told_otherwise(scope, task, draft)
    return False


def _is_a_claim(scope: TurnScope, task: Task, draft: Draft, answer: str) -> bool:
    """Not a label, a translation or a summary, which a caller may want for any message."""
    if scope.meaning.kind != "own_affairs" or len(claim_in(answer).split()) <= _WORDS_OF_A_LABEL:
        return False
    message = scope.progress.messages[0].content
    answers = odds_of_reply(scope, answer) >= _ANSWERS
    return answers and not grounds_of(scope, task, draft).rewords(message, answer)


def _is_told_otherwise(scope: TurnScope, task: Task, draft: Draft) -> bool:
    """In its instructions, or in the conversation."""
    question = scope.progress.messages[0].content
    pieces = grounds_of(scope, task, draft).besides(draft.evidence.passages, question)
    return any(relevance_of(scope, piece).odds >= _UNANSWERED for piece in pieces[:_MOST_READ])


def quotation(scope: TurnScope, failed: Draft, *, has_admitted: bool) -> Draft | None:
    """In place of an answer that was refused, or in which the model said that it does not know."""
    with suppress(SetupError):
        best = _likeliest(scope, failed) if _is_a_lookup(scope, failed) else None
        if best is None or best.found.odds < (_SURELY_ANSWERS if has_admitted else _ANSWERS):
            return None
        # The sentence that fits best may only name the problem, whose remedy then follows.
        lines = best.passage[slice(*best.found.span(after=1))].splitlines()
        lines = [line for line in map(str.strip, lines) if line and not is_question(line)]
        if 0 < sum(map(len, lines)) <= _LONGEST:
            text = fixed(f"{scope.say(_FOUND)}\n\n" + "\n".join(f"> {line}" for line in lines))
            return Draft(text, failed.agent, failed.evidence, tuple(filter(None, [best.source])))
    return None


def _is_a_lookup(scope: TurnScope, draft: Draft) -> bool:
    is_whole_file = len(draft.evidence.passages) > 3
    has_more = scope.request.input or draft.evidence.results or is_whole_file
    return not (scope.meaning.kind == "writing" or has_more)


def _likeliest(scope: TurnScope, draft: Draft) -> _Read | None:
    passages = (scope.material.passages or [])[: len(draft.evidence.passages)]
    read = (_Read(relevance_of(scope, *passage), *passage) for passage in passages)
    return max(read, key=lambda one: one.found.odds, default=None)
