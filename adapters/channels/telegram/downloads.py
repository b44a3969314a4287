"""Files that users send, streamed from Telegram into the store."""

from collections.abc import AsyncGenerator
from contextlib import aclosing

import structlog
from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest, TelegramRetryAfter

from adapters.channels.ports import RetryLater
from adapters.channels.telegram.cooldowns import Clock
from adapters.channels.telegram.events import SentFile
from adapters.store.uploads import Uploads, UploadTooLarge
from core.errors import SordinoError
from core.language.phrases import Phrase
from core.messages import Upload

log = structlog.get_logger()

MAX_DOWNLOAD_BYTES = 20 * 2**20
DOWNLOAD_SECONDS = 120
_ATTEMPTS = 3

TOO_LARGE = Phrase(
    "Telegram lets a bot fetch files of up to 20 MB, and that one is larger. "
    "Please send it zipped or in parts, or ask the operator to import it."
)
NOT_FETCHED = Phrase("Telegram did not hand that file over. Please send it again.")


class NotFetched(SordinoError):
    """Its message is a line for the sender."""


class Downloads:
    def __init__(self, bot: Bot, uploads: Uploads, clock: Clock) -> None:
        self._bot, self._uploads, self._clock = bot, uploads, clock

    async def fetch(self, file: SentFile) -> Upload:
        """Raises NotFetched, or what the store raises."""
        if file.size > MAX_DOWNLOAD_BYTES:
            raise NotFetched(TOO_LARGE)
        for _ in range(_ATTEMPTS):
            try:
                async with aclosing(self._content(file)) as content:
                    return await self._uploads.store(
                        content,
                        file.name,
                        file.media_type,
                        is_speech=file.is_speech,
                        is_quoted=file.is_quoted,
                        limit=MAX_DOWNLOAD_BYTES,
                    )
            except UploadTooLarge:
                raise NotFetched(TOO_LARGE) from None
            except RetryLater as interruption:
                await self._clock.sleep(min(interruption.seconds or 0, DOWNLOAD_SECONDS))
        raise NotFetched(NOT_FETCHED)

    async def _content(self, file: SentFile) -> AsyncGenerator[bytes]:
        # The link holds the token, and errors quote the link, so none is passed on.
        try:
            found = await self._bot.get_file(file.id)
            link = self._bot.session.api.file_url(self._bot.token, found.file_path or "")
            stream = self._bot.session.stream_content(link, timeout=DOWNLOAD_SECONDS)
            async with aclosing(stream):
                async for piece in stream:
                    yield piece
        except Exception as error:
            log.warning("telegram_download_failed", error=type(error).__name__)
            if isinstance(error, TelegramBadRequest) and "too big" in error.message:
                raise NotFetched(TOO_LARGE) from None
            if isinstance(error, TimeoutError):
                raise NotFetched(NOT_FETCHED) from None
            asked = error.retry_after if isinstance(error, TelegramRetryAfter) else 1
            raise RetryLater("The download broke off.", asked) from None
