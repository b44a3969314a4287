"""How many calls one server gets at once, from all the models that this process has on it."""

import threading
from contextlib import AbstractContextManager
from weakref import WeakValueDictionary

from adapters.models.endpoint import Endpoint
from adapters.shares import FairSlots


class Slots:
    def __init__(self) -> None:
        self.limit: int | None = None
        """The operator's limit, which also binds models that were opened without one."""
        self._slots = FairSlots(1)

    def held(self, default: int) -> AbstractContextManager[None]:
        seats = self._slots.seats
        seats.regular, seats.spare = (self.limit, 0) if self.limit else (default, default // 4)
        return self._slots.held()


_servers: WeakValueDictionary[tuple[str, int], Slots] = WeakValueDictionary()
_lock = threading.Lock()


def slots_of(endpoint: Endpoint, limit: int | None) -> Slots:
    host = "127.0.0.1" if endpoint.host in ("localhost", "::1") else endpoint.host
    port = endpoint.port or (443 if endpoint.origin.startswith("https:") else 80)
    with _lock:
        slots = _servers.setdefault((host, port), Slots())
        slots.limit = limit or slots.limit
    return slots
