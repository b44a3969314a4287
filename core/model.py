"""The port to a language model. It takes masked text and nothing else."""

import re
import secrets
from collections.abc import Generator
from dataclasses import dataclass, field, replace
from typing import Literal, Protocol, TypeAlias

from core.jsontypes import JsonObject
from core.outcomes import Outcome
from core.privacy.spans import Masked


def new_call_id() -> str:
    """Nine letters and digits is the one form of id that every server takes."""
    return secrets.token_hex(5)[:9]


@dataclass(frozen=True, slots=True)
class Reasoning:
    """What a model thought before its calls. Only that model gets it back; nobody is shown it."""

    text: Masked
    signature: str = ""
    """In the provider's own form."""
    author: str = ""
    """A digest of the server and the model."""


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: Masked
    """JSON text as the model wrote it. Calls inside a request always hold a valid object."""
    reasoning: Reasoning | None = field(default=None, repr=False, compare=False)
    """A reply gives it with each of its calls, and a transcript keeps it with the first."""

    @classmethod
    def safe(cls, id: str, name: str, arguments: Masked) -> "ToolCall":
        """With a name that every server takes, whatever was asked for."""
        return cls(id, re.sub(r"[^A-Za-z0-9_-]", "_", name[:64]) or "unnamed", arguments)


@dataclass(frozen=True, slots=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    content: Masked
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""
    """With ``tool_name``, the call that a tool message answers."""
    tool_name: str = ""
    outcome: Outcome | None = None
    """Of the call that a tool message answers."""
    bookmark: str = ""
    """What that tool noted for its later calls. No model reads it."""
    untrusted: bool = False
    """It holds strangers' text, such as a mail's."""
    is_exposed: bool = False
    """Set on a turn's first message, if its model saw such text in the history or a passage."""

    @property
    def reasoning(self) -> Reasoning | None:
        return self.calls[0].reasoning if self.calls else None

    def without_reasoning(self) -> "Message":
        return replace(self, calls=tuple(replace(call, reasoning=None) for call in self.calls))


@dataclass(frozen=True, slots=True)
class ToolSpec:
    name: str
    description: str
    parameters: JsonObject


@dataclass(frozen=True, slots=True)
class ModelRequest:
    messages: tuple[Message, ...]
    max_tokens: int
    tools: tuple[ToolSpec, ...] = ()
    schema: JsonObject | None = None
    """Constrains the reply to this JSON Schema. Never given together with tools."""
    wait_seconds: float = 0
    """The pause before a retry. The adapter makes it, because there a stop can end it."""
    wants_odds: bool = False
    """The reply is a yes or a no. Only for a model that ``gives_odds``."""


@dataclass(frozen=True, slots=True)
class Text:
    """The next piece of the reply. Never the model's reasoning."""

    delta: Masked


@dataclass(frozen=True, slots=True)
class Restart:
    """The text so far turned out to be reasoning: discard it."""


@dataclass(frozen=True, slots=True)
class Finish:
    """The last event of every complete reply."""

    truncated: bool = False
    prompt_tokens: int | None = None
    output_tokens: int | None = None
    cached_tokens: int | None = None
    """Those of the prompt's tokens that the server did not have to read again."""
    prompt_ms: float | None = field(default=None, compare=False)
    """With ``output_ms``, the server's own time for reading and for writing."""
    output_ms: float | None = field(default=None, compare=False)
    odds_of_yes: float | None = None
    """The log-odds of a yes against a no, if the request wanted them."""


ModelEvent: TypeAlias = Text | Restart | ToolCall | Finish


Size: TypeAlias = Literal["small", "medium", "large"]
"""How much is left to a model. A small one writes only what nothing else can word. A large one
is offered every tool. A model of which the provider tells nothing counts as medium."""


@dataclass(frozen=True, slots=True)
class ModelProfile:
    name: str
    window: int
    native_tools: bool
    size: Size = "medium"
    size_reason: str = field(default="", compare=False)
    """For the operator. It completes "because"."""
    gives_odds: bool = False
    """It tells how sure its yes or no is, and Sordino's bars were measured on it."""


@dataclass(frozen=True, slots=True, repr=False)
class Server:
    """Where the proxy finds a model's server."""

    base_url: str
    headers: dict[str, str]


class Model(Protocol):
    def profile(self) -> ModelProfile:
        """What the model is and can do; cheap after the first success. Raises ModelError."""

    def stream(self, request: ModelRequest) -> Generator[ModelEvent, None, None]:
        """One attempt, without retries. Raises ModelError. Closing it abandons the call."""

    def server(self) -> Server:
        """Raises ModelError."""
