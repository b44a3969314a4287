"""Checking a model's answer before it is delivered."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial

from core.asking.prompts import NOTHING, QUOTED
from core.checking.blanks import blanks_in
from core.checking.figures import figures_in
from core.checking.grounds import Grounds
from core.checking.review import Review, Standard, review
from core.checking.sentences import claim_in, is_question, sentences, stems
from core.language.grammar import is_negative, yes_or_no
from core.model import Message
from core.outcomes import Outcome
from core.privacy.restore import restore_everywhere
from core.privacy.spans import from_model, joined
from core.turn.admission import admission, refusal
from core.turn.drafts import conclude
from core.turn.prompting import findings, working_on
from core.turn.quotation import quotation
from core.turn.record import deeds_of, has_succeeded, worded
from core.turn.scope import TurnScope
from core.turn.scrutiny import standard_for
from core.turn.state import Draft, Task

_MOST_EXPLAINING = 4
# Longer than a year or an everyday amount.
_IDENTIFIER = re.compile(r"\d{5,}")


def check(scope: TurnScope, task: Task, draft: Draft) -> Draft:
    """The draft if it has grounds. Else a second one, and else an admission."""
    if not draft.by_model or scope.output:
        return draft
    if (standard := standard_for(scope, task)) is None:
        return replace(draft, answered=not _only_admits(scope, task, draft))
    if deeds := deeds_of(scope, task):
        return _true_to_record(scope, task, draft, deeds)
    found = _review(scope, task, draft, standard)
    may_quote = task.has_small_model and not (found.kept or found.admits or standard.no_deeds)
    if may_quote and (quoted := quotation(scope, draft)):
        return quoted
    if not (found.kept or found.admits) and _is_general(scope, draft):
        if not (found.is_slip or grounds_of(scope, task, draft).contradict(draft.text)):
            return replace(draft, sources=())
        scope.material.passages = []
        with working_on(scope, task) as asker:
            return check(scope, task, conclude(scope, task, asker))
    may_mend = found.is_slip or draft.evidence.results or not task.has_small_model
    if not (found.kept or found.admits) and may_mend:
        with working_on(scope, task) as asker:
            draft = conclude(scope, task, asker, correction=from_model(found.fault))
        found = _review(scope, task, draft, standard)
    if found.admits and found.kept and not (task.has_small_model or scope.access.is_visitor):
        return replace(draft, text=from_model(found.kept), answered=False, sources=())
    if found.admits or not found.kept:
        is_refusal = standard.no_deeds and not draft.evidence.passages
        return refusal(scope, task.agent) if is_refusal else admission(scope, task.agent)
    return replace(draft, text=from_model(found.kept))


def _only_admits(scope: TurnScope, task: Task, draft: Draft) -> bool:
    """Not an answer that opens with a doubt and then gives a figure all the same."""
    opening, *rest = sentences(draft.text) or [""]
    if not is_negative(opening) or any(figures_in("".join(rest))):
        return False
    return grounds_of(scope, task, draft).stance(opening) == "admission"


def _is_general(scope: TurnScope, draft: Draft) -> bool:
    """A member's general question may be answered without the passages that it came upon."""
    meaning = scope.meaning
    is_general = meaning.kind == "general" or meaning.may_be_general
    is_free = is_general and not (meaning.is_about_now or scope.access.is_visitor)
    return is_free and bool(draft.evidence.passages) and not draft.evidence.results


def _true_to_record(scope: TurnScope, task: Task, draft: Draft, deeds: list[Message]) -> Draft:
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
    harmless = "".join(one for one in said if _claims_no_success(one, grounds))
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


def _review(scope: TurnScope, task: Task, draft: Draft, standard: Standard) -> Review:
    grounds = grounds_of(scope, task, draft)
    with scope.trace.meter.timing("check"):
        if blank := next(blanks_in(draft.text, scope.vault, lambda: grounds.text), None):
            return Review("", f"{blank[0]} is a blank, and you were not given its value")
        if number := _unfound_number(scope, draft):
            return Review("", f"{number} is not in the result, so say that you did not find it")
        if scope.access.instructions and not yes_or_no(draft.text)[1]:
            return Review(draft.text)  # The caller may have asked for just that word.
        return review(draft.text, scope.progress.messages[0].content, grounds, standard)


def _unfound_number(scope: TurnScope, draft: Draft) -> str | None:
    """An order's number, say, that only the user gave. A model lends it another's details."""
    if not (evidence := draft.evidence).results:
        return None
    question, *later = scope.progress.messages
    looked_up = (call.arguments for message in later for call in message.calls)
    read = " ".join([*looked_up, *evidence.passages, *(one.content for one in evidence.results)])
    stated = " ".join(one for one in sentences(draft.text) if not is_negative(one))
    asked = _IDENTIFIER.findall(question.content)
    return next((number for number in asked if number in stated and number not in read), None)


def grounds_of(scope: TurnScope, task: Task, draft: Draft) -> Grounds:
    """What the model read. A question states nothing, so only its figures count."""
    material, question = scope.material, scope.progress.messages[0].content
    earlier = [message for turn in material.history or () for message in turn]
    stated = [one for one in sentences(question)[:-1] if not is_question(one)]
    told = [
        *draft.evidence.passages,
        *findings(scope),
        scope.roster.get(task.agent).instructions,
        material.instructions,
        *(m.content for m in (*earlier, *scope.progress.messages) if m.role == QUOTED),
        *stated,
    ]
    results = [result.content for result in draft.evidence.results]
    results += [m.content for m in earlier if m.role == "tool"]
    today = datetime.now(scope.context.zone()).date().isoformat()
    asked = [question, *(m.content for m in earlier if m.role != "tool"), today]
    restore = partial(restore_everywhere, vault=scope.vault)
    remarks = partial(_remarks, scope, earlier)
    return Grounds([*filter(None, told)], results, asked, scope.options.judges, restore, remarks)


def _remarks(scope: TurnScope, earlier: list[Message]) -> Iterator[str]:
    """What the user has told. A visitor can tell of themselves, and not of the shop."""
    for message in earlier:
        is_personal = not scope.access.is_visitor or scope.vault.known_in(message.content)
        if message.role == "user" and is_personal:
            said = restore_everywhere(message.content, scope.vault)
            if scope.options.understanding.read(said).kind not in ("own_affairs", "action"):
                yield message.content
