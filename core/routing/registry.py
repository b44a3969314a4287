"""The declared tools, with the operator's overrides. No others exist."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from pydantic import BaseModel

from core.errors import SetupError
from core.identity import Role
from core.routing.retrieval import Retriever
from core.routing.rules import Rule
from core.tools.declaration import Reach, Tier, Tool


class Override(BaseModel):
    """What the operator changes about a tool. None leaves it as it was declared."""

    tier: Tier | None = None
    reach: Reach | None = None
    role: Role | None = None
    pace_seconds: float | None = None
    changes: bool | None = None
    examples: tuple[str, ...] = ()
    """Added to its own."""

    def applied_to(self, tool: Tool) -> Tool:
        # A tool that is made open still changes what it did. One that was open takes the default.
        kept = None if tool.tier == Tier.OPEN and not tool.changes else tool.changes
        return replace(
            tool,
            tier=self.tier or tool.tier,
            reach=self.reach or tool.reach,
            role=self.role or tool.role,
            changes=kept if self.changes is None else self.changes,
            examples=(*tool.examples, *self.examples),
            pace_seconds=tool.pace_seconds if self.pace_seconds is None else self.pace_seconds,
        )


class ToolCatalog:
    """The tools as they stand at one moment."""

    def __init__(
        self, tools: Iterable[Tool], overrides: Mapping[str, Override], rules: Iterable[Rule]
    ) -> None:
        self._tools: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._tools:
                raise SetupError(f"Two tools are named {tool.name}. Rename one of them.")
            self._tools[tool.name] = overrides.get(tool.name, Override()).applied_to(tool)
        self.retriever = Retriever(self._tools.values())
        self.own_rules = tuple(rules)
        # The operator's first, so that they can replace a toolkit's.
        self.rules = [*self.own_rules, *(r for tool in self._tools.values() for r in tool.rules)]

    @property
    def tools(self) -> Iterable[Tool]:
        """All of them, including those that are blocked."""
        return self._tools.values()


class Registry:
    """Gives the current catalog, and builds a new one when the tools change."""

    def __init__(
        self,
        tools: Iterable[Tool] = (),
        overrides: Mapping[str, Override] | None = None,
        changing: Callable[[], tuple[Tool, ...]] = tuple,
        rules: Iterable[Rule] = (),
    ) -> None:
        """``changing`` gives the tools that come and go: the same objects until they do."""
        self._fixed, self._overrides, self._changing = tuple(tools), overrides or {}, changing
        self._rules = tuple(rules)
        self._latest = self._build(changing())

    def _build(self, extra: tuple[Tool, ...]) -> tuple[tuple[Tool, ...], ToolCatalog]:
        return extra, ToolCatalog((*self._fixed, *extra), self._overrides, self._rules)

    def catalog(self) -> ToolCatalog:
        if (extra := self._changing()) != self._latest[0]:
            self._latest = self._build(extra)
        return self._latest[1]
