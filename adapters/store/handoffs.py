"""Visitors' requests for a person, and reading them. takeover.py changes them."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict
from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    Row,
    Select,
    String,
    Table,
    delete,
    func,
    select,
)

from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, if_readable, parsed
from adapters.store.database import Database, is_id
from adapters.store.tables import conversations, metadata, outbox, owned_by
from adapters.store.transcripts import Line, lines_of
from core.jsontypes import Json
from core.messages import Retention

MOST_OPEN_LISTED = 500
MOST_CLOSED_LISTED = 50

HandoffStatus: TypeAlias = Literal["waiting", "missed", "taken", "closed"]

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", String, primary_key=True),
    Column("person_id", String, owned_by("persons"), nullable=False, index=True),
    Column("dedupe_key", String, nullable=False, unique=True),
    Column("content", Sealed, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    Column("closed_at", Double, index=True),
    # No foreign key: a request with a contact outlives its conversation.
    Column("conversation_id", String, index=True),
    Column("changed_at", Double, index=True),
    # Since when the visitor has waited for a person's word, and when they were told of none.
    Column("waiting_since", Double),
    Column("missed_at", Double),
    # Null while the assistant has the conversation.
    Column("taken_at", Double),
    # A person's first reply.
    Column("answered_at", Double),
)

IS_OPEN = handoffs.c.closed_at.is_(None)
FILED = select(
    *(column for column in handoffs.c if column.name != "content"),
    if_readable(handoffs.c.content),
    *conversations.c["last_seq", "lease_token"],
).outerjoin(conversations, conversations.c.id == handoffs.c.conversation_id)


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Operator(_Stored):
    """Whoever answers at the desk."""

    name: str
    is_own_name: bool = True
    """Otherwise it is that of a key, and the visitor is not shown it."""
    chat: int | None = None
    """Their private chat, if they answer from there."""

    @property
    def shown_name(self) -> str | None:
        return self.name if self.is_own_name else None


class Handoff(_Stored):
    sender: str
    session: str | None = None
    """None in a request that an earlier release stored, which has no chat to answer in."""
    retention: Retention = "short"
    language: str = ""
    """The tag of the visitor's browser."""
    name: str = ""
    email: str = ""
    """Both as the site vouches for them."""
    contact: str = ""
    """As the visitor typed it: nobody has verified it."""
    note: str = ""
    transcript: list[tuple[Literal["Visitor", "Assistant", "Person"], str]] = []
    """A copy from the time of asking, for when the conversation has expired."""
    attempt: str = ""
    operator: Operator | None = None
    """Who has the conversation, or had it last."""
    # Each is a run's seq: where the desk begins and stops reading, and where each step came.
    after_seq: int = 0
    through_seq: int | None = None
    """The desk reads no further, once the request is closed."""
    asked_seq: int = 0
    taken_seq: int = 0
    answered_seq: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class Filed:
    """A stored request for a person, with the state of its conversation."""

    id: str
    person_id: str
    conversation_id: str | None
    handoff: Handoff | None
    """None if it cannot be read."""
    created_at: float
    changed_at: float
    closed_at: float | None
    waiting_since: float | None
    missed_at: float | None
    taken_at: float | None
    answered_at: float | None
    last_seq: int | None
    """None if the conversation is gone."""
    lease_token: int | None
    """Changes with every turn and every erasure."""

    @classmethod
    def of(cls, row: Row[*tuple[Any, ...]]) -> "Filed":
        fields = row._asdict()
        fields["handoff"] = parsed(Handoff.model_validate, row.content)
        return cls(**{name: fields[name] for name in cls.__dataclass_fields__})

    @property
    def status(self) -> HandoffStatus:
        if self.closed_at is not None:
            return "closed"
        if self.taken_at is not None:
            return "taken"
        return "waiting" if self.missed_at is None else "missed"


class Handoffs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent(self) -> list[Filed]:
        """Those that are open, the oldest first, and then those that were closed last."""
        newest = FILED.where(IS_OPEN).order_by(handoffs.c.changed_at.desc()).limit(MOST_OPEN_LISTED)
        closed = FILED.where(~IS_OPEN).order_by(handoffs.c.closed_at.desc())
        still_open = sorted(self._read(newest), key=lambda filed: filed.created_at)
        return still_open + self._read(closed.limit(MOST_CLOSED_LISTED))

    def count_waiting(self) -> int:
        """The open requests, less those in which a person has had the last word."""
        is_owed = handoffs.c.taken_at.is_(None) | handoffs.c.waiting_since.is_not(None)
        with self._database.read() as connection:
            return connection.scalars(select(func.count()).where(IS_OPEN, is_owed)).one()

    def one(self, handoff_id: str) -> Filed | None:
        return self._first(handoffs.c.id == handoff_id) if is_id(handoff_id) else None

    def open_in(self, conversation: str) -> Filed | None:
        return self._first(IS_OPEN, handoffs.c.conversation_id == conversation)

    def changed_within(self, seconds: float) -> list[Filed]:
        recent = FILED.where(handoffs.c.changed_at > NOW - seconds)
        return self._read(recent.order_by(handoffs.c.changed_at))

    def lines(self, filed: Filed) -> list[Line]:
        """The conversation as it stands, or else the copy that came with the request."""
        if (handoff := filed.handoff) is None:
            return []
        with self._database.read() as connection:
            span = (handoff.after_seq, handoff.through_seq)
            live = lines_of(connection, filed.conversation_id or "", *span)
        if live and handoff.asked_seq:
            return live
        # A reply to an expired conversation has begun a new one, in which nothing was asked.
        return [Line(who, text, filed.created_at) for who, text in handoff.transcript] + live

    def _first(self, *which: ColumnElement[bool]) -> Filed | None:
        return next(iter(self._read(FILED.where(*which))), None)

    def _read(self, query: Select[*tuple[Any, ...]]) -> list[Filed]:
        with self._database.read() as connection:
            return [Filed.of(row) for row in connection.execute(query)]


def expire_handoffs(connection: Connection, seconds: float) -> set[str]:
    """Delete those closed that long ago, with any unsent notice. Returns whose they were."""
    is_old = handoffs.c.closed_at < NOW - seconds
    connection.execute(
        delete(outbox).where(outbox.c.run_id.in_(select(handoffs.c.id).where(is_old)))
    )
    return set(connection.scalars(delete(handoffs).where(is_old).returning(handoffs.c.person_id)))


def _export(connection: Connection, person: str) -> Json:
    """What a person replied is in the conversation, which is exported too."""
    theirs = select(if_readable(handoffs.c.content)).filter_by(person_id=person)
    return [
        content
        and {
            name: content.get(name)
            for name in ("sender", "name", "email", "contact", "note", "transcript")
        }
        for content in connection.scalars(theirs.order_by(handoffs.c.created_at))
    ]


HANDOFFS = Belonging((handoffs,), _export)
