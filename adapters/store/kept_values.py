"""The values that stood masked in a person's facts, notes and reminders.

Those texts are read in other conversations, whose vaults have never seen the values.
"""

from collections.abc import Iterable, Mapping
from dataclasses import asdict, astuple

from sqlalchemy import Column, Connection, Double, String, Table, bindparam, delete, select

from adapters.store.belonging import Belonging
from adapters.store.columns import NOW, Sealed, if_readable
from adapters.store.database import Database
from adapters.store.tables import conversations, metadata, owned_by
from core.jsontypes import Json
from core.privacy.vault import KeptValue
from core.privacy.words import search_form

EXPORTED_AS = "masked_values"

kept_values = Table(
    "kept_values",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("kept_key", String, primary_key=True),
    Column("kept", Sealed, nullable=False),
    # When it was last found in one of the person's texts.
    Column("seen_at", Double, nullable=False, index=True),
)

_THEIRS = select(kept_values.c.kept_key, if_readable(kept_values.c.kept)).where(
    kept_values.c.person_id == bindparam("person")
)


def kept_values_of(connection: Connection, person: str) -> dict[str, KeptValue]:
    """The person's kept values, each under its keyed hash."""
    rows = connection.execute(_THEIRS, {"person": person})
    return {key: KeptValue(**record) for key, record in rows if record}


def keep_values(
    database: Database, connection: Connection, conversation: str, values: Iterable[KeptValue]
) -> None:
    """For the person whose conversation it is."""
    person = connection.scalar(
        select(conversations.c.person_id).where(conversations.c.id == conversation)
    )
    adding = database.insert(kept_values).values(person_id=person, seen_at=NOW)
    connection.execute(
        adding.on_conflict_do_update(index_elements=kept_values.primary_key, set_={"seen_at": NOW}),
        [
            {"kept_key": database.keyring.digest("kept", *astuple(one)), "kept": asdict(one)}
            for one in values
        ],
    )


def found_in(data: Json, values: Mapping[str, KeptValue]) -> list[str]:
    """The keys of those values that occur in the data."""
    letters = _letters_of(data)
    return [key for key, one in values.items() if search_form(one.value) in letters]


def copy_kept_values(connection: Connection, source: str, target: str, used_in: Json) -> None:
    values = kept_values_of(connection, source)
    for key in found_in(used_in, values):
        row = {"person_id": target, "kept_key": key, "kept": asdict(values[key])}
        connection.execute(kept_values.insert().values(seen_at=NOW), row)


def _letters_of(data: Json) -> str:
    if isinstance(data, dict | list):
        return "".join(map(_letters_of, data.values() if isinstance(data, dict) else data))
    return search_form(data) if isinstance(data, str) else ""


def _make_room(connection: Connection, source: str, target: str) -> None:
    other = kept_values.alias()
    twins = kept_values.c.kept_key.in_(select(other.c.kept_key).where(other.c.person_id == target))
    connection.execute(delete(kept_values).where(kept_values.c.person_id == source, twins))


KEPT_VALUES = Belonging(
    (kept_values,),
    lambda connection, person: sorted(
        {k.value for k in kept_values_of(connection, person).values()}
    ),
    _make_room,
)
