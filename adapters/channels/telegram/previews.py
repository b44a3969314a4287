"""What a user sees while they wait: the typing status, and in a private chat a growing draft.

Neither leaves anything behind, so the reply from the outbox is the only message.
"""

import asyncio
from collections import deque
from dataclasses import dataclass

import structlog

from adapters.channels.exchange import Watch
from adapters.channels.ports import RetryLater, Undeliverable
from adapters.channels.tasks import Tasks, cancel_all
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.drafts import draft_of
from adapters.channels.telegram.sender import TelegramSender
from core.frames import Frame
from core.language.phrases import Phrase
from core.language.ports import Language

log = structlog.get_logger()

MAX_WATCHED = 200
LONGEST_SECONDS = 15 * 60
FIRST_DRAFT_SECONDS = 1.0
"""A quick answer needs no draft."""
DRAFT_SECONDS = 1.5
# The typing status lasts 5 seconds, and a draft 30.
TYPING_SECONDS = 4.0
RENEW_DRAFT_SECONDS = 20.0
_TICK_SECONDS = 0.25
_MAX_ANSWER_CHARS = 50_000


@dataclass(slots=True, repr=False)
class _Preview:
    watch: Watch
    address: Address
    wants_drafts: bool
    language: Language
    answer: str = ""
    status: str = ""
    shown: tuple[str, str] = ("", "")
    shown_at: float | None = None

    def follow(self, frame: Frame) -> None:
        if frame["type"] == "message_reset":
            self.answer = ""
        elif frame["type"] == "message" and len(self.answer) < _MAX_ANSWER_CHARS:
            self.answer += frame["delta"]
        elif frame["type"] == "tool_call_start":
            self.status = self.language.say(Phrase("Using {tool}", tool=frame["name"]))
        elif frame["type"] == "phase":
            self.status = frame.get("description", self.status)

    @property
    def content(self) -> tuple[str, str]:
        return (self.answer, "") if self.answer.strip() else ("", self.status)

    def is_stale(self, now: float) -> bool:
        is_fading = self.shown_at is not None and now - self.shown_at > RENEW_DRAFT_SECONDS
        return self.wants_drafts and any(self.content) and (self.content != self.shown or is_fading)


class Previews:
    """One task for each conversation, which takes its runs in the order that workers do."""

    def __init__(self, sender: TelegramSender, clock: Clock) -> None:
        self._sender, self._clock = sender, clock
        self._queues: dict[str, deque[_Preview]] = {}
        self._tasks = Tasks()
        self._typing = Cooldowns(clock)

    @property
    def has_room(self) -> bool:
        return sum(map(len, self._queues.values())) < MAX_WATCHED

    def show(self, watch: Watch, address: Address, language: Language, *, drafts: bool) -> None:
        """Takes the watch over, and closes it."""
        key = watch.conversation_id
        queue = self._queues.setdefault(key, deque())
        if any(preview.watch.run.run_id == watch.run.run_id for preview in queue):
            watch.close()
            return
        queue.append(_Preview(watch, address, drafts, language))
        if len(queue) == 1:
            self._tasks.start(self._show_each(key))

    async def close(self) -> None:
        await self._tasks.cancel()

    async def _show_each(self, key: str) -> None:
        queue = self._queues[key]
        try:
            while queue:
                await self._show(queue[0])
                queue.popleft().watch.close()
        except Exception as error:
            log.info("telegram_preview_ended", error=type(error).__name__)
        finally:
            for preview in self._queues.pop(key):
                preview.watch.close()

    async def _show(self, preview: _Preview) -> None:
        painter = asyncio.create_task(self._paint(preview))
        try:
            async with asyncio.timeout(LONGEST_SECONDS):
                async for frame in preview.watch.stream():
                    preview.follow(frame)
        finally:
            await cancel_all([painter])

    async def _paint(self, preview: _Preview) -> None:
        """Until cancelled, or the chat refuses even the typing status."""
        next_draft = self._clock.now() + FIRST_DRAFT_SECONDS
        while True:
            try:
                if preview.shown_at is None or not preview.wants_drafts:
                    await self._type(preview.address)
                if self._clock.now() >= next_draft and preview.is_stale(self._clock.now()):
                    await self._draft(preview)
                    next_draft = self._clock.now() + DRAFT_SECONDS
            except RetryLater as refusal:
                await self._clock.sleep(refusal.seconds or TYPING_SECONDS)
            await self._clock.sleep(_TICK_SECONDS)

    async def _type(self, address: Address) -> None:
        place = (address.chat, address.topic)
        if not self._typing.remaining(place) and await self._sender.show_typing(address):
            self._typing.start(place, TYPING_SECONDS)

    async def _draft(self, preview: _Preview) -> None:
        content, watch = preview.content, preview.watch
        draft = await asyncio.to_thread(draft_of, *content)
        # The news of its end may be lost, and a draft after the reply would repeat it.
        await watch.refresh()
        if watch.run.finished:
            return
        number = int(watch.run.run_id[:7], 16) + 1
        try:
            if await self._sender.show_draft(preview.address, number, draft):
                preview.shown, preview.shown_at = content, self._clock.now()
        except Undeliverable:
            preview.wants_drafts = False
