"""Declaring a tool: the Tool class, and the decorator that makes one of a function."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, get_type_hints

from pydantic import ConfigDict, create_model
from pydantic_core import to_jsonable_python

from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.model import ToolSpec
from core.routing.rules import Rule
from core.tools.arguments import ArgumentSchema
from core.tools.context import ToolContext
from core.tools.policy import without_arguments

DEFAULT_TIMEOUT = 30.0
DEFAULT_PACE_SECONDS = 5.0
RESULT_TOOL = "get_approval_result"
"""A name that the MCP server keeps for itself."""


class Tier(StrEnum):
    OPEN = "open"
    """Safe to repeat; runs at once."""
    RESTRICTED = "restricted"
    """Paced, runs at most once, and the user is told."""
    CRITICAL = "critical"
    """Can only be proposed; an operator decides."""
    BLOCKED = "blocked"
    """Never offered, never run."""


class Reach(StrEnum):
    LOCAL = "local"
    EXTERNAL = "external"
    """Sends its arguments to an outside service."""


class ToolError(Exception):
    """A failure for the model to read. It may hold personal data: mask it, never log it."""

    def __init__(self, message: str, detail: Json = None) -> None:
        super().__init__()
        self.message = message
        self.detail = detail


class OutcomeUnknown(ToolError):
    """The call was sent and no usable answer came, so it may have taken effect."""


def hold_to_confirmed(context: ToolContext, text: str | None) -> None:
    """Refuses unless the sender has approved this very text. None needs no approval."""
    if text is not None and text != context.approved:
        raise ToolError(
            Phrase("Something has changed since you were asked, so nothing was done. Ask again.")
        )


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: JsonObject
    run: Callable[[ToolContext, JsonObject], Json] = field(repr=False)
    """Takes real values that fit ``parameters``, and returns JSON data."""
    tier: Tier
    reach: Reach
    role: Role
    group: str = ""
    keywords: tuple[str, ...] = ()
    private_fields: tuple[str, ...] = ()
    public_fields: tuple[str, ...] = ()
    """Result fields that name no private person, so that a product's name stays readable."""
    timeout: float = DEFAULT_TIMEOUT
    rules: tuple[Rule, ...] = ()
    destination: str = ""
    """Where an external tool takes its arguments, as the user is told when asked."""
    pace_seconds: float = DEFAULT_PACE_SECONDS
    """The least time between two runs of a restricted tool."""
    bind: Mapping[str, str] = field(default_factory=dict)
    """Arguments that are filled from the sender's verified claims, and hidden from the model."""
    returns: tuple[str, ...] | None = None
    """The only fields of a result that are kept."""
    preview: Callable[[ToolContext, JsonObject], str] | None = field(default=None, repr=False)
    """What a critical tool would change, without changing it."""
    confirm: Callable[[ToolContext, JsonObject], str | None] | None = field(
        default=None, repr=False
    )
    """The real text that the sender, and nobody else, must approve first. None lets it run.

    It changes nothing, and may raise ToolError. The tool then calls ``hold_to_confirmed``.
    """
    question: str = ""
    """What its approval card asks, in place of "Run NAME?"."""
    untrusted: bool = False
    """Its result holds strangers' text, which must not steer a model into any deed."""
    when: Callable[[ToolContext], bool] | None = field(default=None, repr=False)
    """Whether it is offered in this turn. A function that tools share is called once."""
    otherwise: str = ""
    """What a sender is told who asks for it while ``when`` hides it.

    It marks a tool for the sender's own account, which a small model must call when asked to.
    """
    keeps_text: bool = False
    """It stores its arguments to show or obey later, so the guard checks their links now."""
    replies: bool = False
    """Its result's ``reply`` is written for the user, and a small model would only garble it."""
    takes_whole_message: bool = False
    """A request for it names another tool's work, as in "check the rack, and tell me if…".

    It reads the message itself, so it must run without arguments.
    """
    covers: tuple[str, ...] = ()
    """The changing tools whose work that may be. An order for any other is one of its own."""
    examples: tuple[str, ...] = ()
    """A few requests that call for it, in any language."""
    known_names: Callable[[ToolContext], Iterable[str]] | None = field(default=None, repr=False)
    """The things that it can act on now, such as containers. Naming one is evidence for it.

    Asked in most turns, so it must be cheap and not fail. One that tools share is called once.
    """
    rewrites: bool = False
    """It is offered again for a follow-up that asks for other words, as "make it shorter" does."""
    has_work: Callable[[ToolContext], bool] | None = field(default=None, repr=False)
    """Whether it has anything to act on. If not, a small model gets it only when asked for it."""
    stands_in_for: str = ""
    """The built-in tool whose requests it may serve where the sender lacks that one."""
    is_last_resort: bool = False
    """It is called without arguments before a question about the user's affairs is declined.

    It reads the message itself, and its ``reply`` counts if its result says ``"found": true``.
    """
    changes: bool | None = None
    """Whether it alters anything. Unless it is given, that is so in every tier but open."""

    def __post_init__(self) -> None:
        if self.changes is None:
            object.__setattr__(self, "changes", self.tier != Tier.OPEN)

    @cached_property
    def spec(self) -> ToolSpec:
        return ToolSpec(self.name, self.description, without_arguments(self.parameters, self.bind))

    @cached_property
    def schema(self) -> ArgumentSchema:
        return ArgumentSchema(self.parameters)


