"""People: the identities that point to them, and where they live."""

from dataclasses import asdict

from sqlalchemy import Connection, String, bindparam, func, insert, select

from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.tables import conversations, identities, persons, profiles
from core.identity import Identity
from core.tools.context import Profile

_KEY, _SESSION = bindparam("key", type_=String), bindparam("session", type_=String)
FIND_PERSON = select(identities.c.person_id).where(identities.c.identity_key == _KEY)
# A session's key ends in its identity's, so that linked identities share no conversation.
# Those of earlier releases lack that ending until their person is linked.
_twin = conversations.alias()
_KEPT_APART = select(_twin.c.session_key).where(
    _twin.c.person_id == FIND_PERSON.scalar_subquery(), _twin.c.session_key == _SESSION + _KEY
)
IN_SESSION = (
    conversations.c.person_id == FIND_PERSON.scalar_subquery(),
    conversations.c.session_key == func.coalesce(_KEPT_APART.scalar_subquery(), _SESSION),
)
"""Picks a conversation by the parameters ``key``, its sender's, and ``session``, its own key."""
_PROFILE = select(profiles.c.profile).where(profiles.c.person_id == bindparam("person"))
_ADD_PERSON = insert(persons).values(created_at=NOW)
_ADD_IDENTITY = insert(identities)


def identity_key(database: Database, identity: Identity) -> str:
    return database.keyring.digest("identity", identity.namespace, identity.id)


def find_person(connection: Connection, key: str) -> str | None:
    person: str | None = connection.scalar(FIND_PERSON, {"key": key})
    return person


def add_person(connection: Connection) -> str:
    connection.execute(_ADD_PERSON, {"id": (person := new_id())})
    return person


def person_for(database: Database, connection: Connection, identity: Identity) -> str:
    """The identity's person, who is created if the identity is new."""
    if (person := find_person(connection, key := identity_key(database, identity))) is None:
        person = add_person(connection)
        row = {"identity_key": key, "person_id": person, "name": str(identity)}
        connection.execute(_ADD_IDENTITY, row)
    return person


def names_of(connection: Connection, person: str) -> list[str]:
    """Their identities, such as ``telegram:42``."""
    theirs = select(identities.c.name).where(identities.c.person_id == person)
    return list(connection.scalars(theirs))


def profile_of(connection: Connection, person: str) -> Profile:
    stored = connection.scalar(_PROFILE, {"person": person})
    return Profile(**stored or {})


def set_profile(database: Database, connection: Connection, person: str, profile: Profile) -> None:
    adding = database.insert(profiles).values(person_id=person, profile=asdict(profile))
    newer = {"profile": adding.excluded.profile}
    connection.execute(adding.on_conflict_do_update(index_elements=["person_id"], set_=newer))
