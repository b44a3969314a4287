"""Replies on their way out, in order within each conversation."""

from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import Delete, Update, delete, exists, select, update

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.persons import find_person, identity_key
from adapters.store.tables import conversations, outbox, runs
from core.identity import Identity
from core.jsontypes import JsonObject
from core.runs import Run

CLAIM_SECONDS = 6.0


@dataclass(frozen=True, slots=True)
class Parcel:
    id: int
    token: int
    channel: str
    address: JsonObject = field(repr=False)
    run: Run = field(repr=False)
    parts_sent: int
    failures: int
    age_seconds: float


@dataclass(frozen=True, slots=True)
class Owed:
    """A run whose reply a client has yet to acknowledge."""

    run_id: str
    conversation_id: str
    address: JsonObject = field(repr=False)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def claim(
        self, channels: Collection[str], limit: int, busy: Collection[int] = ()
    ) -> list[Parcel]:
        """The first due reply of each conversation. A claim lapses unless it is extended."""
        earlier = outbox.alias("earlier")
        is_behind = exists().where(
            earlier.c.conversation_id == outbox.c.conversation_id,
            earlier.c.channel == outbox.c.channel,
            earlier.c.id < outbox.c.id,
            earlier.c.due_at.is_not(None),
        )
        is_due = outbox.c.due_at <= NOW
        heads = select(outbox.c.id).where(outbox.c.channel.in_(channels), is_due, ~is_behind)
        heads = heads.where(outbox.c.id.not_in(busy))
        with self._database.read() as connection:
            ids = connection.scalars(heads.order_by(outbox.c.due_at).limit(limit)).all()
        if not ids:
            return []
        free = select(outbox.c.id).where(outbox.c.id.in_(ids), is_due)
        taken = (
            update(outbox)
            .where(outbox.c.id.in_(free.with_for_update(skip_locked=True)))
            .values(claim_token=outbox.c.claim_token + 1, due_at=NOW + CLAIM_SECONDS)
            .returning(outbox, (NOW - outbox.c.created_at).label("age"))
        )
        with self._database.write() as connection:
            rows = connection.execute(taken).all()
        return [
            Parcel(
                *(row.id, row.claim_token, row.channel, row.address, Run.model_validate(row.reply)),
                *(row.parts_sent, row.failures, row.age),
            )
            for row in rows
        ]

    def _if_held(self, parcel: Parcel, change: Update | Delete) -> bool:
        held = change.where(outbox.c.id == parcel.id, outbox.c.claim_token == parcel.token)
        with self._database.write() as connection:
            return bool(connection.execute(held).rowcount)

    def extend(self, parcel: Parcel) -> bool:
        return self._if_held(parcel, update(outbox).values(due_at=NOW + CLAIM_SECONDS))

    def advance(self, parcel: Parcel, parts_sent: int) -> bool:
        return self._if_held(parcel, update(outbox).values(parts_sent=parts_sent, failures=0))

    def delivered(self, parcel: Parcel) -> None:
        self._if_held(parcel, delete(outbox))

    def postpone(self, parcel: Parcel, seconds: float | None) -> None:
        """None marks it undeliverable, which frees the conversation's next reply."""
        change = update(outbox).values(
            due_at=None if seconds is None else NOW + seconds,
            failures=outbox.c.failures + 1,
            claim_token=outbox.c.claim_token + 1,
        )
        self._if_held(parcel, change)

    def owed_to(self, recipient: Identity, channel: str) -> list[Owed]:
        """Replies that wait, then runs still to finish: within a conversation, in order."""
        with self._database.read() as connection:
            person = find_person(connection, identity_key(self._database, recipient))
            theirs = conversations.c.person_id == person
            first_open = conversations.c.last_seq - conversations.c.open_runs
            # Read first, so that a run which finishes in between is seen twice and not never.
            unfinished = connection.execute(
                select(runs.c.id, runs.c.conversation_id, runs.c.address)
                .join(conversations)
                .where(theirs, runs.c.seq > first_open, runs.c.channel == channel)
                .order_by(runs.c.seq)
            ).all()
            waiting = connection.execute(
                select(outbox.c.run_id, outbox.c.conversation_id, outbox.c.address)
                .join(conversations)
                .where(theirs, outbox.c.channel == channel)
                .order_by(outbox.c.id)
            ).all()
        return list({row[0]: Owed(*row) for row in [*waiting, *unfinished]}.values())

    def acknowledged(self, run_id: str, channel: str) -> None:
        with self._database.write() as connection:
            connection.execute(
                delete(outbox)
                .where(outbox.c.run_id == run_id, outbox.c.channel == channel)
                .where(outbox.c.approval_id.is_(None))
            )
