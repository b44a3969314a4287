"""Visitors' requests to talk to a person. No model or worker has a part in them."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict
from sqlalchemy import (
    Column,
    Connection,
    Double,
    Select,
    String,
    Table,
    Update,
    delete,
    exc,
    select,
    update,
)

from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, if_readable, parsed
from adapters.store.database import Database, is_id, new_id
from adapters.store.inbox import add_conversation, session_key_of
from adapters.store.limits import Allowances
from adapters.store.persons import IN_SESSION, identity_key, person_for
from adapters.store.posting import post_reply
from adapters.store.tables import conversations, metadata, outbox, owned_by
from core.approvals import fenced, visible
from core.identity import Identity
from core.jsontypes import Json
from core.language.english.language import ENGLISH
from core.language.phrases import Phrase
from core.language.ports import Language
from core.messages import OPERATORS_CHANNEL, Retention
from core.runs import Run, Status

HANDOFFS_PER_HOUR = 5
MOST_CLOSED_LISTED = 50
_TOLD_CHARS = 6000
_SPEAKERS = {"Visitor": Phrase("Visitor"), "Assistant": Phrase("Assistant")}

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
# The operators' own chat messages that tell of a request. They hold nothing of the visitor.
handoff_notices = Table(
    "handoff_notices",
    metadata,
    Column("message_key", String, primary_key=True),
    Column("handoff_id", String, nullable=False),
    Column("created_at", Double, nullable=False),
)
_FILED = select(*handoffs.c["id", "created_at", "closed_at"], if_readable(handoffs.c.content))


class Handoff(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    sender: str
    contact: str
    """As the visitor typed it: nobody has verified it."""
    note: str = ""
    transcript: list[tuple[Literal["Visitor", "Assistant"], str]]

    def as_markdown(self, language: Language) -> str:
        say = language.say
        # Indented, so that nobody can write a line in the other's name.
        said = (
            f"{say(_SPEAKERS[who])}: " + "\n  ".join(text.splitlines())
            for who, text in self.transcript
        )
        lines = "\n".join(said)
        if len(lines) > _TOLD_CHARS:
            lines = "…" + lines[-_TOLD_CHARS:]
        parts = {
            Phrase("Contact"): visible(self.contact),
            Phrase("Note"): self.note,
            Phrase("Conversation"): lines,
            _SPEAKERS["Visitor"]: visible(self.sender),
        }
        blocks = [f"{say(title)}:\n{fenced(text)}" for title, text in parts.items() if text]
        heading = say(Phrase("A visitor asks to talk to a person."))
        return "\n".join([f"**{heading}**", *blocks])


@dataclass(frozen=True, slots=True, repr=False)
class Filed:
    id: str
    handoff: Handoff | None
    """None if it cannot be read."""
    created_at: float
    closed_at: float | None


class Handoffs:
    def __init__(self, database: Database, language: Language = ENGLISH) -> None:
        """The operators are told in ``language``."""
        self._database, self._language = database, language

    def add(
        self, handoff: Handoff, session: str, retention: Retention, attempt: str, holder: str
    ) -> str:
        """Store it and tell the operators, once for each ``attempt``. Returns its id.

        It counts against the allowance of ``holder``, and so may raise Throttled.
        """
        key = self._database.keyring.digest("handoff", handoff.sender, attempt)
        try:
            return self._add(handoff, session, retention, key, holder)
        except exc.IntegrityError:
            # Another gateway stored the same request, or its person, first.
            return self._add(handoff, session, retention, key, holder)

    def _add(self, handoff: Handoff, session: str, retention: str, key: str, holder: str) -> str:
        database, sender = self._database, Identity.parse(handoff.sender)
        session_key = session_key_of(database, sender, session)
        with database.write() as connection:
            if first := connection.scalar(select(handoffs.c.id).filter_by(dedupe_key=key)):
                return str(first)
            what = Phrase("requests for a person")
            Allowances(database).charge_within(connection, what, holder, HANDOFFS_PER_HOUR)
            person = person_for(database, connection, sender)
            touch = update(conversations).where(*IN_SESSION).values(active_at=NOW)
            place = {"key": identity_key(database, sender), "session": session_key}
            conversation = connection.scalar(
                touch.returning(conversations.c.id), place
            ) or add_conversation(connection, person, session_key + place["key"], retention)

            run = Run(
                run_id=new_id(), status=Status.DONE, response=handoff.as_markdown(self._language)
            )
            row = {"id": run.run_id, "person_id": person, "dedupe_key": key}
            content = {"content": handoff.model_dump(mode="json")}
            connection.execute(handoffs.insert().values(created_at=NOW), row | content)
            post_reply(connection, conversation, OPERATORS_CHANNEL, {}, run)
        return run.run_id

    def recent(self) -> list[Filed]:
        """All that are open, the oldest first, and then those that were closed last."""
        still_open = _FILED.where(handoffs.c.closed_at.is_(None)).order_by(handoffs.c.created_at)
        closed = _FILED.where(handoffs.c.closed_at.is_not(None))
        closed = closed.order_by(handoffs.c.closed_at.desc()).limit(MOST_CLOSED_LISTED)
        return self._read(still_open) + self._read(closed)

    def one(self, handoff_id: str) -> Filed | None:
        found = self._read(_FILED.where(handoffs.c.id == handoff_id)) if is_id(handoff_id) else []
        return next(iter(found), None)

    def _read(self, query: Select[*tuple[Any, ...]]) -> list[Filed]:
        with self._database.read() as connection:
            return [
                Filed(id_, parsed(Handoff.model_validate, content), created_at, closed_at)
                for id_, created_at, closed_at, content in connection.execute(query)
            ]

    def close(self, handoff_id: str) -> bool:
        """Mark it as dealt with. False if no such request is open."""
        return self._change(handoff_id, update(handoffs).filter_by(closed_at=None), NOW)

    def reopen(self, handoff_id: str) -> bool:
        return self._change(handoff_id, update(handoffs), None)

    def _change(self, handoff_id: str, change: Update, closed_at: object) -> bool:
        if not is_id(handoff_id):
            return False
        change = change.filter_by(id=handoff_id).values(closed_at=closed_at)
        with self._database.write() as connection:
            return bool(connection.execute(change).rowcount)


def expire_handoffs(connection: Connection, seconds: float) -> set[str]:
    """Delete those closed that long ago, with any unsent notice. Returns whose they were."""
    is_old = handoffs.c.closed_at < NOW - seconds
    connection.execute(
        delete(outbox).where(outbox.c.run_id.in_(select(handoffs.c.id).where(is_old)))
    )
    return set(connection.scalars(delete(handoffs).where(is_old).returning(handoffs.c.person_id)))


def _export(connection: Connection, person: str) -> Json:
    theirs = select(if_readable(handoffs.c.content)).filter_by(person_id=person)
    return list(connection.scalars(theirs.order_by(handoffs.c.created_at)))


HANDOFFS = Belonging((handoffs,), _export)
