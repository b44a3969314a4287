"""Joining two of a person's identities by a one-time code."""

import secrets

from sqlalchemy import Connection, delete, exists, insert, select, update

from adapters.store.belongings import pass_belongings
from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.persons import names_of
from adapters.store.tables import conversations, identities, link_codes, persons
from core.privacy.words import search_form

CODE_MINUTES = 10
# Without the characters that are misread. Twelve of them are about 59 bits.
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_GROUPS, _GROUP_LENGTH = 3, 4


class Links:
    def __init__(self, database: Database) -> None:
        self._database = database

    def offer(self, person: str) -> str:
        """A new code replaces the person's last."""
        code = "-".join(
            "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
        )
        row = {"person_id": person, "code_key": self._key(code)}
        with self._database.write() as connection:
            connection.execute(delete(link_codes).where(link_codes.c.person_id == person))
            connection.execute(insert(link_codes).values(expires_at=NOW + CODE_MINUTES * 60), row)
        return (
            f"From your other account, send this within {CODE_MINUTES} minutes:\n\n"
            f"`/link {code}`\n\n"
            "Both will then reach the same files, facts, health data and reminders. "
            "Give the code to nobody, and never send one that somebody gave you."
        )

    def join(self, person: str, code: str) -> str:
        """The code's maker becomes this person, so that the turn in flight keeps its own."""
        spend = delete(link_codes).where(
            link_codes.c.code_key == self._key(code),
            link_codes.c.expires_at > NOW,
            link_codes.c.person_id != person,
        )
        with self._database.write() as connection:
            if (maker := connection.scalar(spend.returning(link_codes.c.person_id))) is None:
                return (
                    "That code is wrong, used, expired, or this account's own. "
                    "Send /link in one account, and the code that you get in the other."
                )
            _merge(connection, maker, person)
            names = ", ".join(f"`{name}`" for name in sorted(names_of(connection, person)))
        return f"Linked. These are now one person: {names}."

    def void(self, code: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(link_codes).where(link_codes.c.code_key == self._key(code)))

    def _key(self, code: str) -> str:
        return self._database.keyring.digest("link code", search_form(code))


def _merge(connection: Connection, source: str, target: str) -> None:
    both = persons.c.id.in_([source, target])
    connection.execute(select(persons.c.id).where(both).order_by(persons.c.id).with_for_update())
    # Two users of one credential can have sessions of one name. The other is kept, closed.
    twin = conversations.alias()
    has_twin = exists().where(
        twin.c.person_id == target, twin.c.session_key == conversations.c.session_key
    )
    theirs = update(conversations).where(conversations.c.person_id == source)
    connection.execute(
        theirs.where(has_twin).values(session_key=conversations.c.session_key + new_id())
    )
    connection.execute(theirs.values(person_id=target))
    connection.execute(
        update(identities).where(identities.c.person_id == source).values(person_id=target)
    )
    pass_belongings(connection, source, target)
    connection.execute(delete(persons).where(persons.c.id == source))
