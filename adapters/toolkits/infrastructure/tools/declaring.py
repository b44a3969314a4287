"""Declaring a tool as a function of a snapshot, which each call takes afresh."""

import inspect
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from itertools import product
from typing import Annotated, Any

from pydantic import Field

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from adapters.toolkits.infrastructure.wording import paragraphs
from core.identity import Role
from core.jsontypes import JsonObject
from core.routing.rules import SLOT, Rule
from core.tools.context import ToolContext
from core.tools.declaration import DEFAULT_TIMEOUT, ByName, Reach, Tier, Tool, ToolError, tool

PortNumber = Annotated[int, Field(ge=1, le=HIGHEST_PORT)]

SHOW = "(list|show|show me)"
WHAT_IS = "(what is|what's|whats)"
PROJECT = "(project {project}|the {project} project)"
STACK = "(stack {stack}|the {stack} stack)"

_CHOICE = re.compile(r"\(([^()]*)\)")


def wordings(*patterns: str) -> tuple[str, ...]:
    """Every reading of "(list|show) (all|) ports". Commas part one pattern from the next."""
    phrases = []
    for pattern in ",".join(patterns).split(","):
        pieces = _CHOICE.split(pattern)
        options = [piece.split("|") if index % 2 else [piece] for index, piece in enumerate(pieces)]
        phrases += [" ".join("".join(choice).split()) for choice in product(*options)]
    return tuple(dict.fromkeys(filter(None, phrases)))


def rule(*patterns: str, **arguments: Any) -> Rule:
    return Rule(wordings(*patterns), arguments=arguments, reply="{summary}")


def told(*texts: str) -> JsonObject:
    """A result in words that serve a person and a model alike, so that nothing is said twice."""
    return {"summary": paragraphs(*texts)}


def without_blanks(result: JsonObject) -> JsonObject:
    return {key: value for key, value in result.items() if value}


def hold_to_approval(context: ToolContext, preview: str) -> None:
    if context.approved is not None and context.approved != preview:
        raise ToolError(
            "The files or the machine have changed since the proposal, so nothing was done. "
            "Ask again for a new one."
        )


@dataclass(frozen=True, slots=True)
class Blueprint:
    function: Callable[..., JsonObject]
    group: str
    keywords: tuple[str, ...]
    by_name: ByName
    rules: tuple[Rule, ...]
    tier: Tier
    changes: bool | None
    timeout: float
    preview: Callable[..., str] | None

    def on(self, machine: Machine, projects: Collection[str]) -> Tool:
        """A keyword with {project} or {stack} in it stands for one with each name."""
        names = {"project": projects, "stack": [stack.name for stack in machine.stacks]}
        keywords = []
        for keyword in self.keywords:
            slot = SLOT.search(keyword)
            keywords += [keyword.replace(slot[0], n) for n in names[slot[1]]] if slot else [keyword]

        def looking(function: Callable[..., Any], /, **arguments: Any) -> Any:
            with Snapshot(machine) as snapshot:
                return function(snapshot, **arguments)

        @wraps(self.function)
        def run(**arguments: Any) -> Any:
            return looking(self.function, **arguments)

        signature = inspect.signature(self.function)
        after_snapshot = list(signature.parameters.values())[1:]
        vars(run)["__signature__"] = signature.replace(parameters=after_snapshot)
        preview = self.preview
        return tool(
            tier=self.tier,
            changes=self.changes,
            reach=Reach.LOCAL,
            role=Role.OPERATOR,
            group=self.group,
            keywords=keywords,
            by_name=self.by_name,
            rules=self.rules,
            timeout=self.timeout,
            preview=(lambda _, arguments: looking(preview, **arguments)) if preview else None,
        )(run)


def declared(
    scope: str,
    keywords: str,
    *rules: Rule,
    by_name: ByName = "all words",
    tier: Tier = Tier.OPEN,
    changes: bool | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    preview: Callable[..., str] | None = None,
) -> Callable[[Callable[..., JsonObject]], Blueprint]:
    """A keyword calls up the whole scope, and any two words of a description call up its tool.

    So keywords are phrases that nobody says of a harbour, a lunch box or a project at work, and
    descriptions avoid such words. A name that is made of them takes ``by_name="never"``.
    """
    group, phrases = f"infra_{scope}", wordings(keywords)
    return lambda function: Blueprint(
        function, group, phrases, by_name, rules, tier, changes, timeout, preview
    )
