"""Chooses the specialists that a request needs, and the tools that each is offered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from core.jsontypes import compact
from core.model import ModelProfile
from core.routing.retrieval import MAX_TOOLS, Fit, distinct
from core.routing.specialists import Specialist
from core.routing.tool_picker import ToolPicker, best_of, wish_for_agent
from core.tokens import estimate
from core.tools.declaration import Tool

# OpenAI takes 128 tools. The other models choose badly among many, and read them slowly.
_MOST_TOOLS = {"small": 8, "medium": 20, "large": 100}
_SHARE_OF_WINDOW = 0.3


@dataclass(frozen=True, slots=True)
class Assignment:
    agent: Specialist
    tools: list[Tool]
    is_clear: bool = True
    wanted: tuple[str, ...] = ()
    """Those of the tools that the message clearly asks for."""
    words: str = field(default="", repr=False)
    """Its own part of the message, where the rest would be taken for a part of it."""


@dataclass(frozen=True, repr=False)
class Planner(ToolPicker):
    """Plans one message: assigns the tools that fit it, and widens them for the model."""

    def plan(
        self, fixed: Specialist | None, model_of: Callable[[Specialist], ModelProfile]
    ) -> list[Assignment]:
        if self._whole and not fixed:
            others = self._other_orders.items()
            parts = [replace(self._assign([fit]), words=words) for words, fit in others]
            parts.append(self._assign([self._whole]))
        else:
            parts = [] if fixed else self._by_request()
        if len(parts) < 2:
            agent = fixed or self._called_for(self.text)
            parts = [self._assign(self._fits, agent)]
        return [self._widened(part, model_of, fixed, len(parts) == 1) for part in parts]

    def named(self, agent: Specialist, model: ModelProfile) -> Assignment:
        return self._widened(self._assign(self._fits, agent), lambda _: model, agent, True)

    def _called_for(self, text: str) -> Specialist | None:
        return next((agent for agent in self.candidates if wish_for_agent(agent, text)), None)

    def _assign(self, fits: list[Fit], agent: Specialist | None = None) -> Assignment:
        if agent:
            own = {tool.name for tool in agent.usable(self.available)}
            fits = [fit for fit in fits if fit.tool.name in own]
        picked = [fit for fit in fits if fit.is_offered][:MAX_TOOLS]
        wanted = tuple(fit.tool.name for fit in picked if fit.is_wanted)
        tools = [fit.tool for fit in picked]
        if agent:
            return Assignment(agent, tools, True, wanted)
        owners = {self.roster.owner_of(tool) for tool in tools}
        sure = {self.roster.owner_of(tool) for tool in tools if tool.name in wanted}
        # A doubtful tool must not cost the operator's agent its instructions and its other tools.
        owners = sure if len(sure) == 1 and next(iter(sure)).is_declared else owners
        # Where the tools belong to several, no ranking is sure enough to drop the others.
        agent = next(iter(owners)) if len(owners) == 1 else self.roster.general
        is_clear = self.meaning.is_small_talk or (len(owners) == 1 and bool(wanted))
        return Assignment(agent, agent.usable(tools), is_clear, wanted)

    def _by_request(self) -> list[Assignment]:
        if len(self.meaning.requests) < 2:
            return []
        parts: dict[Specialist, Assignment] = {}
        for request in self.meaning.requests:
            called = self._called_for(request)
            fits = self.rank(request)
            part = self._assign(fits if called else [f for f in fits if f.is_wanted], called)
            if part.is_clear:
                first = parts.get(part.agent, part)
                tools = distinct(first.tools, part.tools)[:MAX_TOOLS]
                wanted = tuple(dict.fromkeys(first.wanted + part.wanted))
                parts[part.agent] = Assignment(part.agent, tools, True, wanted)
        return list(parts.values())

    def _widened(
        self,
        part: Assignment,
        model_of: Callable[[Specialist], ModelProfile],
        fixed: Specialist | None,
        is_alone: bool,
    ) -> Assignment:
        """A large model gets every tool that fits its window, and a chosen agent all of its own."""
        if self.meaning.is_small_talk:
            return part
        agent, model = part.agent, model_of(part.agent)
        if model.size == "small" and self.meaning.kind == "writing" and not part.wanted:
            # It would take seconds to find that a summary needs no calculator.
            return replace(part, tools=[tool for tool in part.tools if tool.changes])
        is_large = model.size == "large"
        is_chosen = bool(fixed or agent.is_declared or wish_for_agent(agent, self.text))
        if not (is_large or (is_chosen and (agent.groups or agent.tools))):
            return part
        if is_alone and not (is_chosen or self.roster.general.is_declared):
            agent = self.roster.general
        ranked = best_of(self._fits, self.rank(self.text) if self.meaning.is_follow_up else ())
        # A medium model can tell which of its agent's few changes is meant, if any is.
        may_change = is_large or (model.size == "medium" and self.meaning.kind == "action")
        fitting = [fit.tool for fit in ranked if may_change or fit.is_safe]
        own = agent.usable(distinct(part.tools, fitting))
        if model.size == "small" and self._asks_in_vain(own):
            return part
        tools = _fitting(own, model)
        if len(tools) < len(own) and not is_large:
            tools = distinct(part.tools, tools[: MAX_TOOLS - 2])
        # In the order of their declaration, so that a provider can cache the prompt's start.
        names = {tool.name for tool in (*part.tools, *tools)}
        if len(tools) == len(own):
            tools = [tool for tool in self.available if tool.name in names]
        return replace(part, agent=agent, tools=distinct(tools, part.tools))

    def _asks_in_vain(self, tools: Sequence[Tool]) -> bool:
        """Given only lookups, a small model calls one and says that the deed is done."""
        is_deed = self.meaning.kind == "action" and not self.meaning.may_seek_records
        return is_deed and not any(tool.changes for tool in tools)


def _fitting(tools: list[Tool], model: ModelProfile) -> list[Tool]:
    room = model.window * _SHARE_OF_WINDOW
    for count, tool in enumerate(tools := tools[: _MOST_TOOLS[model.size]]):
        room -= estimate(tool.name + tool.description + compact(tool.spec.parameters))
        if room < 0:
            return tools[:count]
    return tools
