"""The shapes and limits of what callers send over HTTP and Socket.IO."""

from typing import Annotated, Literal, TypeVar
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from adapters.channels.http_error import HttpError
from adapters.store.insights.report import MOST_DAYS, USUAL_DAYS
from core.approvals import Verdict
from core.asking import output_schema
from core.jsontypes import Json, JsonObject, compact, parse, well_formed
from core.language.phrases import Phrase
from core.messages import MAX_MESSAGE_CHARS

MAX_BODY_BYTES = 2 * 2**20
"""Room for the longest message with every character escaped."""
MAX_ID_CHARS = 200
MAX_WAIT_SECONDS = 600
DEFAULT_WAIT_SECONDS = 120
DEFAULT_SESSION = "default"


def within_limit(text: str) -> str:
    if len(text) > MAX_MESSAGE_CHARS:
        why = Phrase(
            "The limit is {limit:,} characters, and this has {length:,}.",
            limit=MAX_MESSAGE_CHARS,
            length=len(text),
        )
        raise HttpError(413, "too_large", why)
    return well_formed(text)


def on_one_line(text: str) -> str:
    return " ".join(well_formed(text).split())


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text


def _known_zone(name: str) -> str:
    """A browser may report none, or one that is newer than our list. Its message still counts."""
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        return ""


def _as_id(value: object) -> object:
    """Workflows pass numbers as ids. An empty id is refused: users would share its history."""
    return str(value) if type(value) is int else value


def _as_schema(value: object) -> object:
    """A field in n8n's list of body parameters is always text."""
    if not isinstance(value, str):
        return value
    try:
        return parse(value) if value.strip() else None
    except ValueError as error:
        raise ValueError(f"not valid JSON: {error}") from None


def _usable(schema: JsonObject | None) -> JsonObject | None:
    return None if schema is None else output_schema.admitted(schema)


LimitedText = Annotated[
    str, AfterValidator(within_limit), Field(json_schema_extra={"maxLength": MAX_MESSAGE_CHARS})
]
MessageText = Annotated[LimitedText, AfterValidator(_not_blank)]
OutputSchema = Annotated[
    JsonObject | None,
    AfterValidator(_usable),
    BeforeValidator(_as_schema, json_schema_input_type=JsonObject | str | None),
]
Id = Annotated[
    str,
    Field(max_length=MAX_ID_CHARS),
    AfterValidator(_not_blank),
    BeforeValidator(
        _as_id, json_schema_input_type=Annotated[str, Field(max_length=MAX_ID_CHARS)] | int
    ),
]
Line = Annotated[str, AfterValidator(on_one_line)]
TimeZone = Annotated[str, Field(max_length=MAX_ID_CHARS), AfterValidator(_known_zone)]
Seconds = Annotated[float, Field(ge=0, le=MAX_WAIT_SECONDS)]


class Payload(BaseModel):
    # A misspelt user_id must not put a message in someone else's conversation.
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)


class Period(Payload):
    days: int = Field(USUAL_DAYS, ge=1, le=MOST_DAYS)


class ChatMessage(Payload):
    text: MessageText
    session_id: Id | None = None
    client_msg_id: Id | None = Field(None, description="A repeat gives the first run.")
    agent: Id | None = Field(None, description="The specialist that should answer.")
    time_zone: TimeZone | None = Field(None, description="The sender's, such as Europe/Berlin.")


class User(Payload):
    """What the caller's own login has verified."""

    email: Id | None = None
    name: Id | None = None


class Speaking(Payload):
    user_id: Id | None = None
    user: User | None = None


class Call(ChatMessage, Speaking):
    wait: Seconds = Field(DEFAULT_WAIT_SECONDS, description="Seconds to wait for the answer.")


class ChatCall(Call):
    input: Json = Field(None, description="Somebody else's text, or any JSON. Never routed.")
    instructions: LimitedText | None = Field(None, description="How to answer, for this turn.")
    output_schema: OutputSchema = Field(None, description="A JSON Schema that `output` will fit.")

    def request_fields(self) -> JsonObject:
        quoted = self.input if isinstance(self.input, str | None) else compact(self.input)
        return {
            "text": self.text,
            "input": quoted or "",
            "instructions": self.instructions or "",
            "output_schema": self.output_schema,
        }


class Decision(Payload):
    decision: Literal["approve", "deny"]
    remember: bool = False
    """Also allow this external tool for the rest of the conversation."""

    @property
    def verdict(self) -> Verdict:
        if self.decision == "deny":
            return Verdict.DENIED
        return Verdict.ALLOWED if self.remember else Verdict.APPROVED


P = TypeVar("P", bound=BaseModel)


def validated(shape: type[P], data: Json) -> P:
    if not isinstance(data, dict):
        raise HttpError(400, "invalid_request", "Send one JSON object.")
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        problems = []
        for problem in error.errors()[:5]:
            what = problem["msg"].removeprefix("Value error, ")
            if problem["type"] == "extra_forbidden":
                known = (field.alias or name for name, field in shape.model_fields.items())
                what = f"no such field (there are: {', '.join(known)})"
            name = well_formed(".".join(map(str, problem["loc"]))[:60])
            problems.append(f"{name}: {what}" if name else what)
        raise HttpError(400, "invalid_request", "; ".join(problems)) from None
