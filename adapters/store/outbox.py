"""The outbox: stored replies that wait to be delivered."""

from collections.abc import Collection
from dataclasses import dataclass, field

import structlog
from sqlalchemy import Delete, Update, delete, func, select, update

from adapters.store.columns import NOW, if_readable, is_due, parsed
from adapters.store.database import Database
from adapters.store.persons import find_person, identity_key
from adapters.store.tables import conversations, outbox, runs
from core.identity import Identity
from core.jsontypes import Json, JsonObject
from core.messages import Request
from core.runs import Run

CLAIM_SECONDS = 6.0

log = structlog.get_logger()

_IS_DUE = is_due(outbox.c.due_at, outbox.c.delay)
_CLAIMED = {"due_at": NOW + CLAIM_SECONDS, "delay": CLAIM_SECONDS}
_ADDRESS = if_readable(outbox.c.address)
_ENVELOPES = select(
    *outbox.c["id", "conversation_id", "channel"], _ADDRESS, if_readable(runs.c.request)
).outerjoin(runs, runs.c.id == func.coalesce(outbox.c.sent_by_run, outbox.c.run_id))


@dataclass(frozen=True, slots=True, repr=False)
class Envelope:
    """Whose a waiting reply is, and where it goes."""

    id: int
    conversation_id: str
    channel: str
    address: JsonObject
    credential: str


@dataclass(frozen=True, slots=True)
class Parcel:
    id: int
    token: int
    channel: str
    address: JsonObject = field(repr=False)
    run: Run = field(repr=False)
    parts_sent: int
    failures: int
    waited_seconds: float
    """The pauses between its tries, added up. Unlike its age, no clock can falsify that."""


@dataclass(frozen=True, slots=True)
class Owed:
    """A run whose reply a client has yet to acknowledge."""

    run_id: str
    conversation_id: str
    address: JsonObject = field(repr=False)
    is_finished: bool = False


def _credential(stored: Json) -> str:
    request = parsed(Request.model_validate, stored)
    return request.credential if request and request.sender else ""


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, channels: Collection[str]) -> dict[int, bool]:
        """Each reply's id, the oldest first, with whether it is due."""
        query = select(outbox.c.id, _IS_DUE).order_by(outbox.c.id)
        query = query.where(outbox.c.channel.in_(channels), outbox.c.due_at.is_not(None))
        with self._database.read() as connection:
            return {row[0]: row[1] for row in connection.execute(query).all()}

    def envelopes(self, ids: Collection[int]) -> list[Envelope]:
        """An address that cannot be read is empty."""
        with self._database.read() as connection:
            rows = connection.execute(_ENVELOPES.where(outbox.c.id.in_(ids))).all()
        return [
            Envelope(r.id, r.conversation_id, r.channel, r.address or {}, _credential(r.request))
            for r in rows
        ]

    def take(self, ids: Collection[int]) -> list[Parcel]:
        """Claim those that are still due. A claim lapses unless it is extended."""
        free = select(outbox.c.id).where(outbox.c.id.in_(ids), _IS_DUE)
        taken = (
            update(outbox)
            .where(outbox.c.id.in_(free.with_for_update(skip_locked=True)))
            .values(claim_token=outbox.c.claim_token + 1, **_CLAIMED)
            .returning(*outbox.c["id", "claim_token", "channel"], _ADDRESS)
            .returning(if_readable(outbox.c.reply), *outbox.c["parts_sent", "failures", "waited"])
        )
        with self._database.write() as connection:
            rows = connection.execute(taken).all()
        parcels = []
        for id_, token, channel, address, reply, *so_far in rows:
            if run := parsed(Run.model_validate, reply):
                parcels.append(Parcel(id_, token, channel, address, run, *so_far))
            else:
                self.set_aside(id_)
        return parcels

    def set_aside(self, id_: int) -> None:
        """For a row that cannot be read. It stays, and is counted as undeliverable."""
        change = update(outbox).where(outbox.c.id == id_, outbox.c.due_at.is_not(None))
        change = change.values(due_at=None, claim_token=outbox.c.claim_token + 1)
        with self._database.write() as connection:
            rows = connection.execute(change.returning(outbox.c.run_id, outbox.c.channel)).all()
        for run_id, channel in rows:
            log.error("reply_unreadable", run_id=run_id, channel=channel)

    def _if_held(self, parcel: Parcel, change: Update | Delete) -> bool:
        held = change.where(outbox.c.id == parcel.id, outbox.c.claim_token == parcel.token)
        with self._database.write() as connection:
            return bool(connection.execute(held).rowcount)

    def extend(self, parcel: Parcel) -> bool:
        return self._if_held(parcel, update(outbox).values(_CLAIMED))

    def advance(self, parcel: Parcel, parts_sent: int) -> bool:
        return self._if_held(parcel, update(outbox).values(parts_sent=parts_sent, failures=0))

    def delivered(self, parcel: Parcel) -> None:
        self._if_held(parcel, delete(outbox))

    def postpone(self, parcel: Parcel, seconds: float | None) -> None:
        """Sets the next try. None marks it undeliverable, which frees the next reply."""
        change = update(outbox).values(
            due_at=None if seconds is None else NOW + seconds,
            delay=seconds or 0,
            waited=outbox.c.waited + (seconds or 0),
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
                select(runs.c.id, runs.c.conversation_id, if_readable(runs.c.address))
                .join(conversations)
                .where(theirs, runs.c.seq > first_open, runs.c.channel == channel)
                .order_by(runs.c.seq)
            ).all()
            waiting = connection.execute(
                select(outbox.c.run_id, outbox.c.conversation_id, _ADDRESS, outbox.c.id)
                .join(conversations)
                .where(theirs, outbox.c.channel == channel, outbox.c.due_at.is_not(None))
                .order_by(outbox.c.id)
            ).all()
        for row in waiting:
            if not isinstance(row.address, dict):
                self.set_aside(row.id)
        owed: dict[str, Owed] = {}
        for rows, is_finished in ((waiting, True), (unfinished, False)):
            for run_id, conversation, address, *_ in rows:
                if isinstance(address, dict):
                    owed.setdefault(run_id, Owed(run_id, conversation, address, is_finished))
        return list(owed.values())

    def acknowledged(self, run_id: str, channel: str) -> None:
        with self._database.write() as connection:
            connection.execute(
                delete(outbox)
                .where(outbox.c.run_id == run_id, outbox.c.channel == channel)
                .where(outbox.c.approval_id.is_(None))
            )
