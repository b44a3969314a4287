"""A worker process: Celery's thread pool, and the chores that run beside it."""

import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from celery.worker import state

from adapters.queue.broker import WAKE_TASK, Broker
from adapters.store.approvals import Approvals
from adapters.store.clock_jumps import ClockJumps
from adapters.store.database import Database, StoreUnavailable
from adapters.store.fingerprints import Fingerprint
from adapters.store.presence import ANNOUNCE_SECONDS, Presence
from adapters.store.retention import expire
from adapters.store.turns import LEASE_SECONDS, Turns
from adapters.store.uploads import Uploads
from core.toolkit import Chore
from workers.chores import Chores
from workers.runner import Runner

GRACE_SECONDS = 3.0
_SWEEP_SECONDS = 0.5
_SWEEP_BATCH = 200
_UNCLAIMED_SECONDS = 1.5
# Behind a backlog a wake-up is more likely queued than lost, and another would only lengthen it.
_UNCLAIMED_BEHIND_BACKLOG_SECONDS = 60.0
_APPROVAL_EXPIRY_SECONDS = 2.0
_EXPIRY_SECONDS = 300.0
_STALE_VAULT_SECONDS = 60.0


class Worker:
    def __init__(
        self,
        database: Database,
        broker: Broker,
        runner: Runner,
        lifetimes: Mapping[str, float],
        chores: Sequence[Chore] = (),
        health_file: Path | None = None,
        fingerprint: Callable[[], Fingerprint] | None = None,
    ) -> None:
        self._first_chores, self._health_file = chores, health_file
        self._own_chores, self.chores = Chores(), Chores()
        self._database, self._broker, self._lifetimes = database, broker, lifetimes
        self._runner, self._turns, self._clock = runner, Turns(database), ClockJumps()
        self._presence = Presence(database, is_worker=True, fingerprint=fingerprint)
        self._consuming = threading.Event()
        self._consumer = threading.Thread(target=self._consume, name="celery", daemon=True)

    @property
    def is_alive(self) -> bool:
        return self._consumer.is_alive()

    def start(self) -> None:
        self._consumer.start()
        self._own_chores.use(
            [
                Chore("heartbeat", LEASE_SECONDS / 4, self._runner.renew_leases),
                Chore("presence", ANNOUNCE_SECONDS, self.announce),
                Chore("sweeper", _SWEEP_SECONDS, self._sweep),
                Chore("approvals", _APPROVAL_EXPIRY_SECONDS, self._expire_approvals),
                Chore("expiry", _EXPIRY_SECONDS, self._expire_old_data),
                Chore("vaults", _STALE_VAULT_SECONDS, self._runner.drop_stale_vaults),
                Chore("uploads", _EXPIRY_SECONDS, Uploads(self._database).discard_unclaimed),
            ]
        )
        self.chores.use(self._first_chores)

    def wait_until_ready(self, seconds: float) -> bool:
        return self._consuming.wait(seconds)

    def stop(self) -> None:
        state.should_stop = 0
        self._consuming.clear()
        # Unreachable, the database will let the leases run out by themselves.
        with suppress(StoreUnavailable):
            self._runner.drain(GRACE_SECONDS)
            self._own_chores.use(())
            self.chores.use(())
            self._presence.leave()

    def _consume(self) -> None:
        app = self._broker.app
        # The pool's threads look their tasks up in the default app.
        app.set_default()

        def wake(conversation_id: str) -> None:
            self._runner.handle(conversation_id)

        app.task(wake, name=WAKE_TASK, shared=False)
        app.WorkController(
            pool_cls="threads",
            concurrency=self._runner.admission.threads,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
            ready_callback=self._on_ready,
        ).start()

    def _on_ready(self, _consumer: object) -> None:
        with suppress(StoreUnavailable):
            self._presence.announce()
        self._consuming.set()

    def announce(self) -> None:
        if self._consuming.is_set() and self.is_alive:
            self._presence.announce()
            if self._health_file:
                self._health_file.touch()

    def _sweep(self) -> None:
        """Wakes the conversations whose wake-up Redis has lost, or whose worker has died."""
        if (depth := self._broker.depth()) is None:
            return
        patience = _UNCLAIMED_BEHIND_BACKLOG_SECONDS if depth else _UNCLAIMED_SECONDS
        in_line = self._runner.admission.waiting()
        for conversation_id in self._turns.stranded(patience, _SWEEP_BATCH, in_line):
            self._broker.wake(conversation_id, is_overdue=True)

    def _expire_approvals(self) -> None:
        for resumed in Approvals(self._database).expire_overdue():
            self._broker.wake(resumed.conversation_id)

    def _expire_old_data(self) -> None:
        doubt = self._clock.recent_gain(self._database.now(), time.monotonic())
        expire(self._database, {kind: life + doubt for kind, life in self._lifetimes.items()})
