"""A run: one accepted message and what became of it, in its public shape."""

from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field

from core.approvals import Approval
from core.errors import TurnError
from core.jsontypes import Json, JsonObject
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language
from core.outcomes import Outcome

Decision: TypeAlias = Literal["approved", "denied", "expired"]

PERSON = "person"
"""In place of an agent's name: an operator wrote the reply."""
HANDOFF = "handoff"
"""Likewise: Sordino's own words about a request for a person, or its silence."""

CUT_ANSWER_NOTICE = Phrase("The answer was cut off at the model's length limit.")


class Status(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    AWAITING_APPROVAL = "awaiting_approval"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


class _Shape(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class RunError(_Shape):
    code: str
    message: str
    retryable: bool


class Attachment(_Shape):
    name: str
    media_type: str
    data: str
    """The file, in base64."""


class Source(_Shape):
    title: str
    url: str | None = None
    location: str | None = None
    """Within it, such as "page 3"."""

    @property
    def is_mail(self) -> bool:
        return self.title.lower().endswith(".eml")


class Tokens(_Shape):
    """As the model's server counted them, or else estimated."""

    prompt: int = 0
    output: int = 0


class Action(_Shape):
    """A call to a tool that changes something."""

    name: str
    outcome: Outcome


class ToolResult(_Shape):
    name: str
    content: str


class Evidence(_Shape):
    """The passages and results that the model's last request held, masked and cut as they were."""

    passages: tuple[str, ...] = ()
    results: tuple[ToolResult, ...] = ()

    def __add__(self, other: "Evidence") -> "Evidence":
        passages = tuple(dict.fromkeys(self.passages + other.passages))
        return Evidence(passages=passages, results=self.results + other.results)


class Metadata(_Shape):
    agent: str | None = None
    author: str | None = None
    """The name of the person who wrote the reply, if they gave one."""
    model: str | None = None
    latency_ms: int | None = None
    pii_detected: bool = False
    sources: list[Source] = Field(default_factory=list)
    answered: bool = True
    """False when the reply says that it does not know, or only offers questions to choose from."""
    suggestions: list[str] = Field(default_factory=list)
    """The FAQ's questions that the reply offers. Sending one gets its answer."""
    truncated: bool = False
    """Whether a part of the request, of what was read or of the answer was left out."""
    decision: Decision | None = None
    """On the turn's last request for approval."""
    actions: list[Action] = Field(default_factory=list)
    specialists: list[JsonObject] = Field(default_factory=list)
    """Under an orchestrator, each one's ``agent``, ``model`` and ``latency_ms``."""
    tokens: Tokens = Tokens()
    masked_text: str | None = None
    """The user's message as the model read it."""
    evidence: Evidence | None = None
    """Only on a streaming channel, and never for a guest."""
    language: str | None = None
    """The code of the language that the turn used."""
    show_details: bool = False
    """Whether the user has asked, with /details, to be shown these figures."""


class Run(_Shape):
    run_id: str
    status: Status
    response: str = ""
    notices: list[str] = Field(default_factory=list)
    approval: Approval | None = None
    error: RunError | None = None
    output: Json = None
    attachments: list[Attachment] = Field(default_factory=list)
    metadata: Metadata = Field(default_factory=Metadata)

    @property
    def finished(self) -> bool:
        """Whether there is a reply. One that awaits approval will be followed by another."""
        return self.status not in (Status.QUEUED, Status.RUNNING)

    @property
    def is_by_a_person(self) -> bool:
        return self.metadata.agent == PERSON

    @property
    def is_silent(self) -> bool:
        """Whether it has no reply to send, as a message that was left to a person has none."""
        return self.metadata.agent == HANDOFF and not self.response

    def silenced(self) -> "Run":
        """Only what it has done and cost stays."""
        kept = self.metadata.model_dump(include={"actions", "tokens", "language"})
        return Run(run_id=self.run_id, status=Status.DONE, metadata=Metadata(agent=HANDOFF, **kept))

    @classmethod
    def failed(cls, run_id: str, error: TurnError, language: Language = ENGLISH) -> "Run":
        message = language.say(error.message)
        cause = RunError(code=error.code, message=message, retryable=error.retryable)
        metadata = Metadata(language=language.code)
        return cls(
            run_id=run_id, status=Status.FAILED, response=message, error=cause, metadata=metadata
        )

    @classmethod
    def stopped(cls, run_id: str, language: Language = ENGLISH) -> "Run":
        response = language.say(Phrase("You stopped this answer."))
        metadata = Metadata(language=language.code)
        return cls(run_id=run_id, status=Status.CANCELLED, response=response, metadata=metadata)

    def as_json(self) -> JsonObject:
        return self.model_dump(mode="json")
