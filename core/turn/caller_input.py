"""Masking what a caller sends beside the message: earlier turns, instructions, schema and input."""

from core.asking.budget import Budget
from core.asking.prompts import QUOTED, Transcript, quoted_in
from core.jsontypes import as_data
from core.model import Message
from core.privacy.spans import fixed, masked_json
from core.tokens import estimate
from core.turn.evidence import CUT_INPUT, LOST_HISTORY
from core.turn.scope import TurnScope
from core.turn.strangers import without_echoes

# However large the window: about as much as the longest message.
_MOST_TOKENS = 32_000


def take_in_history(scope: TurnScope, budget: Budget) -> None:
    """Chooses the last stored turns, or masks as many of the supplied ones as can fit."""
    material, supplied = scope.material, scope.request.history
    if supplied is None:
        turns = scope.options.history_turns
        material.history = without_echoes(scope, scope.turn.history[-turns:]) if turns else ()
    elif material.history is None:
        room, kept = _room(scope, budget), []
        for question, answer in reversed(supplied):
            if (room := room - estimate(question + answer)) < 0:
                scope.progress.omit(LOST_HISTORY)
                break
            kept.append((question, answer))
        material.history = tuple(_masked_turn(scope, *turn) for turn in reversed(kept))


def take_in_input(scope: TurnScope, budget: Budget) -> None:
    """Masks the instructions, the schema, and as much of the input as could reach the model."""
    masker, progress, given = scope.masker, scope.progress, scope.request.input
    if scope.access.instructions and not scope.material.instructions:
        scope.material.instructions = masker.mask(scope.access.instructions)
    if scope.output:
        scope.output.mask()
    if given.strip() and not quoted_in(progress.messages):
        # Masked like a tool's result, because its links are not the user's own.
        masked, was_cut = masker.mask_data(as_data(given), limit=_room(scope, budget))
        text = fixed(masked) if isinstance(masked, str) else masked_json(masked)
        progress.messages.append(Message(QUOTED, text))
        progress.omit(CUT_INPUT if was_cut else "")


def _room(scope: TurnScope, budget: Budget) -> int:
    """Finding names is the costly step, so no more tokens than this are masked."""
    left = budget.limit - estimate(scope.access.instructions + scope.request.text)
    return min(max(left, 0), _MOST_TOKENS)


def _masked_turn(scope: TurnScope, question: str, answer: str) -> Transcript:
    asked = Message("user", scope.masker.mask(question))
    return asked, Message("assistant", scope.masker.mask_excerpt("", answer, ""))