def tool(
    *,
    tier: Tier,
    reach: Reach,
    role: Role,
    changes: bool | None = None,
    group: str = "",
    examples: Iterable[str] = (),
    known_names: Callable[[ToolContext], Iterable[str]] | None = None,
    keywords: Iterable[str] = (),
    rules: Iterable[Rule] = (),
    private_fields: Iterable[str] = (),
    public_fields: Iterable[str] = (),
    timeout: float = DEFAULT_TIMEOUT,
    preview: Callable[[ToolContext, JsonObject], str] | None = None,
    confirm: Callable[[ToolContext, JsonObject], str | None] | None = None,
    question: str = "",
    untrusted: bool = False,
    when: Callable[[ToolContext], bool] | None = None,
    otherwise: str = "",
    keeps_text: bool = False,
    replies: bool = False,
    destination: str = "",
    pace_seconds: float = DEFAULT_PACE_SECONDS,
) -> Callable[[Callable[..., object]], Tool]:
    """Make a tool of a function: its docstring describes it, and its signature is the schema.

    A parameter of type ToolContext is filled by the guard and hidden from the model.
    """

    def declare(function: Callable[..., object]) -> Tool:
        hints = get_type_hints(function, include_extras=True)
        parameters = inspect.signature(function).parameters
        contexts = [name for name in parameters if hints[name] is ToolContext]
        fields: dict[str, Any] = {
            name: (hints[name], ... if parameter.default is parameter.empty else parameter.default)
            for name, parameter in parameters.items()
            if name not in contexts
        }
        model = create_model(function.__name__, __config__=ConfigDict(extra="forbid"), **fields)
        description = inspect.getdoc(function)
        if not description:
            raise TypeError(f"{function.__name__} needs a docstring: the model reads it")

        def run(context: ToolContext, arguments: JsonObject) -> Json:
            typed = dict(model.model_validate(arguments))
            result = function(**typed, **dict.fromkeys(contexts, context))
            return to_jsonable_python(result, inf_nan_mode="null")

        return Tool(
            name=function.__name__,
            description=description,
            parameters=_without_titles(model.model_json_schema()),
            run=run,
            tier=tier,
            reach=reach,
            role=role,
            changes=changes,
            group=group,
            examples=tuple(examples),
            known_names=known_names,
            keywords=tuple(keywords),
            rules=tuple(replace(rule, tool=function.__name__) for rule in rules),
            private_fields=tuple(private_fields),
            public_fields=tuple(public_fields),
            timeout=timeout,
            preview=preview,
            confirm=confirm,
            question=question,
            untrusted=untrusted,
            when=when,
            otherwise=otherwise,
            keeps_text=keeps_text,
            replies=replies,
            destination=destination,
            pace_seconds=pace_seconds,
        )

    return declare


def _without_titles(schema: Json) -> Json:
    """Titles only repeat the names, and a small model pays for every token."""
    if isinstance(schema, list):
        return [_without_titles(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: _without_titles(value)
        for key, value in schema.items()
        if not (key == "title" and isinstance(value, str))
    }
