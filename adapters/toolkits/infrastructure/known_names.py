"""The names on this machine, kept in memory so that choosing tools never waits for Docker."""

import math
import threading
import time
from contextlib import suppress

from adapters.toolkits.infrastructure.naming import is_distinctive, parts_of
from adapters.toolkits.infrastructure.snapshot import Machine, Snapshot
from core.tools.context import ToolContext

FRESH_SECONDS = 60


class KnownNames:
    """Gives the names that it last saw. If they are old, it looks again in the background."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._containers: frozenset[str] = frozenset()
        self._projects: frozenset[str] = frozenset()
        self._seen_at = -math.inf
        self._looking = threading.Lock()

    def containers(self, _context: ToolContext | None = None) -> frozenset[str]:
        """Running or not, with their services and the telling parts of their names."""
        self.refresh_soon()
        return self._containers

    def projects(self, _context: ToolContext | None = None) -> frozenset[str]:
        """With their services."""
        self.refresh_soon()
        return self._projects

    def stacks(self, _context: ToolContext | None = None) -> frozenset[str]:
        return frozenset(stack.name for stack in self._machine.stacks)

    def refresh_soon(self) -> None:
        is_old = time.monotonic() - self._seen_at >= FRESH_SECONDS
        if is_old and self._looking.acquire(blocking=False):
            threading.Thread(target=self._refresh, name="known-names", daemon=True).start()

    def _refresh(self) -> None:
        # After a failure the old names are kept. The tools report what is wrong.
        with suppress(Exception), Snapshot(self._machine) as now:
            if not now.docker_problem:
                names = {name.casefold() for c in now.containers for name in (c.name, c.service)}
                parts = {part for name in names for part in parts_of(name) if is_distinctive(part)}
                self._containers = frozenset((names | parts) - {""})
            self._projects = frozenset(n for p in now.projects for n in (p.name, *p.services))
        self._seen_at = time.monotonic()
        self._looking.release()
