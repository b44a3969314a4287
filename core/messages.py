"""An incoming message, in the one shape that every channel gives it."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from core.identity import Identity, Role
from core.jsontypes import Json, JsonObject

MAX_MESSAGE_CHARS = 100_000

OPERATORS_CHANNEL = "operators"
"""Tells the operators of a request that only they can decide."""
SOCKET_CHANNEL = "socket"
"""Its replies wait until a client comes for them; those of other channels are pushed."""

MCP_SESSION = "mcp"
"""A key's calls over MCP are one conversation, and so have one vault."""

PROXY_JOB = "proxy"

DESK_JOB = "desk"
"""Not the sender's message, but what a person or the desk has said to them."""

ABOUT_THE_QUOTE = "What do you make of this message?"
"""The text of a message that only forwards another. It says nothing of its sender's language."""

Retention = Literal["standard", "short", "vault", "proxy"]
"""Which of the retention periods applies to a conversation."""


class Upload(BaseModel):
    """A file that waits in the store."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    id: str
    name: str = Field(repr=False)
    media_type: str = ""
    size: int
    purpose: str | None = None
    """The name of the intake that is to read it, if the sender chose one."""
    is_speech: bool = False
    is_quoted: bool = False
    """Somebody else's speech, which is data and never an order."""


class Request(BaseModel):
    """What a worker needs to know to answer."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    role: Role
    text: str = ""
    job: str = "chat"
    """What to do: "chat", or the name of a job of the core or of a toolkit."""
    data: Json = None
    """What a job other than chat works on."""
    files: tuple[Upload, ...] = ()
    input: str = ""
    """Somebody else's text to work on. It is masked, and never routed."""
    instructions: str = ""
    output_schema: JsonObject | None = None
    history: tuple[tuple[str, str], ...] | None = None
    """Questions and answers that the caller supplies, in place of the stored ones."""
    agent: str | None = None
    """The agent that the caller asks for."""
    sender_name: str = ""
    """The name that the channel knows the sender by. It is masked from the first message on."""
    claims: dict[str, str] = Field(default_factory=dict)
    """What the channel has verified about the sender, such as ``user.email``."""
    via: str = "http"
    """The channel, for the audit."""
    sender: str = ""
    """The sender's identity. The store fills it in, and ``session`` too."""
    session: str = ""
    scheduled: bool = False
    """Sent by a schedule, in the name of the person who set it."""
    key_id: str | None = None
    """The named key behind the role, which may be revoked while an approval waits."""
    attended: bool = True
    """Whether a human reads the replies, and could answer a request for approval there."""
    in_group: bool = False
    live: bool = False
    """Whether anyone watches the frames."""
    zone: str = ""
    """The time zone that the sender's browser reports."""
    language: str = ""
    """The language tag of the sender's app or browser, such as "da" or "de-CH"."""
    may_hand_off: bool = True
    """False where the widget's "Talk to a person" is switched off."""
    was_handled: bool = False
    """Set on restoring a backup, if the message was taken up after the backup was made."""
    has_stopped: bool = False
    """Set by the store on a /stop that found a message to cancel."""

    @property
    def credential(self) -> str:
        """The key or channel whose share of the workers it uses, whatever user it names."""
        return self.key_id or Identity.parse(self.sender).namespace

    @property
    def may_be_command(self) -> bool:
        """Not for a caller that wants data, gives instructions, or keeps the conversation."""
        is_plain = self.output_schema is None and self.history is None
        return self.job == "chat" and is_plain and not self.instructions.strip()

    def is_command(self, command: str) -> bool:
        return self.may_be_command and self.text.lower().split(maxsplit=2) == command.split()

    @property
    def is_stop(self) -> bool:
        return self.is_command("/stop")

    @property
    def is_erasure(self) -> bool:
        return self.is_command("/forget confirm") and not self.in_group


@dataclass(frozen=True, slots=True)
class ReplyTo:
    """Where the outbox takes the reply. Only that channel reads ``address``."""

    channel: str
    address: JsonObject = field(default_factory=dict, repr=False)


@dataclass(frozen=True, slots=True, repr=False)
class Inbound:
    sender: Identity
    session: str
    """The chat or session. Together with the person it names the conversation."""
    request: Request
    reply_to: ReplyTo | None = None
    """None when the caller collects the run itself."""
    dedupe_key: str | None = None
    """The sender's own id for this message: a repeat gives the first run."""
    retry_failed: bool = False
    """Whether a repeat is the sender's own act: its text must match, and it retries a failure."""
    retention: Retention = "standard"
    replaces: str | None = None
    """The id of the conversation's last run, which its sender has edited or wants answered anew."""
