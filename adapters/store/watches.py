"""Watches: rows that one worker at a time leases, checks, and hands back with any notice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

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

from adapters.store.audit import Actor, add_row
from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, if_readable, iso_time, parsed
from adapters.store.database import Database, new_id
from adapters.store.inbox import Accepted, Inbox
from adapters.store.numbering import count_on, take_turns
from adapters.store.persons import names_of
from adapters.store.reminders import Recurrence
from adapters.store.tables import conversations, metadata, owned_by
from core.errors import SordinoError
from core.jsontypes import Json
from core.language.phrases import Phrase
from core.messages import Inbound
from core.tools.audit import Happened
from core.tools.lookups import Judgement, Lookup

MAX_WATCHES = 50
LEASE_SECONDS = 30.0
_SET_BACK_SECONDS = 60

Test: TypeAlias = Literal[
    "above", "below", "at_least", "at_most", "is", "is_not", "changes", "new", "judged"
]

watches = Table(
    "watches",
    metadata,
    Column("id", String, primary_key=True),
    Column("person_id", String, owned_by("persons"), nullable=False, index=True),
    Column("number", Integer, nullable=False),
    Column("tool_key", String, nullable=False),
    # While it is being checked, the end of the lease.
    Column("due_at", Double, nullable=False, index=True),
    # What the clock read when ``due_at`` was worked out.
    Column("counted_at", Double, nullable=False, index=True),
    Column("lease", String),
    Column("plan", Sealed, nullable=False),
    Column("state", Sealed, nullable=False),
)

_NOW = select(NOW).scalar_subquery()
_IS_DUE = (watches.c.due_at <= _NOW) | (watches.c.counted_at > _NOW + _SET_BACK_SECONDS)
_COLUMNS = (
    *watches.c["id", "person_id", "number", "lease", "due_at"],
    *map(if_readable, watches.c["plan", "state"]),
)
# Built once: composing a statement costs more than running it.
_DUE_TOOLS = select(watches.c.tool_key).where(_IS_DUE).distinct()
_LONGEST_DUE = (
    select(watches.c.id)
    .where(_IS_DUE, watches.c.tool_key == bindparam("tool"))
    .where(watches.c.person_id.not_in(bindparam("but_for", expanding=True)))
    .order_by(watches.c.due_at)
    .limit(1)
    .with_for_update(skip_locked=True)
)
_LEASE = (
    update(watches)
    .where(watches.c.id == _LONGEST_DUE.scalar_subquery())
    .values(lease=bindparam("token"), due_at=NOW + LEASE_SECONDS, counted_at=NOW)
    .returning(*_COLUMNS)
)
_AS_LEASED = (
    watches.c.id == bindparam("watch"),
    watches.c.lease == bindparam("token"),
    watches.c.person_id == bindparam("person"),
)
_FREE = update(watches).where(*_AS_LEASED).values(lease=None, counted_at=NOW)
_END = delete(watches).where(*_AS_LEASED)


class TooManyWatches(SordinoError):
    def __init__(self) -> None:
        super().__init__(
            Phrase(
                "You have {count} watches, which is the most. Cancel one first.", count=MAX_WATCHES
            )
        )


@dataclass(frozen=True, slots=True, repr=False)
class Condition:
    test: Test
    name: str = ""
    """Of the value that is tested."""
    operand: bool | float | str = ""


@dataclass(frozen=True, slots=True, repr=False)
class Plan:
    message: Inbound
    """The owner's wish, and where a notice reaches them."""
    lookup: Lookup
    condition: Condition
    recurrence: Recurrence
    zone: str
    subject: str
    awaited: str
    """The condition in words."""


@dataclass(frozen=True, slots=True)
class Flips:
    """How often something has changed since it was last steady, and the checks since then."""

    count: int = 0
    steady: int = 0


@dataclass(frozen=True, slots=True, repr=False)
class State:
    """What the checks so far have found. Of the readings it keeps only digests."""

    holds: bool = False
    digest: str = ""
    known: tuple[str, ...] = ()
    period: str = ""
    memo: Json = None
    judgement: Judgement = field(default_factory=Judgement)
    flips: Flips = field(default_factory=Flips)
    failures: int = 0
    outages: Flips = field(default_factory=Flips)


@dataclass(frozen=True, slots=True, repr=False)
class Watch:
    id: str
    person: str
    number: int
    plan: Plan
    state: State
    lease: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Checked:
    state: State
    next_at: float | None
    """None ends the watch."""
    notice: Inbound | None = None


_PLAN, _STATE = TypeAdapter(Plan), TypeAdapter(State)


def _read(row: Row[*tuple[Any, ...]]) -> Watch | None:
    """None if the row is damaged."""
    plan, state = parsed(_PLAN.validate_python, row.plan), parsed(_STATE.validate_python, row.state)
    if plan is None or state is None:
        return None
    return Watch(row.id, row.person_id, row.number, plan, state, row.lease)


def _rows_of(connection: Connection, person: str) -> Sequence[Row[*tuple[Any, ...]]]:
    theirs = select(*_COLUMNS).where(watches.c.person_id == person)
    return connection.execute(theirs.order_by(watches.c.number)).all()


