"""Reminders and schedules: rows that become messages when they fall due."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy import (
    Column,
    Connection,
    Double,
    Integer,
    String,
    Table,
    bindparam,
    delete,
    insert,
    select,
    update,
)

from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, iso_time
from adapters.store.database import Database, new_id
from adapters.store.inbox import Accepted, Inbox
from adapters.store.numbering import count_on, take_turns
from adapters.store.persons import names_of
from adapters.store.tables import metadata, owned_by, runs
from core.errors import AccessRevoked, SordinoError
from core.jsontypes import Json
from core.messages import Inbound

MAX_REMINDERS = 100
_BATCH = 200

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

_DUE = (
    select(reminders.c.id)
    .where(reminders.c.due_at <= select(NOW).scalar_subquery())
    .order_by(reminders.c.due_at, reminders.c.number)
    .limit(_BATCH)
)
# The compare-and-set: of several workers, only the first finds the row still due.
_STILL_DUE = (
    select(reminders, NOW.label("now"))
    .where(reminders.c.id == bindparam("reminder"), reminders.c.due_at <= NOW)
    .with_for_update()
)


class TooManyReminders(SordinoError):
    def __init__(self) -> None:
        super().__init__(
            f"You have {MAX_REMINDERS} reminders, which is the most. Cancel one first."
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


@dataclass(frozen=True, slots=True, repr=False)
class Reminder:
    id: str
    number: int
    due_at: float
    plan: Plan


_PLAN = TypeAdapter(Plan)


def _theirs(connection: Connection, person: str) -> list[Reminder]:
    query = select(reminders).where(reminders.c.person_id == person).order_by(reminders.c.number)
    return [
        Reminder(row.id, row.number, row.due_at, _PLAN.validate_python(row.plan))
        for row in connection.execute(query)
    ]


def _was_shut_out(connection: Connection, run_id: str | None) -> bool:
    reply = run_id and connection.scalar(select(runs.c.reply).where(runs.c.id == run_id))
    return bool(reply and reply["error"] and reply["error"]["code"] == AccessRevoked.code)


class Reminders:
    def __init__(self, database: Database) -> None:
        self._database, self._inbox = database, Inbox(database)

    def now(self) -> float:
        """By the clock that makes rows fall due."""
        with self._database.read() as connection:
            return connection.scalars(select(NOW)).one()

    def names_of(self, person: str) -> list[str]:
        with self._database.read() as connection:
            return names_of(connection, person)

    def of(self, person: str) -> list[Reminder]:
        with self._database.read() as connection:
            return _theirs(connection, person)

    def add(self, person: str, once: Sequence[str], due_at: float, plan: Plan) -> Reminder | None:
        """A repeat of ``once``, or a twin, gives the first. None if that has been delivered."""
        id_ = self._database.keyring.digest("reminder", *once)
        with self._database.write() as connection:
            take_turns(connection, person)
            others = _theirs(connection, person)
            for other in others:
                if other.id == id_ or (other.due_at, other.plan) == (due_at, plan):
                    return other
            if connection.scalar(select(runs.c.id).where(runs.c.id == id_)):
                return None
            if len(others) >= MAX_REMINDERS:
                raise TooManyReminders
            number = others[-1].number + 1 if others else 1
            row = {"id": id_, "person_id": person, "number": number, "due_at": due_at}
            connection.execute(
                insert(reminders), row | {"plan": _PLAN.dump_python(plan, mode="json")}
            )
        return Reminder(id_, number, due_at, plan)

    def remove(self, these: Sequence[Reminder]) -> None:
        with self._database.write() as connection:
            connection.execute(delete(reminders).where(reminders.c.id.in_([r.id for r in these])))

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
            reminder = Reminder(id_, row.number, row.due_at, _PLAN.validate_python(row.plan))
            is_over = _was_shut_out(connection, row.last_run_id)
            messages, next_at = ((), None) if is_over else act(reminder, row.now)
            # The first run takes the row's id, by which `add` knows that there was such a row.
            ids = [new_id() if row.last_run_id or n else id_ for n in range(len(messages))]
            if next_at is None:
                connection.execute(delete(reminders).where(this))
            else:
                onward = {"due_at": next_at, "last_run_id": ids[-1]}
                connection.execute(update(reminders).where(this), onward)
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
        for one in _theirs(connection, person)
    ]


REMINDERS = Belonging(
    (reminders,),
    _export,
    lambda connection, source, target: count_on(connection, reminders.c.number, source, target),
)
