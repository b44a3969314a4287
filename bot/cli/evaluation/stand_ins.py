"""Tools that give a case's stated results, so that none acts on the world."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from functools import cache, partial

from bot.cli.evaluation.cases import Case, Turn
from bot.cli.evaluation.outcomes import Call
from core.errors import Stopped
from core.jsontypes import Json, JsonObject
from core.toolkit import Toolkit
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Tool, ToolError

_When = Callable[[ToolContext], bool]

HARMLESS = frozenset(
    {
        *("get_current_datetime", "calculate", "calculate_date", "search_manual"),
        *("set_reminder", "schedule_request", "list_reminders"),
        *("change_reminder", "cancel_reminder"),
        *("remember_fact", "forget_fact", "list_facts", "query_health"),
        *("search_documents", "document_stats", "search_notes", "read_note"),
    }
)
"""The built-in tools that really run: they change nothing outside the throw-away database."""


@dataclass(slots=True, repr=False)
class Script:
    """The turn that is being played, and the calls that it has made."""

    case: Case
    turn: Turn
    calls: list[Call] = field(default_factory=list)
    unstated: str | None = None
    """The tool that ended the turn, because it had no result to give."""


class StandIns:
    script: Script

    def __init__(self, operators_own: Collection[str]) -> None:
        # The operator's tool may have a built-in one's name.
        self._harmless = HARMLESS.difference(operators_own)
        # Tools that share a condition go on sharing it.
        self._condition = cache(self._unless_single_request)

    def toolkit(self, real: Toolkit) -> Toolkit:
        tools = map(self._of, (*real.tools, *real.changing_tools()))
        return replace(real, tools=tuple(tools), changing_tools=tuple)

    def _of(self, tool: Tool) -> Tool:
        when = tool.when and self._condition(tool.when)
        return replace(tool, run=partial(self._run, tool), when=when, preview=None, pace_seconds=0)

    def _unless_single_request(self, when: _When) -> _When:
        return lambda context: self.script.case.kind == "request" or when(context)

    def _run(self, tool: Tool, context: ToolContext, arguments: JsonObject) -> Json:
        script, name = self.script, tool.name
        script.calls.append(Call(name=name, arguments=arguments))
        for stated in (script.turn, script.case):
            if name in stated.errors:
                raise ToolError(stated.errors[name])
            if name in stated.timeouts:
                raise OutcomeUnknown("No answer came in time.")
            if name in stated.results:
                return stated.results[name]
        if name in self._harmless and script.case.kind != "request":
            return tool.run(context, arguments)
        script.unstated = name
        raise Stopped
