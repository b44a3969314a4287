"""Senders as an operator knows them: ``shop:cy``, where the store has ``key-fc2c8a32ba7b:cy``."""

from sqlalchemy import Column, String, Table, select

from adapters.store.columns import Sealed, if_readable
from adapters.store.database import Database
from adapters.store.tables import api_keys, metadata

# The audit outlives a key, and is read most after one was revoked.
revoked_keys = Table(
    "revoked_keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", Sealed, nullable=False),
)


def home_of(key_id: str) -> str:
    """A named key's namespace. It holds the id, so a new key of an old name inherits nothing."""
    return f"key-{key_id[:12]}"


class KeyNames:
    def __init__(self, database: Database) -> None:
        with database.read() as connection:
            self._names: dict[str, str] = {
                home_of(key_id): name
                for table in (api_keys, revoked_keys)
                for key_id, name in connection.execute(
                    select(table.c.id, if_readable(table.c.name))
                )
            }

    def shown(self, sender: str) -> str:
        namespace, _, user = sender.partition(":")
        if not (name := self._names.get(namespace.removeprefix("mcp-"))):
            return sender
        return name if user == f"key:{name}" else f"{name}:{user}"

    def matches(self, sender: str, wanted: str) -> bool:
        """By the whole name, in either form, or by what stands before or after its colon."""
        shown = self.shown(sender)
        forms = (sender, shown, *shown.split(":", 1))
        return wanted.casefold() in map(str.casefold, forms)
