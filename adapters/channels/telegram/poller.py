"""Long polling that acknowledges an update only after it was received in full.

aiogram's own poller acknowledges an update even when its handler fails.
"""

from collections.abc import Awaitable, Callable

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramConflictError, TelegramRetryAfter, TelegramUnauthorizedError
from aiogram.methods import TelegramMethod

from adapters.channels.telegram.reception import Reception
from core.jsontypes import JsonObject

log = structlog.get_logger()

Sleep = Callable[[float], Awaitable[None]]

POLL_SECONDS = 25
FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 30.0


class _GetRawUpdates(TelegramMethod[list[JsonObject]]):
    """aiogram's GetUpdates fails the whole batch over one update that it cannot parse."""

    __returning__ = list[JsonObject]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str]


class Poller:
    def __init__(self, bot: Bot, reception: Reception, sleep: Sleep) -> None:
        self._bot = bot
        self._reception = reception
        self._sleep = sleep
        self._offset: int | None = None

    async def run(self) -> None:
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                await self._poll()
            except Exception as error:
                _report(error)
                asked = error.retry_after if isinstance(error, TelegramRetryAfter) else 0
                await self._sleep(max(pause, asked))
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)
            else:
                pause = FIRST_PAUSE_SECONDS

    async def _poll(self) -> None:
        me = await self._bot.me()
        updates = await self._fetch()
        # The offset has done its work. Kept, it could skip updates: ids restart after an idle week.
        self._offset = None
        for update in updates:
            await self._reception.receive(update, me)
            self._offset = update["update_id"] + 1

    async def _fetch(self) -> list[JsonObject]:
        call = _GetRawUpdates(
            offset=self._offset, timeout=POLL_SECONDS, allowed_updates=["message", "callback_query"]
        )
        try:
            return await self._bot(call, request_timeout=POLL_SECONDS + 10)
        except TelegramConflictError as error:
            if "webhook" not in error.message.lower():
                raise
        await self._bot.delete_webhook(drop_pending_updates=False)
        log.warning("telegram_webhook_deleted")
        return await self._bot(call, request_timeout=POLL_SECONDS + 10)


def _report(error: Exception) -> None:
    if isinstance(error, TelegramConflictError):
        log.warning("telegram_another_poller", mend="Give TELEGRAM_BOT_TOKEN to one gateway only.")
    elif isinstance(error, TelegramUnauthorizedError):
        log.error("telegram_token_rejected", mend="Set a current TELEGRAM_BOT_TOKEN and restart.")
    else:
        log.warning("telegram_poll_failed", error=type(error).__name__)
