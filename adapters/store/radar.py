"""What each person's radar has shown them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field

from sqlalchemy import Column, Connection, String, Table, delete, select, update

from adapters.store.belonging import Belonging
from adapters.store.columns import Sealed
from adapters.store.database import Database
from adapters.store.tables import metadata, owned_by
from core.jsontypes import JsonObject

radar_marks = Table(
    "radar_marks",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("marks", Sealed, nullable=False),
)


@dataclass(slots=True, repr=False)
class Marks:
    seen: dict[str, list[str]] = field(default_factory=dict)
    """For each feed, the entries that were shown. All are keyed hashes."""
    briefings: dict[str, str] = field(default_factory=dict)
    """The last few, by run: one that is repeated must not find its own entries seen."""


@contextmanager
def changing_marks(database: Database, person: str) -> Iterator[Marks]:
    """Holds the row meanwhile, so that two briefings at once do not show the same entries."""
    with database.write() as connection:
        first = database.insert(radar_marks).values(person_id=person, marks={})
        connection.execute(first.on_conflict_do_nothing())
        yield (marks := _marks_of(connection, person, lock=True) or Marks())
        _save(connection, person, marks)


def _marks_of(connection: Connection, person: str, *, lock: bool = False) -> Marks | None:
    theirs = select(radar_marks.c.marks).where(radar_marks.c.person_id == person)
    stored = connection.scalar(theirs.with_for_update() if lock else theirs)
    return None if stored is None else Marks(**stored)


def _save(connection: Connection, person: str, marks: Marks) -> None:
    theirs = update(radar_marks).where(radar_marks.c.person_id == person)
    connection.execute(theirs.values(marks=asdict(marks)))


def _export(connection: Connection, person: str) -> JsonObject:
    marks = _marks_of(connection, person) or Marks()
    seen = {key for keys in marks.seen.values() for key in keys}
    return {"entries_seen": len(seen), "last_briefings": list(marks.briefings.values())}


def _merge(connection: Connection, source: str, target: str) -> None:
    leaving, staying = (_marks_of(connection, person, lock=True) for person in (source, target))
    if leaving and staying:
        for feed, keys in leaving.seen.items():
            staying.seen[feed] = list(dict.fromkeys([*staying.seen.get(feed, ()), *keys]))
        staying.briefings |= leaving.briefings
        _save(connection, target, staying)
        connection.execute(delete(radar_marks).where(radar_marks.c.person_id == source))


RADAR = Belonging((radar_marks,), _export, _merge)
