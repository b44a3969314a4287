"""Limits that hold across all processes: on a tool, a person and a visitor's address."""

import math
from dataclasses import dataclass

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Double,
    String,
    Table,
    bindparam,
    case,
    delete,
    func,
    select,
    update,
)

from adapters.store.columns import NOW, is_due
from adapters.store.database import Database
from adapters.store.tables import conversations, metadata, paces, persons
from core.errors import Throttled
from core.language.phrases import Phrase

_MINUTE = 60.0
_HOUR = 3600.0
_BACKLOG_RETRY_SECONDS = 10.0

# Owned by nobody, so that /forget or a new session gives no new allowance.
allowances = Table(
    "allowances",
    metadata,
    Column("holder_key", String, primary_key=True),
    Column("booked_until", Double, nullable=False),
)


def _still_booked(until: ColumnElement[float], window: float) -> ColumnElement[float]:
    return case((~is_due(until, window), until), else_=NOW)


# Each message books its share of a minute; one that would be booked too far ahead is refused.
_BOOK = (
    update(persons)
    .where(persons.c.id == bindparam("person"))
    .values(booked_until=_still_booked(persons.c.booked_until, _MINUTE) + bindparam("share"))
    .returning(persons.c.booked_until - NOW)
)
_BACKLOG = select(func.sum(conversations.c.open_runs)).where(
    conversations.c.person_id == bindparam("person"), conversations.c.open_runs > 0
)


@dataclass(frozen=True, slots=True)
class SenderLimits:
    """A person's rate limit, and the most of their messages that may wait. 0 is no limit."""

    per_minute: int = 0
    backlog: int = 0

    def charge(self, connection: Connection, person: str) -> None:
        """After the message was queued. Raises Throttled, which undoes the transaction."""
        if self.per_minute:
            booking = {"person": person, "share": _MINUTE / self.per_minute}
            # Rounded, or the last message of a full burst could be refused by a hair.
            if (early := round(connection.scalars(_BOOK, booking).one() - _MINUTE, 2)) > 0:
                why = Phrase(
                    "That was more than {limit} messages in a minute. "
                    "Please send it again in {seconds} seconds.",
                    limit=self.per_minute,
                    seconds=math.ceil(early),
                )
                raise Throttled(why, early)
        if self.backlog and connection.scalars(_BACKLOG, {"person": person}).one() > self.backlog:
            why = Phrase(
                "I still have {limit} of your messages to answer. "
                "Please send this one again when I have caught up.",
                limit=self.backlog,
            )
            raise Throttled(why, _BACKLOG_RETRY_SECONDS)


def reserve_pace(database: Database, tool: str, pace: float, longest_wait: float) -> float | None:
    """Books the tool's next call. Gives the seconds to wait, or None if that would be too long."""
    horizon = longest_wait + pace
    booking = (
        database.insert(paces)
        .values(tool=tool, booked_until=NOW + pace)
        .on_conflict_do_update(
            index_elements=[paces.c.tool],
            set_={"booked_until": _still_booked(paces.c.booked_until, horizon) + pace},
            where=_still_booked(paces.c.booked_until, horizon) <= NOW + longest_wait,
        )
        .returning(paces.c.booked_until - NOW)
    )
    with database.write() as connection:
        ahead = connection.scalar(booking)
    return None if ahead is None else max(ahead - pace, 0.0)


class Allowances:
    """So many an hour of something, for an address or whoever else holds the allowance."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def charge(self, what: str, holder: str, per_hour: int) -> None:
        with self._database.write() as connection:
            self.charge_within(connection, what, holder, per_hour)

    def charge_within(self, connection: Connection, what: str, holder: str, per_hour: int) -> None:
        """Raises Throttled, which undoes the transaction. 0 is no limit."""
        if not per_hour:
            return
        key, share = self._database.keyring.digest("allowance", what, holder), _HOUR / per_hour
        booking = (
            self._database.insert(allowances)
            .values(holder_key=key, booked_until=NOW + share)
            .on_conflict_do_update(
                index_elements=[allowances.c.holder_key],
                set_={"booked_until": _still_booked(allowances.c.booked_until, _HOUR) + share},
            )
            .returning(allowances.c.booked_until - NOW)
        )
        if (early := round(connection.scalars(booking).one() - _HOUR, 2)) > 0:
            minutes = math.ceil(early / _MINUTE)
            wait = Phrase("a minute", "{n} minutes", n=minutes)
            why = Phrase(
                "The limit on {what} is {limit} an hour. Please try again in {wait}.",
                what=what,
                limit=per_hour,
                wait=wait,
            )
            raise Throttled(why, early)

    def expire(self) -> None:
        """An allowance that is whole again needs no row."""
        with self._database.write() as connection:
            connection.execute(delete(allowances).where(is_due(allowances.c.booked_until, _HOUR)))
