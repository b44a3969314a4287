"""Lets work that can wait run only while nobody is using the model."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager


class Lull:
    def __init__(self, seconds: float) -> None:
        """A lull begins this long after the last call."""
        self._seconds = seconds
        self._calls = 0
        self._begins_at = 0.0
        self._changed = threading.Condition()

    @contextmanager
    def broken(self) -> Iterator[None]:
        with self._changed:
            self._calls += 1
        try:
            yield
        finally:
            with self._changed:
                self._calls -= 1
                self._begins_at = time.monotonic() + self._seconds
                self._changed.notify_all()

    def wait(self) -> None:
        with self._changed:
            while (left := self._begins_at - time.monotonic()) > 0 or self._calls:
                self._changed.wait(None if self._calls else left)
