"""What a turn is given and what it leaves behind: the contract between agent, worker and store."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import BinaryIO, Literal, Protocol, TypeAlias

from pydantic import TypeAdapter

from core.approvals import Approval, Verdict
from core.jsontypes import JsonObject
from core.messages import ReplyTo, Request, Retention, Upload
from core.meter import Meter
from core.model import Message, ToolCall
from core.privacy.spans import Masked
from core.privacy.vault import Entry, VaultChanges
from core.prompts import Transcript
from core.runs import Attachment, Run, Source
from core.tools.audit import Ledger
from core.tools.context import Profile

Effect: TypeAlias = Literal["clear", "forget", "details", "stop"]
"""What the store does beyond recording the turn."""


@dataclass(frozen=True, slots=True, repr=False)
class Pending:
    """The approval that the transcript's first open call waits for. The store adds the verdict."""

    approval: Approval
    verdict: Verdict | None = None
    by_operator: bool = False


@dataclass(slots=True, repr=False)
class Task:
    """One specialist's share of a turn."""

    agent: str
    tools: list[str]
    start: int = 0
    """Where its calls begin in the transcript, once it has begun."""
    answer: Masked | None = None
    model: str | None = None
    latency_ms: int | None = None


@dataclass(slots=True, repr=False)
class Progress:
    """The loop's whole state. From a saved one, another worker can go on."""

    messages: list[Message] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    started: str | None = None
    """The id of a call that may have taken effect, and has no result yet."""
    pending: Pending | None = None
    was_declined: bool = False
    last_call_failed: bool = False
    notices: list[str] = field(default_factory=list)
    omissions: list[str] = field(default_factory=list)
    """Notices of what was left out. With any, the run is truncated."""
    sources: list[Source] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def offered(self) -> tuple[str, ...]:
        return tuple(name for task in self.tasks for name in task.tools)

    def open_calls(self) -> list[ToolCall]:
        answered = {message.call_id for message in self.messages}
        return [call for m in self.messages for call in m.calls if call.id not in answered]

    def notify(self, notice: str) -> None:
        if notice and notice not in self.notices:
            self.notices.append(notice)

    def omit(self, notice: str) -> None:
        if notice not in self.omissions:
            self.omissions.append(notice)

    @property
    def told(self) -> list[str]:
        """The run's notices."""
        return [*self.notices, *self.omissions]

    def cite(self, sources: Iterable[Source]) -> None:
        self.sources = list(dict.fromkeys([*self.sources, *sources]))

    def as_json(self) -> JsonObject:
        record: JsonObject = _PROGRESS.dump_python(self, mode="json", exclude_defaults=True)
        return record

    @staticmethod
    def from_json(record: JsonObject) -> "Progress":
        return _PROGRESS.validate_python(record)


_PROGRESS = TypeAdapter(Progress)


@dataclass(frozen=True, slots=True, repr=False)
class Turn:
    run_id: str
    request: Request
    history: tuple[Transcript, ...] = ()
    last_offered: tuple[str, ...] = ()
    """The tools of the turn before."""
    vault: tuple[Entry, ...] = ()
    vault_key: bytes = b""
    vault_numbers: dict[str, int] = field(default_factory=dict)
    cleared_at: int = 0
    """Changes with every /clear."""
    progress: Progress = field(default_factory=Progress)
    trace: JsonObject | None = None
    """What an earlier part of this run has already sent."""
    person: str = ""
    conversation: str = ""
    reply_to: ReplyTo | None = None
    retention: Retention = "standard"
    shows_details: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class TurnResult:
    run: Run
    progress: Progress | None = None
    """Becomes history if the run is done; lets a retry go on if it failed."""
    vault: VaultChanges = field(default_factory=VaultChanges)
    trace: JsonObject | None = None
    effect: Effect | None = None
    meter: Meter = field(default_factory=Meter)


@dataclass(frozen=True, slots=True)
class Stats:
    answered: int
    failed: int
    mean_latency_ms: int | None
    last_model: str | None


class Records(Ledger, Protocol):
    """The store, as one turn sees it: its own conversation and person, and nobody else's."""

    def save(self, progress: Progress, vault: VaultChanges) -> None:
        """Raises if the conversation has passed to another worker, or a call is about to start
        in a turn that its user has stopped. The turn must then end.
        """

    def stats(self) -> Stats: ...

    def last_trace(self) -> JsonObject | None:
        """Of the conversation's latest run that called a model."""

    def export(self) -> JsonObject:
        """All that is stored about the person."""

    def profile(self) -> Profile: ...

    def open_upload(self, upload: Upload) -> BinaryIO: ...

    def link(self, code: str | None) -> str:
        """Without a code, makes one. With one, joins its maker to this person. Gives the reply."""

    def void_link(self, code: str) -> None: ...
