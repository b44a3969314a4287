"""Routing a message: it is masked, and split into tasks for specialists and their tools."""

from core.asking.prompts import NOTHING, system_prompt, without_quoted
from core.asking.refreshing import refreshed
from core.language.phrases import Phrase
from core.model import Message
from core.routing.planner import Assignment
from core.routing.router_model import choose_agent
from core.routing.specialists import GENERAL
from core.turn.caller_input import take_in_history
from core.turn.prompting import asker_for
from core.turn.scope import TurnScope
from core.turn.state import Task

MAX_TASKS = 4

_TOO_MANY_PARTS = Phrase("Only the first {n} parts of the request were handled.", n=MAX_TASKS)


def route(scope: TurnScope) -> list[Task]:
    planner, progress, text = scope.planner, scope.progress, scope.request.text
    plan = planner.plan(scope.access.agent, lambda agent: asker_for(scope, agent).profile)
    first = plan[0]
    if progress.messages:
        # A rule has made a call whose result needs a model after all.
        called = [t for t in planner.available if t.name == progress.messages[-1].tool_name]
        return [Task(first.agent.name, [t.name for t in first.tools or called], start=1)]

    budget = asker_for(scope, first.agent).budget
    budget.refuse_if_hopeless(system_prompt(scope.options.style), text, scope.access.instructions)
    take_in_history(scope, budget)
    progress.messages.append(Message("user", scope.masker.mask(text)))
    if not first.is_clear and (chosen := _by_router_model(scope, first)):
        plan = [chosen]
    progress.omit(_TOO_MANY_PARTS if len(plan) > MAX_TASKS else "")
    return [
        Task(
            part.agent.name,
            [tool.name for tool in part.tools],
            wanted=list(part.wanted),
            part=scope.masker.mask(part.words) if part.words else NOTHING,
        )
        for part in plan[:MAX_TASKS]
    ]


def _by_router_model(scope: TurnScope, guess: Assignment) -> Assignment | None:
    """A small model's choice of specialist, if there is such a model and it chooses one."""
    planner, router = scope.planner, scope.models.router
    agents = [agent for agent in planner.candidates if agent.serves(planner.available)]
    if router is None or not agents:
        return None
    turns = scope.material.history or ()
    history = tuple(refreshed(without_quoted(turn), scope.masker) for turn in turns)
    question = (scope.progress.messages[0],)
    agents.append(scope.roster.general)
    chosen = choose_agent(router, agents, history, question, scope.vault, scope.trace)
    if chosen is None:
        return None
    if chosen.name == GENERAL:
        return Assignment(chosen, chosen.usable(guess.tools), wanted=guess.wanted)
    return planner.named(chosen, asker_for(scope, chosen).profile)
