"""The list of what people store outside conversations, for /export, /forget and /link."""

from collections.abc import Collection
from dataclasses import asdict

from sqlalchemy import ColumnElement, Connection, delete, exists, func, or_, select, update

from adapters.store.belonging import Belonging
from adapters.store.documents.belonging import DOCUMENTS
from adapters.store.facts import FACTS
from adapters.store.handoffs import HANDOFFS
from adapters.store.health import HEALTH
from adapters.store.kept_values import EXPORTED_AS, KEPT_VALUES
from adapters.store.persons import profile_of
from adapters.store.radar import RADAR
from adapters.store.reminders import REMINDERS
from adapters.store.tables import persons, profiles
from adapters.store.watches import WATCHES
from core.jsontypes import JsonObject


def _keep_targets_profile(connection: Connection, source: str, target: str) -> None:
    other = profiles.alias()
    has_one = exists().where(other.c.person_id == target)
    connection.execute(delete(profiles).where(profiles.c.person_id == source, has_one))


_PROFILE = Belonging(
    (profiles,),
    lambda connection, person: asdict(profile_of(connection, person)),
    _keep_targets_profile,
)
_KINDS = {
    "profile": _PROFILE,
    "facts": FACTS,
    "documents": DOCUMENTS,
    "health": HEALTH,
    "reminders": REMINDERS,
    "watches": WATCHES,
    "radar": RADAR,
    "contact_requests": HANDOFFS,
    EXPORTED_AS: KEPT_VALUES,
}
_TABLES = [table for kind in _KINDS.values() for table in kind.tables]

OWNS_SOMETHING: ColumnElement[bool] = or_(
    *(exists().where(table.c.person_id == persons.c.id) for table in _TABLES)
)


def export_belongings(connection: Connection, person: str) -> JsonObject:
    return {name: kind.export(connection, person) for name, kind in _KINDS.items()}


def count_belongings(connection: Connection, person: str) -> dict[str, int]:
    """Without the masked values, which are parts of the others."""
    return {
        name: connection.scalars(
            select(func.count()).where(kind.tables[0].c.person_id == person)
        ).one()
        for name, kind in _KINDS.items()
        if kind is not KEPT_VALUES
    }


def erase_belongings(connection: Connection, people: Collection[str]) -> None:
    for table in _TABLES:
        connection.execute(delete(table).where(table.c.person_id.in_(people)))


def pass_belongings(connection: Connection, source: str, target: str) -> list[str]:
    """Returns what the person should know of things that both had."""
    remarks: list[str] = []
    for kind in _KINDS.values():
        remarks += kind.make_room(connection, source, target) or ()
    for table in _TABLES:
        connection.execute(update(table).where(table.c.person_id == source), {"person_id": target})
    return remarks
