"""Asking for a person in one's own words, and remembering what that person said."""

from dataclasses import replace

from core.asking.prompts import QUOTED
from core.errors import Throttled
from core.language.phrases import Phrase
from core.model import Message
from core.privacy.spans import fixed, joined
from core.runs import HANDOFF
from core.turn.admission import ASK_A_PERSON
from core.turn.scope import Answer, TurnScope
from core.turn.state import Draft

SURE = 0.5
POSSIBLE = 0.4
"""From here on, the usual answer ends with the offer of a person."""

_CALLED = Phrase("I have asked our team to join this chat. Until they do, I can go on helping you.")
_BY_BUTTON = Phrase("I cannot call our team just now. Please use the button “Talk to a person”.")
_DECLINED = Phrase("All right. What else can I help you with?")
_ASKED = "I would like to talk to a person."
_STAFF_WROTE = "A member of our staff took this chat over, and wrote to the user:"
_HANDED_BACK = fixed("A member of our staff answered that, and has handed the chat back to me.")


def by_person(scope: TurnScope) -> Draft | None:
    """Calls the team if the visitor surely wants that. The assistant goes on until one joins."""
    reader, text = scope.options.person_requests, scope.request.text
    if reader is None or not _may_ask(scope) or scope.progress.messages:
        return None
    accepts = reader.accepts(text) if _was_offered(scope) else None
    if not accepts and reader.wish(text) < SURE:
        return None if accepts is None else _said(scope, _DECLINED)
    try:
        scope.records.call_a_person()
    except Throttled:
        return _said(scope, _BY_BUTTON)
    return _said(scope, _CALLED)


def with_offer(scope: TurnScope, draft: Draft) -> Draft:
    """Ends a failure to answer, or an answer in doubt, with a question that a "yes" settles."""
    reader, offer = scope.options.person_requests, fixed(scope.say(ASK_A_PERSON))
    if reader is None or not _may_ask(scope) or offer in draft.text or draft.suggestions:
        return draft
    if draft.answered and reader.wish(scope.request.text) < POSSIBLE:
        return draft
    return replace(draft, text=joined("\n\n", [draft.text, offer]))


def remember_desk(scope: TurnScope) -> Answer:
    """Makes one masked turn of history out of all that was said while a person had the chat."""
    said, masker = scope.request.data, scope.masker
    if said and (said["visitor"] or said["person"]):
        asked = masker.mask("\n".join(said["visitor"])) if said["visitor"] else fixed(_ASKED)
        scope.progress.messages.append(Message("user", asked))
        if said["person"]:
            # Quoted, so that an answer may rest on it, and no check takes it for the user's own.
            words = masker.mask_excerpt("", "\n".join(said["person"]), "")
            scope.progress.messages.append(Message(QUOTED, fixed(f"{_STAFF_WROTE}\n{words}")))
        scope.progress.messages.append(Message("assistant", _HANDED_BACK))
    return Answer()


def _may_ask(scope: TurnScope) -> bool:
    return scope.access.may_ask_for_a_person and not scope.request.scheduled


def _was_offered(scope: TurnScope) -> bool:
    """In any language, since the reply may be the first message to show one."""
    spoken = scope.options.languages.by_code.values()
    return any(language.say(ASK_A_PERSON) in scope.previous.answer for language in spoken)


def _said(scope: TurnScope, words: Phrase) -> Draft:
    scope.progress.messages.append(Message("user", scope.masker.mask(scope.request.text)))
    return Draft(fixed(scope.say(words)), HANDOFF)
