"""Making up for what Redis and dead workers lose."""

from collections.abc import Callable

from adapters.queue.broker import Broker
from adapters.store.turns import Turns

SWEEP_SECONDS = 0.5
_UNCLAIMED_SECONDS = 1.5
# Behind a backlog a wake-up is more likely queued than lost, and a second would only lengthen it.
_UNCLAIMED_BEHIND_BACKLOG_SECONDS = 60.0
_BATCH = 200


class Sweeper:
    def __init__(self, turns: Turns, broker: Broker, has_free_slot: Callable[[], bool]) -> None:
        self._turns, self._broker, self._has_free_slot = turns, broker, has_free_slot

    def sweep(self) -> None:
        depth = self._broker.depth()
        if depth is None:
            return
        idle = depth == 0 and self._has_free_slot()
        patience = _UNCLAIMED_SECONDS if idle else _UNCLAIMED_BEHIND_BACKLOG_SECONDS
        for conversation_id in self._turns.stranded(patience, _BATCH):
            self._broker.wake(conversation_id, is_overdue=True)
