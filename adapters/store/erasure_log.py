"""The log of erasures, which open pages poll and a restore applies again. It holds only hashes."""

import os
from collections.abc import Collection
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Literal

import structlog
from filelock import FileLock
from pydantic import TypeAdapter
from sqlalchemy import Column, Connection, Integer, String, Table, delete, func, insert, select

from adapters.store.database import Database
from adapters.store.tables import metadata

_NUMBERING_LOCK = 0x45524153

log = structlog.get_logger()

erasures = Table(
    "erasures",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("subject_key", String, nullable=False, unique=True),
    Column("length", Integer, nullable=False),
    Column("person_id", String, nullable=False),
    Column("times", Integer, nullable=False),
    sqlite_autoincrement=True,
)


@dataclass(frozen=True, slots=True)
class Logged:
    """The latest erasure of one identity or value."""

    kind: Literal["identity", "value"]
    subject_key: str
    """The identity's ``identity_key``, or the value's ``value_key``."""
    length: int = 0
    """Of a value's search form, so that a text can be searched for its hash."""
    person_id: str = ""
    """Whom an identity pointed to."""
    times: int = 1
    """How often it was erased. Unlike a clock, this tells for sure whether a backup is older."""


_COPY = TypeAdapter(list[Logged])


def log_erasures(database: Database, connection: Connection, done: Collection[Logged]) -> None:
    earlier = select(erasures.c.subject_key, erasures.c.times)
    earlier = earlier.where(erasures.c.subject_key.in_([one.subject_key for one in done]))
    times = {row.subject_key: row.times for row in connection.execute(earlier)}
    counted = [replace(one, times=times.get(one.subject_key, 0) + 1) for one in done]
    record_erasures(database, connection, counted)


def record_erasures(database: Database, connection: Connection, done: Collection[Logged]) -> None:
    """Writes these entries, in place of earlier ones about the same subjects."""
    if not done:
        return
    if not database.is_sqlite:
        # Numbers must become visible in order, or a poll would skip one.
        connection.execute(select(func.pg_advisory_xact_lock(_NUMBERING_LOCK)))
    earlier = erasures.c.subject_key.in_([one.subject_key for one in done])
    connection.execute(delete(erasures).where(earlier))
    connection.execute(insert(erasures), [asdict(one) for one in done])


def last_erasure(database: Database) -> int:
    """A number that rises with every erasure."""
    with database.read() as connection:
        return connection.scalar(select(func.max(erasures.c.number))) or 0


def erasures_after(database: Database, number: int) -> tuple[int, list[Logged]]:
    """The number to ask with next time, and what was erased since this one."""
    columns = (erasures.c[part.name] for part in fields(Logged))
    newer = select(erasures.c.number, *columns).where(erasures.c.number > number)
    with database.read() as connection:
        rows = connection.execute(newer.order_by(erasures.c.number)).all()
    return rows[-1].number if rows else number, [Logged(*row[1:]) for row in rows]


def copy_of_log(database: Database) -> str:
    return _COPY.dump_json(erasures_after(database, 0)[1]).decode()


def copy_beside(database_file: Path) -> Path:
    """Where SQLite's log is kept a second time, for the day that the database is ruined."""
    return database_file.with_suffix(".erasures")


def after_erasure(database: Database) -> None:
    """Once it is committed: overwrite what lingers in SQLite's files, and renew the log's copy."""
    database.scrub()
    if not database.is_sqlite:
        return
    copy = copy_beside(database.file)
    draft = Path(f"{copy}.tmp")
    try:
        with FileLock(f"{copy}.lock"):
            with draft.open("w", encoding="ascii") as file:
                file.write(copy_of_log(database))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(copy)
    except OSError as error:
        log.warning("erasures_not_copied", why=error.strerror)


def read_copy(file: Path) -> list[Logged] | None:
    """Reads a saved log. None if it is missing or damaged."""
    try:
        return _COPY.validate_json(file.read_bytes())
    except (OSError, ValueError):
        return None
