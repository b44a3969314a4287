"""Notices that files were saved, however an editor saves them."""

import time
from collections.abc import Iterable
from pathlib import Path

from adapters.fields import Stamp, stamp_of

# An editor may empty or move a file before it writes, and that must not count as the new text.
SETTLE_SECONDS = 1.0


class Watch:
    """It asks by path, which also works for links, network drives and containers' mounts."""

    def __init__(self, paths: Iterable[Path]) -> None:
        self._taken: dict[Path, Stamp] = {}
        self._seen, self._seen_at = self._taken, 0.0
        self.add(paths)

    def add(self, paths: Iterable[Path]) -> None:
        self._taken = {path: stamp_of(path) for path in paths} | self._taken

    def has_changed(self) -> bool:
        """True once for each change, when the files have come to rest."""
        now = {path: stamp_of(path) for path in self._taken}
        if now != self._seen:
            self._seen, self._seen_at = now, time.monotonic()
        if now == self._taken or time.monotonic() - self._seen_at < SETTLE_SECONDS:
            return False
        self._taken = now
        return True

    def is_at_rest(self) -> bool:
        """Whether the files are still as they were at the last change."""
        return all(stamp_of(path) == stamp for path, stamp in self._taken.items())
