"""Socket.IO: who may connect, and what becomes of their messages and decisions."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import socketio
import structlog
from aiohttp import web

from adapters.channels.credentials import DEFAULT_USER, GUEST
from adapters.channels.exchange import Exchange, Watch
from adapters.channels.payloads import (
    INTERNAL,
    MAX_BODY_BYTES,
    ChatMessage,
    Decision,
    Id,
    Refusal,
    validated,
)
from adapters.channels.speaker import Speaker
from adapters.channels.tasks import Tasks
from adapters.channels.websocket.addresses import Origins, Proxies
from adapters.channels.websocket.client import Arrival, Auth, Client
from adapters.channels.websocket.desk import Desk, HandoffCall, HistoryCall, InSession
from adapters.channels.websocket.entries import entry_of
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.routes import WidgetRoutes
from adapters.channels.websocket.visitors import Visitors
from adapters.queue.events import Event
from adapters.store.database import Database, StoreUnavailable
from adapters.store.outbox import Outbox, Owed
from core.approvals import Decider
from core.identity import Role, Scope
from core.jsontypes import Json, JsonObject
from core.messages import SOCKET_CHANNEL
from core.runs import Run, Status

_TIDY_SECONDS = 300
_REQUEST = "aiohttp.request"

log = structlog.get_logger()

_Handler = Callable[[Client, Json], Awaitable[JsonObject]]


class SocketDecision(Decision):
    id: Id


class SocketChannel:
    def __init__(
        self, exchange: Exchange, database: Database, visitors: Visitors, settings: WidgetSettings
    ) -> None:
        self._exchange, self._outbox, self._visitors = exchange, Outbox(database), visitors
        self._desk, self._proxies = Desk(database, settings), Proxies(settings.trusted_proxies)
        self._routes = WidgetRoutes(exchange, visitors, self._desk, settings)
        self._clients: dict[str, Client] = {}
        self._by_sender: dict[str, set[Client]] = {}
        self._operators: dict[str, Client] = {}
        """The operators' own sockets, which hear of everyone's requests."""
        self._errands = Tasks()
        origins = Origins(settings.origins)
        self._server = socketio.AsyncServer(
            async_mode="aiohttp",
            # Concurrent handlers would store a client's second message before its first.
            async_handlers=False,
            max_http_buffer_size=MAX_BODY_BYTES,
            cors_allowed_origins=lambda _origin, environ: origins.allows(environ[_REQUEST]),
            cors_credentials=False,
        )
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        handlers: dict[str, _Handler] = {
            "chat_message": self._chat_message,
            "chat_stop": self._chat_stop,
            "chat_history": self._chat_history,
            "chat_profile": self._chat_profile,
            "chat_handoff": self._chat_handoff,
            "approval_decision": self._approval_decision,
        }
        for event, handle in handlers.items():
            self._server.on(event, partial(self._acknowledge, handle))

    def attach(self, app: web.Application) -> None:
        self._server.attach(app)
        self._routes.attach(app)

    async def keep_tidy(self) -> None:
        """Until cancelled."""
        while True:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(self._desk.tidy)
            await asyncio.sleep(_TIDY_SECONDS)

    async def close(self) -> None:
        for client in self._clients.values():
            client.leave()
        await self._server.shutdown()

    def dispatch(self, event: Event) -> None:
        card = event.get("run", {}).get("approval")
        for client in self._operators.values():
            if card:
                self._errands.start(self._tell_operator(client, [card]))
            elif "settled" in event:
                self._errands.start(client.emit("approval_settled", event["settled"]))
        if event.get("channel") == SOCKET_CHANNEL and event["sender"] in self._by_sender:
            run, is_awaited = Run.model_validate(event["run"]), self._is_awaited(event)
            for client in self._by_sender[event["sender"]]:
                wants_it = client.shown_session == event["session"] or not is_awaited
                if wants_it and not client.knows(run):
                    self._errands.start(self._push(client, run, event))

    def _is_awaited(self, event: Event) -> bool:
        """Whether someone here waits for this reply. Nobody does for a reminder."""
        return event["run_id"] in self._exchange.watches

    async def _push(self, client: Client, run: Run, event: Event) -> None:
        async with client.catching_up:
            if client.knows(run) or not await self._is_still_in(client):
                return
            # News of an earlier reply may have been lost, and this one must not overtake it.
            with suppress(StoreUnavailable):
                owed = await self._owed_to(client)
                ids = [reply.run_id for reply in owed]
                for earlier in owed[: ids.index(run.run_id) if run.run_id in ids else 0]:
                    is_here = earlier.conversation_id == event["conversation"]
                    if is_here and not client.has_sent(earlier.run_id):
                        self._resume(
                            client, earlier.run_id, event["conversation"], event["session"]
                        )
                if not client.knows(run):
                    watch = Watch(self._exchange, run, event["conversation"])
                    client.follow(watch, event["session"], resumed=run.approval is not None)

    async def _owed_to(self, client: Client) -> list[Owed]:
        return await asyncio.to_thread(
            self._outbox.owed_to, client.speaker.identity, SOCKET_CHANNEL
        )

    async def _tell_operator(self, client: Client, cards: list[JsonObject]) -> None:
        if await self._is_still_in(client):
            for card in cards:
                await client.emit("approval_request", card)

    async def _is_still_in(self, client: Client) -> bool:
        """If not, it is sent off to fetch a fresh token. What it is owed waits for it."""
        try:
            await self._visitors.speaker(client.auth.token, client.auth)
        except (Refusal, StoreUnavailable):
            await client.disconnect()
            return False
        return True

    async def _connect(self, sid: str, environ: JsonObject, auth: Json = None) -> None:
        try:
            await self._admit(sid, environ[_REQUEST], auth)
        except Exception as error:
            # Only this exception refuses a connection.
            refusal = _as_refusal(error)
            data = refusal.as_json()["error"]
            raise socketio.exceptions.ConnectionRefusedError(str(refusal), data) from None

    async def _admit(self, sid: str, request: web.Request, auth: Json) -> None:
        if not isinstance(auth, dict) or not isinstance(auth.get("token"), str):
            raise Refusal(401, "unauthorized", 'Connect with auth: {"token": ...}.')
        given = validated(Auth, auth)
        speaker = await self._visitors.speaker(given.token, given)
        arrival = Arrival(given, speaker, self._proxies.visitor(request))
        self._clients[sid] = client = Client(self._server, sid, arrival, self._outbox)
        # Before the store is read, so that no reply falls between the two.
        self._by_sender.setdefault(str(speaker.identity), set()).add(client)
        try:
            async with client.catching_up:
                await self._catch_up(sid, client)
        except BaseException:
            self._disconnect(sid)
            raise

    async def _catch_up(self, sid: str, client: Client) -> None:
        speaker, caller = client.speaker, client.speaker.caller
        owed = await self._owed_to(client)
        may_approve = caller.role == Role.OPERATOR and Scope.APPROVE in caller.scopes
        if may_approve and speaker.identity.id == DEFAULT_USER:
            self._operators[sid] = client
            pending = await asyncio.to_thread(self._exchange.approvals.pending, _decider(speaker))
            self._errands.start(
                self._tell_operator(client, [w.approval.model_dump() for w in pending])
            )
        for reply in owed:
            self._resume(client, reply.run_id, reply.conversation_id, reply.address["session"])

    def _resume(self, client: Client, run_id: str, conversation: str, session: str) -> None:
        watch = Watch(self._exchange, Run(run_id=run_id, status=Status.QUEUED), conversation)
        client.follow(watch, session, resumed=True)

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        self._operators.pop(sid, None)
        if client := self._clients.pop(sid, None):
            client.leave()
            self._by_sender[sender := str(client.speaker.identity)].remove(client)
            if not self._by_sender[sender]:
                del self._by_sender[sender]

    async def _acknowledge(
        self, handle: _Handler, sid: str, data: Json = None, *_: object
    ) -> JsonObject:
        """The return value is the acknowledgement, so nothing may be raised."""
        try:
            client = self._clients[sid]
            # A socket can outlive its key.
            await self._visitors.speaker(client.auth.token, client.auth)
            return await handle(client, data)
        except Exception as error:
            return _as_refusal(error).as_json()

    async def _chat_message(self, client: Client, data: Json) -> JsonObject:
        message, speaker = validated(ChatMessage, data), client.speaker
        if speaker.caller == GUEST:
            await asyncio.to_thread(self._desk.charge_message, speaker, message, client.address)
        inbound = self._desk.inbound(speaker, message)
        watch = await self._exchange.open(inbound)
        client.follow(watch, inbound.session)
        return {"run_id": watch.run.run_id}

    async def _chat_stop(self, client: Client, data: Json) -> JsonObject:
        session = validated(InSession, data or {}).session_id
        return {"stopped": await self._exchange.stop(client.speaker.identity, session)}

    async def _chat_profile(self, client: Client, _data: Json) -> JsonObject:
        return self._desk.profile(client.speaker)

    async def _chat_history(self, client: Client, data: Json) -> JsonObject:
        call = validated(HistoryCall, data or {})
        client.shown_session = call.session_id

        def read() -> tuple[str, list[Run], JsonObject]:
            conversation, page = self._desk.history(client.speaker, call)
            entries = [entry_of(p, page.vault, for_guest=client.is_guest) for p in page.entries]
            listed = {"entries": entries, "has_earlier": page.has_earlier}
            return conversation, [past.run for past in page.entries], listed

        conversation, runs, listed = await asyncio.to_thread(read)
        for run in runs:
            if run.approval or not run.finished:
                self._resume(client, run.run_id, conversation, call.session_id)
        return listed

    async def _chat_handoff(self, client: Client, data: Json) -> JsonObject:
        arguments = (client.speaker, validated(HandoffCall, data), client.address)
        return {"id": await asyncio.to_thread(self._desk.hand_off, *arguments)}

    async def _approval_decision(self, client: Client, data: Json) -> JsonObject:
        if Scope.APPROVE not in client.speaker.caller.scopes:
            raise Refusal(403, "forbidden", "This key lacks the scope approve.")
        decision = validated(SocketDecision, data)
        run = await self._exchange.decide(decision.id, _decider(client.speaker), decision.verdict)
        return {"run_id": run.run_id}


def _decider(speaker: Speaker) -> Decider:
    return Decider(speaker.identity, speaker.caller.role, SOCKET_CHANNEL)


def _as_refusal(error: Exception) -> Refusal:
    if refusal := Refusal.of(error):
        return refusal
    log.exception("socket_handler_crashed")
    return INTERNAL
