"""Stores an allowed user's message with its files, and starts its preview."""

import asyncio

from aiogram.types import User

from adapters.channels.exchange import Exchange
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.cooldowns import Clock, Cooldowns
from adapters.channels.telegram.downloads import Downloads, NotFetched
from adapters.channels.telegram.events import Heard
from adapters.channels.telegram.options import CHANNEL
from adapters.channels.telegram.previews import Previews
from core.errors import Throttled
from core.identity import Identity, Role
from core.jsontypes import well_formed
from core.messages import Inbound, ReplyTo, Request, Upload

ABOUT_THE_QUOTE = "What do you make of this message?"
TOO_MANY_FILES = "You are sending faster than I can answer. Please send that file again later."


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

    async def take(self, heard: Heard, user: User, role: Role, session: str) -> None:
        if heard.files and self._throttled.remaining(user.id):
            self._asides.slow_down(user.id, heard.address, TOO_MANY_FILES)
            return
        files = await self._fetch(heard)
        if heard.files and not files:
            return
        is_watched = self._previews.has_room
        request = Request(
            role=role,
            text=_question(heard),
            input=heard.quoted,
            files=files,
            sender_name=well_formed(user.full_name),
            in_group=heard.in_group,
            language=(user.language_code or "")[:35],
            via=CHANNEL,
            claims={"user.id": str(identity_of(user.id))},
            live=is_watched and not heard.in_group,
        )
        reply_to = ReplyTo(CHANNEL, heard.address.as_json())
        inbound = Inbound(identity_of(user.id), session, request, reply_to, heard.key)
        try:
            watch = await self._exchange.open(inbound)
        except Throttled as refusal:
            self._throttled.start(user.id, refusal.retry_after)
            self._asides.slow_down(user.id, heard.address, str(refusal))
            if files:
                await asyncio.to_thread(self._exchange.uploads.discard, [f.id for f in files])
            return
        if is_watched and not watch.run.finished:
            self._previews.show(watch, heard.address, drafts=request.live)
        else:
            watch.close()

    async def _fetch(self, heard: Heard) -> tuple[Upload, ...]:
        """A file that cannot be had is reported, and the others go on."""
        uploads, lines = [], []
        for file in heard.files:
            try:
                uploads.append(await self._downloads.fetch(file))
            except NotFetched as refusal:
                lines.append(f"{well_formed(file.name)[:100]}: {refusal}")
        if lines:
            await self._asides.tell(heard.address, "\n".join(lines))
        return tuple(uploads)


def _question(heard: Heard) -> str:
    if any(file.is_quoted for file in heard.files):
        return ABOUT_THE_QUOTE
    if heard.text or heard.files:
        return heard.text
    # Nothing is left of a message that was forwarded, or only named the bot.
    return ABOUT_THE_QUOTE if heard.quoted else "/help"
