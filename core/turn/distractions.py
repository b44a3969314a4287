"""Keeping from a small model the tools and passages that would only lead it astray."""

from contextlib import suppress
from functools import partial

from core.asking.prompts import kinds_of_arguments
from core.errors import SetupError
from core.privacy.restore import restore_everywhere
from core.tools.declaration import Tool
from core.turn.caller_instructions import asks_the_instructions
from core.turn.scope import TurnScope
from core.turn.scrutiny import telling_results
from core.turn.state import Task

_FAR_BEHIND = 0.3
_ANSWERS, _SURELY_ANSWERS = 0.5, 2.5  # The reranker's log-odds.


def drop_idle_tools(scope: TurnScope, task: Task) -> None:
    """It calls any tool that it is shown, and makes up the address that the call needs."""
    if not (task.has_small_model and task.tools) or len(scope.progress.messages_of(task)) > 1:
        return
    known = {entry.kind for entry in scope.vault.entries}
    has_the_facts = asks_the_instructions(scope)

    def lacks_an_address(tool: Tool) -> bool:
        parameters = tool.spec.parameters
        kinds = kinds_of_arguments(parameters)
        return not known >= {kinds[n] for n in parameters.get("required", ()) if n in kinds}

    def may_help(tool: Tool) -> bool:
        if lacks_an_address(tool) or (scope.output and scope.request.input):
            return False
        if tool.replies and has_the_facts:
            return False
        return tool.has_work is None or tool.has_work(scope.context)

    tools = [tool for tool in scope.available_tools if tool.name in task.tools]
    if scope.request.input:
        # A person would be asked for the address. A workflow has sent all that it has.
        in_vain = {tool.name for tool in tools if lacks_an_address(tool)}
        task.wanted = [name for name in task.wanted if name not in in_vain]
    idle = {tool.name for tool in tools if tool.name not in task.wanted and not may_help(tool)}
    # Beside the tool that is asked for, it picks the stand-in as often as not.
    idle |= {t.name for t in scope.available_tools if t.stands_in_for in task.wanted}
    # Among Sordino's own tools, a clear ranking is right more often than its choice.
    chances = {t.name: scope.planner.chance_of(t.name) for t in scope.available_tools if t.replies}
    best = max((chances.get(name, 0) for name in task.wanted), default=0)
    idle |= {name for name, chance in chances.items() if chance < _FAR_BEHIND * best}
    task.tools = [name for name in task.tools if name in task.wanted or name not in idle]


def drop_doubtful_passages(scope: TurnScope, task: Task) -> None:
    """Given a passage beside other facts on the same subject, it blends the two."""
    judges, passages = scope.options.judges, scope.material.passages
    if not (task.has_small_model and judges and passages) or scope.received:
        return
    has_result = telling_results(scope, task) or (
        scope.previous.tool and scope.meaning.is_follow_up
    )
    if not (has_result or scope.access.instructions):
        return
    is_lookup = scope.meaning.is_about_one_thing and scope.planner.surely_looks_up(task.wanted)
    if has_result and is_lookup:
        scope.material.passages = [(text, source) for text, source in passages if not source]
        return
    with suppress(SetupError), scope.trace.meter.timing("recall"):
        fit = partial(judges.fit, scope.request.text)
        least = _SURELY_ANSWERS if asks_the_instructions(scope) else _ANSWERS
        scope.material.passages = [
            (text, source)
            for text, source in passages
            if not source or fit(restore_everywhere(text, scope.vault)) >= least
        ]
