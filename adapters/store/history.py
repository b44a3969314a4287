"""A conversation as its user reads it again: the runs since the last /clear."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, exists, select

from adapters.store.database import Database
from adapters.store.inbox import dedupe_key_of, run_from
from adapters.store.tables import conversations, runs
from adapters.store.vaults import Vaults
from core.frames import Frame
from core.identity import Identity
from core.messages import Request
from core.privacy.vault import Vault
from core.runs import Run, Status


@dataclass(frozen=True, slots=True, repr=False)
class Past:
    seq: int
    created_at: float
    request: Request
    run: Run
    frames: list[Frame]
    """Masked, as the trace has them."""


@dataclass(frozen=True, slots=True, repr=False)
class Page:
    entries: list[Past]
    """The oldest first."""
    has_earlier: bool
    vault: Vault


class History:
    def __init__(self, database: Database) -> None:
        self._database, self._vaults = database, Vaults(database)

    def page(
        self, conversation: str, size: int, before: int | None = None, run_id: str | None = None
    ) -> Page:
        """The last runs, those before a ``seq``, or the one with this id."""
        wanted: list[ColumnElement[bool]] = [runs.c.seq > conversations.c.history_after]
        if before is not None:
            wanted.append(runs.c.seq < before)
        if run_id is not None:
            wanted.append(runs.c.id == run_id)
        columns = ("id", "seq", "status", "created_at", "request", "reply", "trace")
        query = select(*runs.c[columns]).join_from(runs, conversations)
        query = query.where(runs.c.conversation_id == conversation, *wanted)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(runs.c.seq.desc()).limit(size + 1)).all()
            vault = Vault(self._vaults.load(connection, conversation) if rows else ())
        entries = [
            Past(
                *(row.seq, row.created_at, Request.model_validate(row.request), run_from(row)),
                frames=row.trace["frames"] if row.trace else [],
            )
            for row in reversed(rows[:size])
        ]
        return Page(entries, len(rows) > size, vault)

    def holds(self, sender: Identity, client_msg_id: str) -> bool:
        """Whether sending this message again would start no work."""
        key = dedupe_key_of(self._database, sender, client_msg_id)
        stored = exists().where(runs.c.dedupe_key == key, runs.c.status != Status.FAILED)
        with self._database.read() as connection:
            return bool(connection.scalar(select(stored)))
