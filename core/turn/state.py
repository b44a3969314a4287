"""The state of a turn: what it is given, how far it has come, and what it leaves behind."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import BinaryIO, Literal, Protocol, TypeAlias

from pydantic import TypeAdapter

from core.approvals import Approval, Verdict
from core.asking.prompts import NOTHING, Transcript, without_quoted
from core.jsontypes import JsonObject
from core.language.known import Preference
from core.language.ports import Language
from core.messages import ReplyTo, Request, Retention, Upload
from core.meter import Meter
from core.model import Message, ToolCall
from core.outcomes import Outcome
from core.privacy.spans import Masked
from core.privacy.vault import Entry, KeptValue, VaultChanges
from core.runs import Action, Attachment, Decision, Evidence, Run, Source
from core.tools.audit import Ledger
from core.tools.context import Profile

Effect: TypeAlias = Literal["clear", "forget", "details", "stop"]
"""What a command has the store do, beyond recording the turn."""


@dataclass(frozen=True, slots=True, repr=False)
class Pending:
    """The approval that the transcript's first open call waits for. The store adds the verdict."""

    approval: Approval
    verdict: Verdict | None = None
    by_operator: bool = False


@dataclass(frozen=True, slots=True, repr=False)
class Draft:
    """An answer that is not yet delivered: masked text, and what it was made from."""

    text: Masked
    agent: str
    evidence: Evidence = field(default_factory=Evidence)
    """The passages and results that its last request held, after the budget had cut them."""
    sources: tuple[Source, ...] = ()
    """Where that evidence came from."""
    answered: bool = True
    """False for an admission that the answer is not known, and for an offer of questions."""
    suggestions: tuple[str, ...] = ()
    """The FAQ's questions that it offers, in real text."""
    by_model: bool = False
    """Whether a model wrote it, so that it may need checking."""


@dataclass(slots=True, repr=False)
class Task:
    """One specialist's share of a turn."""

    agent: str
    tools: list[str]
    start: int = 0
    """Where its calls begin in the transcript, once it has begun."""
    put_off: list[ToolCall] = field(default_factory=list)
    """Calls that were too many for one round, and that the model has not asked for again."""
    answer: Masked | None = None
    evidence: Evidence = field(default_factory=Evidence)
    sources: tuple[Source, ...] = ()
    model: str | None = None
    latency_ms: int | None = None
    wanted: list[str] = field(default_factory=list)
    """Those of its tools that the message clearly asks for."""
    has_small_model: bool = False
    answered: bool = True
    suggestions: tuple[str, ...] = ()
    by_model: bool = False
    part: Masked = NOTHING
    """If set, its model reads this part of the message, and no other."""

    @property
    def draft(self) -> Draft:
        parts = (self.answer or NOTHING, self.agent, self.evidence, self.sources)
        return Draft(*parts, self.answered, self.suggestions, self.by_model)

    @draft.setter
    def draft(self, draft: Draft) -> None:
        self.answer, self.evidence, self.sources = draft.text, draft.evidence, draft.sources
        self.answered, self.by_model = draft.answered, draft.by_model
        self.suggestions = draft.suggestions


