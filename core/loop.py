"""The ReAct loop. It handles masked text only; the guard and the stepper cross the boundary."""

import json
import re
import secrets
from collections.abc import Sequence
from dataclasses import replace

from core import frames
from core.calls import Calls
from core.errors import ModelBabbled
from core.jsontypes import compact
from core.model import Message, ToolCall
from core.privacy.masker import Masker
from core.privacy.spans import Masked
from core.prompts import Prompt, Transcript
from core.steps import Step, Stepper
from core.tools.guard import arguments_of
from core.turn import Progress

MAX_CALLS_PER_STEP = 8

_SEVERAL_THINGS = re.compile(r"\b(?:and|then|each|both|also|every)\b|[,;&]", re.IGNORECASE)


class Loop:
    def __init__(
        self, stepper: Stepper, calls: Calls, masker: Masker, progress: Progress, emit: frames.Emit
    ) -> None:
        self._stepper, self._calls, self._masker = stepper, calls, masker
        self._progress, self._emit = progress, emit

    def run(self, base: Prompt, max_rounds: int) -> Step:
        """Go on from wherever the transcript stands, until there is an answer."""
        self._calls.run_open(self._stepper.budget.result_tokens)
        while base.tools and self._rounds() < max_rounds and not self._has_enough(base):
            step = self._ask(base)
            if not step.calls and step.text:
                return step
            if not (calls := self._new_calls(step.calls)):
                break
            self._progress.messages.append(Message("assistant", step.text, calls))
            self._calls.run_open(self._stepper.budget.result_tokens)

        step = self._ask(replace(base, tools=()))
        if step.calls:
            return self._last_resort(base)
        return step

    def _last_resort(self, base: Prompt) -> Step:
        """The model calls tools although none are offered: show it no calls to imitate."""
        self._stepper.use_schema_mode()
        step = self._ask(replace(base, tools=()))
        if step.calls:
            raise ModelBabbled("The model kept calling tools and gave no answer. Please try again.")
        return step

    def _ask(self, base: Prompt) -> Step:
        self._emit(frames.phase("model", "Asking the model"))
        history = tuple(self._refreshed(turn) for turn in base.history)
        current = self._refreshed(self._progress.messages)
        return self._stepper.take(replace(base, history=history, current=current))

    def _rounds(self) -> int:
        return sum(1 for message in self._progress.messages if message.calls)

    def _has_enough(self, base: Prompt) -> bool:
        # In schema mode a choice is a model call of its own, so one that is foregone is skipped.
        return self._progress.was_declined or (
            not self._stepper.is_native
            and self._calls.succeeded >= {spec.name for spec in base.tools}
            and not _SEVERAL_THINGS.search(self._progress.messages[0].content)
        )

    def _new_calls(self, proposed: Sequence[ToolCall]) -> tuple[ToolCall, ...]:
        """Without repeats: a small model often asks again for what it has just been told."""
        earlier = [call for message in self._progress.messages for call in message.calls]
        seen = {self._calls.guard.essence(call) for call in earlier}
        ids = {call.id for call in earlier}
        fresh = []
        for call in proposed[:MAX_CALLS_PER_STEP]:
            if (essence := self._calls.guard.essence(call)) in seen:
                continue
            # Nine letters and digits is the one form of id that every server takes.
            call_id = call.id if call.id and call.id not in ids else secrets.token_hex(5)[:9]
            fresh.append(ToolCall.safe(call_id, call.name, call.arguments))
            seen.add(essence)
            ids.add(call_id)
        return tuple(fresh)

    def _refreshed(self, turn: Sequence[Message]) -> Transcript:
        return tuple(self._refresh(message) for message in turn)

    def _refresh(self, message: Message) -> Message:
        """JSON is refreshed decoded, where no escape can hide a word's edge."""
        if message.role == "tool":
            result = self._masker.refresh_data(json.loads(message.content))
            return replace(message, content=Masked(compact(result)))
        calls = tuple(
            replace(c, arguments=Masked(compact(self._masker.refresh_data(arguments_of(c) or {}))))
            for c in message.calls
        )
        return replace(message, content=self._masker.refresh(message.content), calls=calls)
