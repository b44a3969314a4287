"""The widget's history, and its limits on visitors. What uses the database needs a thread."""

import time
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from adapters.channels.credentials import GUEST
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import DEFAULT_SESSION, ChatMessage, Id, Payload
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.options import WidgetSettings
from adapters.store.clock_jumps import ClockJumps
from adapters.store.database import Database, is_id
from adapters.store.erasure import Erasure
from adapters.store.handoffs import Handoffs, expire_handoffs
from adapters.store.history import History, Page
from adapters.store.inbox import Inbox
from adapters.store.limits import Allowances
from adapters.store.tallies import GUEST_TOKENS, tally_today
from adapters.store.uploads import MAX_FILES, MAX_UPLOAD_BYTES
from core.identity import Role
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.messages import MAX_MESSAGE_CHARS, SOCKET_CHANNEL, Inbound, ReplyTo, Upload
from core.privacy.vault import Vault
from core.routing.specialists import GENERAL, WIDGET
from core.runs import Status

PAGE_SIZE = 20
_DAY = 86_400
_NEED_NO_MODEL = ("/clear", "/forget", "/stop", "/help", "/language")


class InSession(Payload):
    session_id: Id | None = None

    @property
    def session(self) -> str:
        return self.session_id or DEFAULT_SESSION


class HistoryCall(InSession):
    before: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    run_id: Id | None = None


class WidgetStore:
    def __init__(self, database: Database, settings: WidgetSettings) -> None:
        self._database, self._settings = database, settings
        self._inbox, self._history = Inbox(database), History(database)
        self._allowances, self._clock = Allowances(database), ClockJumps()

    def use(self, settings: WidgetSettings) -> None:
        self._settings = settings

    def profile(self, speaker: Speaker) -> JsonObject:
        """``id`` tells a browser that another user has signed in, without saying who."""
        return {
            "id": self._database.keyring.digest("profile", str(speaker.identity)),
            "role": speaker.caller.role,
            "handoff": self._settings.may_hand_off(speaker.via),
            "max_chars": MAX_MESSAGE_CHARS,
            "max_files": 0 if speaker.caller.role == Role.GUEST else MAX_FILES,
            "max_upload_bytes": MAX_UPLOAD_BYTES,
        }

    def inbound(
        self,
        speaker: Speaker,
        message: ChatMessage,
        language: str = "",
        files: tuple[Upload, ...] = (),
    ) -> Inbound:
        """A message whose reply goes to its sender's sockets."""
        if speaker.via == WIDGET:
            unpinned = GENERAL if speaker.caller == GUEST else None
            agent = self._settings.options.agent or unpinned
            message = message.model_copy(update={"agent": agent})
        inbound = speaker.inbound(message, live=True, files=files)
        known = {"language": language, "may_hand_off": self._settings.options.handoff}
        request = inbound.request.model_copy(update=known)
        reply_to = ReplyTo(SOCKET_CHANNEL, {"session": inbound.session})
        return replace(inbound, request=request, reply_to=reply_to)

    def charge_session(self, address: str) -> None:
        self._allowances.charge(Phrase("new chats"), address, self._settings.messages_per_hour)

    def charge_message(self, guest: Speaker, message: ChatMessage, address: str) -> None:
        id_ = message.client_msg_id
        # A repeat starts no work, unless the first try has failed.
        if id_ and self._inbox.status_of(guest.identity, id_) not in (None, Status.FAILED):
            return
        conversation = self._inbox.conversation_of(
            guest.identity, message.session_id or DEFAULT_SESSION
        )
        filed = conversation and Handoffs(self._database).open_in(conversation)
        if filed and filed.status == "taken":  # No model is asked, and the person can end it.
            return
        self.charge_turn(address, needs_model=message.text.strip().lower() not in _NEED_NO_MODEL)

    def charge_turn(self, address: str, *, needs_model: bool = True) -> None:
        ceiling = self._settings.tokens_per_day
        if needs_model and ceiling and tally_today(self._database, GUEST_TOKENS) >= ceiling:
            why = Phrase(
                "The assistant has reached its limit for today. Please come back tomorrow."
            )
            raise HttpError(429, "daily_limit", why, _DAY - int(time.time()) % _DAY)
        self._allowances.charge(Phrase("messages"), address, self._settings.messages_per_hour)

    def history(
        self, speaker: Speaker, call: HistoryCall, size: int = PAGE_SIZE
    ) -> tuple[str, Page]:
        """The conversation's id, and a page of it."""
        conversation = self._inbox.conversation_of(speaker.identity, call.session)
        if conversation is None or not (call.run_id is None or is_id(call.run_id)):
            return "", Page([], False, Vault())
        return conversation, self._history.page(conversation, size, call.before, call.run_id)

    def tidy(self) -> None:
        self._allowances.expire()
        doubt = self._clock.recent_gain(self._database.now(), time.monotonic())
        if days := self._settings.guest_retention_days:
            with self._database.write() as connection:
                if people := expire_handoffs(connection, days * _DAY + doubt):
                    Erasure(self._database, connection).drop_if_empty(people)
