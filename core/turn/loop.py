"""The ReAct loop. It handles masked text only; the guard and the stepper cross the boundary."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from core import frames
from core.asking.asker import Asker, Step
from core.asking.output import Output
from core.asking.prompts import Prompt, Transcript, without_quoted
from core.asking.refreshing import refreshed
from core.errors import ModelBabbled
from core.model import Message, ToolCall, new_call_id
from core.outcomes import Outcome
from core.privacy.spans import Masked
from core.privacy.vault import Vault
from core.routing.retrieval import MAX_TOOLS
from core.tools.declaration import Tool
from core.turn.caller_input import CallerInput
from core.turn.scope import TurnScope
from core.turn.state import Task

MAX_CALLS_PER_STEP = 8

_OUT_OF_ROUNDS = "The model used all its rounds of tool calls, so the answer may be incomplete."
_TOO_MANY_CALLS = f"The model asked for over {MAX_CALLS_PER_STEP} calls at once, and not all ran."

_SEVERAL_THINGS = re.compile(r"\b(?:and|then|each|both|also|every)\b|[,;&]", re.IGNORECASE)
_SECOND_REQUEST = re.compile(r"\b(?:and|then|also)\b|[;&]|\?\s+\S", re.IGNORECASE)


class Loop:
    """Works on one task."""

    def __init__(
        self,
        scope: TurnScope,
        asker: Asker,
        task: Task,
        within_reach: Sequence[Tool],
        instructions: str,
        caller_input: CallerInput,
        output: Output | None,
    ) -> None:
        """With ``output``, the answer is data."""
        self._scope, self._asker, self._task = scope, asker, task
        self._progress, self._instructions = scope.turn.progress, instructions
        self._caller_input, self._output = caller_input, output
        self._passages: Sequence[str] = ()
        self._put_off: set[tuple[str, str]] = set()
        self._within_reach = {tool.name: tool for tool in within_reach}
        self._calls = scope.calls(self._tools(), self._grounds)

    def run(self, base: Prompt, max_rounds: int) -> Step:
        """Go on from wherever the transcript stands, until there is an answer."""
        self._passages = (*base.findings, *base.context, self._caller_input.masked_instructions)
        self._run_calls()
        while self._tools() and self._rounds() < max_rounds and not self._has_enough():
            step = self._ask(replace(base, tools=tuple(tool.spec for tool in self._tools())))
            if not step.calls and step.text and self._fits(step):
                return step
            if not (calls := self._new_calls(step.calls)):
                break
            self._progress.messages.append(Message("assistant", step.text, calls))
            self._run_calls()
            if ready := self._ready_reply():
                return self._asker.say(ready)

        if self._rounds() >= max_rounds and not self._has_enough():
            self._progress.omit(_OUT_OF_ROUNDS)
        return self._output.settle(self._conclude, base) if self._output else self._conclude(base)

    def _ready_reply(self) -> Masked | None:
        """A tool's own words, where its one call was all that the user asked for."""
        question, *_, result = own = self._own_messages()
        tool = self._within_reach.get(result.tool_name)
        if self._asker.is_native or self._output or not (tool and tool.replies):
            return None
        is_only_call = [message.role for message in own].count("tool") == 1
        if is_only_call and not _SECOND_REQUEST.search(question.content):
            reply: Masked | None = json.loads(result.content).get("reply")
            return reply
        return None

    def _fits(self, answer: Step) -> bool:
        return self._output is None or not self._output.read(answer).problems

    def _conclude(self, base: Prompt) -> Step:
        step = self._ask(base)
        return self._last_resort(base) if step.calls else step

    def _tools(self) -> list[Tool]:
        """A resumed turn keeps its tools, less any that its user has lost since."""
        return [self._within_reach[name] for name in self._task.tools if name in self._within_reach]

    def _own_messages(self) -> list[Message]:
        messages = self._progress.messages
        return [messages[0], *without_quoted(messages[self._task.start :])]

    def _grounds(self) -> str:
        """All that people and tools have said. The model's own words prove nothing.

        A stranger's text counts, as a web page does: this shows that a value was not made up,
        and grants nothing.
        """
        turns = (*self._scope.turn.history, self._progress.messages)
        # A refusal quotes what the model wrote.
        told = (m.content for t in turns for m in t if m.role != "assistant" and not _failed(m))
        return " ".join([self._instructions, *self._passages, *told])

    def _run_calls(self) -> None:
        """Then offers the tools that the results call for, in place of those that rank last."""
        messages = self._progress.messages
        known = len(messages)
        self._calls.run_open(self._asker.budget.result_tokens)
        retriever, text = self._scope.catalog.retriever, self._scope.turn.request.text
        others = [tool for name, tool in self._within_reach.items() if name not in self._task.tools]
        results = [json.loads(m.content) for m in messages[known:] if others and not _failed(m)]
        if more := [t.name for r in results for t in retriever.follow_ons(text, r, others)]:
            self._task.tools = list(dict.fromkeys([*more, *self._task.tools]))[:MAX_TOOLS]
            self._calls.guard.offer(self._tools())

    def _last_resort(self, base: Prompt) -> Step:
        """The model calls tools although none are offered: show it no calls to imitate."""
        self._asker.use_schema_mode()
        step = self._ask(base)
        if step.calls:
            raise ModelBabbled("The model kept calling tools and gave no answer. Please try again.")
        return step

    def _ask(self, base: Prompt) -> Step:
        masker = self._scope.masker
        # A model that may call a tool often says a few words first, which are then taken back.
        warning = {"tentative": True} if base.tools and self._asker.is_native else {}
        self._scope.trace.emit(frames.phase("model", "Asking the model") | warning)
        history = tuple(refreshed(turn, masker) for turn in base.history)
        current = refreshed(self._own_messages(), masker)
        context = tuple(map(masker.refresh, base.context))
        findings = tuple(map(masker.refresh, base.findings))
        prompt = replace(base, history=history, current=current, context=context, findings=findings)
        prompt = self._caller_input.added_to(prompt, self._output)
        *_, this_turn = prompt.turns()
        choices = _choices(masker.vault, history, this_turn) if base.tools else {}
        return self._asker.take(replace(prompt, choices=choices))

    def _rounds(self) -> int:
        return sum(1 for message in self._own_messages() if message.calls)

    def _has_enough(self) -> bool:
        # In schema mode a choice is a model call of its own, so one that is foregone is skipped.
        succeeded = {m.tool_name for m in self._own_messages() if m.outcome == Outcome.OK}
        is_alone = len(self._progress.tasks) == 1
        return self._progress.was_declined or (
            not self._asker.is_native
            and succeeded >= set(self._task.tools)
            and not (is_alone and _SEVERAL_THINGS.search(self._progress.messages[0].content))
        )

    def _new_calls(self, proposed: Sequence[ToolCall]) -> tuple[ToolCall, ...]:
        """Without repeats: a small model often asks again for what it has just been told."""
        earlier = [call for message in self._progress.messages for call in message.calls]
        guard, ids = self._calls.guard, {call.id for call in earlier}
        repeats = _Repeats()
        for call in earlier:
            repeats.add(guard.essence(call), changes=guard.changes(call))
        fresh: list[ToolCall] = []
        had_put_off = bool(self._put_off)
        for call in proposed:
            if (essence := guard.essence(call)) in repeats:
                continue
            if len(fresh) == MAX_CALLS_PER_STEP:
                self._put_off.add(essence)
                continue
            call_id = call.id if call.id and call.id not in ids else new_call_id()
            kept = ToolCall.safe(call_id, call.name, call.arguments)
            fresh.append(kept if fresh else replace(kept, reasoning=proposed[0].reasoning))
            repeats.add(essence, changes=guard.changes(call))
            self._put_off.discard(essence)
            ids.add(call_id)
        if self._put_off:
            self._progress.omit(_TOO_MANY_CALLS)
        elif had_put_off:
            self._progress.omissions.remove(_TOO_MANY_CALLS)
        return tuple(fresh)


class _Repeats:
    """The calls that would be repeats: every change, and the reads since the last one."""

    def __init__(self) -> None:
        self._changes: set[tuple[str, str]] = set()
        self._reads: set[tuple[str, str]] = set()

    def add(self, essence: tuple[str, str], *, changes: bool) -> None:
        if changes:
            self._changes.add(essence)
            self._reads.clear()
        else:
            self._reads.add(essence)

    def __contains__(self, essence: tuple[str, str]) -> bool:
        return essence in self._changes or essence in self._reads


def _failed(message: Message) -> bool:
    return message.role == "tool" and message.outcome != Outcome.OK


def _choices(
    vault: Vault, history: Sequence[Transcript], current: Transcript
) -> dict[str, list[str]]:
    """The placeholders in the prompt, of each kind that this turn itself holds."""
    choices: dict[str, dict[str, None]] = {}
    for turn in (current, *history):
        for _, _, entry in vault.known_in(" ".join(message.content for message in turn)):
            if turn is current or entry.kind in choices:
                choices.setdefault(entry.kind, {})[entry.placeholder] = None
    return {kind: list(placeholders) for kind, placeholders in choices.items()}
