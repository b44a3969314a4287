"""Sends the parts of a reply, and turns Telegram's errors into "later" or "never"."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import structlog
from aiogram import Bot
from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNotFound,
    TelegramRetryAfter,
)
from aiogram.methods import SendChatAction, SendMessageDraft, TelegramMethod
from aiogram.types import (
    BufferedInputFile,
    LinkPreviewOptions,
    Message,
    MessageEntity,
    ReplyParameters,
)

from adapters.channels.ports import RetryLater, Undeliverable
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.buttons import Tap
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.pacing import LIMITED, Pacer
from adapters.channels.telegram.parts import Document, Part, parts_of, plainer
from adapters.channels.telegram.styled import Styled, utf16_length, utf16_prefix
from core.jsontypes import JsonObject
from core.runs import Run

log = structlog.get_logger()

SEND_SECONDS = 55
ASIDE_SECONDS = 5
MAX_ANSWER_UNITS = 200

_DRAFT_GRACE_SECONDS = 2
_PREVIEW_PAUSE_SECONDS = 60
_TOPIC_GONE = ("thread not found", "topic_closed", "topic_deleted")


@contextmanager
def _later_or_never() -> Iterator[None]:
    # aiogram's errors quote chat ids, texts and the URL with the token, so none is passed on.
    try:
        yield
    except (RetryLater, Undeliverable):
        raise
    except TelegramRetryAfter as error:
        raise RetryLater(LIMITED, error.retry_after) from None
    except (TelegramForbiddenError, TelegramBadRequest, TelegramEntityTooLarge) as error:
        raise Undeliverable(f"Telegram refused the reply ({type(error).__name__}).") from None
    except Exception as error:
        raise RetryLater(f"Telegram did not take the reply ({type(error).__name__}).") from None


class TelegramSender:
    # A chat takes one message a second.
    at_once = 1

    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._pacer = Pacer(clock)
        self._previews_held = Cooldowns(clock)
        self._drafts_under_way: dict[int, asyncio.Task[bool]] = {}
        self._has_drafts = True

    def destination(self, address: JsonObject) -> int:
        return int(Address(**address).chat)

    def split(self, run: Run) -> Sequence[Part]:
        return parts_of(run)

    async def send(self, address: JsonObject, part: Part) -> None:
        target = Address(**address)
        # A draft that arrived after its reply would stay on the screen, and repeat it.
        if draft := self._drafts_under_way.get(target.chat):
            await asyncio.wait([draft], timeout=_DRAFT_GRACE_SECONDS)
        with _later_or_never():
            async with asyncio.timeout(SEND_SECONDS):
                await self._deliver(target, part)

    async def show_typing(self, address: Address) -> bool:
        """False if the limits have no room for it. Raises as ``send`` does."""
        if not self._may_preview(address.chat, is_message=False):
            return False
        typing = SendChatAction(
            chat_id=address.chat, action="typing", message_thread_id=address.topic
        )
        with _later_or_never():
            return await self._preview(address.chat, typing)

    async def show_draft(self, address: Address, number: int, draft: Styled) -> bool:
        """Returns and raises as ``show_typing`` does."""
        if not self._has_drafts:
            raise Undeliverable("This Bot API server has no drafts.")
        chat = address.chat
        if chat in self._drafts_under_way or not self._may_preview(chat, is_message=True):
            return False
        call = SendMessageDraft(
            chat_id=chat,
            message_thread_id=address.topic,
            draft_id=number,
            text=draft.text,
            entities=_entities(draft) or None,
            can_stop=True,
        )
        # Shielded: giving up on the request would not call it back.
        self._drafts_under_way[chat] = task = asyncio.create_task(self._preview(chat, call))
        task.add_done_callback(lambda _: self._draft_ended(chat))
        with _later_or_never():
            try:
                return await asyncio.shield(task)
            except TelegramNotFound:
                self._has_drafts = False
                return False

    def _draft_ended(self, chat: int) -> None:
        if not (task := self._drafts_under_way.pop(chat)).cancelled():
            # Or asyncio would log the error of one that nobody waits for any more.
            task.exception()

    def _may_preview(self, chat: int, *, is_message: bool) -> bool:
        is_held = self._previews_held.remaining(chat)
        return not is_held and self._pacer.take_spare(chat, is_message=is_message)

    async def _preview(self, chat: int, call: TelegramMethod[bool]) -> bool:
        try:
            return await self._bot(call, request_timeout=ASIDE_SECONDS)
        except TelegramRetryAfter as error:
            # Replies are not held: Telegram will say so if it means them too.
            self._previews_held.start(chat, error.retry_after + _PREVIEW_PAUSE_SECONDS)
            raise

    async def answer(self, tap: Tap, line: str, *, alert: bool) -> None:
        fitting = utf16_prefix(line, MAX_ANSWER_UNITS)
        await self._bot.answer_callback_query(
            tap.id, fitting, show_alert=alert, request_timeout=ASIDE_SECONDS
        )

    async def remove_buttons(self, tap: Tap) -> None:
        if tap.chat and tap.message:
            await self._bot.edit_message_reply_markup(
                chat_id=tap.chat, message_id=tap.message, request_timeout=ASIDE_SECONDS
            )

    async def _deliver(self, address: Address, part: Part) -> None:
        await self._pacer.wait_for_turn(address.chat)
        try:
            await self._post(address, part)
        except TelegramRetryAfter as error:
            self._pacer.hold(address.chat, error.retry_after)
            raise
        except TelegramMigrateToChat as error:
            log.info("telegram_chat_migrated")
            # Message ids do not carry over to the new chat.
            await self._deliver(Address(error.migrate_to_chat_id), part)
        except TelegramBadRequest as error:
            if address.topic and any(sign in error.message.lower() for sign in _TOPIC_GONE):
                log.info("telegram_topic_gone")
                await self._deliver(Address(address.chat), part)
            elif plain := plainer(part):
                # Telegram words its objections to entities in too many ways to match them.
                log.info("telegram_retrying_plainer")
                for message in plain:
                    await self._deliver(address, message)
            else:
                raise

    async def _post(self, address: Address, part: Part) -> Message:
        quote = None
        if address.reply_to:
            quote = ReplyParameters(message_id=address.reply_to, allow_sending_without_reply=True)
        if isinstance(part, Document):
            send = self._bot.send_photo if part.is_photo else self._bot.send_document
            return await send(
                address.chat,
                BufferedInputFile(part.content, part.name),
                message_thread_id=address.topic,
                reply_parameters=quote,
            )
        styled = part if isinstance(part, Styled) else part.styled
        return await self._bot.send_message(
            address.chat,
            styled.text,
            entities=_entities(styled) or None,
            reply_markup=None if isinstance(part, Styled) else part.buttons.as_markup(),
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
