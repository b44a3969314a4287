"""The language of each person. In a group it is kept for that conversation alone."""

from contextlib import suppress

from sqlalchemy import Connection, bindparam, select, update

from adapters.store.database import Database, StoreUnavailable
from adapters.store.persons import find_person, identity_key
from adapters.store.tables import conversations, persons
from core.identity import Identity
from core.language.known import Languages, Preference
from core.language.ports import Language

_OF_A_PERSON = select(persons.c.language, persons.c.chose_language).where(
    persons.c.id == bindparam("person")
)


def preference_of(connection: Connection, person: str | None, group: str = "") -> Preference:
    """``group`` is their conversation in a group, where only a chosen language follows them."""
    row = connection.execute(_OF_A_PERSON, {"person": person}).first()
    own = Preference(row.language or "", bool(row.chose_language)) if row else Preference()
    if own.is_chosen or not group:
        return own
    there = select(conversations.c.language).filter_by(id=group)
    return Preference(connection.scalar(there) or "")


def set_preference(connection: Connection, person: str, new: Preference, group: str = "") -> None:
    if group and not (new.is_chosen or preference_of(connection, person).is_chosen):
        connection.execute(update(conversations).filter_by(id=group), {"language": new.code})
    else:
        values = {"language": new.code, "chose_language": new.is_chosen}
        connection.execute(update(persons).filter_by(id=person), values)


def language_of(
    database: Database, languages: Languages, sender: Identity, apps: str | None
) -> Language:
    """For a text that no turn words: the person's language, or else that of their app."""
    with suppress(StoreUnavailable), database.read() as connection:
        person = find_person(connection, identity_key(database, sender))
        return languages.best(preference_of(connection, person).code, apps)
    return languages.best(apps)
