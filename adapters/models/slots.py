"""How many calls one server gets at once, from all the models that this process has on it."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from adapters.models.endpoint import Endpoint

ON_BEHALF_OF: ContextVar[str] = ContextVar("on_behalf_of", default="")
"""The person whose turn this thread is taking."""


@dataclass(frozen=True, slots=True)
class _Ticket:
    usual_limit: int
    called: threading.Event = field(default_factory=threading.Event)


class Slots:
    """People take turns, and each one's calls go in order, so that a flood holds up nobody else."""

    def __init__(self) -> None:
        self.limit: int | None = None
        """The operator's limit, which also binds models that were opened without one."""
        self._running = 0
        self._waiting: dict[str, deque[_Ticket]] = {}
        self._lock = threading.Lock()

    @contextmanager
    def held(self, default: int) -> Iterator[None]:
        ticket = _Ticket(default)
        with self._lock:
            self._waiting.setdefault(ON_BEHALF_OF.get(), deque()).append(ticket)
            self._call_next()
        ticket.called.wait()
        try:
            yield
        finally:
            with self._lock:
                self._running -= 1
                self._call_next()

    def _call_next(self) -> None:
        while self._waiting:
            person, line = next(iter(self._waiting.items()))
            if self._running >= (self.limit or line[0].usual_limit):
                return
            self._running += 1
            line.popleft().called.set()
            del self._waiting[person]
            if line:
                self._waiting[person] = line


_servers: WeakValueDictionary[tuple[str, int], Slots] = WeakValueDictionary()
_lock = threading.Lock()


def slots_of(endpoint: Endpoint, limit: int | None) -> Slots:
    host = "127.0.0.1" if endpoint.host in ("localhost", "::1") else endpoint.host
    port = endpoint.port or (443 if endpoint.origin.startswith("https:") else 80)
    with _lock:
        slots = _servers.setdefault((host, port), Slots())
        slots.limit = limit or slots.limit
    return slots
