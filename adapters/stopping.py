"""Ending a wait or a request at once when its turn is stopped."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from core.errors import Stopped


class StopSignal:
    """One turn's flag. The worker's heartbeat sets it, from another thread."""

    def __init__(self) -> None:
        self.is_set = False
        self._callbacks: list[Callable[[], object]] = []
        self._lock = threading.Lock()

    def set(self) -> None:
        with self._lock:
            self.is_set = True
            while self._callbacks:
                self._callbacks.pop()()

    @contextmanager
    def calling(self, callback: Callable[[], object]) -> Iterator[None]:
        with self._lock:
            self._callbacks.append(callback)
        if self.is_set:
            self.set()
        try:
            yield
        finally:
            with self._lock:
                if callback in self._callbacks:
                    self._callbacks.remove(callback)


STOP: ContextVar[StopSignal | None] = ContextVar("stop", default=None)
"""The signal of the turn that this thread is taking."""


@contextmanager
def on_stop(callback: Callable[[], object]) -> Iterator[None]:
    """Runs the callback if the turn is stopped before the block ends. It must not wait or raise."""
    with (STOP.get() or StopSignal()).calling(callback):
        yield


def raise_if_stopped() -> None:
    if (signal := STOP.get()) and signal.is_set:
        raise Stopped
