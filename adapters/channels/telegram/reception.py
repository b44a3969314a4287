"""Acts on an event: checks its sender, then stores the message, decides or refuses."""

import asyncio

from adapters.channels.exchange import Exchange
from adapters.channels.http_error import message_of
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.buttons import Tap, handoff_in
from adapters.channels.telegram.desk import DeskReplies
from adapters.channels.telegram.events import Event, Incoming, Moved, Stop
from adapters.channels.telegram.intake import Intake, identity_of
from adapters.channels.telegram.options import CHANNEL, TelegramOptions
from adapters.language.catalogues import language_for
from adapters.store.database import Database
from adapters.store.handled_updates import HandledUpdates
from adapters.store.moved_chats import MovedChats
from core.approvals import AlreadySettled, Decider, DecisionRefused, Verdict
from core.identity import Role
from core.language.phrases import Phrase
from core.language.ports import Language

ANONYMOUS = Phrase("I cannot tell who is writing. Please write under your own name.")
NOT_IN_GROUPS = Phrase("Send me files in a private chat: they are kept for you alone.")
EDITED = Phrase(
    "I do not act on edits, so that nothing is done twice. Please send it as a new message."
)
NOT_YOURS = Phrase("This bot is private, so you cannot decide this.")
UNKNOWN_BUTTON = Phrase("I do not know that button.")
DECIDED = {
    Verdict.APPROVED: Phrase("Approved."),
    Verdict.ALLOWED: Phrase("Allowed for this conversation."),
    Verdict.DENIED: Phrase("Denied."),
}
_REMEMBERED_MESSAGES = 2000


def _to_stranger(user_id: int) -> Phrase:
    return Phrase(
        "This bot is private. Your Telegram id is {id}. "
        "To let you in, its operator adds that id to TELEGRAM_ALLOWED_USERS.",
        id=user_id,
    )


def _cannot_read(what: str) -> Phrase:
    return Phrase(
        "Sorry, I cannot read {what}. I take text, documents, scans and voice messages.",
        what=what,
    )


class Reception:
    def __init__(
        self,
        options: TelegramOptions,
        exchange: Exchange,
        intake: Intake,
        asides: Asides,
        database: Database,
        desk: DeskReplies,
    ) -> None:
        self._options, self._exchange, self._intake = options, exchange, intake
        self._asides, self._moved_chats = asides, MovedChats(database)
        self._handled, self._desk = HandledUpdates(database), desk
        self._wordings: dict[tuple[int, int], int] = {}

    async def receive(self, event: Event) -> None:
        """Return once the update may be acknowledged."""
        match event:
            case Incoming():
                await self._take_message(event)
            case Tap():
                await self._decide(event)
            case Stop(key, address) if address.chat in self._options.allowed:
                await self._stop(key, address)
            case Moved(former, present):
                await asyncio.to_thread(self._moved_chats.record, former, present)

    async def as_first_stored(self, burst: list[Incoming]) -> list[Incoming]:
        """The burst, or only its start if that was stored as a message of its own before a crash.

        Joined to the pieces that have come since, that start would be answered a second time.
        """
        for count, piece in enumerate(burst[:-1], start=1):
            if piece.user and piece.user.id in self._options.allowed:
                sent = (identity_of(piece.user.id), piece.key)
                if await asyncio.to_thread(self._exchange.inbox.status_of, *sent):
                    return burst[:count]
        return burst

    async def _stop(self, key: str, address: Address) -> None:
        # Noted afterwards: until this returns, none of the user's later messages is stored.
        if not await asyncio.to_thread(self._handled.has, key):
            await self._exchange.stop(identity_of(address.chat), await self._session(address))
            await asyncio.to_thread(self._handled.add, key)

    async def _decide(self, tap: Tap) -> None:
        role, choice = self._options.role_of(tap.user_id), tap.choice()
        apps = tap.language if isinstance(tap.language, str) else None
        say = (await self._language_of(tap.user_id, apps)).say
        if role == Role.OPERATOR and (handoff := handoff_in(tap.data)):
            self._asides.answer(tap, say(await self._desk.close(handoff, tap.user_id)))
            return
        if role is None or choice is None:
            self._asides.answer(tap, say(NOT_YOURS if role is None else UNKNOWN_BUTTON), alert=True)
            return
        approval_id, verdict = choice
        decider = Decider(identity_of(tap.user_id), role, CHANNEL)
        try:
            await self._exchange.decide(approval_id, decider, verdict)
        except DecisionRefused as refusal:
            self._asides.answer(tap, say(message_of(refusal)), alert=True)
            # After a bystander's tap the buttons are still needed.
            if isinstance(refusal, AlreadySettled):
                self._asides.remove_buttons(tap)
        else:
            self._asides.answer(tap, say(DECIDED[verdict]))
            self._asides.remove_buttons(tap)

    async def _take_message(self, incoming: Incoming) -> None:
        user, address = incoming.user, incoming.address
        if user is None:
            said = language_for(self._options.sordino_language).say(ANONYMOUS)
            self._asides.refuse(address.chat, address, said)
            return
        language = await self._language_of(user.id, user.language_code)
        has_post = incoming.is_forwarded and incoming.quoted
        if (role := self._options.role_of(user.id)) is None:
            self._asides.refuse(user.id, address, language.say(_to_stranger(user.id)))
        elif incoming.is_edit:
            # A reaction or a link's preview counts as an edit too.
            if self._note_wording(incoming):
                self._asides.say(address, language.say(EDITED))
        elif role == Role.OPERATOR and await self._desk.take(incoming, user, language):
            self._note_wording(incoming)
        elif incoming.unsupported and not (incoming.text or incoming.files or has_post):
            self._note_wording(incoming)
            self._asides.say(address, language.say(_cannot_read(incoming.unsupported)))
        elif incoming.in_group and any(not file.is_speech for file in incoming.files):
            self._asides.say(address, language.say(NOT_IN_GROUPS))
        else:
            for piece in incoming.pieces or [incoming]:
                self._note_wording(piece)
            if incoming.unsupported and not has_post:
                self._asides.say(address, language.say(_cannot_read(incoming.unsupported)))
            await self._intake.take(incoming, user, role, await self._session(address), language)

    async def _language_of(self, user_id: int, apps: str | None) -> Language:
        """A stranger costs no query."""
        if user_id not in self._options.allowed:
            return language_for(apps, self._options.sordino_language)
        return await self._exchange.language_of(identity_of(user_id), apps)

    def _note_wording(self, incoming: Incoming) -> bool:
        """Remembers the message's text, and returns whether it differs from the last one seen."""
        message = (incoming.address.chat, incoming.message_id)
        before = self._wordings.pop(message, None)
        self._wordings[message] = hash(incoming.text)
        if len(self._wordings) > _REMEMBERED_MESSAGES:
            del self._wordings[next(iter(self._wordings))]
        return before != hash(incoming.text)

    async def _session(self, address: Address) -> str:
        chat = address.chat
        if chat < 0:
            chat = await asyncio.to_thread(self._moved_chats.first_id, chat)
        return f"{chat}:{address.topic}" if address.topic else str(chat)
