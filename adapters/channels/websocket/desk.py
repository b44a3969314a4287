"""The visitor's side of the desk: asking for a person, and hearing what becomes of that."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from typing import Annotated

from pydantic import AfterValidator, Field

from adapters.channels.credentials import GUEST
from adapters.channels.exchange import Exchange
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Id
from adapters.channels.speaker import Speaker
from adapters.channels.tasks import wait_at_most
from adapters.channels.websocket.client import Client
from adapters.channels.websocket.clients import Clients
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import InSession
from adapters.language.catalogues import SPOKEN
from adapters.queue.events import Event
from adapters.store.database import Database, StoreUnavailable
from adapters.store.handoffs import Filed, Handoff, Handoffs
from adapters.store.takeover import Takeover
from core.jsontypes import JsonObject
from core.language.known import Languages
from core.language.phrases import Phrase
from core.runs import HANDOFF

# Each look reads this far back. No transaction lasts as long, so no change is missed.
_RECENT_SECONDS = 60
_EMAIL = re.compile(r"[^\s@]+@[^\s@.]+\.[^\s@]{2,}")
_PHONE = re.compile(r"\d(?:[\s()./-]*\d){5,}")


def _reachable(contact: str) -> str:
    if not (_EMAIL.search(contact) or _PHONE.search(contact)):
        why = Phrase("Please give an e-mail address or a phone number, so that we can reach you.")
        raise HttpError(400, "invalid_request", why)
    return contact


class HandoffCall(InSession):
    contact: Annotated[Id, AfterValidator(_reachable)] | None = None
    note: Annotated[str, Field(max_length=2000)] = ""
    client_msg_id: Id


def state_of(filed: Filed | None) -> JsonObject:
    """All that a visitor learns of their request."""
    if not (filed and filed.handoff) or filed.status == "closed":
        return {"status": None, "person": None, "is_late": False, "has_contact": False}
    operator = filed.handoff.operator if filed.status == "taken" else None
    return {
        "status": filed.status,
        "person": operator and operator.shown_name,
        "is_late": filed.missed_at is not None,
        "has_contact": bool(filed.handoff.contact),
    }


class VisitorDesk:
    def __init__(
        self, exchange: Exchange, database: Database, clients: Clients, settings: WidgetSettings
    ) -> None:
        self._exchange, self._clients, self._settings = exchange, clients, settings
        self._handoffs = Handoffs(database)
        self._takeover = Takeover(database, Languages(SPOKEN, settings.sordino_language))
        self._news = asyncio.Event()
        self._told: set[tuple[str, float]] = set()
        self._announced: dict[str, list[str]] = {}
        """Each request's new replies, which another tab may take out of the outbox first."""

    def use(self, settings: WidgetSettings) -> None:
        self._settings = settings

    async def ask(self, client: Client, call: HandoffCall) -> JsonObject:
        speaker = client.speaker
        if not self._settings.may_hand_off(speaker.via):
            why = Phrase("There is nobody to hand this conversation to.")
            raise HttpError(403, "forbidden", why)
        wish = Handoff(
            sender=str(speaker.identity),
            session=call.session,
            retention=speaker.caller.retention,
            language=client.language,
            name=speaker.claims.get("user.name", ""),
            email=speaker.claims.get("user.email", ""),
            contact=(call.contact or "").strip(),
            note=call.note.strip(),
            attempt=call.client_msg_id,
        )
        holder = client.address if speaker.caller == GUEST else wish.sender
        filed = (await self._exchange.change_desk(partial(self._takeover.ask, wish, holder))).filed
        return {"id": filed.id, "desk": state_of(filed)}

    async def withdraw(self, speaker: Speaker, session: str) -> JsonObject:
        if filed := await asyncio.to_thread(self._open_request, speaker, session):
            await self._exchange.change_desk(partial(self._takeover.withdraw, filed.id))
        return {"desk": state_of(None)}

    async def state(self, speaker: Speaker, session: str) -> JsonObject:
        return state_of(await asyncio.to_thread(self._open_request, speaker, session))

    def dispatch(self, event: Event) -> None:
        if typing := event.get("typing"):
            self._clients.tell(typing["sender"], "chat_typing", {"session_id": typing["session"]})
        elif "desk" in event or event.get("run", {}).get("metadata", {}).get("agent") == HANDOFF:
            if reply := event.get("desk", {}).get("reply"):
                self._announced.setdefault(event["run_id"], []).append(reply)
            self._news.set()

    async def watch(self, seconds: float) -> None:
        """Until cancelled. Events only hasten a look at the store, since they may be lost."""
        while True:
            self._news.clear()
            with suppress(StoreUnavailable):
                await self._look()
            await wait_at_most(self._news, seconds)

    def tidy(self) -> None:
        for changed in self._takeover.end_quiet():
            self._exchange.announce_desk(changed)

    async def _look(self) -> None:
        announced, self._announced = self._announced, {}
        recent = await asyncio.to_thread(self._recent_changes)
        for filed in recent:
            if filed.id in announced or (filed.id, filed.changed_at) not in self._told:
                self._clients.desk_changed(filed, state_of(filed), announced.get(filed.id, []))
        self._told = {(filed.id, filed.changed_at) for filed in recent}

    def _recent_changes(self) -> list[Filed]:
        for changed in self._takeover.apologise_after(60 * self._settings.options.wait_minutes):
            self._exchange.announce_desk(changed)
        return self._handoffs.changed_within(_RECENT_SECONDS) if self._clients.by_sid else []

    def _open_request(self, speaker: Speaker, session: str) -> Filed | None:
        conversation = self._exchange.inbox.conversation_of(speaker.identity, session)
        return self._handoffs.open_in(conversation) if conversation else None
