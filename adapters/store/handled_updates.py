"""Telegram's updates that store no message, noted so that a repeat does nothing."""

from sqlalchemy import Column, Double, String, Table, delete, exists, select

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.tables import metadata

# Telegram keeps an update for a day.
_KEPT_SECONDS = 2 * 24 * 3600

handled_updates = Table(
    "handled_updates",
    metadata,
    Column("update_key", String, primary_key=True),
    Column("handled_at", Double, nullable=False),
)


class HandledUpdates:
    def __init__(self, database: Database) -> None:
        self._database = database

    def has(self, key: str) -> bool:
        noted = exists().where(handled_updates.c.update_key == key)
        with self._database.read() as connection:
            return bool(connection.scalar(select(noted)))

    def add(self, key: str) -> None:
        adding = self._database.insert(handled_updates).values(update_key=key, handled_at=NOW)
        is_old = handled_updates.c.handled_at < NOW - _KEPT_SECONDS
        with self._database.write() as connection:
            connection.execute(delete(handled_updates).where(is_old))
            connection.execute(adding.on_conflict_do_nothing())
