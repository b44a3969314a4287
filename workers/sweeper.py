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
    def __init__(self, turns: Turns, broker: Broker, in_line: Callable[[], set[str]]) -> None:
        self._turns, self._broker, self._in_line = turns, broker, in_line

    def sweep(self) -> None:
        depth = self._broker.depth()
        if depth is None:
            return
        patience = _UNCLAIMED_BEHIND_BACKLOG_SECONDS if depth else _UNCLAIMED_SECONDS
        for conversation_id in self._turns.stranded(patience, _BATCH, self._in_line()):
            self._broker.wake(conversation_id, is_overdue=True)
