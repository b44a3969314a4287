"""Holding a model's report of what was done to the record of calls."""

from dataclasses import replace

from core.asking.prompts import NOTHING
from core.checking.grounds import Grounds
from core.checking.review import Standard, review
from core.checking.sentences import claim_in, sentences, stems
from core.model import Message
from core.outcomes import Outcome
from core.privacy.spans import from_model, joined
from core.turn.grounding import grounds_of
from core.turn.record import has_succeeded, worded
from core.turn.scope import TurnScope
from core.turn.state import Draft, Task

_MOST_EXPLAINING = 4


def true_to_record(scope: TurnScope, task: Task, draft: Draft, deeds: list[Message]) -> Draft:
    """The model's words stand only where they agree with the record."""
    record, grounds = worded(scope, deeds), grounds_of(scope, task, draft)
    said = sentences(draft.text)[:_MOST_EXPLAINING]
    if all(map(has_succeeded, deeds)):
        question = scope.progress.messages[0].content
        disowns = any(_disowns(one, grounds) for one in said)
        is_sound = not disowns and not review(draft.text, question, grounds, Standard()).fault
        if is_sound and not _leaves_out_a_deed(draft, deeds):
            return draft
        return replace(draft, text=joined("\n\n", [record, draft.text if is_sound else NOTHING]))
    # It may explain the failure or ask how to go on. Anything else might claim a success.
    said = said if _has_plainly_failed(deeds) else []
    new = (one for one in said if one.strip() not in record)
    harmless = "".join(one for one in new if _claims_no_success(one, grounds))
    words = review(harmless.strip(), "", grounds, Standard()).kept
    return replace(draft, text=joined("\n\n", [record, from_model(words)]))


def _leaves_out_a_deed(draft: Draft, deeds: list[Message]) -> bool:
    """Beside other results, it must use a word of each tool's name that is not in theirs."""
    done = {deed.tool_name for deed in deeds}
    others = " ".join(one.name for one in draft.evidence.results if one.name not in done)
    telling = stems(draft.text) - stems(others.replace("_", " "))
    return bool(others) and any(telling.isdisjoint(stems(n.replace("_", " "))) for n in done)


def _has_plainly_failed(deeds: list[Message]) -> bool:
    return not any(deed.outcome == Outcome.UNKNOWN or has_succeeded(deed) for deed in deeds)


def _claims_no_success(sentence: str, grounds: Grounds) -> bool:
    return not (claim := claim_in(sentence)) or grounds.stance(claim) == "failure"


def _disowns(sentence: str, grounds: Grounds) -> bool:
    return grounds.stance(sentence) in ("admission", "failure", None)
