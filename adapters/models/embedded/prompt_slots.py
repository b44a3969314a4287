"""Gives each start of a prompt its own slot in llama.cpp, where it stays read.

Left to itself, llama.cpp overwrites a start with any other that begins alike, and takes a prompt
back from its cache only if a quarter of it matches, which a start before long passages does not.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class PromptSlots:
    """There must be at least as many slots as calls at once."""

    def __init__(self, count: int) -> None:
        self._free: dict[int, int | None] = dict.fromkeys(range(count))
        """The hash of each free slot's start. The slot that has rested longest comes first."""
        self._lock = threading.Lock()

    @contextmanager
    def held(self, start: str) -> Iterator[int]:
        wanted = hash(start)
        with self._lock:
            fitting = [slot for slot, kept in self._free.items() if kept == wanted]
            slot = fitting[-1] if fitting else next(iter(self._free))
            del self._free[slot]
        try:
            yield slot
        finally:
            with self._lock:
                self._free[slot] = wanted
