"""How many calls one server gets at once, from all the models that this process has on it."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakValueDictionary

from adapters.models.endpoint import Endpoint


class Slots:
    """First come, first served, so that no turn starves."""

    def __init__(self) -> None:
        self.limit: int | None = None
        """The operator's limit, which also binds models that were opened without one."""
        self._running = 0
        self._waiting: deque[object] = deque()
        self._changed = threading.Condition()

    @contextmanager
    def held(self, default: int) -> Iterator[None]:
        ticket = object()
        with self._changed:
            self._waiting.append(ticket)
            try:
                while self._waiting[0] is not ticket or self._running >= (self.limit or default):
                    self._changed.wait()
                self._running += 1
            finally:
                self._waiting.remove(ticket)
                self._changed.notify_all()
        try:
            yield
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()


_servers: WeakValueDictionary[tuple[str, int], Slots] = WeakValueDictionary()
_lock = threading.Lock()


def slots_of(endpoint: Endpoint, limit: int | None) -> Slots:
    host = "127.0.0.1" if endpoint.host in ("localhost", "::1") else endpoint.host
    port = endpoint.port or (443 if endpoint.origin.startswith("https:") else 80)
    with _lock:
        slots = _servers.setdefault((host, port), Slots())
        slots.limit = limit or slots.limit
    return slots
