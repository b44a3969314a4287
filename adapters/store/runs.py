"""Runs as an operator sees them: how they went, and nothing of what was said."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, select

from adapters.store.database import Database, is_id
from adapters.store.inbox import Accepted, lock_conversation, requeue
from adapters.store.tables import runs
from core.errors import SordinoError
from core.runs import RunError, Status

MAX_LISTED = 1000

_SUMMARY = select(*(column for column in runs.c if column.name not in ("progress", "trace")))


@dataclass(frozen=True, slots=True, repr=False)
class RunSummary:
    run_id: str
    status: Status
    sender: str
    via: str
    attempts: int
    created_at: float
    agent: str | None
    model: str | None
    latency_ms: int | None
    error: RunError | None


def _summary(row: Row[*tuple[Any, ...]]) -> RunSummary:
    error = row.reply and row.reply["error"]
    return RunSummary(
        run_id=row.id,
        status=Status(row.status),
        sender=row.request["sender"] or "(erased)",
        via=row.request["via"],
        attempts=row.attempts,
        created_at=row.created_at,
        agent=row.agent,
        model=row.model,
        latency_ms=row.latency_ms,
        error=RunError.model_validate(error) if error else None,
    )


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent(self, status: Status | None = None, limit: int = 50) -> list[RunSummary]:
        """The newest first."""
        query = _SUMMARY.where(runs.c.status == status) if status else _SUMMARY
        newest = query.order_by(runs.c.created_at.desc()).limit(min(limit, MAX_LISTED))
        with self._database.read() as connection:
            return [_summary(row) for row in connection.execute(newest)]

    def retry(self, run_id: str) -> Accepted:
        """It goes on from its last save, so a tool that has run does not run again."""
        this = runs.c.id == (run_id if is_id(run_id) else "")
        with self._database.write() as connection:
            lock_conversation(connection, select(runs.c.conversation_id).where(this))
            if (row := connection.execute(_SUMMARY.where(this)).first()) is None:
                raise SordinoError("There is no such run. See `sordino runs`.")
            if (error := _summary(row).error) is None:
                raise SordinoError(f"That run has not failed: it is {row.status}.")
            if not error.retryable:
                raise SordinoError(f"Another try would fail alike ({error.code}).")
            return requeue(connection, row.conversation_id, row.id, {})
