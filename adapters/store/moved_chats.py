"""Groups that were given a new id. Their conversations stay filed under the first."""

from sqlalchemy import BigInteger, Column, String, Table, bindparam, select

from adapters.store.database import Database
from adapters.store.tables import metadata

# The former id names no chat any more, so it needs no seal.
moved_chats = Table(
    "moved_chats",
    metadata,
    Column("chat_key", String, primary_key=True),
    Column("former_id", BigInteger, nullable=False),
)
_FORMER = select(moved_chats.c.former_id).where(moved_chats.c.chat_key == bindparam("key"))


class MovedChats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, former: int, present: int) -> None:
        adding = self._database.insert(moved_chats).on_conflict_do_nothing()
        with self._database.write() as connection:
            connection.execute(adding, {"chat_key": self._key(present), "former_id": former})

    def first_id(self, chat: int) -> int:
        with self._database.read() as connection:
            return connection.scalar(_FORMER, {"key": self._key(chat)}) or chat

    def _key(self, chat: int) -> str:
        return self._database.keyring.digest("chat", chat)
