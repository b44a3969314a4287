"""Erasing values, and applying logged erasures to a restored database."""

from collections.abc import Collection

from sqlalchemy import select

from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.erasure_log import Logged, after_erasure, erasures_after, record_erasures
from adapters.store.mentions.rows import find_mentions
from adapters.store.mentions.sought import Sought
from adapters.store.merging import part
from adapters.store.persons import find_person
from adapters.store.tables import identities
from core.identity import Identity

_PASSES = 3


def cut_out(database: Database, sought: Sought) -> None:
    """Searches again afterwards, since a turn may have copied the value in the meantime."""
    for _ in range(_PASSES):
        if not (mentions := find_mentions(database, sought)):
            return
        with database.write() as connection:
            Erasure(database, connection).interrupt(
                {found.person for found in mentions if found.person},
                {found.run for found in mentions if found.run and found.table != "audit"},
            )
            for found in mentions:
                found.remove(connection)


def erase_again(database: Database, logged: Collection[Logged]) -> int:
    """Apply the erasures that the database has not had, and so is older than. Gives their count."""
    had = {one.subject_key: one.times for one in erasures_after(database, 0)[1]}
    latest = {one.subject_key: one for one in sorted(logged, key=lambda one: one.times)}
    due = {key: one for key, one in latest.items() if one.times > had.get(key, 0)}
    with database.write() as connection:
        for one in due.values():
            if person := find_person(connection, one.subject_key):
                theirs = connection.execute(select(identities).filter_by(person_id=person)).all()
                # Accounts that were parted between the backup and the erasure are parted again.
                staying = [row.name for row in theirs if row.identity_key not in due]
                if staying and person != one.person_id:
                    (name,) = (row.name for row in theirs if row.identity_key == one.subject_key)
                    person, staying = part(database, connection, person, Identity.parse(name)), []
                for name in staying:
                    part(database, connection, person, Identity.parse(name))
                Erasure(database, connection).erase_people([person])
    if values := [one for one in due.values() if one.kind == "value"]:
        cut_out(database, Sought.logged(database, values))
    with database.write() as connection:
        record_erasures(database, connection, due.values())
    after_erasure(database)
    return len(due)
