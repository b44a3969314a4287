"""The declared tools. No others exist."""

from collections.abc import Iterable

from core.errors import SetupError
from core.identity import Role
from core.tools.declaration import Tier, Tool


class Registry:
    def __init__(self, tools: Iterable[Tool] = ()) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._tools:
                raise SetupError(f"Two tools are named {tool.name}. Rename one of them.")
            self._tools[tool.name] = tool

    def available_to(self, role: Role) -> list[Tool]:
        return [t for t in self._tools.values() if t.tier != Tier.BLOCKED and role.covers(t.role)]
