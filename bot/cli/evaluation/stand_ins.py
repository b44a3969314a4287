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
from core.tools.observation import Observation, Observe
from core.tools.results import observation_of

_When = Callable[[ToolContext], bool]

HARMLESS = frozenset(
    {
        *("get_current_datetime", "calculate", "calculate_date", "search_manual"),
        *("set_reminder", "schedule_request", "list_reminders"),
        *("change_reminder", "cancel_reminder"),
        *("set_watch", "list_watches", "cancel_watch", "get_briefing"),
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
        self.really_run = HARMLESS.difference(operators_own)
        # Tools that share a condition go on sharing it.
        self._condition = cache(self._unless_single_request)

    def toolkit(self, real: Toolkit) -> Toolkit:
        tools = {tool.name: tool for tool in (*real.tools, *real.changing_tools())}
        return replace(
            real,
            tools=tuple(map(self._of, tools.values())),
            changing_tools=tuple,
            briefing=tuple(
                replace(part, write=partial(self._write, tools[part.tool], part.write))
                for part in real.briefing
            ),
            observers={
                name: partial(self._observe, tools[name], observe)
                for name, observe in real.observers.items()
            },
        )

    def _is_real(self, name: str) -> bool:
        stated = self.script.turn.stated_tools | self.script.case.stated_tools
        return name in self.really_run and name not in stated

    def _write(self, tool: Tool, write: Callable[[ToolContext], str], context: ToolContext) -> str:
        if self._is_real(tool.name):
            return write(context)
        result = self._run(tool, context, {})
        return str(result.get("reply", result) if isinstance(result, dict) else result)

    def _observe(
        self, tool: Tool, observe: Observe, context: ToolContext, arguments: JsonObject, memo: Json
    ) -> Observation:
        if self._is_real(tool.name):
            return observe(context, arguments, memo)
        return observation_of(tool, arguments, self._run(tool, context, arguments))

    def _of(self, tool: Tool) -> Tool:
        when = tool.when and self._condition(tool.when)
        run, confirm = partial(self._run, tool), tool.confirm and partial(self._confirm, tool)
        return replace(tool, run=run, when=when, preview=None, confirm=confirm, pace_seconds=0)

    def _confirm(self, tool: Tool, context: ToolContext, arguments: JsonObject) -> str | None:
        """Working out the text may reach the real service."""
        assert tool.confirm
        return tool.confirm(context, arguments) if self._is_real(tool.name) else None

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
        if name in self.really_run and script.case.kind != "request":
            return tool.run(context, arguments)
        script.unstated = name
        raise Stopped
