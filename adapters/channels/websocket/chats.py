"""The events of the chat page: its list of conversations, and rating an answer."""

import time
from asyncio import to_thread
from dataclasses import asdict
from typing import Annotated

from pydantic import Field

from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Id, Line, Payload, validated
from adapters.channels.websocket.client import Client
from adapters.channels.websocket.clients import Clients
from adapters.channels.websocket.store import InSession
from adapters.store.chats import LONGEST_TITLE, Chats
from adapters.store.database import Database
from adapters.store.insights.recording import Rating, rate
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase

# A deletion counts as this much time: it empties SQLite's log, while all writers wait.
_DELETION_SECONDS = 0.1


class ListCall(Payload):
    search: Annotated[Line, Field(max_length=LONGEST_TITLE)] = ""
    before: Annotated[float, Field(allow_inf_nan=False)] | None = None


class RenameCall(InSession):
    title: Annotated[Line, Field(max_length=LONGEST_TITLE)]


class RatingCall(InSession):
    run_id: Id
    rating: Rating | None


class ChatEvents:
    def __init__(self, database: Database, clients: Clients) -> None:
        self._database, self._chats, self._clients = database, Chats(database), clients
        self.handlers = {
            "chat_list": self._list,
            "chat_rename": self._rename,
            "chat_delete": self._delete,
            "chat_rating": self._rate,
        }

    async def _list(self, client: Client, data: Json) -> JsonObject:
        call = validated(ListCall, data or {})

        def read() -> tuple[JsonObject, float]:
            began = time.thread_time()
            chats, before = self._chats.page(client.speaker.identity, call.search, call.before)
            listed = {"conversations": [*map(asdict, chats)], "before": before}
            return listed, time.thread_time() - began

        listed, seconds = await to_thread(read)
        client.allowance.spend(seconds)
        return listed

    async def _rename(self, client: Client, data: Json) -> JsonObject:
        call = validated(RenameCall, data)
        user = client.speaker.in_session(call.session_id).identity
        if not await to_thread(self._chats.rename, user, call.session, call.title):
            raise HttpError(404, "not_found", Phrase("There is no such conversation."))
        return {"title": call.title}

    async def _delete(self, client: Client, data: Json) -> JsonObject:
        call = validated(InSession, data)
        user = client.speaker.in_session(call.session_id).identity
        client.allowance.spend(_DELETION_SECONDS)
        await to_thread(self._chats.delete, user, call.session)
        self._clients.tell_of_deletion(str(user), call.session)
        return {"deleted": True}

    async def _rate(self, client: Client, data: Json) -> JsonObject:
        call = validated(RatingCall, data)
        user = client.speaker.in_session(call.session_id).identity
        if not await to_thread(rate, self._database, call.run_id, call.rating, user):
            raise HttpError(404, "not_found", Phrase("There is no such answer to rate."))
        return {"rating": call.rating}
