"""Which tools, agents and commands the sender of a request may use."""

from collections.abc import Iterable
from functools import cached_property

from core.identity import SITE, Identity, Role
from core.messages import Request
from core.routing.specialists import WIDGET, Roster, Specialist
from core.tools.declaration import Reach, Tier, Tool
from core.tools.policy import bound_arguments

# /seen shows the system prompt.
_NOT_FOR_CUSTOMERS = frozenset({"seen"})
_NOT_FOR_GUESTS = _NOT_FOR_CUSTOMERS | {"export", "link", "unlink"}


class Access:
    def __init__(self, request: Request, roster: Roster) -> None:
        self._request, self._roster = request, roster
        self.is_guest = request.role == Role.GUEST
        self.is_customer = not self.is_guest and Identity.parse(request.sender).namespace == SITE
        """Anybody can open an account on a site, so its users are not trusted as members are."""
        self.is_visitor = self.is_guest or self.is_customer
        self.may_ask_for_a_person = request.via == WIDGET and request.may_hand_off
        self.instructions = "" if self.is_guest else request.instructions.strip()
        """With the caller's instructions, the message may be data and not a command."""

    @cached_property
    def agent(self) -> Specialist | None:
        """The agent that the turn is confined to, by a pin or by the caller's wish."""
        return self._roster.fixed_for(self._request)

    def may_send(self, command: str) -> bool:
        """Whether the sender may use this built-in command, named without its slash."""
        if command == "tools" and self._request.via == WIDGET:
            return False
        if self.is_guest:
            return command not in _NOT_FOR_GUESTS
        return not (self.is_customer and command in _NOT_FOR_CUSTOMERS)

    def tools(self, declared: Iterable[Tool]) -> list[Tool]:
        permitted = [tool for tool in declared if self._permits(tool)]
        return self.agent.usable(permitted) if self.agent else permitted

    def still_has(self, tool: Tool, declared: Iterable[Tool]) -> bool:
        """Whether a tool of an earlier configuration is among these, on terms no stricter."""
        namesakes = self.tools(other for other in declared if other.name == tool.name)
        tiers = list(Tier)
        return any(
            tiers.index(now.tier) <= tiers.index(tool.tier)
            and now.reach in (tool.reach, Reach.LOCAL)
            and now.bind.items() <= tool.bind.items()
            for now in namesakes
        )

    def after_signing_in(self, declared: Iterable[Tool]) -> list[Tool]:
        """The tools that a guest may not use, and that a site's signed-in user could."""
        if not self.is_guest:
            return []
        agent = self.agent
        return [
            tool
            for tool in (agent.usable(list(declared)) if agent else declared)
            if tool.tier != Tier.BLOCKED
            and (Role.MEMBER if agent and agent.owns(tool) else Role.GUEST).covers(tool.role)
            and not self._permits(tool)
        ]

    def agents(self, declared: Iterable[Tool]) -> list[Specialist]:
        """Those that the caller may name: not one whose tools are all beyond them."""
        if self.agent:
            return [self.agent]
        permitted = self.tools(declared)
        return [self._roster.general, *(a for a in self._roster.specialists if a.serves(permitted))]

    def _permits(self, tool: Tool) -> bool:
        request, agent = self._request, self.agent
        is_given = agent is not None and agent.owns(tool)
        role = Role.GUEST if self.is_customer and not is_given else request.role
        is_named = agent is not None and agent.name == (request.agent or "").lower()
        return (
            tool.tier != Tier.BLOCKED
            and role.covers(tool.role)
            and bound_arguments(tool.bind, request.claims) is not None
            and not (tool.changes and self.instructions and not is_named)
        )
