"""Decides what becomes of an update: stored, decided, refused or passed over."""

import structlog
from aiogram.types import User

from adapters.channels.ports import Inbox
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.buttons import Tap
from adapters.channels.telegram.options import TelegramOptions
from adapters.channels.telegram.reading import Heard, read
from adapters.channels.telegram.styled import well_formed
from core.approvals import AlreadySettled, Decider, DecisionRefused, Verdict
from core.errors import Throttled
from core.identity import Identity
from core.jsontypes import JsonObject
from core.messages import Inbound, ReplyTo, Request

log = structlog.get_logger()

CHANNEL = "telegram"

STRANGER = (
    "This bot is private. Your Telegram id is {id}. "
    "To let you in, its operator adds that id to TELEGRAM_ALLOWED_USERS."
)
ANONYMOUS = "I cannot tell who is writing. Please write under your own name."
TEXT_ONLY = "Sorry, I can only read text messages, not files or their captions. Please type it."
NOT_YOURS = "This bot is private, so you cannot decide this."
UNKNOWN_BUTTON = "I do not know that button."
DECIDED = {
    Verdict.APPROVED: "Approved.",
    Verdict.ALLOWED: "Allowed for this conversation.",
    Verdict.DENIED: "Denied.",
}


class Reception:
    def __init__(self, options: TelegramOptions, inbox: Inbox, asides: Asides) -> None:
        self._options = options
        self._inbox = inbox
        self._asides = asides

    async def receive(self, update: JsonObject, me: User) -> None:
        """Return once the update may be acknowledged."""
        try:
            query = update.get("callback_query")
            event = read(update, me) if query is None else Tap.model_validate(query)
        except Exception as error:
            # It would be just as unreadable next time, and hold up everything behind it.
            log.warning("telegram_update_unreadable", error=type(error).__name__)
            return
        if isinstance(event, Tap):
            await self._decide(event)
        elif event:
            await self._store(event, dedupe_key=f"{me.id}:{update['update_id']}")

    async def _decide(self, tap: Tap) -> None:
        role, choice = self._options.role_of(tap.user_id), tap.choice()
        if role is None or choice is None:
            self._asides.answer(tap, NOT_YOURS if role is None else UNKNOWN_BUTTON, alert=True)
            return
        approval_id, verdict = choice
        decider = Decider(Identity(CHANNEL, str(tap.user_id)), role, CHANNEL)
        try:
            await self._inbox.decide(approval_id, decider, verdict)
        except DecisionRefused as refusal:
            self._asides.answer(tap, str(refusal), alert=True)
            # After a bystander's tap the buttons are still needed.
            if isinstance(refusal, AlreadySettled):
                self._asides.remove_buttons(tap)
        else:
            self._asides.answer(tap, DECIDED[verdict])
            self._asides.remove_buttons(tap)

    async def _store(self, heard: Heard, dedupe_key: str) -> None:
        user, address = heard.user, heard.address
        if user is None:
            self._asides.refuse(address.chat, address, ANONYMOUS)
        elif (role := self._options.role_of(user.id)) is None:
            self._asides.refuse(user.id, address, STRANGER.format(id=user.id))
        elif heard.text is None:
            self._asides.say(address, TEXT_ONLY)
        else:
            request = Request(
                role=role,
                # Nothing is left of a message that only named the bot.
                text=heard.text or "/help",
                sender_name=well_formed(user.full_name),
                in_group=heard.in_group,
                via=CHANNEL,
                claims={"user.id": f"{CHANNEL}:{user.id}"},
            )
            inbound = Inbound(
                sender=Identity(CHANNEL, str(user.id)),
                session=f"{address.chat}:{address.topic}" if address.topic else str(address.chat),
                request=request,
                reply_to=ReplyTo(CHANNEL, address.as_json()),
                dedupe_key=dedupe_key,
            )
            try:
                run = await self._inbox.submit(inbound)
            except Throttled as refusal:
                self._asides.slow_down(user.id, address, str(refusal))
                return
            if not run.finished:
                self._asides.show_typing(address)
