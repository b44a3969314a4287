"""Runs as an operator sees them: how they went, and nothing of what was said."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, delete, select

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.inbox import request_from
from adapters.store.tables import runs
from core.runs import RunError, Status

MAX_LISTED = 1000

_SUMMARY = select(
    *runs.c["id", "status", "attempts", "created_at", "agent", "model", "latency_ms"],
    *map(if_readable, runs.c["request", "reply"]),
)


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
    request, error = request_from(row.request), row.reply and row.reply.get("error")
    return RunSummary(
        run_id=row.id,
        status=Status(row.status),
        sender=(request.sender or "(erased)") if request else "(unreadable)",
        via=request.via if request else "",
        attempts=row.attempts,
        created_at=row.created_at,
        agent=row.agent,
        model=row.model,
        latency_ms=row.latency_ms,
        error=RunError.model_validate(error) if error else None,
    )


def discard_run(database: Database, run_id: str) -> None:
    """Deletes a finished run. An open one stays, because a worker counts on finding it."""
    with database.write() as connection:
        connection.execute(delete(runs).where(runs.c.id == run_id, runs.c.finished_at.is_not(None)))


class Runs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def recent(self, status: Status | None = None, limit: int = 50) -> list[RunSummary]:
        """The latest runs, the newest first."""
        query = _SUMMARY.where(runs.c.status == status) if status else _SUMMARY
        newest = query.order_by(runs.c.created_at.desc()).limit(min(limit, MAX_LISTED))
        with self._database.read() as connection:
            return [_summary(row) for row in connection.execute(newest)]
