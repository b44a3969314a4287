"""Runs each periodic task in a thread of its own, so that a frozen one holds up no other."""

import threading
from collections.abc import Sequence

import structlog

from adapters.stopping import STOP, StopSignal
from core.errors import Stopped
from core.toolkit import Chore

log = structlog.get_logger()


class Chores:
    def __init__(self) -> None:
        self._running: list[tuple[Chore, StopSignal]] = []

    def use(self, chores: Sequence[Chore]) -> None:
        """Starts those that are new, and stops those that are no longer listed."""
        for chore, signal in self._running:
            if chore not in chores:
                signal.set()
        self._running = [(chore, signal) for chore, signal in self._running if not signal.is_set]
        known = [chore for chore, _ in self._running]
        self._running += [(chore, _start(chore)) for chore in chores if chore not in known]


def _start(chore: Chore) -> StopSignal:
    signal, stopped = StopSignal(), threading.Event()

    def repeat() -> None:
        STOP.set(signal)
        failing = False
        with signal.calling(stopped.set):
            while not stopped.is_set():
                try:
                    chore.run()
                    failing = False
                except Exception as error:
                    if not (failing or isinstance(error, Stopped)):
                        log.exception("chore_failed", chore=chore.name)
                    failing = True
                stopped.wait(chore.seconds)

    threading.Thread(target=repeat, name=chore.name, daemon=True).start()
    return signal
