"""Runs that only fetched something for a page, and are of no use once it is fetched."""

from sqlalchemy import delete

from adapters.store.database import Database
from adapters.store.tables import runs


def discard_run(database: Database, run_id: str) -> None:
    """Deletes a finished run. An open one stays, because a worker counts on finding it."""
    with database.write() as connection:
        connection.execute(delete(runs).where(runs.c.id == run_id, runs.c.finished_at.is_not(None)))
