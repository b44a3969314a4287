"""Checking a model's answer before it is delivered."""

import re
from dataclasses import replace

from core.checking.blanks import blanks_in
from core.checking.figures import figures_in
from core.checking.review import Review, Standard, capitalised, review
from core.checking.sentences import sentences
from core.language.grammar import is_negative, yes_or_no
from core.privacy.spans import from_model
from core.turn.admission import admission, refusal
from core.turn.citing import made_from
from core.turn.drafts import conclude
from core.turn.grounding import grounds_of
from core.turn.prompting import working_on
from core.turn.quotation import is_beside_the_point, quotation
from core.turn.record import deeds_of
from core.turn.reports import true_to_record
from core.turn.scope import TurnScope
from core.turn.scrutiny import standard_for
from core.turn.state import Draft, Task

# Longer than a year or an everyday amount.
_IDENTIFIER = re.compile(r"\d{5,}")
_BESIDE_THE_POINT = "it does not answer the question"


def check(scope: TurnScope, task: Task, draft: Draft) -> Draft:
    """The draft if it has grounds. Else the first way out that is open, and last an admission."""
    if not draft.by_model or scope.output:
        return draft
    if (standard := standard_for(scope, task)) is None:
        return replace(draft, answered=not _only_admits(scope, task, draft))
    if deeds := deeds_of(scope, task):
        return true_to_record(scope, task, draft, deeds)
    found = _review(scope, task, draft, standard)
    may_quote = task.has_small_model and not standard.no_deeds
    if may_quote and found.admits and (quoted := quotation(scope, task, draft, is_doubted=True)):
        return quoted
    if found.kept or found.admits:
        return _reviewed(scope, task, draft, standard, found)
    is_doubted = found.fault == _BESIDE_THE_POINT
    return (
        (quotation(scope, task, draft, is_doubted=is_doubted) if may_quote else None)
        or _as_general_knowledge(scope, task, draft, found)
        or _second_try(scope, task, draft, standard, found)
        or _declined(scope, task, draft, standard)
    )


def _reviewed(
    scope: TurnScope, task: Task, draft: Draft, standard: Standard, found: Review
) -> Draft:
    """What the review left. Only a larger model words its own admission, and not to a visitor."""
    if not found.kept or (found.admits and (task.has_small_model or scope.access.is_visitor)):
        return _declined(scope, task, draft, standard)
    kept = replace(draft, text=from_model(found.kept))
    return replace(kept, answered=False, sources=()) if found.admits else kept


def _declined(scope: TurnScope, task: Task, draft: Draft, standard: Standard) -> Draft:
    is_refusal = standard.no_deeds and not draft.evidence.passages
    return refusal(scope, task.agent) if is_refusal else admission(scope, task.agent)


def _as_general_knowledge(
    scope: TurnScope, task: Task, draft: Draft, found: Review
) -> Draft | None:
    """A member's general question may be answered without the passages that it came upon."""
    meaning, passages = scope.meaning, draft.evidence.passages
    is_general = meaning.kind == "general" or meaning.may_be_general
    is_free = is_general and not (meaning.is_about_now or scope.access.is_visitor)
    if not (is_free and passages) or draft.evidence.results:
        return None
    misuses_them = found.is_slip or made_from(draft.text, passages, [meaning.query])
    if not (misuses_them or grounds_of(scope, task, draft).contradict(draft.text)):
        return replace(draft, sources=())
    # A yes that "we are a nut-free school" ruled out must not come back as general advice.
    if meaning.asks_about_own_affairs or yes_or_no(draft.text)[0] is not None:
        return None
    scope.material.passages = []
    with working_on(scope, task) as asker:
        return check(scope, task, conclude(scope, task, asker))


def _second_try(
    scope: TurnScope, task: Task, draft: Draft, standard: Standard, found: Review
) -> Draft | None:
    """A small model repeats a claim word for word, unless it has misread something."""
    has_read = draft.evidence.passages or draft.evidence.results or scope.material.history
    if task.has_small_model and not (draft.evidence.results or (found.is_slip and has_read)):
        return None
    with working_on(scope, task) as asker:
        draft = conclude(scope, task, asker, correction=from_model(found.fault))
    return _reviewed(scope, task, draft, standard, _review(scope, task, draft, standard))


def _only_admits(scope: TurnScope, task: Task, draft: Draft) -> bool:
    """Not a polite no that was asked for, nor a doubt that is followed by a figure."""
    opening, *rest = sentences(draft.text) or [""]
    if scope.meaning.kind == "writing" or not is_negative(opening):
        return False
    if any(figures_in("".join(rest))):
        return False
    return grounds_of(scope, task, draft).stance(opening) == "admission"


def _review(scope: TurnScope, task: Task, draft: Draft, standard: Standard) -> Review:
    found = _against_its_grounds(scope, task, draft, standard)
    may_stray = task.has_small_model and found.kept and not (standard.no_deeds or found.admits)
    if may_stray and is_beside_the_point(scope, task, draft, found.kept):
        return Review("", _BESIDE_THE_POINT, is_slip=False)
    return found


def _against_its_grounds(scope: TurnScope, task: Task, draft: Draft, standard: Standard) -> Review:
    grounds = grounds_of(scope, task, draft)
    with scope.trace.meter.timing("check"):
        if blank := next(blanks_in(draft.text, scope.vault, lambda: grounds.text), None):
            return Review("", f"{blank[0]} is a blank, and you were not given its value")
        if number := _unfound_number(scope, draft):
            return Review("", f"{number} is not in the result, so say that you did not find it")
        if scope.access.instructions and not yes_or_no(draft.text)[1]:
            return Review(draft.text)  # The caller may have asked for just that word.
        text: str = draft.text
        if standard.doubts_its_word and scope.meaning.repeats:
            # Whether "yes" is right for "on holidays too?" depends on the question before it.
            text = capitalised(yes_or_no(text)[1]) or text
        return review(text, scope.progress.messages[0].content, grounds, standard)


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
