"""A conversation as its user reads it again: the runs since the last /clear."""

from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from sqlalchemy import ColumnElement, Row, func, select

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.inbox import readable_run, request_from
from adapters.store.tables import conversations, runs
from adapters.store.vaults import Vaults
from core.frames import Frame
from core.identity import Role
from core.messages import Request
from core.privacy.vault import Vault
from core.runs import Run

_PAGE_BYTES = 2**19
_RUNS = select(
    *runs.c["id", "seq", "status", "created_at", "rating"],
    *map(if_readable, runs.c["request", "reply", "trace"]),
).order_by(runs.c.seq)


@dataclass(frozen=True, slots=True, repr=False)
class Past:
    seq: int
    created_at: float
    request: Request
    run: Run
    frames: list[Frame]
    """Masked, as the trace has them."""
    rating: str | None = None


@dataclass(frozen=True, slots=True, repr=False)
class Page:
    entries: list[Past]
    """The oldest first."""
    has_earlier: bool
    vault: Vault


def _past(row: Row[*tuple[Any, ...]]) -> Past:
    """What can be read of a stored run. A damaged one spoils no other."""
    run = readable_run(row)
    request = request_from(row.request) or Request(role=Role.GUEST)
    frames = (row.trace or {}).get("frames", [])
    return Past(row.seq, row.created_at, request, run, frames, row.rating)


class History:
    def __init__(self, database: Database) -> None:
        self._database, self._vaults = database, Vaults(database)

    def page(
        self, conversation: str, size: int, before: int | None = None, run_id: str | None = None
    ) -> Page:
        """The last runs, those before a ``seq``, or the one with this id. Fewer if long."""
        wanted: list[ColumnElement[bool]] = [runs.c.seq > conversations.c.history_after]
        if before is not None:
            wanted.append(runs.c.seq < before)
        if run_id is not None:
            wanted.append(runs.c.id == run_id)
        size_of = func.length(runs.c.request) + func.coalesce(func.length(runs.c.reply), 0)
        newest = select(runs.c.id, size_of.label("size")).join_from(runs, conversations)
        newest = newest.where(runs.c.conversation_id == conversation, *wanted)
        with self._database.read() as connection:
            found = connection.execute(newest.order_by(runs.c.seq.desc()).limit(size + 1)).all()
            ahead = accumulate((row.size for row in found), initial=0)
            ids = [row.id for row in found[:size] if next(ahead) < _PAGE_BYTES]
            rows = connection.execute(_RUNS.where(runs.c.id.in_(ids))).all()
            vault = Vault(self._vaults.load(connection, conversation) if rows else ())
        return Page([_past(row) for row in rows], len(found) > len(ids), vault)

    def place_of(self, run_id: str) -> tuple[str, str] | None:
        """The run's conversation and session."""
        query = select(runs.c.conversation_id, runs.c.request).where(runs.c.id == run_id)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return (row.conversation_id, row.request["session"]) if row else None
