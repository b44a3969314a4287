"""Putting a task's prompt together, and choosing the model that is asked."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from core.asking.asker import Asker, Step
from core.asking.output import Output
from core.asking.prompts import NOTHING, Prompt, quoted_in, system_prompt
from core.asking.refreshing import refreshed, refreshed_input
from core.language.phrases import Phrase
from core.privacy.spans import Masked, fixed
from core.privacy.vault import Vault
from core.routing.specialists import GENERAL, Specialist
from core.tools.declaration import Tool
from core.turn.caller_input import take_in_history, take_in_input
from core.turn.deliver import Stream
from core.turn.distractions import drop_doubtful_passages, drop_idle_tools
from core.turn.language import language_note
from core.turn.recall import take_in_passages
from core.turn.scope import TurnScope
from core.turn.scrutiny import standard_for, telling_results
from core.turn.state import Task
from core.turn.strangers import note_exposure

_OWN_PART = "Do only your own part of the request. Others do the rest."
_HONESTY = (
    "State a fact about the user or this business only if a passage, a result or these "
    "instructions give it. Else say that you do not know. Only a tool can do something."
)
# Each further one costs seconds to write and to check, and is where inventions begin.
_ONE_SENTENCE = fixed("Answer in one sentence.")
_FROM_THE_RESULT = fixed("Answer briefly from the result.")
_RANKING = "The caller adds the following. Where it conflicts with the above, the above holds."


@contextmanager
def working_on(scope: TurnScope, task: Task) -> Iterator[Asker]:
    """Gives the task's asker, once all that its prompts hold is masked. Times the task."""
    agent, began = scope.roster.get(task.agent), time.monotonic()
    task.start = task.start or len(scope.progress.messages)
    asker = asker_for(scope, agent)
    task.has_small_model = asker.profile.size == "small"
    take_in_history(scope, asker.budget)
    take_in_input(scope, asker.budget)
    take_in_passages(scope, asker.budget.result_tokens, asker.profile.size)
    drop_idle_tools(scope, task)
    drop_doubtful_passages(scope, task)
    note_exposure(scope)
    yield asker
    task.model = asker.profile.name
    task.latency_ms = (task.latency_ms or 0) + round((time.monotonic() - began) * 1000)


def asker_for(scope: TurnScope, agent: Specialist) -> Asker:
    models = scope.models
    # An agent may have a model of its own so that its data goes to no other.
    chain = [agent.model] if agent.model else [m for m in (models.main, models.fallback) if m]
    return Asker(chain, scope.options.tool_mode, scope.vault, scope.trace)


def is_combined(scope: TurnScope) -> bool:
    """Whether the orchestrator writes the reply, so that the tasks' answers are only for it."""
    tasks = scope.progress.tasks
    return len(tasks) > 1 or (scope.options.synthesis and tasks[0].agent != GENERAL)


def task_output(scope: TurnScope) -> Output | None:
    """The caller's schema, if a task's own answer has to fit it."""
    return None if is_combined(scope) else scope.output


def tools_within_reach(scope: TurnScope, task: Task) -> list[Tool]:
    return scope.roster.get(task.agent).usable(scope.planner.available)


def offered_tools(scope: TurnScope, task: Task) -> list[Tool]:
    """A resumed turn keeps its tools, less any that its user has lost since."""
    by_name = {tool.name: tool for tool in tools_within_reach(scope, task)}
    return [by_name[name] for name in task.tools if name in by_name]


def findings(scope: TurnScope) -> tuple[Masked, ...]:
    """The answers of the specialists that have finished."""
    done = (task for task in scope.progress.tasks if task.answer is not None)
    return tuple(scope.masker.refresh(fixed(f"Found by {t.agent}: {t.answer}")) for t in done)


def ask(scope: TurnScope, task: Task, asker: Asker, prompt: Prompt) -> Step:
    """Asks the model for its next step: calls, or an answer."""
    # A model that may call a tool often says a few words first, which are then taken back.
    warning = {"tentative": True} if prompt.tools and asker.is_native else {}
    scope.enter_phase("model", Phrase("Asking the model"), **warning)
    # Some channels cannot take text back, so an answer that may yet be refused is held.
    is_held = scope.output or is_combined(scope) or standard_for(scope, task)
    return asker.ask(prompt, None if is_held else Stream(scope))


def _manner(scope: TurnScope, task: Task) -> Masked:
    standard = standard_for(scope, task)
    if standard and standard.every_sentence:
        return _ONE_SENTENCE
    return _FROM_THE_RESULT if standard and telling_results(scope, task) else NOTHING


def prompt_for(scope: TurnScope, task: Task, *, with_tools: bool) -> Prompt:
    """Every part is refreshed, so that a value which was learned since is masked in it too."""
    masker, material, small = scope.masker, scope.material, task.has_small_model
    own = scope.roster.get(task.agent).instructions
    system = system_prompt(
        scope.options.style,
        _OWN_PART if len(scope.progress.tasks) > 1 else "",
        # A small model that is told this declines what it could answer.
        _HONESTY if not small and standard_for(scope, task) else "",
        _RANKING if own and material.instructions else "",
        persona=own,
    )
    prompt = Prompt(
        system=system,
        history=tuple(refreshed(turn, masker) for turn in material.history or ()),
        current=refreshed(scope.progress.messages_of(task), masker),
        context=tuple(masker.refresh(passage) for passage, _ in material.passages or ()),
        findings=findings(scope),
        is_for_small_model=small,
        manner=_manner(scope, task) if small else NOTHING,
    )
    prompt = with_caller_input(scope, prompt, task_output(scope))
    if not with_tools:
        return prompt
    tools = tuple(tool.spec for tool in offered_tools(scope, task))
    # Left the choice, a small model often answers from nothing.
    is_sure = small and len(prompt.current) == 1 and _needs_a_tool(scope, task)
    return replace(prompt, tools=tools, choices=_choices(scope.vault, prompt), needs_a_tool=is_sure)


def _needs_a_tool(scope: TurnScope, task: Task) -> bool:
    """Also for a person's own account: it cannot know what is in that, or that it may use it."""

    def is_called_for(tool: Tool) -> bool:
        is_ordered = tool.name in task.wanted and scope.meaning.kind == "action"
        return bool(tool.otherwise) and (is_ordered or not tool.changes)

    is_for_an_account = bool(task.wanted) and all(map(is_called_for, offered_tools(scope, task)))
    return is_for_an_account or scope.planner.surely_looks_up(task.tools)


def with_caller_input(scope: TurnScope, prompt: Prompt, output: Output | None) -> Prompt:
    prompt = replace(
        prompt,
        instructions=scope.masker.refresh(scope.material.instructions),
        language_note=language_note(scope),
        quoted=refreshed_input(quoted_in(scope.progress.messages), scope.masker),
    )
    return replace(prompt, form=output.form(prompt)) if output else prompt


def _choices(vault: Vault, prompt: Prompt) -> dict[str, list[str]]:
    """The placeholders in the prompt, of each kind that this turn itself holds."""
    current = prompt.turns()[-1]
    choices: dict[str, dict[str, None]] = {}
    for turn in (current, *prompt.history):
        for _, _, entry in vault.known_in(" ".join(message.content for message in turn)):
            if turn is current or entry.kind in choices:
                choices.setdefault(entry.kind, {})[entry.placeholder] = None
    return {kind: list(placeholders) for kind, placeholders in choices.items()}
