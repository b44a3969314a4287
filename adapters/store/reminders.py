"""Reminders and schedules: rows that become messages when they fall due."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from zoneinfo import ZoneInfo

import structlog
from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    Connection,
    Double,
    Integer,
    Row,
    String,
    Table,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, if_readable, iso_time
from adapters.store.database import Database, new_id
from adapters.store.inbox import Accepted, Inbox
from adapters.store.numbering import count_on, take_turns
from adapters.store.persons import names_of, profile_of
from adapters.store.tables import metadata, owned_by, runs
from core.errors import AccessRevoked, SordinoError
from core.jsontypes import Json
from core.language.phrases import Phrase
from core.messages import Inbound

MAX_REMINDERS = 100
LATE_SECONDS = 120
_BATCH = 200
_SET_BACK_SECONDS = 60
# One that came late may only have met a wrong clock, and is kept in case that is put right.
_DELIVERED, _KEPT_SECONDS = "delivered", 7 * 24 * 3600
_UNREADABLE = "unreadable"

log = structlog.get_logger()

T = TypeVar("T")

reminders = Table(
    "reminders",
    metadata,
    Column("id", String, primary_key=True),
    Column("person_id", String, owned_by("persons"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("due_at", Double, nullable=False, index=True),
    Column("plan", Sealed, nullable=False),
    Column("last_run_id", String),
    # What the clock read when ``due_at`` was worked out.
    Column("counted_at", Double, index=True),
    # Why it no longer falls due, if so.
    Column("set_aside", String),
)

_NOW = select(NOW).scalar_subquery()
_ROWS = select(
    *(if_readable(c) if c is reminders.c.plan else c for c in reminders.c), NOW.label("now")
)
_IS_DUE = (reminders.c.due_at <= _NOW) & (
    reminders.c.set_aside.is_(None)
    | (reminders.c.set_aside == _DELIVERED) & (reminders.c.counted_at < _NOW - _KEPT_SECONDS)
)
_DUE = (
    select(reminders.c.id).where(_IS_DUE).order_by(*reminders.c["due_at", "number"]).limit(_BATCH)
)
# The compare-and-set: of several workers, only the first finds the row still due.
_STILL_DUE = _ROWS.where(reminders.c.id == bindparam("reminder"), _IS_DUE).with_for_update()
_COUNTED_AHEAD = _ROWS.where(reminders.c.counted_at > _NOW + _SET_BACK_SECONDS).limit(_BATCH)


class TooManyReminders(SordinoError):
    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "You have {count} reminders, which is the most. Cancel one first.",
                count=MAX_REMINDERS,
            )
        )


@dataclass(frozen=True, slots=True, repr=False)
class Recurrence:
    label: str
    """Such as "every weekday at 08:30"."""
    rule: str = ""
    """An RRULE with its DTSTART, by the clock on the wall."""
    seconds: float = 0
    """In place of a rule."""


@dataclass(frozen=True, slots=True, repr=False)
class Plan:
    message: Inbound
    """What is sent when it falls due."""
    zone: str
    recurrence: Recurrence | None = None
    is_relative: bool = False
    """Whether its first time was counted from the clock, as "in 20 minutes" and "daily" are."""
    hides_zone: bool = False
    """In a group, which need not learn where the person lives."""


@dataclass(frozen=True, slots=True, repr=False)
class Reminder:
    id: str
    number: int
    due_at: float
    plan: Plan
    has_fired: bool = False


_PLAN = TypeAdapter(Plan)


def _read(row: Row[*tuple[Any, ...]]) -> Reminder | None:
    """None if the row is damaged."""
    with suppress(ValueError, LookupError, OSError):
        plan = _PLAN.validate_python(row.plan)
        ZoneInfo(plan.zone)
        return Reminder(row.id, row.number, row.due_at, plan, row.last_run_id is not None)
    return None


def _tried(work: Callable[..., T], row: Row[*tuple[Any, ...]], *arguments: float) -> T | None:
    """What ``work`` makes of the reminder. None if the row, or its rule, is damaged."""
    with suppress(ValueError, TypeError, OverflowError, StopIteration):
        return work(reminder, *arguments) if (reminder := _read(row)) else None
    return None


def _rows_of(connection: Connection, person: str) -> Sequence[Row[*tuple[Any, ...]]]:
    theirs = _ROWS.where(reminders.c.person_id == person)
    return connection.execute(theirs.order_by(reminders.c.number)).all()


def _waiting(rows: Sequence[Row[*tuple[Any, ...]]]) -> list[Reminder]:
    return [one for row in rows if not row.set_aside and (one := _read(row))]


def _set_aside(connection: Connection, id_: str) -> None:
    this = update(reminders).where(reminders.c.id == id_)
    connection.execute(this, {"set_aside": _UNREADABLE, "counted_at": None})
    log.error("reminder_unreadable", reminder=id_)


def _was_shut_out(connection: Connection, run_id: str | None) -> bool:
    match run_id and connection.scalar(
        select(if_readable(runs.c.reply)).filter(runs.c.id == run_id)
    ):
        case {"error": {"code": AccessRevoked.code}}:
            return True
    return False


class Reminders:
    def __init__(self, database: Database) -> None:
        self._database, self._inbox = database, Inbox(database)

    def now(self) -> float:
        """The time on the database's clock, which decides when a reminder is due."""
        return self._database.now()

    def names_of(self, person: str) -> list[str]:
        with self._database.read() as connection:
            return names_of(connection, person)

    def of(self, person: str) -> list[Reminder]:
        with self._database.read() as connection:
            return _waiting(_rows_of(connection, person))

    def unreadable(self, person: str) -> list[int]:
        """The numbers of those that will not be sent."""
        with self._database.read() as connection:
            rows = (row for row in _rows_of(connection, person) if row.set_aside != _DELIVERED)
        return [row.number for row in rows if row.set_aside or not _read(row)]

    def zone_of(self, person: str) -> str:
        """The time zone that the person has named, or an empty text."""
        with self._database.read() as connection:
            return profile_of(connection, person).time_zone

    def add(self, person: str, once: Sequence[str], due_at: float, plan: Plan) -> Reminder | None:
        """A repeated ``once`` or an equal reminder gives the first, or None if that was sent."""
        id_ = self._database.keyring.digest("reminder", *once)
        with self._database.write() as connection:
            take_turns(connection, person)
            others = _waiting(rows := _rows_of(connection, person))
            for other in others:
                if other.id == id_ or (other.due_at, other.plan) == (due_at, plan):
                    return other
            has_run = connection.scalar(select(runs.c.id).where(runs.c.id == id_))
            if has_run or any(row.id == id_ for row in rows):
                return None
            if len(others) >= MAX_REMINDERS:
                raise TooManyReminders
            number = rows[-1].number + 1 if rows else 1
            row = {"id": id_, "person_id": person, "number": number, "due_at": due_at}
            connection.execute(
                insert(reminders).values(counted_at=NOW),
                row | {"plan": _PLAN.dump_python(plan, mode="json")},
            )
        return Reminder(id_, number, due_at, plan)

    def change(self, old: Reminder, due_at: float, plan: Plan) -> Reminder | None:
        """None if it has fallen due, or was moved or cancelled, since it was read."""
        as_read = (reminders.c.id == old.id, reminders.c.due_at == old.due_at)
        row = {"due_at": due_at, "plan": _PLAN.dump_python(plan, mode="json"), "counted_at": NOW}
        changing = update(reminders).where(*as_read, reminders.c.set_aside.is_(None)).values(row)
        with self._database.write() as connection:
            is_changed = connection.execute(changing).rowcount
        return replace(old, due_at=due_at, plan=plan) if is_changed else None

    def remove(self, person: str, numbers: Sequence[int]) -> None:
        these = (reminders.c.person_id == person, reminders.c.number.in_(numbers))
        with self._database.write() as connection:
            connection.execute(delete(reminders).where(*these))

    def recount(self, count: Callable[[Reminder, float, float], float]) -> None:
        """Mend the due times that were worked out before the clock was set back.

        ``count`` takes a reminder, the time and how far back that is, and gives when it is due.
        """
        with self._database.read() as connection:
            if connection.execute(_COUNTED_AHEAD).first() is None:
                return
        with self._database.write() as connection:
            for row in connection.execute(_COUNTED_AHEAD.with_for_update(skip_locked=True)).all():
                mended = {"counted_at": row.now}
                if row.set_aside:
                    mended["set_aside"] = None if row.due_at > row.now else row.set_aside
                elif due_at := _tried(count, row, row.now, row.counted_at - row.now):
                    mended["due_at"] = due_at
                else:
                    _set_aside(connection, row.id)
                    continue
                connection.execute(update(reminders).where(reminders.c.id == row.id), mended)

    def due(self) -> Sequence[str]:
        with self._database.read() as connection:
            return connection.scalars(_DUE).all()

    def fire(
        self, id_: str, act: Callable[[Reminder, float], tuple[Sequence[Inbound], float | None]]
    ) -> list[Accepted]:
        """``act`` takes it and the time, and gives its messages and when it is next due.

        Wake the conversations afterwards.
        """
        this = reminders.c.id == id_
        with self._database.write() as connection:
            if (row := connection.execute(_STILL_DUE, {"reminder": id_}).first()) is None:
                return []
            if row.set_aside or _was_shut_out(connection, row.last_run_id):
                connection.execute(delete(reminders).where(this))
                return []
            if (outcome := _tried(act, row, row.now)) is None:
                _set_aside(connection, id_)
                return []
            messages, next_at = outcome
            # The first run takes the row's id, by which `add` knows that there was such a row.
            ids = [new_id() if row.last_run_id or n else id_ for n in range(len(messages))]
            fired = update(reminders).where(this).values(last_run_id=ids[-1], counted_at=row.now)
            if next_at is not None:
                connection.execute(fired.values(due_at=next_at))
            elif row.now - row.due_at >= LATE_SECONDS:
                connection.execute(fired.values(set_aside=_DELIVERED))
            else:
                connection.execute(delete(reminders).where(this))
            return [
                self._inbox.accept_within(connection, message, run_id)
                for message, run_id in zip(messages, ids, strict=True)
            ]


def _export(connection: Connection, person: str) -> Json:
    return [
        {
            "number": one.number,
            "text": one.plan.message.request.text,
            "due": iso_time(one.due_at),
            "repeats": one.plan.recurrence and one.plan.recurrence.label,
            "time_zone": one.plan.zone,
        }
        for one in filter(None, map(_read, _rows_of(connection, person)))
    ]


REMINDERS = Belonging(
    (reminders,),
    _export,
    lambda connection, source, target: count_on(connection, reminders.c.number, source, target),
)
