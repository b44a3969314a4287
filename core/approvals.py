"""Approvals: a tool call that waits for a human, and who may decide it."""

import json
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, computed_field

from core.errors import SordinoError
from core.identity import Identity, Role
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase

_NO_SUCH_REQUEST = Phrase("There is no such request for you to decide.")

Who: TypeAlias = Literal["operator", "user", "owner"]
"""Who may approve. "user" is an operator or the sender, who may also allow the tool for good.
"owner" is the sender alone, and only this once."""


class Approval(BaseModel):
    """The card that people see. It holds real values, so it never goes to a model."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    id: str
    action: str
    arguments: JsonObject
    summary: str
    expires_at: str
    decider: Who
    requested_by: str
    destination: str = ""
    preview: str | None = None
    preview_is_whole: bool = False
    """The preview is all that would be done, so the arguments as a model wrote them add nothing."""

    @computed_field  # type: ignore[prop-decorator]
    @property
    def shown_arguments(self) -> dict[str, str]:
        """Each value as text, for pages: JavaScript would round a long number."""
        return {
            name: value if isinstance(value, str) else _written(value)
            for name, value in self.arguments.items()
            if not self.preview_is_whole
        }

    def as_markdown(self) -> str:
        blocks = [None if self.preview_is_whole else _written(self.arguments), self.preview]
        return visible("\n".join([self.summary, *map(fenced, filter(None, blocks))]))


class Verdict(StrEnum):
    APPROVED = "approved"
    ALLOWED = "allowed"
    """Approved, and the tool may take values out for the rest of the conversation."""
    DENIED = "denied"
    EXPIRED = "expired"
    CANCELLED = "cancelled"

    @property
    def permits(self) -> bool:
        return self in (Verdict.APPROVED, Verdict.ALLOWED)


@dataclass(frozen=True, slots=True, repr=False)
class Decider:
    identity: Identity
    role: Role
    channel: str
    speaks_for_namespace: bool = False
    """A credential that stands for all the users in its namespace, as n8n's does."""
    only_oversees: bool = False
    """At the console, where an operator is nobody's stand-in, not even their own."""


class DecisionRefused(SordinoError):
    """Nothing was changed."""

    code: str


class NoSuchApproval(DecisionRefused):
    """Also when it is somebody else's."""

    code = "not_found"

    def __init__(self, message: str = _NO_SUCH_REQUEST) -> None:
        super().__init__(message)


class NeedsOperator(DecisionRefused):
    code = "needs_operator"


class AlreadySettled(DecisionRefused):
    """Decided, cancelled or expired."""

    code = "already_settled"


def _written(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def fenced(text: str) -> str:
    """As a Markdown code block that the text cannot break out of."""
    fence = "```"
    while fence in text:
        fence *= 2
    return f"{fence}\n{text}\n{fence}"


def visible(text: str) -> str:
    """Spells out the characters that hide or reorder what a reader is asked to approve."""
    return "".join(
        json.dumps(c)[1:-1] if c != "\n" and unicodedata.category(c) in ("Cc", "Cf") else c
        for c in text
    )
