"""Senders as an operator knows them: ``shop:cy``, where the store has ``key-fc2c8a32ba7b:cy``."""

import re

from sqlalchemy import Column, String, Table, select

from adapters.store.columns import Sealed, if_readable
from adapters.store.database import Database
from adapters.store.tables import api_keys, metadata

PROXY = "proxy-"
"""Before a credential's namespace, it makes the namespace of that credential's proxy vaults."""

_RESERVED = re.compile(r"api|console|guest|n8n|site|telegram|mcp-.*|proxy-api|key-[0-9a-f]{12}")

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
        self._labels: dict[str, str] = {}
        self._homes: dict[str, str] = {}
        with database.read() as connection:
            for table in (api_keys, revoked_keys):
                keys = select(table.c.id, if_readable(table.c.name)).order_by(table.c.id)
                for key_id, name in connection.execute(keys):
                    # A label must stand for one namespace: somebody may erase by it.
                    is_taken = not name or name in self._homes or _RESERVED.fullmatch(name)
                    label = f"{name or 'key'}@{key_id[:6]}" if is_taken else name
                    self._labels[home_of(key_id)], self._homes[label] = label, home_of(key_id)

    def shown(self, sender: str) -> str:
        namespace, _, user = sender.partition(":")
        if (label := self._labels.get(namespace.removeprefix("mcp-").removeprefix(PROXY))) is None:
            return sender
        is_the_key_itself = user == f"key:{label.partition('@')[0]}"
        return label if is_the_key_itself else f"{label}:{user}"

    def stored(self, shown: str) -> str:
        """The way back, for ``shop:cy``. Any other text stays as it is."""
        label, _, user = shown.partition(":")
        return f"{self._homes[label]}:{user}" if user and label in self._homes else shown

    def matches(self, sender: str, wanted: str) -> bool:
        """By the whole name, in either form, or by what stands before or after its colon."""
        label, _, user = (shown := self.shown(sender)).partition(":")
        forms = (sender, shown, label, label.partition("@")[0], user)
        return wanted.casefold() in map(str.casefold, forms)
