"""Sharing something costly among credentials, and among the people of each credential."""

import os
import threading
from collections import Counter, OrderedDict
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from adapters.stopping import on_stop
from core.errors import Stopped

T = TypeVar("T", bound=Hashable)

CORES = min(os.cpu_count() or 1, 4)
"""More work on the CPU at once would only starve the threads that hold a transaction."""
_SPARE_SEATS_EACH = 2


class Share(NamedTuple):
    credential: str
    person: str


_NOBODY = Share("", "")
ON_BEHALF_OF: ContextVar[Share] = ContextVar("on_behalf_of", default=_NOBODY)
"""Whose turn this thread is taking."""


@dataclass(frozen=True, slots=True)
class Seat:
    share: Share
    is_spare: bool


class Seats(Generic[T]):
    """Counts who holds a seat, and chooses who gets the next. The caller does the locking.

    One credential may take all the regular seats. The spare ones let others start meanwhile.
    """

    def __init__(self, regular: int, spare: int = 0) -> None:
        self.regular, self.spare = regular, spare
        self._held: dict[str, Counter[str]] = {}
        self._spare_held: Counter[str] = Counter()
        self._taken = 0
        self._lines: dict[str, dict[str, OrderedDict[T, None]]] = {}

    def take(self, share: Share) -> Seat | None:
        if seat := self._offer(share):
            self._held.setdefault(share.credential, Counter())[share.person] += 1
            self._spare_held[share.credential] += seat.is_spare
            self._taken += 1
        return seat

    def leave(self, seat: Seat) -> None:
        credential, person = seat.share
        self._taken -= 1
        self._spare_held -= Counter({credential: seat.is_spare})
        self._held[credential] -= Counter([person])
        if not self._held[credential]:
            del self._held[credential]

    def line_up(self, share: Share, item: T, *, first: bool = False) -> None:
        people = self._lines.setdefault(share.credential, {})
        people.setdefault(share.person, OrderedDict())[item] = None
        if first:
            people[share.person].move_to_end(item, last=False)
            self._lines[share.credential] = {share.person: people[share.person]} | people

    @property
    def waiting(self) -> set[T]:
        return {
            item for people in self._lines.values() for line in people.values() for item in line
        }

    def next(self) -> tuple[Share, T] | None:
        """Takes from the line whoever holds least, if a seat is free for them. Equals rotate."""
        for credential in sorted(self._lines, key=lambda name: self._held_by(name).total()):
            person = min(self._lines[credential], key=self._held_by(credential).__getitem__)
            if self._offer(share := Share(credential, person)):
                people = self._lines.pop(credential)
                line = people.pop(person)
                item, _ = line.popitem(last=False)
                if line:
                    people[person] = line
                if people:
                    self._lines[credential] = people
                return share, item
        return None

    def _held_by(self, credential: str) -> Counter[str]:
        return self._held.get(credential) or Counter()

    def _offer(self, share: Share) -> Seat | None:
        spare_taken = self._spare_held.total()
        if self._taken - spare_taken < self.regular:
            return Seat(share, is_spare=False)
        held = self._held_by(share.credential)
        has_little = held.total() <= self.regular // 2
        # Made-up users hold one seat each, and so gain nothing here.
        is_crowded_out = held.total() > len(held)
        if (
            spare_taken < self.spare
            and self._spare_held[share.credential] < min(_SPARE_SEATS_EACH, (self.spare + 1) // 2)
            and not held[share.person]
            and (has_little or is_crowded_out)
        ):
            return Seat(share, is_spare=True)
        return None


@dataclass(eq=False, slots=True)
class _Ticket:
    called: threading.Event = field(default_factory=threading.Event)
    seat: Seat | None = None
    is_withdrawn: bool = False


class FairSlots:
    """A semaphore at which a flood from one credential or person holds up nobody else."""

    def __init__(self, regular: int, spare: int = 0) -> None:
        self.seats: Seats[_Ticket] = Seats(regular, spare)
        self._lock = threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Raises Stopped if the turn is stopped while it waits."""
        ticket = _Ticket()
        with self._lock:
            self.seats.line_up(ON_BEHALF_OF.get(), ticket)
            self._call_next()
        try:
            if ticket.seat is None:
                with on_stop(ticket.called.set):
                    ticket.called.wait()
            if ticket.seat is None:
                raise Stopped
            yield
        finally:
            with self._lock:
                ticket.is_withdrawn = True
                if ticket.seat:
                    self.seats.leave(ticket.seat)
                self._call_next()

    def _call_next(self) -> None:
        while chosen := self.seats.next():
            share, ticket = chosen
            if not ticket.is_withdrawn:
                ticket.seat = self.seats.take(share)
                ticket.called.set()