def _gist(plan: Plan) -> tuple[object, ...]:
    return plan.lookup, plan.condition, plan.subject, plan.message.sender, plan.message.session


class Watches:
    def __init__(self, database: Database) -> None:
        self._database, self._inbox = database, Inbox(database)

    def now(self) -> float:
        return self._database.now()

    def names_of(self, person: str) -> list[str]:
        with self._database.read() as connection:
            return names_of(connection, person)

    def was_cleared(self, conversation: str, since: int) -> bool:
        """Also if it is gone."""
        last_clear = select(conversations.c.history_after).filter_by(id=conversation)
        with self._database.read() as connection:
            return bool(connection.scalar(last_clear) != since)

    def of(self, person: str) -> dict[int, Watch | None]:
        """By number. None for one that is damaged, and is no longer checked."""
        with self._database.read() as connection:
            return {row.number: _read(row) for row in _rows_of(connection, person)}

    def add(self, person: str, plan: Plan, state: State, due_at: float) -> Watch:
        """One that watches the same in the same chat is replaced, and gives it its number."""
        with self._database.write() as connection:
            take_turns(connection, person)
            rows = _rows_of(connection, person)
            number = rows[-1].number + 1 if rows else 1
            readable = filter(None, map(_read, rows))
            if twin := next((one for one in readable if _gist(one.plan) == _gist(plan)), None):
                number = twin.number
                connection.execute(delete(watches).where(watches.c.id == twin.id))
            elif len(rows) >= MAX_WATCHES:
                raise TooManyWatches
            watch = Watch(new_id(), person, number, plan, state)
            row = {"id": watch.id, "person_id": person, "number": number, "due_at": due_at}
            row["tool_key"] = self._database.keyring.digest("tool", plan.lookup.tool)
            row["plan"] = _PLAN.dump_python(plan, mode="json")
            row["state"] = _STATE.dump_python(state, mode="json")
            connection.execute(insert(watches).values(counted_at=NOW), row)
        return watch

    def remove(self, person: str, numbers: Collection[int]) -> None:
        these = (watches.c.person_id == person, watches.c.number.in_(numbers))
        with self._database.write() as connection:
            connection.execute(delete(watches).where(*these))

    def remove_all(self) -> None:
        with self._database.write() as connection:
            connection.execute(delete(watches))

    def make_all_due(self) -> None:
        with self._database.write() as connection:
            connection.execute(update(watches).values(due_at=0))

    def due_tools(self) -> Sequence[str]:
        """The keys of the tools of which a watch is due."""
        with self._database.read() as connection:
            return connection.scalars(_DUE_TOOLS).all()

    def lease(self, tool_key: str, but_for: Collection[str] = ()) -> Watch | None:
        """That tool's watch which has waited longest, unless it is one of these people's."""
        wanted = {"tool": tool_key, "but_for": list(but_for), "token": new_id()}
        with self._database.write() as connection:
            while row := connection.execute(_LEASE, wanted).first():
                if watch := _read(row):
                    return watch
        return None

    def renew(self, held: Collection[Watch]) -> None:
        leased = watches.c.id.in_(one.id for one in held)
        these = update(watches).where(leased, watches.c.lease.in_(one.lease for one in held))
        with self._database.write() as connection:
            connection.execute(these.values(due_at=NOW + LEASE_SECONDS, counted_at=NOW))

    def finish(self, watch: Watch, checked: Checked) -> Accepted | None:
        """Stores the state and queues the notice together. Wake its conversation afterwards.

        Does nothing if the watch was cancelled meanwhile, or has passed to another worker.
        """
        state = _STATE.dump_python(checked.state, mode="json")
        held = {"watch": watch.id, "token": watch.lease, "person": watch.person}
        with self._database.write() as connection:
            if checked.next_at is None:
                is_held = connection.execute(_END, held).rowcount
            else:
                freed = {"state": state, "due_at": checked.next_at}
                is_held = connection.execute(_FREE, held | freed).rowcount
            if not (is_held and (notice := checked.notice)):
                return None
            accepted = self._inbox.accept_within(connection, notice, new_id())
            actor, tool = Actor(str(notice.sender), notice.request.via), watch.plan.lookup.tool
            place = (accepted.conversation_id, accepted.run.run_id)
            outcome = Happened.ERROR if checked.state.failures else Happened.OK
            add_row(self._database, connection, actor, *place, tool, None, outcome, "watch")
        return accepted


def _export(connection: Connection, person: str) -> Json:
    return [
        {
            "number": row.number,
            "text": one.plan.message.request.text,
            "subject": one.plan.subject,
            "tool": one.plan.lookup.tool,
            "arguments": one.plan.lookup.arguments,
            "condition": one.plan.awaited,
            "holds": one.state.holds,
            "noted": one.state.memo,
            "repeats": one.plan.recurrence.label,
            "due": iso_time(row.due_at),
        }
        for row in _rows_of(connection, person)
        if (one := _read(row))
    ]


WATCHES = Belonging(
    (watches,),
    _export,
    lambda connection, source, target: count_on(connection, watches.c.number, source, target),
)
