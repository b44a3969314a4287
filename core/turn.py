"""What a turn is given and what it leaves behind: the contract between agent, worker and store."""

from dataclasses import dataclass, field
from typing import Literal, Protocol

from core.jsontypes import JsonObject
from core.messages import Request
from core.model import Message, ToolCall
from core.privacy.vault import Entry, VaultChanges
from core.prompts import Transcript
from core.runs import Run
from core.trace import message_as_json


@dataclass(slots=True)
class Progress:
    """The loop's whole state. From a saved one, another worker can go on."""

    messages: list[Message] = field(default_factory=list)
    started: str | None = None
    """The id of a call that may have taken effect, and has no result yet."""
    notices: list[str] = field(default_factory=list)

    def notify(self, notice: str) -> None:
        if notice and notice not in self.notices:
            self.notices.append(notice)

    def as_json(self) -> JsonObject:
        messages = [message_as_json(message) for message in self.messages]
        return {"messages": messages, "started": self.started, "notices": self.notices}

    @classmethod
    def from_json(cls, record: JsonObject) -> "Progress":
        messages = [
            Message(**message | {"calls": tuple(ToolCall(**c) for c in message.get("calls", ()))})
            for message in record["messages"]
        ]
        return cls(messages, record["started"], record["notices"])


@dataclass(frozen=True, slots=True, repr=False)
class Turn:
    run_id: str
    request: Request
    history: tuple[Transcript, ...] = ()
    vault: tuple[Entry, ...] = ()
    vault_key: bytes = b""
    progress: Progress = field(default_factory=Progress)


@dataclass(frozen=True, slots=True, repr=False)
class TurnResult:
    run: Run
    progress: Progress | None = None
    """Becomes history if the run is done; lets a retry go on if it failed."""
    vault: VaultChanges = field(default_factory=VaultChanges)
    trace: JsonObject | None = None
    effect: Literal["clear", "forget"] | None = None


@dataclass(frozen=True, slots=True)
class Stats:
    answered: int
    failed: int
    mean_latency_ms: int | None
    last_model: str | None


class Records(Protocol):
    """The store, as one turn sees it: its own conversation and person, and nobody else's."""

    def save(self, progress: Progress, vault: VaultChanges) -> None:
        """Raises if the conversation has passed to another worker. The turn must then stop."""

    def stats(self) -> Stats: ...

    def last_trace(self) -> JsonObject | None:
        """Of the conversation's latest run that called a model."""

    def export(self) -> JsonObject:
        """All that is stored about the person."""
