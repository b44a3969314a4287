"""A task's rounds of tool calls: which of the model's calls are made, and when they end."""

import json
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from core.asking.asker import Asker, Step
from core.language.phrases import Phrase
from core.model import Message, ToolCall, new_call_id
from core.outcomes import Outcome
from core.routing.retrieval import MAX_TOOLS
from core.tools.guard import ByModel, Guard
from core.turn.calls import guard_for, run_open_calls
from core.turn.distractions import drop_doubtful_passages
from core.turn.prompting import findings, offered_tools, tools_within_reach
from core.turn.scope import TurnScope
from core.turn.state import Task
from core.turn.strangers import unsteered

MAX_CALLS_PER_STEP = 8

TOO_MANY_CALLS = Phrase(
    "The model asked for over {n} calls at once, and not all ran.", n=MAX_CALLS_PER_STEP
)
_OUT_OF_ROUNDS = Phrase(
    "The model used all its rounds of tool calls, so the answer may be incomplete."
)


def may_call_tools(scope: TurnScope, task: Task, asker: Asker) -> bool:
    """Also after the last round: only the model can tell whether anything is left to do."""
    progress = scope.progress
    if progress.was_declined or not offered_tools(scope, task):
        return False
    succeeded = {m.tool_name for m in progress.messages_of(task) if m.outcome == Outcome.OK}
    # A small model calls whatever is left, so only a tool that was asked for keeps it going.
    left = set(task.wanted if task.has_small_model and succeeded else task.tools) - succeeded
    if left or (asker.is_native and not task.has_small_model):
        return True
    if task.has_small_model and progress.decision == "approved":
        return False  # It would take "reply to Tom and say yes" for two mails.
    # In schema mode choosing is a model call of its own, which is spared once every tool has run.
    return len(progress.tasks) == 1 and not scope.meaning.is_about_one_thing


def add_new_calls(scope: TurnScope, task: Task, step: Step) -> bool:
    """Adds the step's calls to the transcript. False if none is new, or no round is left."""
    progress, guard = scope.progress, guard_for(scope, offered_tools(scope, task))
    earlier = [call for message in progress.messages for call in message.calls]
    repeats = _Repeats(guard, earlier)
    new = [call for call in step.calls if repeats.add_if_new(call)]
    if not new:
        return False
    rounds = sum(1 for message in progress.messages_of(task) if message.calls)
    if rounds >= min(scope.roster.get(task.agent).max_steps, scope.options.max_iterations):
        progress.omit(_OUT_OF_ROUNDS)
        return False

    calls, ids = [], {call.id for call in earlier}
    for call in new:
        call_id = call.id if call.id and call.id not in ids else new_call_id()
        calls.append(ToolCall.safe(call_id, call.name, call.arguments))
        ids.add(call_id)
    calls[0] = replace(calls[0], reasoning=step.calls[0].reasoning)
    now, later = calls[:MAX_CALLS_PER_STEP], calls[MAX_CALLS_PER_STEP:]
    made = set(map(guard.essence, now))
    task.put_off = [call for call in (*task.put_off, *later) if guard.essence(call) not in made]
    progress.messages.append(Message("assistant", step.text, tuple(now)))
    return True


def run_calls(scope: TurnScope, task: Task, asker: Asker) -> None:
    """Runs the open calls, and from then on also offers the tools that their results call for."""
    messages = scope.progress.messages
    known = len(messages)
    origin = ByModel(partial(_grounds, scope, task), partial(unsteered, scope, task))
    run_open_calls(scope, offered_tools(scope, task), asker.budget.result_tokens, origin)
    drop_doubtful_passages(scope, task)
    others = [tool for tool in tools_within_reach(scope, task) if tool.name not in task.tools]
    results = [json.loads(m.content) for m in messages[known:] if others and not _failed(m)]
    if more := [t.name for r in results for t in scope.planner.follow_ons(r, others)]:
        most = max(MAX_TOOLS, len(task.tools))
        task.tools = list(dict.fromkeys([*more, *task.tools]))[:most]
        task.wanted += more


def _grounds(scope: TurnScope, task: Task) -> str:
    """All that people and tools have said: an address or number in a call must come from it.

    A stranger's text counts, as a web page does: this shows that a value was not made up,
    and grants nothing. A refusal does not count, because it quotes the model.
    """
    material, instructions = scope.material, scope.roster.get(task.agent).instructions
    told = (m.content for m in scope.messages() if m.role != "assistant" and not _failed(m))
    passages = (passage for passage, _ in material.passages or ())
    return " ".join([instructions, *findings(scope), *passages, material.instructions, *told])


def _failed(message: Message) -> bool:
    return message.role == "tool" and message.outcome != Outcome.OK


class _Repeats:
    """Spots repeated calls, which small models often make. After a change, a read may repeat."""

    def __init__(self, guard: Guard, earlier: Iterable[ToolCall]) -> None:
        self._guard = guard
        self._changes: set[tuple[str, str]] = set()
        self._reads: set[tuple[str, str]] = set()
        for call in earlier:
            self.add_if_new(call)

    def add_if_new(self, call: ToolCall) -> bool:
        essence = self._guard.essence(call)
        if essence in self._changes or essence in self._reads:
            return False
        if self._guard.changes(call):
            self._changes.add(essence)
            self._reads.clear()
        else:
            self._reads.add(essence)
        return True
