"""Declares the infrastructure tools. Each call gets a new snapshot of the machine."""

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
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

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
    """A tool's result as text, which a rule can send to the user as it is."""
    return {"summary": paragraphs(*texts)}


def without_blanks(result: JsonObject) -> JsonObject:
    return {key: value for key, value in result.items() if value}


def hold_to_approval(context: ToolContext, preview: str) -> None:
    """Refuses to act if the plan is no longer the one that was approved."""
    if context.approved is not None and context.approved != preview:
        raise ToolError(
            "The files or the machine have changed since the proposal, so nothing was done. "
            "Ask again for a new one."
        )


@dataclass(frozen=True, slots=True)
class Blueprint:
    """A declared tool that is not bound to a machine yet."""

    function: Callable[..., JsonObject]
    keywords: tuple[str, ...]
    preview: Callable[..., str] | None
    options: dict[str, Any]
    """Further arguments of ``tool``."""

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
            reach=Reach.LOCAL,
            role=Role.OPERATOR,
            keywords=keywords,
            preview=(lambda _, arguments: looking(preview, **arguments)) if preview else None,
            **self.options,
        )(run)


def declared(
    scope: str,
    keywords: str,
    *rules: Rule,
    tier: Tier = Tier.OPEN,
    preview: Callable[..., str] | None = None,
    **options: Any,
) -> Callable[[Callable[..., JsonObject]], Blueprint]:
    """Declares a tool. A keyword offers its whole scope, and two words of its docstring offer it.

    So keywords are phrases that nobody says of a harbour, a lunch box or a project at work, and
    descriptions avoid such words. A name that is made of them takes ``by_name="never"``.
    """
    options |= {"group": f"infra_{scope}", "rules": rules, "tier": tier}
    return lambda function: Blueprint(function, wordings(keywords), preview, options)
