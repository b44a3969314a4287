"""Which turns a worker takes on now, so that neither a flood nor a bad message harms the rest."""

import threading
from collections import Counter, defaultdict
from dataclasses import dataclass

SUSPECT_FROM_ATTEMPT = 4
_MOST_RESERVED = 4
_SUSPECTS = "suspects"


@dataclass(frozen=True, slots=True)
class Seat:
    person: str
    is_suspect: bool


class Admission:
    """The last few threads are kept for people who have no turn running here.

    A message whose worker has died again and again runs apart from others like it: they may
    only have been its neighbours.
    """

    def __init__(self, concurrency: int) -> None:
        self._open_to_all = concurrency - min(max(concurrency // 8, 1), _MOST_RESERVED)
        self._running: Counter[str] = Counter()
        self._has_suspect = False
        self._put_off: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._lock = threading.Lock()

    def admit(self, conversation: str, person: str, attempt: int) -> Seat | None:
        seat = Seat(person, attempt >= SUSPECT_FROM_ATTEMPT)
        with self._lock:
            if seat.is_suspect and self._has_suspect:
                self._put_off[_SUSPECTS][conversation] = None
            elif person in self._running and self._running.total() >= self._open_to_all:
                self._put_off[person][conversation] = None
            else:
                self._running[person] += 1
                self._has_suspect |= seat.is_suspect
                return seat
        return None

    def leave(self, seat: Seat) -> list[str]:
        """The conversations that were put off for this one. The sweeper wakes any that are lost."""
        with self._lock:
            self._running -= Counter([seat.person])
            self._has_suspect &= not seat.is_suspect
            due = list(self._put_off.pop(_SUSPECTS, ())) if seat.is_suspect else []
            waiting = list(self._put_off.pop(seat.person, ()))
            if seat.person in self._running and waiting[1:]:
                self._put_off[seat.person] = dict.fromkeys(waiting[1:])
                waiting = waiting[:1]
        return due + waiting
