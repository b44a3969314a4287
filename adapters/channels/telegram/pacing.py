"""Keeps within Telegram's limits: a message a second in a chat, 20 a minute in a group, and 30 a
second in all. Replies wait their turn; previews get only what is to spare."""

import asyncio
from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakValueDictionary

from adapters.channels.ports import RetryLater
from adapters.channels.telegram.cooldowns import Clock, Cooldowns

LIMITED = "Telegram is limiting this chat."
LONGEST_WAIT_SECONDS = 15
"""A reply that waits holds one of the courier's places, which other chats need."""


class _Rate(NamedTuple):
    key: Hashable
    interval: float
    burst: int


# With its burst, each stays within the limit in any window.
_OVERALL = _Rate("overall", 1 / 24, 6)


def _rates(chat: int) -> list[_Rate]:
    in_group = [_Rate(("group", chat), 4.1, 5)] if chat < 0 else []
    return [_OVERALL, _Rate(("chat", chat), 1.0, 3), *in_group]


class Pacer:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._booked, self._penalties = Cooldowns(clock), Cooldowns(clock)
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def wait_for_turn(self, chat: int) -> None:
        """Or raise RetryLater."""
        rates, deadline = _rates(chat), self._clock.now() + LONGEST_WAIT_SECONDS
        # First come, first served, or one sender's flood could win every turn.
        async with self._queues.setdefault(chat, asyncio.Lock()):
            while not (penalty := self._penalties.remaining(chat)):
                if (delay := max(map(self._delay, rates))) <= 0:
                    return self._book(rates)
                if self._clock.now() > deadline:
                    raise RetryLater("Other replies are ahead of this one.", delay)
                await self._clock.sleep(delay)
        raise RetryLater(LIMITED, penalty)

    def take_spare(self, chat: int, *, is_message: bool) -> bool:
        """Leaves half of each burst or more, so a reply that comes next does not wait for it."""
        rates = _rates(chat) if is_message else [_OVERALL]
        if self._penalties.remaining(chat) or not all(map(self._has_spare, rates)):
            return False
        self._book(rates)
        return True

    def hold(self, chat: int, seconds: float) -> None:
        self._penalties.start(chat, seconds)

    def _delay(self, rate: _Rate) -> float:
        return self._booked.remaining(rate.key) - (rate.burst - 1) * rate.interval

    def _has_spare(self, rate: _Rate) -> bool:
        return self._booked.remaining(rate.key) <= (rate.burst // 2 - 1) * rate.interval

    def _book(self, rates: list[_Rate]) -> None:
        for rate in rates:
            self._booked.start(rate.key, self._booked.remaining(rate.key) + rate.interval)
