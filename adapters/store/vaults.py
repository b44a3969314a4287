"""Loading and saving a conversation's vault. A worker keeps the large ones in memory."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import NamedTuple

import structlog
from sqlalchemy import Connection, bindparam, func, select, update

from adapters.store.columns import NOW, if_readable
from adapters.store.database import Database
from adapters.store.kept_values import keep_values
from adapters.store.tables import conversations, vault_entries
from core.jsontypes import Json
from core.privacy.vault import Entries, Entry, VaultChanges
from core.privacy.words import search_form

# A smaller vault is read in less time than is worth saving.
_FEWEST_HELD = 16
_MOST_HELD_BYTES = 100_000_000
# With its share of the indexes.
_BYTES_PER_ENTRY, _BYTES_PER_CHARACTER = 2500, 4
_KEYS_IN_A_QUERY = 5000

_THIS_CONVERSATION = conversations.c.id == bindparam("conversation")
_OF_CONVERSATION = vault_entries.c.conversation_id == bindparam("conversation")
_IS_OLDER = vault_entries.c.added_in < bindparam("token")
_LOAD = select(if_readable(vault_entries.c.entry)).where(_OF_CONVERSATION)
_LOAD_NEWER = _LOAD.where(~_IS_OLDER)
_COUNT_OLDER = select(func.count()).where(_OF_CONVERSATION, _IS_OLDER)
_SET_NUMBERS = (
    update(conversations).where(_THIS_CONVERSATION).returning(conversations.c.lease_token)
)
_TOUCH = (
    update(vault_entries)
    .where(_OF_CONVERSATION, vault_entries.c.entry_key.in_(bindparam("keys", expanding=True)))
    .values(used_at=NOW)
)

log = structlog.get_logger()


class _Held(NamedTuple):
    """A vault as it was stored when the lease with this token began."""

    entries: Entries
    token: int = 0
    rows: int = 0
    size: int = 0


def _entries(records: Sequence[Json], conversation: str) -> tuple[Entry, ...]:
    if None in records:
        log.warning("vault_entry_unreadable", conversation=conversation)
    return tuple(Entry(**record) for record in records if record)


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
        self._held: dict[str, _Held] = {}
        """The one that was used longest ago comes first."""
        self._lock = threading.Lock()

    def value_key(self, value: str) -> str:
        """The same in every conversation, so that a person's value can be found in all of them."""
        return self._database.keyring.digest("value", search_form(value))

    def load(self, connection: Connection, conversation: str) -> tuple[Entry, ...]:
        records = connection.scalars(_LOAD, {"conversation": conversation}).all()
        return _entries(records, conversation)

    def load_for_turn(
        self, connection: Connection, conversation: str, token: int
    ) -> Iterable[Entry]:
        """Under a new lease. Of a vault that is held, it reads only what has been added since."""
        with self._lock:
            held = self._held.pop(conversation, None)
        if not (held and held.token <= token and _is_intact(connection, conversation, held)):
            held = _Held(Entries())
        since = {"conversation": conversation, "token": held.token}
        records = connection.scalars(_LOAD_NEWER, since).all()
        added, rows = _entries(records, conversation), held.rows + len(records)
        if rows < _FEWEST_HELD:
            return added
        size = held.size
        for entry in added:
            held.entries.add(entry)
            size += _BYTES_PER_ENTRY + _BYTES_PER_CHARACTER * len(entry.value)
        self._hold(conversation, _Held(held.entries, token, rows, size))
        return held.entries

    def _hold(self, conversation: str, vault: _Held) -> None:
        if vault.size > _MOST_HELD_BYTES:
            return
        with self._lock:
            self._held[conversation] = vault
            excess = sum(held.size for held in self._held.values()) - _MOST_HELD_BYTES
            while excess > 0:
                excess -= self._held.pop(next(iter(self._held))).size

    def drop_stale(self) -> None:
        """Let go of the vaults from which something was erased, or has expired."""
        with self._lock:
            all_held = list(self._held.items())
        with self._database.read() as connection:
            stale = [id_ for id_, held in all_held if not _is_intact(connection, id_, held)]
        with self._lock:
            for conversation in stale:
                self._held.pop(conversation, None)

    def save(self, connection: Connection, conversation: str, changes: VaultChanges) -> None:
        def key(entry: Entry) -> str:
            identity = (entry.kind, entry.value, entry.placeholder, entry.is_number)
            return self._database.keyring.digest("entry", conversation, *identity)

        if changes.added:
            numbers = {"conversation": conversation, "vault_numbers": dict(changes.numbers)}
            token = connection.scalar(_SET_NUMBERS, numbers)
            added = [
                {
                    "conversation_id": conversation,
                    "entry_key": key(entry),
                    "value_key": self.value_key(entry.value),
                    "entry": asdict(entry),
                    "added_in": token,
                }
                for entry in changes.added
            ]
            connection.execute(self._add, added)
        for start in range(0, len(changes.used), _KEYS_IN_A_QUERY):
            used = [*map(key, changes.used[start : start + _KEYS_IN_A_QUERY])]
            connection.execute(_TOUCH, {"conversation": conversation, "keys": used})
        if changes.kept:
            keep_values(self._database, connection, conversation, changes.kept)


def _is_intact(connection: Connection, conversation: str, held: _Held) -> bool:
    """An entry is never rewritten, and none joins under an old token, so counting them tells."""
    older = {"conversation": conversation, "token": held.token}
    return bool(connection.scalar(_COUNT_OLDER, older) == held.rows)
