"""Stores an allowed user's message with its files, and starts its preview."""

import asyncio

from aiogram.types import User

from adapters.channels.exchange import Exchange
from adapters.channels.http_error import message_of
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.downloads import Downloads, NotFetched
from adapters.channels.telegram.events import Incoming
from adapters.channels.telegram.options import CHANNEL
from adapters.channels.telegram.previews import Previews
from core.errors import Throttled
from core.identity import Identity, Role
from core.jsontypes import well_formed
from core.language.phrases import Phrase
from core.language.ports import Language
from core.messages import ABOUT_THE_QUOTE, Inbound, ReplyTo, Request, Upload

TOO_MANY_FILES = Phrase(
    "You are sending faster than I can answer. Please send that file again later."
)


def identity_of(user_id: int) -> Identity:
    return Identity(CHANNEL, str(user_id))


class Intake:
    def __init__(
        self,
        exchange: Exchange,
        downloads: Downloads,
        previews: Previews,
        asides: Asides,
        clock: Clock,
    ) -> None:
        self._exchange, self._downloads = exchange, downloads
        self._previews, self._asides = previews, asides
        self._throttled = Cooldowns(clock)

    async def take(
        self, incoming: Incoming, user: User, role: Role, session: str, language: Language
    ) -> None:
        if incoming.files and self._throttled.remaining(user.id):
            self._asides.slow_down(user.id, incoming.address, language.say(TOO_MANY_FILES))
            return
        files = await self._fetch(incoming, language)
        # Without its document or its speech a message makes no sense, but a caption may.
        has_words = incoming.text or incoming.quoted
        if incoming.files and not (
            files or (has_words and all(f.is_photo for f in incoming.files))
        ):
            return
        is_watched = self._previews.has_room
        request = Request(
            role=role,
            text=_question(incoming),
            input=incoming.quoted,
            files=files,
            sender_name=well_formed(user.full_name),
            in_group=incoming.in_group,
            language=(user.language_code or "")[:35],
            via=CHANNEL,
            claims={"user.id": str(identity_of(user.id))},
            live=is_watched and not incoming.in_group,
        )
        reply_to = ReplyTo(CHANNEL, incoming.address.as_json())
        inbound = Inbound(identity_of(user.id), session, request, reply_to, incoming.key)
        try:
            watch = await self._exchange.open(inbound)
        except Throttled as refusal:
            self._throttled.start(user.id, refusal.retry_after)
            self._asides.slow_down(user.id, incoming.address, message_of(refusal))
            if files:
                await asyncio.to_thread(self._exchange.uploads.discard, [f.id for f in files])
            return
        if is_watched and not watch.run.finished:
            self._previews.show(watch, incoming.address, language, drafts=request.live)
        else:
            watch.close()

    async def _fetch(self, incoming: Incoming, language: Language) -> tuple[Upload, ...]:
        """A file that cannot be had is reported, and the others go on."""
        uploads, lines = [], []
        for file in incoming.files:
            try:
                uploads.append(await self._downloads.fetch(file))
            except NotFetched as refusal:
                why = language.say(message_of(refusal))
                lines.append(f"{well_formed(file.name)[:100]}: {why}")
        if lines:
            await self._asides.tell(incoming.address, "\n".join(lines))
        return tuple(uploads)


def _question(incoming: Incoming) -> str:
    if any(file.is_quoted for file in incoming.files):
        return incoming.text or ABOUT_THE_QUOTE
    if incoming.text or incoming.files:
        return incoming.text
    # Nothing is left of a message that was forwarded, or only named the bot.
    return ABOUT_THE_QUOTE if incoming.quoted else "/help"
