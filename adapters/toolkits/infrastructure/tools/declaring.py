"""Declares the infrastructure tools. Each call gets a new snapshot of the machine."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, update_wrapper
from typing import Annotated, Any

from pydantic import Field

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.known_names import KnownNames
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from adapters.toolkits.infrastructure.tools.rules import Wordings
from adapters.toolkits.infrastructure.wording import glued
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tier, Tool, ToolError, tool

PortNumber = Annotated[int, Field(ge=1, le=HIGHEST_PORT)]


def told(*paragraphs: object) -> JsonObject:
    """A tool's result as a reply, which can go to the user as it is."""
    return {"reply": glued("\n\n", *paragraphs)}


def hold_to_approval(context: ToolContext, preview: str) -> None:
    """Refuses to act if the plan is no longer the one that was approved."""
    if context.approved is not None and context.approved != _shown(context, preview):
        raise ToolError(
            Phrase(
                "The files or the machine have changed since the proposal, so nothing was done. "
                "Ask again for a new one."
            )
        )


def _shown(context: ToolContext, preview: str) -> str:
    """An approval shows its preview as plain text."""
    return context.language.say(preview).replace("`", "")


@dataclass(frozen=True, slots=True)
class Blueprint:
    """A declared tool that is not bound to a machine yet."""

    function: Callable[..., JsonObject]
    wordings: tuple[Wordings, ...]
    preview: Callable[..., str] | None
    options: dict[str, Any]
    """Further arguments of ``tool``."""

    def on(self, machine: Machine, names: KnownNames) -> Tool:
        signature = inspect.signature(self.function)

        def run(context: ToolContext, **arguments: Any) -> JsonObject:
            arguments |= {"context": context} if "context" in signature.parameters else {}
            with Snapshot(machine) as snapshot:
                result = self.function(snapshot, **arguments)
            say = context.language.say
            return {key: say(v) if isinstance(v, Phrase) else v for key, v in result.items()}

        def preview(plan: Callable[..., str], context: ToolContext, arguments: JsonObject) -> str:
            try:
                with Snapshot(machine) as snapshot:
                    return _shown(context, plan(snapshot, **arguments))
            except ToolError as error:
                raise ToolError(context.language.say(error.message)) from None

        # ``tool`` reads the function's own name, docstring and parameters, less the snapshot.
        update_wrapper(run, self.function)
        run.__annotations__ = {**self.function.__annotations__, "context": ToolContext}
        own = [p for p in signature.parameters.values() if p.name not in ("snapshot", "context")]
        first = inspect.Parameter("context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        vars(run)["__signature__"] = signature.replace(parameters=[first, *own])
        known = {"container": names.containers, "project": names.projects, "stack": names.stacks}
        return tool(
            reach=Reach.LOCAL,
            role=Role.OPERATOR,
            known_names=next((known[p.name] for p in own if p.name in known), None),
            rules=[wordings.rule_on(machine, names) for wordings in self.wordings],
            preview=partial(preview, self.preview) if self.preview else None,
            **self.options,
        )(run)


def declared(
    scope: str,
    *wordings: Wordings,
    preview: Callable[..., str] | None = None,
    **options: Any,
) -> Callable[[Callable[..., JsonObject]], Blueprint]:
    """Declares a tool. Unless ``options`` say otherwise, it only reads, and words its own reply."""
    options = {"group": f"infra_{scope}", "tier": Tier.OPEN, "replies": True} | options
    return lambda function: Blueprint(function, wordings, preview, options)
