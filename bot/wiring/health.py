"""Live checks of the database and the queue, for /readyz, the doctor and the diagnostic tool."""

import shutil

from adapters.queue.broker import Broker
from adapters.store.database import Database, StoreUnavailable
from adapters.store.presence import census
from core.checks import Check

# SQLite's log grows to about 4 MB before it is used again.
LEAST_FREE_BYTES = 8 * 2**20
_DISK_IS_FULL = Check(
    "database", "fail", "the disk that holds the database is full", "Free some space on it."
)


def check_database(database: Database) -> Check:
    kind = "SQLite" if database.is_sqlite else "PostgreSQL"
    if database.is_sqlite and shutil.disk_usage(database.file.parent).free < LEAST_FREE_BYTES:
        return _DISK_IS_FULL
    try:
        lost = census(database).undeliverable_replies
    except StoreUnavailable as error:
        silent = Check("database", "fail", f"{kind} does not answer", "Check DATABASE_URL.")
        return _DISK_IS_FULL if error.is_disk_full else silent
    return Check(
        "database", "ok", f"{kind} answers" + (f", {lost} replies undeliverable" * bool(lost))
    )


def check_broker(broker: Broker) -> Check:
    if broker.depth() is None:
        mend = "Start Redis, or correct REDIS_URL."
        return Check("broker", "fail", "Redis does not answer, or refuses the password", mend)
    return Check("broker", "ok", "in this process" if broker.is_embedded else "Redis answers")


def check_workers(database: Database) -> Check:
    try:
        count = census(database)
    except StoreUnavailable:
        return Check("queue", "fail", "unknown, without the database")
    if not count.workers:
        mend = "Run `sordino worker` with the same settings, or `sordino up`."
        return Check(
            "queue", "fail", f"no worker is ready, open messages: {count.open_messages}", mend
        )
    return Check("queue", "ok", f"workers: {count.workers}, open messages: {count.open_messages}")
