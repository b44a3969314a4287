"""Specialists, which are agents with their own tools, and the pins that tie senders to one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from core.errors import UnknownAgent
from core.identity import Role
from core.messages import SOCKET_CHANNEL, Request
from core.model import Model
from core.tools.declaration import Tool

DEFAULT_STEPS = 3
MOST_STEPS = 100
GENERAL = "general"
ORCHESTRATOR = "orchestrator"
RULES = "rules"
WIDGET = "widget"
"""The channel of a site's visitors. They come over Socket.IO, so a pin on that holds too."""


@dataclass(frozen=True, slots=True)
class Specialist:
    name: str
    description: str
    instructions: str = ""
    groups: tuple[str, ...] = ()
    tools: tuple[str, ...] = ()
    shortcuts: tuple[str, ...] = ()
    """Phrases that call for it, such as "search online"."""
    max_steps: int = DEFAULT_STEPS
    model: Model | None = field(default=None, compare=False)
    is_declared: bool = False
    """The operator declared it, and so chose which tools belong together."""

    def owns(self, tool: Tool) -> bool:
        return tool.name in self.tools or tool.group in self.groups

    def serves(self, available: Sequence[Tool]) -> bool:
        """Whether it has one of these tools, or needs none."""
        return bool(self.usable(available)) or not (self.groups or self.tools)

    def usable(self, available: Sequence[Tool]) -> list[Tool]:
        """The general agent may use any tool, unless it was given some of its own."""
        is_open = self.name == GENERAL and not (self.groups or self.tools)
        return [tool for tool in available if is_open or self.owns(tool)]


@dataclass(frozen=True, slots=True)
class Pin:
    """Confines the senders of a channel or a role to one agent."""

    agent: str
    channel: str | None = None
    role: Role | None = None

    def holds_for(self, request: Request) -> bool:
        channels = (None, request.via, SOCKET_CHANNEL if request.via == WIDGET else None)
        return self.channel in channels and self.role in (None, request.role)


class Roster:
    """All the specialists, and the general agent."""

    def __init__(
        self,
        specialists: Iterable[Specialist] = (),
        pins: Iterable[Pin] = (),
        widget_agent: str | None = None,
    ) -> None:
        """Of two with one name the later counts, so an operator can replace a built-in one."""
        general = Specialist(GENERAL, "Anything else, and small talk.", max_steps=MOST_STEPS)
        self._by_name = {agent.name: agent for agent in (general, *specialists)}
        self._pins, self._widget_agent = tuple(pins), widget_agent

    @property
    def general(self) -> Specialist:
        return self._by_name[GENERAL]

    @property
    def specialists(self) -> list[Specialist]:
        return [agent for agent in self._by_name.values() if agent.name != GENERAL]

    @property
    def names(self) -> list[str]:
        return list(self._by_name)

    def get(self, name: str) -> Specialist:
        """A turn can be resumed after its agent was taken out of the configuration."""
        return self._by_name.get(name, self.general)

    def with_stand_in(self, request: Request, tools: Sequence[str]) -> "Roster":
        """For a request whose agent was renamed or removed since it was accepted.

        A visitor's agent grants tools, so the widget's present one stands in. Another caller's
        only narrows them, so a turn that has begun goes on with the ``tools`` that it was offered.
        """
        name, is_visitor = (request.agent or GENERAL).lower(), request.via == WIDGET
        if name in self._by_name or not (is_visitor or tools):
            return self
        stand_in = Specialist(name, "", tools=() if is_visitor else tuple(tools), is_declared=True)
        if is_visitor and self._widget_agent:
            stand_in = replace(self._by_name[self._widget_agent], name=name)
        return Roster([*self._by_name.values(), stand_in], self._pins)

    def owner_of(self, tool: Tool) -> Specialist:
        return next((agent for agent in self.specialists[::-1] if agent.owns(tool)), self.general)

    def fixed_for(self, request: Request) -> Specialist | None:
        """A pin comes before the caller's wish, or it would confine nobody."""
        pinned = (pin.agent for pin in self._pins if pin.holds_for(request))
        name = next(pinned, request.agent and request.agent.lower())
        if name and name not in self._by_name:
            raise UnknownAgent(f"There is no such agent. There are: {', '.join(self._by_name)}.")
        return self._by_name[name] if name else None
