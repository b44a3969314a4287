"""Sends the parts of a reply, and turns Telegram's errors into "later" or "never"."""

import asyncio
import time
from collections.abc import Sequence

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)
from aiogram.types import BufferedInputFile, LinkPreviewOptions, MessageEntity, ReplyParameters

from adapters.channels.ports import RetryLater, Undeliverable
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import Tap
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.parts import Document, Part, Question, as_plain_text, parts_of
from adapters.channels.telegram.styled import Styled, utf16_length
from core.jsontypes import JsonObject
from core.runs import Run

log = structlog.get_logger()

SEND_SECONDS = 55
ASIDE_SECONDS = 5
MAX_ANSWER_UNITS = 200

_TOPIC_GONE = ("thread not found", "topic_closed", "topic_deleted")


class TelegramSender:
    def __init__(self, bot: Bot, clock: Clock = time.monotonic) -> None:
        self._bot = bot
        self._limited_chats = Cooldowns(clock)

    def split(self, run: Run) -> Sequence[Part]:
        return parts_of(run)

    async def send(self, address: JsonObject, part: Part) -> None:
        target = Address(**address)
        if seconds := self._limited_chats.remaining(target.chat):
            raise RetryLater("Telegram is limiting this chat.", seconds)
        # aiogram's errors quote chat ids, texts and the URL with the token, so none is passed on.
        try:
            async with asyncio.timeout(SEND_SECONDS):
                await self._deliver(target, part)
        except TelegramRetryAfter as error:
            self._limited_chats.start(target.chat, error.retry_after)
            raise RetryLater("Telegram is limiting this chat.", error.retry_after) from None
        except (TelegramForbiddenError, TelegramBadRequest, TelegramEntityTooLarge) as error:
            raise Undeliverable(f"Telegram refused the reply ({type(error).__name__}).") from None
        except Exception as error:
            raise RetryLater(f"Telegram did not take the reply ({type(error).__name__}).") from None

    async def show_typing(self, address: Address) -> None:
        if not self._limited_chats.remaining(address.chat):
            await self._bot.send_chat_action(
                address.chat,
                "typing",
                message_thread_id=address.topic,
                request_timeout=ASIDE_SECONDS,
            )

    async def answer(self, tap: Tap, line: str, *, alert: bool) -> None:
        fitting = line.encode("utf-16-le")[: 2 * MAX_ANSWER_UNITS].decode("utf-16-le", "ignore")
        await self._bot.answer_callback_query(
            tap.id, fitting, show_alert=alert, request_timeout=ASIDE_SECONDS
        )

    async def remove_buttons(self, tap: Tap) -> None:
        if tap.chat and tap.message:
            await self._bot.edit_message_reply_markup(
                chat_id=tap.chat, message_id=tap.message, request_timeout=ASIDE_SECONDS
            )

    async def _deliver(self, address: Address, part: Part) -> None:
        try:
            await self._post(address, part)
        except TelegramMigrateToChat as error:
            log.info("telegram_chat_migrated")
            # Message ids do not carry over to the new chat.
            await self._deliver(Address(error.migrate_to_chat_id), part)
        except TelegramBadRequest as error:
            if address.topic and any(sign in error.message.lower() for sign in _TOPIC_GONE):
                log.info("telegram_topic_gone")
                await self._deliver(Address(address.chat), part)
            elif plain := as_plain_text(part):
                # Telegram words its objections to entities in too many ways to match them.
                log.info("telegram_retrying_as_plain_text")
                for message in plain:
                    await self._deliver(address, message)
            else:
                raise

    async def _post(self, address: Address, part: Part) -> None:
        quote = None
        if address.reply_to:
            quote = ReplyParameters(message_id=address.reply_to, allow_sending_without_reply=True)
        if isinstance(part, Document):
            await self._bot.send_document(
                address.chat,
                BufferedInputFile(part.content, part.name),
                message_thread_id=address.topic,
                reply_parameters=quote,
            )
        else:
            styled = part.styled if isinstance(part, Question) else part
            await self._bot.send_message(
                address.chat,
                styled.text,
                entities=_entities(styled) or None,
                reply_markup=part.buttons.as_markup() if isinstance(part, Question) else None,
                # A preview makes Telegram fetch the link, with whatever data it holds.
                link_preview_options=LinkPreviewOptions(is_disabled=True),
                message_thread_id=address.topic,
                reply_parameters=quote,
            )


def _entities(styled: Styled) -> list[MessageEntity]:
    return [
        MessageEntity(
            type=span.kind,
            offset=utf16_length(styled.text[: span.start]),
            length=utf16_length(styled.text[span.start : span.end]),
            url=span.url,
            language=span.language,
        )
        for span in styled.spans
    ]
