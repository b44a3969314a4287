"""Which processes are alive, and how much work waits for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from sqlalchemy import delete, func, select

from adapters.store.columns import NOW, if_readable, is_due, parsed
from adapters.store.database import Database, new_id
from adapters.store.fingerprints import Fingerprint
from adapters.store.tables import conversations, outbox, processes, runs
from adapters.store.turns import HAS_OPEN_RUNS, NEXT_SEQ

ANNOUNCE_SECONDS = 2.5
_ALIVE_SECONDS = 8.0
_IS_ALIVE = ~is_due(processes.c.seen_at + _ALIVE_SECONDS, _ALIVE_SECONDS)


@dataclass(frozen=True, slots=True)
class Census:
    workers: int
    gateways: int
    open_messages: int
    undeliverable_replies: int
    oldest_message_seconds: float


class Presence:
    def __init__(
        self,
        database: Database,
        *,
        is_worker: bool,
        fingerprint: Callable[[], Fingerprint] | None = None,
    ) -> None:
        self._database, self._fingerprint = database, fingerprint
        self._id = new_id()
        new = database.insert(processes).values(id=self._id, is_worker=is_worker, seen_at=NOW)
        self._announce = new.on_conflict_do_update(
            index_elements=[processes.c.id],
            set_={"seen_at": NOW, "fingerprint": new.excluded.fingerprint},
        )

    def announce(self) -> None:
        fingerprint = self._fingerprint().model_dump() if self._fingerprint else None
        with self._database.write() as connection:
            connection.execute(self._announce, {"fingerprint": fingerprint})

    def leave(self) -> None:
        long_dead = processes.c.seen_at < NOW - 100 * _ALIVE_SECONDS
        with self._database.write() as connection:
            connection.execute(delete(processes).where((processes.c.id == self._id) | long_dead))


def forget_processes(database: Database) -> None:
    """Empties the list of processes in a copy of the database, which none of them uses."""
    with database.write() as connection:
        connection.execute(delete(processes))


def running_fingerprints(database: Database, *, only_workers: bool = False) -> list[Fingerprint]:
    alive = select(if_readable(processes.c.fingerprint)).where(_IS_ALIVE)
    with database.read() as connection:
        stored = connection.scalars(alive.where(processes.c.is_worker) if only_workers else alive)
        return [found for one in stored if (found := parsed(Fingerprint.model_validate, one))]


def refusals(running: Iterable[Fingerprint]) -> list[str]:
    """Why these processes still use an earlier sordino.yaml."""
    return sorted({fingerprint.refusal for fingerprint in running} - {""})


def census(database: Database) -> Census:
    alive = select(func.count()).where(_IS_ALIVE)
    counts = (
        alive.where(processes.c.is_worker),
        alive.where(~processes.c.is_worker),
        select(func.coalesce(func.sum(conversations.c.open_runs), 0)).where(HAS_OPEN_RUNS),
        select(func.count()).where(outbox.c.due_at.is_(None)),
        select(func.coalesce(NOW - func.min(runs.c.created_at), 0.0))
        .join_from(conversations, runs)
        .where(HAS_OPEN_RUNS, runs.c.seq == NEXT_SEQ),
    )
    with database.read() as connection:
        return Census(*connection.execute(select(*(c.scalar_subquery() for c in counts))).one())
