"""Loading and saving a conversation's vault."""

from dataclasses import fields

from sqlalchemy import Connection, bindparam, select, update

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.tables import conversations, vault_entries
from core.jsontypes import JsonObject
from core.privacy.vault import Entry, VaultChanges
from core.privacy.words import search_form

_FIELDS = [field.name for field in fields(Entry)]
_OF_CONVERSATION = vault_entries.c.conversation_id == bindparam("conversation")
_LOAD = select(vault_entries.c.entry).where(_OF_CONVERSATION)
_COUNT = update(conversations).where(conversations.c.id == bindparam("conversation"))
_TOUCH = (
    update(vault_entries)
    .where(_OF_CONVERSATION, vault_entries.c.entry_key == bindparam("key"))
    .values(used_at=NOW)
)


def _record(entry: Entry) -> JsonObject:
    return {name: getattr(entry, name) for name in _FIELDS}


class Vaults:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._add = (
            database.insert(vault_entries)
            .values(used_at=NOW)
            .on_conflict_do_update(
                index_elements=list(vault_entries.primary_key), set_={"used_at": NOW}
            )
        )

    def value_key(self, value: str) -> str:
        """The same in every conversation, so that a person's value can be found in all of them."""
        return self._database.keyring.digest("value", search_form(value))

    def load(self, connection: Connection, conversation: str) -> tuple[Entry, ...]:
        records = connection.scalars(_LOAD, {"conversation": conversation})
        return tuple(Entry(**record) for record in records)

    def save(self, connection: Connection, conversation: str, changes: VaultChanges) -> None:
        def key(entry: Entry) -> str:
            return self._database.keyring.digest("entry", conversation, *_record(entry).values())

        if changes.added:
            added = [
                {
                    "conversation_id": conversation,
                    "entry_key": key(entry),
                    "value_key": self.value_key(entry.value),
                    "entry": _record(entry),
                }
                for entry in changes.added
            ]
            connection.execute(self._add, added)
            counted = {"conversation": conversation, "vault_numbers": dict(changes.numbers)}
            connection.execute(_COUNT, counted)
        if changes.used:
            used = [{"conversation": conversation, "key": key(entry)} for entry in changes.used]
            connection.execute(_TOUCH, used)
