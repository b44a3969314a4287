"""What the desk's routes take and give."""

import zlib
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from adapters.channels.payloads import Id, MessageText, Payload, on_one_line
from adapters.store.columns import iso_time
from adapters.store.handoffs import Filed, HandoffStatus
from adapters.store.transcripts import Line

_TOPIC_CHARS = 200


class Joining(Payload):
    name: Annotated[str, Field(max_length=60), AfterValidator(on_one_line)] | None = Field(
        None, description="Shown to the visitor, and to other operators"
    )


class Replying(Joining):
    text: MessageText
    client_msg_id: Id | None = Field(None, description="A repeat sends nothing")


class Closing(Payload):
    seen_through: int | None = Field(
        None,
        ge=0,
        lt=2**31,
        description="The last seq read. A later message of the visitor is a 409",
    )


class HandoffSummary(BaseModel):
    id: str
    status: HandoffStatus
    visitor: str | None = Field(description="Null if what is stored cannot be read")
    name: str = Field("", description="As the site vouches for it")
    email: str = Field("", description="As the site vouches for it")
    contact: str = Field("", description="As the visitor typed it")
    note: str = ""
    topic: str = Field("", description="The visitor's first words")
    operator: str | None = Field(None, description="Who has the conversation, or had it last")
    can_reply: bool = False
    created_at: str
    waiting_since: str | None = Field(description="Set while the visitor waits for a reply")
    closed_at: str | None
    version: int = Field(description="Changes whenever the request or its messages may have")


class HandoffMessage(BaseModel):
    from_: Literal["visitor", "assistant", "person"] = Field(alias="from")
    text: str
    name: str | None
    at: str
    seq: int


class HandoffDetails(HandoffSummary):
    messages: list[HandoffMessage]


class HandoffList(BaseModel):
    handoffs: list[HandoffSummary]


class Replied(HandoffSummary):
    run_id: str = Field(description="That of the chat_response which the visitor gets")


def summary_of(filed: Filed) -> HandoffSummary:
    handoff = filed.handoff
    marks = (filed.changed_at, filed.last_seq, filed.lease_token, handoff)
    summary = HandoffSummary(
        id=filed.id,
        status=filed.status,
        visitor=handoff.sender if handoff else None,
        created_at=iso_time(filed.created_at),
        waiting_since=iso_time(filed.waiting_since) if filed.waiting_since else None,
        closed_at=None if filed.closed_at is None else iso_time(filed.closed_at),
        version=zlib.crc32(repr(marks).encode()),
    )
    if handoff is None:
        return summary
    first = next((text for who, text in handoff.transcript if who == "Visitor"), "")
    readable = handoff.model_dump(include={"name", "email", "contact", "note"}) | {
        "topic": first[:_TOPIC_CHARS],
        "operator": handoff.operator and handoff.operator.name,
        "can_reply": handoff.session is not None,
    }
    return summary.model_copy(update=readable)


def details_of(filed: Filed, lines: list[Line]) -> HandoffDetails:
    messages = [
        {"from": line.who.lower(), "text": line.text, "name": line.name}
        | {"at": iso_time(line.at), "seq": line.seq}
        for line in lines
    ]
    return HandoffDetails.model_validate(summary_of(filed).model_dump() | {"messages": messages})
