"""What an operator does with the notice of a request for a person: reply to it, or close it."""

from contextlib import suppress
from functools import partial

from aiogram.types import User

from adapters.channels.exchange import Exchange
from adapters.channels.telegram.asides import Asides
from adapters.channels.telegram.events import Incoming
from adapters.language.catalogues import SPOKEN
from adapters.store.database import Database
from adapters.store.desk_chat import NoChat, NoSuchHandoff, Overtaken
from adapters.store.handoffs import Handoffs, Operator
from adapters.store.inbox import DuplicateConflict
from adapters.store.takeover import Changed, Takeover
from core.jsontypes import well_formed
from core.language.known import Languages
from core.language.phrases import Phrase
from core.language.ports import Language

_ONLY_TEXT = Phrase("Nothing was sent. A visitor can only be sent text, and no command.")
_GONE = Phrase("Nothing was sent, because that conversation is no longer there.")
_CLOSED = Phrase("The request is closed, and the assistant has the conversation.")


class DeskReplies:
    def __init__(
        self, exchange: Exchange, asides: Asides, database: Database, language: str
    ) -> None:
        self._exchange, self._asides = exchange, asides
        self._handoffs = Handoffs(database)
        self._takeover = Takeover(database, Languages(SPOKEN, language))

    async def take(self, incoming: Incoming, operator: User, language: Language) -> bool:
        """False if the message is no reply to a notice, and so is for the assistant."""
        if incoming.handoff is None:
            return False
        try:
            said = await self._act(incoming.handoff, incoming, operator)
        except (NoSuchHandoff, NoChat, Overtaken):
            said = _GONE
        if said:
            await self._asides.tell(incoming.address, language.say(said))
        return True

    async def close(self, handoff: str, chat: int) -> Phrase:
        """Returns what to tell the operator."""
        try:
            await self._exchange.change_desk(partial(self._close, handoff, chat))
        except NoSuchHandoff:
            return _GONE
        return _CLOSED

    async def _act(self, handoff: str, incoming: Incoming, user: User) -> Phrase | None:
        text = incoming.text
        if text.lower() == "/close":
            return await self.close(handoff, user.id)
        if incoming.files or incoming.unsupported or not text or text.startswith("/"):
            return _ONLY_TEXT
        operator = Operator(name=well_formed(user.first_name), chat=user.id)
        reply = partial(self._takeover.reply, handoff, operator, text, incoming.key)
        # After a crash, Telegram may hand out only the end of a long text again.
        with suppress(DuplicateConflict):
            await self._exchange.change_desk(reply)
        return None

    def _close(self, handoff: str, chat: int) -> Changed:
        """A reply to an old notice may have taken a newer request of the same visitor."""
        closed = self._takeover.close(handoff)
        newer = self._handoffs.open_in(closed.filed.conversation_id or "")
        holder = newer and newer.handoff and newer.handoff.operator
        return (
            self._takeover.close(newer.id) if newer and holder and holder.chat == chat else closed
        )
