"""Tells the operator, on stderr, how a download or a conversion is getting on."""

import sys
import time


def announce(line: str) -> None:
    sys.stderr.write(line + "\n")
    sys.stderr.flush()


class Progress:
    """One line that rewrites itself on a terminal; an occasional new line in a log."""

    def __init__(self, label: str, total: int) -> None:
        self._label = label
        self._total = total
        self._on_terminal = sys.stderr.isatty()
        self._next_at = 0.0
        self._finished = False
        self._done = 0

    def update(self, count: int) -> None:
        self.show(self._done + count)

    def show(self, done: int) -> None:
        self._done, now = done, time.monotonic()
        # Small files arrive before anybody could read about them.
        if self._finished or self._total < 1_000_000:
            return
        self._finished = done >= self._total
        if now < self._next_at and not self._finished:
            return
        self._next_at = now + (0.2 if self._on_terminal else 5)
        line = f"{self._label}: {100 * done // self._total}% of {size_in_words(self._total)}"
        if self._on_terminal:
            line = f"\r{line}\x1b[K"
        sys.stderr.write(line + ("\n" if self._finished or not self._on_terminal else ""))
        sys.stderr.flush()


def size_in_words(count: float) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{count / 1e6:.0f} MB"
