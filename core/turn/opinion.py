"""Asking the model whether one short note answers the message, and how sure it is of that.

It knows that a burst pipe is an escape of water, which the reranker and the judge do not.
"""

from core.asking.asker import Asker
from core.model import Message, ModelRequest
from core.privacy.spans import Masked, fixed
from core.turn.prompting import asker_for
from core.turn.scope import TurnScope

_TASK = (
    "Does the note answer the question? People use their own words, so look at the meaning. "
    "Reply yes or no."
)
# They stay in the model's cache, so only the last note and question take time.
_EXAMPLES = (
    ("Wages are transferred on the 25th.", "when do i get paid", "yes"),
    ("Wifi: the password is tulip44.", "whats the door code", "no"),
    (
        "Blocked drains: tenants must report them to [PHONE_1].",
        "klo ist verstopft, wen ruf ich an",
        "yes",
    ),
    ("The gym fee is 30 a month.", "how much is the parking permit", "no"),
)
LONGEST = 500
"""Of a note, and of a question. A longer one would take as long as the answer did."""


def has_opinions(scope: TurnScope, agent: str) -> bool:
    return _asker(scope, agent).profile.gives_odds and len(scope.meaning.query) <= LONGEST


def odds_that_it_answers(scope: TurnScope, agent: str, note: Masked) -> float | None:
    """Log-odds, which lean towards no. None if the model has no opinions, or fails."""
    if not has_opinions(scope, agent):
        return None
    masker, meaning = scope.masker, scope.meaning
    asked = (
        masker.mask(meaning.query) if meaning.is_follow_up else scope.progress.messages[0].content
    )
    messages = [Message("system", fixed(_TASK))]
    for shown, question, reply in _EXAMPLES:
        messages += [_asking(shown, question), Message("assistant", fixed(reply))]
    messages.append(_asking(masker.refresh(note), masker.refresh(asked)))
    request = ModelRequest(tuple(messages), max_tokens=1, wants_odds=True)
    return _asker(scope, agent).weigh(request)


def _asker(scope: TurnScope, agent: str) -> Asker:
    return asker_for(scope, scope.roster.get(agent))


def _asking(note: str, question: str) -> Message:
    return Message("user", fixed(f"Note: {note}\nQuestion: {question}"))
