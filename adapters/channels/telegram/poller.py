"""Long polling that acknowledges an update only after it was received in full.

aiogram's own poller acknowledges an update even when its handler fails.
"""

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod
from aiogram.types import User

from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.events import Event
from adapters.channels.telegram.lanes import Lanes, growing_pauses
from adapters.channels.telegram.reading import UPDATE_KINDS, read
from adapters.channels.telegram.reception import Reception
from core.jsontypes import JsonObject

log = structlog.get_logger()

POLL_SECONDS = 25
BUSY_POLL_SECONDS = 0.5
"""While an update is unacknowledged a poll returns at once, with it and those behind it."""
LONGEST_PAUSE_SECONDS = 30.0


class _GetRawUpdates(TelegramMethod[list[JsonObject]]):
    """aiogram's GetUpdates fails the whole batch over one update that it cannot parse."""

    __returning__ = list[JsonObject]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Poller:
    def __init__(self, bot: Bot, reception: Reception, clock: Clock) -> None:
        self._bot, self._reception, self._clock = bot, reception, clock

    async def run(self) -> None:
        """Until cancelled. What it had not stored by then, Telegram hands out again."""
        pauses = growing_pauses(LONGEST_PAUSE_SECONDS)
        async with Lanes(self._reception, self._clock) as lanes:
            while True:
                try:
                    await self._poll(lanes)
                except Exception as error:
                    _report(error)
                    asked = error.retry_after if isinstance(error, TelegramRetryAfter) else 0
                    await self._clock.sleep(max(next(pauses), asked))
                else:
                    pauses = growing_pauses(LONGEST_PAUSE_SECONDS)

    async def _poll(self, lanes: Lanes) -> None:
        me = await self._bot.me()
        with lanes.polling():
            updates = await self._fetch(offset := lanes.first_unstored)
            lanes.forget_before(offset)
            for update in updates:
                if not lanes.has(update["update_id"]):
                    await lanes.add(update["update_id"], _readable(update, me))
        await lanes.settle(BUSY_POLL_SECONDS)

    async def _fetch(self, offset: int | None) -> list[JsonObject]:
        call = _GetRawUpdates(offset=offset, timeout=POLL_SECONDS, allowed_updates=UPDATE_KINDS)
        try:
            return await self._bot(call, request_timeout=POLL_SECONDS + 10)
        except TelegramConflictError as error:
            if "webhook" not in error.message.lower():
                raise
        await self._bot.delete_webhook(drop_pending_updates=False)
        log.warning("telegram_webhook_deleted")
        return await self._bot(call, request_timeout=POLL_SECONDS + 10)


def _readable(update: JsonObject, me: User) -> Event | None:
    try:
        return read(update, me)
    except Exception as error:
        # It would be just as unreadable next time, and hold up everything behind it.
        log.warning("telegram_update_unreadable", error=type(error).__name__)
        return None


def _report(error: Exception) -> None:
    if isinstance(error, TelegramConflictError):
        log.warning("telegram_another_poller", mend="Stop the other program that uses this bot.")
    elif isinstance(error, TelegramUnauthorizedError):
        log.error("telegram_token_rejected", mend="Set a current TELEGRAM_BOT_TOKEN and restart.")
    else:
        log.warning("telegram_poll_failed", error=type(error).__name__)
