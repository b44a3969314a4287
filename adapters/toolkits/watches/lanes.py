"""The threads in which a worker checks watches, so that a tool which hangs holds up no other."""

import threading
import time
from collections import Counter
from collections.abc import Callable
from contextvars import copy_context

import structlog

from adapters.shares import ON_BEHALF_OF, Share
from adapters.stopping import raise_if_stopped
from adapters.store.database import StoreUnavailable
from adapters.store.watches import LEASE_SECONDS, Watch, Watches
from adapters.toolkits.spec import ActFor
from adapters.toolkits.watches.checking import check
from core.errors import Stopped

MOST_LANES_FOR_A_TOOL = 8
_GAP_SECONDS = 0.04
_GIVES_WAY_SECONDS = 2.0

log = structlog.get_logger()


class Lanes:
    """A lane checks the due watches of one tool, in turn, and ends when there is none."""

    def __init__(
        self,
        store: Watches,
        act_for: ActFor,
        wake: Callable[[str], None],
        is_answering: Callable[[], bool],
    ) -> None:
        self._store, self._act_for, self._wake = store, act_for, wake
        self._open: Counter[str] = Counter()
        self._held: dict[tuple[str, str], Watch] = {}
        """By tool and person: one mailbox that hangs must not take all of its tool's lanes."""
        self._is_answering = is_answering
        self._renewed_at = self._slot = 0.0
        self._lock, self._starting = threading.Lock(), threading.Lock()

    def tend(self) -> None:
        """Opens one more lane for each tool that has watches waiting, and renews the leases."""
        with self._lock:
            held = list(self._held.values())
            if not self._open.total():
                self._slot = time.monotonic()
        if held and time.monotonic() > self._renewed_at + LEASE_SECONDS / 3:
            self._store.renew(held)
            self._renewed_at = time.monotonic()
        for tool_key in self._store.due_tools():
            with self._lock:
                if self._open[tool_key] >= MOST_LANES_FOR_A_TOOL:
                    continue
                self._open[tool_key] += 1
            work = (self._run, tool_key)
            threading.Thread(
                target=copy_context().run, args=work, name="watch", daemon=True
            ).start()

    def _run(self, tool_key: str) -> None:
        try:
            while watch := self._next(tool_key):
                try:
                    ON_BEHALF_OF.set(Share("watches", watch.person))
                    notice = check(self._store, self._act_for, watch)
                finally:
                    with self._lock:
                        del self._held[tool_key, watch.person]
                if notice and notice.needs_waking:
                    self._wake(notice.conversation_id)
        except (Stopped, StoreUnavailable):
            pass  # The lease runs out, and the watch is checked again.
        except Exception:
            log.exception("watch_crashed")
        finally:
            with self._lock:
                self._open[tool_key] -= 1

    def _next(self, tool_key: str) -> Watch | None:
        """At an even pace. Checks give way to a short turn, and catch up once it is over."""
        with self._starting:
            self._slot = max(self._slot + _GAP_SECONDS, time.monotonic() - _GIVES_WAY_SECONDS)
            time.sleep(max(self._slot - time.monotonic(), 0))
            while self._is_answering() and time.monotonic() < self._slot + _GIVES_WAY_SECONDS:
                time.sleep(_GAP_SECONDS)
                if not self._is_answering():
                    time.sleep(_GAP_SECONDS)  # Its reply is still being sent.
        raise_if_stopped()
        with self._lock:
            busy = [person for key, person in self._held if key == tool_key]
            if watch := self._store.lease(tool_key, busy):
                self._held[tool_key, watch.person] = watch
        return watch
