"""What a tool that words its own replies gives a watch in their place: values to compare."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from core.jsontypes import Json, JsonObject
from core.tools.context import ToolContext


@dataclass(frozen=True, slots=True, repr=False)
class Value:
    now: bool | float | str
    label: str
    """What the user reads for it. Like the other texts, it may be a Phrase."""
    unit: str = ""
    states: tuple[str, str] | None = None
    """For a yes or no, what is said if it is false and if it is true."""
    is_hidden: bool = False
    """It is private or a stranger's text, so a model does not read it in a reply."""


@dataclass(frozen=True, slots=True, repr=False)
class Observation:
    """Real values. An observer words its subject and its items as safe Markdown."""

    subject: str
    """What was looked at, as a noun: "jellyfin", or "mail from Ann"."""
    values: Mapping[str, Value] = field(default_factory=dict)
    """By short English names, among which a model chooses."""
    items: Mapping[str, str] | None = None
    """The newest entries, such as mails: each one's lasting id, and its line for the user.

    Those of the first observation count as known. A later id that is not known is news.
    """
    memo: Json = None
    """Handed to the next observation: what the words were resolved to, or how far it has read."""
    minutes: int = 5
    """How often it is worth looking, unless the user says."""
    period: str = ""
    """What the values hold for, such as a day. In another one, a condition is news again."""
    is_over: bool = False
    """There is nothing left to look at, so the watch ends."""
    result: Json = None
    """Set if it was made from a tool's own result, whose texts are still to be quoted."""


Observe: TypeAlias = Callable[[ToolContext, JsonObject, Json], Observation]
"""Takes the tool's arguments and the last memo, which is None at first. Raises ToolError.

It changes nothing and asks no model. The context's message is the one that set the watch.
"""
