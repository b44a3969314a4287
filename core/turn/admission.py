"""Saying that the answer is not known, or that something cannot be done."""

from dataclasses import replace

from core.language.phrases import Phrase
from core.outcomes import Outcome
from core.privacy.spans import fixed, joined
from core.routing.specialists import WIDGET
from core.turn.scope import TurnScope
from core.turn.state import Draft

UNKNOWN = Phrase("I don't know that. I found nothing about it in what I can read.")
_NOT_DONE = Phrase("I can't do that, so nothing was done.")
_UNCONFIRMED = Phrase("I cannot confirm that all of this was done.")
_UNKNOWN_TO_VISITORS = Phrase("Sorry, I don't have an answer to that.")
ASK_A_PERSON = Phrase("Would you like to talk to a person?")
_SIGN_IN = Phrase("Please sign in, so that I can help with your own orders and account.")


def admission(scope: TurnScope, agent: str, words: Phrase = UNKNOWN) -> Draft:
    """A visitor of a site is also offered a person."""
    if scope.material.faq_reply:
        return scope.material.faq_reply
    said = [words]
    if scope.access.is_visitor:
        said = [_UNKNOWN_TO_VISITORS if words is UNKNOWN else words]
        said += [ASK_A_PERSON] if scope.access.may_ask_for_a_person else []
    return Draft(fixed(" ".join(map(scope.say, said))), agent, answered=False)


def refusal(scope: TurnScope, agent: str) -> Draft:
    """Any call may have done something, even that of a tool which is not known to change things."""
    has_run = any(message.outcome == Outcome.OK for message in scope.progress.messages)
    is_one_of_several = len(scope.progress.tasks) > 1
    return admission(scope, agent, _UNCONFIRMED if has_run or is_one_of_several else _NOT_DONE)


def with_sign_in(scope: TurnScope, draft: Draft) -> Draft:
    """Tells a guest who asks for what only a customer can have to sign in."""
    if not scope.access.is_guest or scope.output:
        return draft
    planner, hint = scope.planner, fixed(scope.say(_SIGN_IN))
    if planner.withheld and not (draft.answered or draft.suggestions):
        return Draft(hint, draft.agent, answered=False)
    has_its_tool = any(task.wanted for task in scope.progress.tasks)
    may_help = planner.locked and scope.meaning.may_seek_records and scope.request.via == WIDGET
    if planner.withheld or (may_help and not (draft.answered or has_its_tool)):
        # The widget shows offered questions as buttons, below all text.
        parts = [hint, draft.text] if draft.suggestions else [draft.text, hint]
        return replace(draft, text=joined("\n\n", parts))
    return draft