@dataclass(slots=True, repr=False)
class Progress:
    """How far a turn has come. From a saved one, another worker can go on."""

    messages: list[Message] = field(default_factory=list)
    tasks: list[Task] = field(default_factory=list)
    started: str | None = None
    """The id of a call that may have taken effect, and has no result yet."""
    pending: Pending | None = None
    was_declined: bool = False
    decision: Decision | None = None
    actions: dict[str, Action] = field(default_factory=dict)
    """The changing calls, by their ids."""
    notices: list[str] = field(default_factory=list)
    omissions: list[str] = field(default_factory=list)
    """Notices of what was left out. With any, the run is truncated."""
    sources: list[Source] = field(default_factory=list)
    uncited: dict[str, list[Source]] = field(default_factory=dict)
    """The sources of each call's result, to be cited if an answer is made from it."""
    attachments: list[Attachment] = field(default_factory=list)

    @property
    def offered(self) -> tuple[str, ...]:
        return tuple(name for task in self.tasks for name in task.tools)

    @property
    def begun_with(self) -> tuple[str, ...]:
        """The tools of a resumed turn. A rule's call belongs to no task."""
        return self.offered or ((self.pending.approval.action,) if self.pending else ())

    @property
    def last_decision(self) -> Decision | None:
        """None while a request is open, and for one that was cancelled."""
        return _DECISIONS.get(self.pending.verdict) if self.pending else self.decision

    def unanswered(self) -> list[Task]:
        return [task for task in self.tasks if task.answer is None]

    def messages_of(self, task: Task) -> Transcript:
        """The user's message, and the task's own calls and results."""
        asked = replace(self.messages[0], content=task.part) if task.part else self.messages[0]
        return (asked, *without_quoted(self.messages[task.start :]))

    def open_calls(self) -> list[ToolCall]:
        answered = {message.call_id for message in self.messages}
        return [call for m in self.messages for call in m.calls if call.id not in answered]

    def notify(self, notice: str) -> None:
        if notice and notice not in self.notices:
            self.notices.append(notice)

    def omit(self, *notices: str) -> None:
        self.omissions = list(dict.fromkeys(filter(None, [*self.omissions, *notices])))

    def cite(self, sources: Iterable[Source]) -> None:
        self.sources = list(dict.fromkeys([*self.sources, *sources]))

    def word_notices(self, language: Language) -> None:
        """Before they are stored, which makes plain text of a Phrase."""
        self.notices = list(dict.fromkeys(map(language.say, self.notices)))
        self.omissions = list(dict.fromkeys(map(language.say, self.omissions)))

    def reduce_to_history(self) -> None:
        """Drops what only this turn needed, since history is loaded again and again."""
        self.attachments, self.uncited = [], {}
        self.tasks = [
            Task(t.agent, t.tools, t.start, model=t.model, latency_ms=t.latency_ms)
            for t in self.tasks
        ]

    def as_json(self) -> JsonObject:
        record: JsonObject = _PROGRESS.dump_python(self, mode="json", exclude_defaults=True)
        return record

    @staticmethod
    def from_json(record: JsonObject) -> "Progress":
        progress = _PROGRESS.validate_python(record)
        progress.messages = [_with_outcome(message) for message in progress.messages]
        return progress


_PROGRESS = TypeAdapter(Progress)
_DECISIONS: dict[Verdict | None, Decision] = {
    Verdict.APPROVED: "approved",
    Verdict.ALLOWED: "approved",
    Verdict.DENIED: "denied",
    Verdict.EXPIRED: "expired",
}


def _with_outcome(message: Message) -> Message:
    """A result that was stored before outcomes were has only its text to go by."""
    if message.role != "tool" or message.outcome:
        return message
    failed = message.content.startswith('{"error":"')
    return replace(message, outcome=Outcome.ERROR if failed else Outcome.OK)


@dataclass(frozen=True, slots=True, repr=False)
class Turn:
    """A claimed message, with what the store holds of its conversation."""

    run_id: str
    request: Request
    history: tuple[Transcript, ...] = ()
    last_offered: tuple[str, ...] = ()
    """The tools of the turn before."""
    vault: Iterable[Entry] = ()
    kept: tuple[KeptValue, ...] = ()
    """The values that were masked in the person's facts, notes and reminders."""
    vault_key: bytes = b""
    vault_numbers: dict[str, int] = field(default_factory=dict)
    cleared_at: int = 0
    """Changes with every /clear."""
    progress: Progress = field(default_factory=Progress)
    trace: JsonObject | None = None
    """The trace so far, if the run was paused for an approval."""
    person: str = ""
    conversation: str = ""
    reply_to: ReplyTo | None = None
    retention: Retention = "standard"
    shows_details: bool = False
    language: Preference = field(default_factory=Preference)
    is_left_to_a_person: bool = False
    """Its files are read and a command runs, but nothing else."""


@dataclass(frozen=True, slots=True, repr=False)
class TurnResult:
    run: Run
    progress: Progress | None = None
    """Becomes history if the run is done; lets a retry go on if it failed."""
    vault: VaultChanges = field(default_factory=VaultChanges)
    trace: JsonObject | None = None
    effect: Effect | None = None
    meter: Meter = field(default_factory=Meter)
    language: Preference | None = None
    """The person's from now on. None leaves it as it is."""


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

    def call_a_person(self) -> None:
        """Tells the operators that the visitor wants one. Safe to repeat. Raises Throttled."""

    def last_trace(self) -> JsonObject | None:
        """Of the conversation's latest run that called a model."""

    def export(self) -> JsonObject:
        """All that is stored about the person."""

    def profile(self) -> Profile: ...

    def open_upload(self, upload: Upload) -> BinaryIO: ...

    def holdings(self) -> tuple[list[str], dict[str, int]]:
        """The person's identities, and how much of each kind is stored about them."""

    def link(self, argument: str) -> str:
        """Takes one step of /link, and gives the reply."""

    def unlink(self, name: str) -> str: ...

    def void_link(self, code: str) -> None: ...
