"""Admission control: which turns a worker takes on now, and which wait in line."""

import threading
from dataclasses import dataclass

from adapters.shares import Seat, Seats, Share

SUSPECT_FROM_ATTEMPT = 4


@dataclass(frozen=True, slots=True)
class Admitted:
    seat: Seat
    is_suspect: bool


class Admission:
    """Shares the worker's threads among credentials, and keeps a line of the rest.

    A message whose worker has died again and again is a suspect. Only one suspect runs at a
    time, so that a message which crashes workers takes no innocent one down with it for good.
    """

    def __init__(self, concurrency: int) -> None:
        self._seats: Seats[str] = Seats(concurrency, concurrency // 4)
        # One more, so that a wake-up joins the line even while every seat is taken.
        self.threads = concurrency + self._seats.spare + 1
        self._has_suspect = False
        self._suspects: dict[str, Share] = {}
        self._lock = threading.Lock()

    def admit(self, conversation: str, share: Share, attempt: int) -> Admitted | None:
        is_suspect = attempt >= SUSPECT_FROM_ATTEMPT
        with self._lock:
            if is_suspect and self._has_suspect:
                self._suspects[conversation] = share
            elif seat := self._seats.take(share):
                self._has_suspect |= is_suspect
                return Admitted(seat, is_suspect)
            else:
                # A dead worker's turn has waited once already.
                self._seats.line_up(share, conversation, first=attempt > 1)
        return None

    def leave(self, admitted: Admitted) -> None:
        with self._lock:
            self._seats.leave(admitted.seat)
            if admitted.is_suspect:
                self._has_suspect = False
                while self._suspects:
                    conversation, share = self._suspects.popitem()
                    self._seats.line_up(share, conversation, first=True)

    def next(self) -> str | None:
        """The conversation that a free seat is owed to."""
        with self._lock:
            chosen = self._seats.next()
        return chosen[1] if chosen else None

    def waiting(self) -> set[str]:
        with self._lock:
            return self._seats.waiting | self._suspects.keys()
