"""Rate limits: the share of a gateway's time that one credential's or address's sockets get."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import NamedTuple
from weakref import WeakValueDictionary

from adapters.channels.credentials import GUEST
from adapters.channels.speaker import Speaker
from core.errors import Throttled
from core.language.phrases import Phrase
from core.routing.specialists import WIDGET

_EVENT_SECONDS = 0.002
_BYTES_A_SECOND = 2_500_000
_SAVED_UP_SECONDS = 10
_LONGEST_REFUSAL_SECONDS = 5
_LONGEST_WAIT_SECONDS = 0.5


class _Size(NamedTuple):
    of_the_time: float
    at_once: int


_VISITOR, _ADDRESS, _KEY = _Size(0.05, 2), _Size(0.15, 4), _Size(0.5, 4)


class _Share:
    """One holder's share of the time. Setting the wall clock does not change it."""

    def __init__(self, size: _Size) -> None:
        self._of_the_time, self._slots = size.of_the_time, asyncio.Semaphore(size.at_once)
        self._booked_until = time.monotonic()

    @property
    def is_whole(self) -> bool:
        return self._booked_until <= time.monotonic()

    def spend(self, seconds: float) -> None:
        now = time.monotonic()
        booked = max(self._booked_until, now) + seconds / self._of_the_time
        self._booked_until = min(booked, now + _SAVED_UP_SECONDS + _LONGEST_REFUSAL_SECONDS)

    @asynccontextmanager
    async def turn(self, may_refuse: bool) -> AsyncIterator[None]:
        async with self._slots:
            if (early := self._booked_until - _SAVED_UP_SECONDS - time.monotonic()) > 0:
                # Also before a refusal, so that a flood of them leaves the loop to others.
                await asyncio.sleep(0 if may_refuse else min(early, _LONGEST_WAIT_SECONDS))
                if may_refuse:
                    raise Throttled(
                        Phrase("That was too many requests. Please try again soon."), early
                    )
            yield


@dataclass(frozen=True, slots=True)
class Allowance:
    """The shares that one socket draws on, with all other sockets of the same holders."""

    shares: tuple[_Share, ...]

    def spend(self, seconds: float) -> None:
        for share in self.shares:
            share.spend(seconds)

    def spend_on_bytes(self, sent: int) -> None:
        self.spend(sent / _BYTES_A_SECOND)

    @asynccontextmanager
    async def turn(self, *, may_refuse: bool = False) -> AsyncIterator[None]:
        """For one event. Past the allowance it raises Throttled if it may, and else is slowed."""
        async with AsyncExitStack() as stack:
            for share in self.shares:
                await stack.enter_async_context(share.turn(may_refuse))
            self.spend(_EVENT_SECONDS)
            yield


class Shares:
    def __init__(self) -> None:
        self._in_use: WeakValueDictionary[str, _Share] = WeakValueDictionary()
        self._remembered: set[_Share] = set()

    def of(self, speaker: Speaker, address: str) -> Allowance:
        caller = speaker.caller
        if speaker.via != WIDGET:
            return Allowance((self._share(f"key {caller.key_id}", _KEY),))
        own = self._share(str(speaker.identity), _VISITOR)
        return Allowance((own, self._share(address, _ADDRESS)) if caller == GUEST else (own,))

    def forget_idle(self) -> None:
        """A share outlives its sockets until it is whole, so that reconnecting gains nothing."""
        self._remembered = {share for share in self._in_use.values() if not share.is_whole}

    def _share(self, holder: str, size: _Size) -> _Share:
        self._remembered.add(share := self._in_use.setdefault(holder, _Share(size)))
        return share
