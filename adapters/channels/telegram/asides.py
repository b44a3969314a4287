"""Short lines that skip the outbox, such as refusals and answers to buttons. Rate-limited."""

import asyncio
from collections.abc import Coroutine, Hashable
from contextlib import suppress

import structlog

from adapters.channels.ports import Undeliverable
from adapters.channels.tasks import Tasks
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import Tap
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.sender import TelegramSender
from adapters.channels.telegram.styled import Styled

log = structlog.get_logger()

REFUSAL_SECONDS = 60
MAX_REFUSALS = 10
"""In any REFUSAL_SECONDS, to all strangers together."""
REPEAT_SECONDS = 4
"""A volley of stickers gets one line."""
SLOW_DOWN_SECONDS = 15
"""Answering every message of a flood would have Telegram limit the chat, replies included."""


class Asides:
    def __init__(self, sender: TelegramSender, clock: Clock) -> None:
        self._sender = sender
        self._refused = Cooldowns(clock)
        self._recent = Cooldowns(clock)
        self._tasks = Tasks()

    def refuse(self, sender_id: int, address: Address, line: str) -> None:
        if self._refused.remaining(sender_id) or len(self._refused) >= MAX_REFUSALS:
            return
        self._refused.start(sender_id, REFUSAL_SECONDS)
        log.info("telegram_sender_refused")
        self._spawn(self._send(address, line))

    def say(self, address: Address, line: str) -> None:
        if self._is_due(address, line):
            self._spawn(self._send(address, line))

    def slow_down(self, sender_id: int, address: Address, line: str) -> None:
        # Not paced by the line, which may count down the seconds.
        if self._is_due(address, ("slow down", sender_id), SLOW_DOWN_SECONDS):
            self._spawn(self._send(address, line))

    def answer(self, tap: Tap, line: str, *, alert: bool = False) -> None:
        """Not paced: a button spins until it is answered."""
        self._spawn(self._sender.answer(tap, line, alert=alert))

    def remove_buttons(self, tap: Tap) -> None:
        self._spawn(self._sender.remove_buttons(tap))

    async def tell(self, address: Address, line: str) -> None:
        """For news of a loss, which must arrive. Raises RetryLater."""
        with suppress(Undeliverable):
            await self._send(address, line)

    async def close(self) -> None:
        await self._tasks.cancel()

    async def _send(self, address: Address, line: str) -> None:
        await self._sender.send(address.as_json(), Styled(line))

    def _is_due(self, address: Address, what: Hashable, seconds: float = REPEAT_SECONDS) -> bool:
        key = (address.chat, address.topic, what)
        if self._recent.remaining(key):
            return False
        self._recent.start(key, seconds)
        return True

    def _spawn(self, call: Coroutine[None, None, None]) -> None:
        self._tasks.start(call).add_done_callback(_log_failure)


def _log_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        log.info("telegram_aside_failed", error=type(error).__name__)
