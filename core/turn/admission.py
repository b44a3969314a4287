"""Saying that the answer is not known, or that something cannot be done."""

from core.language.phrases import Phrase
from core.privacy.spans import fixed
from core.routing.specialists import WIDGET
from core.turn.scope import TurnScope
from core.turn.state import Draft

UNKNOWN = Phrase("I don't know that. I found nothing about it in what I can read.")
NOT_DONE = Phrase("I can't do that, so nothing was done.")
_UNKNOWN_TO_VISITORS = Phrase("Sorry, I don't have an answer to that.")
_ASK_A_PERSON = Phrase("Would you like to talk to a person?")


def admission(scope: TurnScope, agent: str, words: Phrase = UNKNOWN) -> Draft:
    """A visitor of a site is also offered a person."""
    said = [words]
    if scope.access.is_visitor:
        said = [_UNKNOWN_TO_VISITORS if words is UNKNOWN else words]
        said += [_ASK_A_PERSON] if scope.request.via == WIDGET else []
    return Draft(fixed(" ".join(map(scope.say, said))), agent, answered=False)
