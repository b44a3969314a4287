"""What a caller sends beside the message: input, instructions, earlier turns and a schema."""

from dataclasses import replace

from core.asking.budget import Budget
from core.asking.output import Output
from core.asking.prompts import QUOTED, Prompt, Transcript, quoted_in
from core.asking.refreshing import refreshed_input
from core.jsontypes import as_data, compact
from core.model import Message
from core.privacy.spans import Masked
from core.tokens import estimate
from core.turn.evidence import CUT_INPUT, LOST_HISTORY
from core.turn.scope import TurnScope

# However large the window: about as much as the longest message.
_MOST_TOKENS = 32_000


class CallerInput:
    def __init__(self, scope: TurnScope) -> None:
        self._scope, self._request = scope, scope.turn.request
        self.instructions = scope.access.instructions
        schema = self._request.output_schema
        self.output = None if schema is None else Output(schema, scope.masker)
        self.masked_instructions = Masked("")
        self._supplied: tuple[Transcript, ...] | None = None

    def history(self, budget: Budget) -> tuple[Transcript, ...]:
        """The last stored turns, or as many of the supplied ones as can fit."""
        scope = self._scope
        if self._request.history is None:
            turns = scope.options.history_turns
            return scope.turn.history[-turns:] if turns else ()
        if self._supplied is None:
            room, kept = self._room(budget), []
            for question, answer in reversed(self._request.history):
                if (room := room - estimate(question + answer)) < 0:
                    scope.turn.progress.omit(LOST_HISTORY)
                    break
                kept.append((question, answer))
            self._supplied = tuple(self._masked_turn(*turn) for turn in reversed(kept))
            # The guard looks there for what the user has said.
            scope.turn = replace(scope.turn, history=self._supplied)
        return self._supplied

    def _room(self, budget: Budget) -> int:
        """Finding names is the costly step, so no more than this is masked."""
        left = budget.limit - estimate(self.instructions + self._request.text)
        return min(max(left, 0), _MOST_TOKENS)

    def _masked_turn(self, question: str, answer: str) -> Transcript:
        masker = self._scope.masker
        asked = Message("user", masker.mask(question))
        return asked, Message("assistant", masker.mask_excerpt("", answer, ""))

    def take_in(self, budget: Budget) -> None:
        """Mask the instructions, the schema, and as much of the input as could reach the model."""
        masker, progress = self._scope.masker, self._scope.turn.progress
        if self.instructions and not self.masked_instructions:
            self.masked_instructions = masker.mask(self.instructions)
        if self.output:
            self.output.mask()
        if not self._request.input.strip() or quoted_in(progress.messages):
            return
        # As a tool's result is masked: its links are not the user's own.
        masked, was_cut = masker.mask_data(as_data(self._request.input), limit=self._room(budget))
        text = Masked(masked if isinstance(masked, str) else compact(masked))
        progress.messages.append(Message(QUOTED, text))
        progress.omit(CUT_INPUT if was_cut else "")

    def added_to(self, prompt: Prompt, output: Output | None) -> Prompt:
        """Up to date with the values that have been learned since."""
        masker, quoted = self._scope.masker, quoted_in(self._scope.turn.progress.messages)
        prompt = replace(
            prompt,
            instructions=masker.refresh(self.masked_instructions),
            quoted=refreshed_input(quoted, masker),
        )
        return replace(prompt, form=output.form(prompt)) if output else prompt
