"""Socket.IO: who may connect, and what becomes of their messages and decisions."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import socketio
import structlog
from aiohttp import web

from adapters.channels.credentials import GUEST
from adapters.channels.http_error import INTERNAL, HttpError
from adapters.channels.payloads import MAX_BODY_BYTES, ChatMessage, Decision, Id, validated
from adapters.channels.speaker import Speaker
from adapters.channels.spec import GatewayParts
from adapters.channels.websocket.addresses import Origins, Proxies, language_of
from adapters.channels.websocket.chats import ChatEvents
from adapters.channels.websocket.client import Auth, Client
from adapters.channels.websocket.clients import Clients
from adapters.channels.websocket.desk import HandoffCall, VisitorDesk
from adapters.channels.websocket.entries import entry_of
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.routes import WidgetRoutes
from adapters.channels.websocket.shares import Shares
from adapters.channels.websocket.store import HistoryCall, InSession, WidgetStore
from adapters.channels.websocket.visitors import Visitors
from adapters.channels.websocket.wire import BoundedServer
from adapters.language.catalogues import language_for
from adapters.queue.events import Event
from adapters.store.database import StoreUnavailable
from adapters.store.history import History
from adapters.store.outbox import Outbox
from core.identity import Scope
from core.jsontypes import Json, JsonObject
from core.runs import Run

LOOK_SECONDS = 1.0
_TIDY_SECONDS = 300
# An erasure is costly and exempt from the other limits, so it counts as this much time.
_ERASURE_SECONDS = 0.1
_REQUEST = "aiohttp.request"
# Past the allowance they are refused. All other events are only slowed, and so never lost.
_COSTLY_READS = ("chat_history", "chat_list")

log = structlog.get_logger()

_Handler = Callable[[Client, Json], Awaitable[JsonObject]]


class SocketDecision(Decision):
    id: Id


class SocketMessage(ChatMessage):
    replaces: Id | None = None


class RetryCall(InSession):
    run_id: Id


class SocketChannel:
    def __init__(self, gateway: GatewayParts, settings: WidgetSettings) -> None:
        exchange, database = gateway.exchange, gateway.database
        visitors = Visitors(gateway.credentials, settings, database.keyring.digest("guests"))
        self._exchange, self._outbox, self._visitors = exchange, Outbox(database), visitors
        self._store = WidgetStore(database, settings)
        self._proxies = Proxies(settings.trusted_proxies)
        self._routes = WidgetRoutes(gateway, visitors, self._store, settings)
        self._history = History(database)
        self.clients, self._shares = Clients(exchange, database, visitors), Shares()
        self._desk = VisitorDesk(exchange, database, self.clients, settings)
        origins = Origins(settings.origins)
        self._server = BoundedServer(
            async_mode="aiohttp",
            # Concurrent handlers would store a client's second message before its first.
            async_handlers=False,
            max_http_buffer_size=MAX_BODY_BYTES,
            cors_allowed_origins=lambda _origin, environ: origins.allows(environ[_REQUEST]),
            cors_credentials=False,
        )
        self._server.on("connect", self._connect)
        self._server.on("disconnect", lambda sid, _reason: self.clients.remove(sid))
        handlers: dict[str, _Handler] = {
            "chat_message": self._chat_message,
            "chat_retry": self._chat_retry,
            "chat_stop": self._chat_stop,
            "chat_history": self._chat_history,
            "chat_profile": self._chat_profile,
            "chat_handoff": self._chat_handoff,
            "chat_handoff_end": self._chat_handoff_end,
            "approval_decision": self._approval_decision,
            **ChatEvents(database, self.clients).handlers,
        }
        for event, handle in handlers.items():
            self._server.on(event, partial(self._acknowledge, handle, event in _COSTLY_READS))
        self._server.on("*", self._unknown)

    def use(self, settings: WidgetSettings) -> None:
        """Sockets stay connected. If guests are now shut out, their next event is refused."""
        self._visitors.use(settings)
        self._store.use(settings)
        self._routes.use(settings)
        self._desk.use(settings)

    def routes(self) -> list[web.RouteDef]:
        methods, handle = ("GET", "POST", "OPTIONS"), self._server.handle_request
        return [*(web.route(m, "/socket.io/", handle) for m in methods), *self._routes.routes()]

    def dispatch(self, event: Event) -> None:
        self.clients.dispatch(event)
        self._desk.dispatch(event)

    async def keep_tidy(self) -> None:
        """Until cancelled. The loops run apart, so that a slow database holds up only its own."""
        await asyncio.gather(
            _every(LOOK_SECONDS, self._look_at_sockets),
            _every(LOOK_SECONDS, self._look_at_store),
            _every(_TIDY_SECONDS, partial(asyncio.to_thread, self._store.tidy)),
            _every(_TIDY_SECONDS, partial(asyncio.to_thread, self._desk.tidy)),
            self._desk.watch(LOOK_SECONDS),
        )

    async def aclose(self) -> None:
        for client in self.clients.by_sid.values():
            client.leave()
        await self._server.shutdown()

    async def _look_at_sockets(self) -> None:
        self._shares.forget_idle()
        await self._server.drop_stalled()

    async def _look_at_store(self) -> None:
        await self.clients.obey_erasures()
        await self.clients.drop_revoked()

    async def _connect(self, sid: str, environ: JsonObject, auth: Json = None) -> None:
        try:
            await self._admit(sid, environ[_REQUEST], auth)
        except Exception as error:
            self.clients.remove(sid)
            # Only this exception refuses a connection.
            refusal = _as_refusal(error)
            named = auth.get("language", "") if isinstance(auth, dict) else ""
            language = language_for(language_of(environ[_REQUEST], str(named)))
            data = refusal.as_json(language)["error"]
            raise socketio.exceptions.ConnectionRefusedError(str(refusal), data) from None

    async def _admit(self, sid: str, request: web.Request, auth: Json) -> None:
        if not isinstance(auth, dict) or not isinstance(auth.get("token"), str):
            raise HttpError(401, "unauthorized", 'Connect with auth: {"token": ...}.')
        given, address = validated(Auth, auth), self._proxies.visitor(request)
        queue = self._server.queue_of(sid)
        speaker = await self._visitors.speaker(given.token, given)
        allowance = self._shares.of(speaker, address)
        queue.on_queued, queue.holder = allowance.spend_on_bytes, allowance.shares[-1]
        language = language_of(request, given.language)
        client = Client(
            sid, given, speaker, address, language, allowance, self._server, self._outbox
        )
        async with allowance.turn():
            await self.clients.add(client)

    async def _acknowledge(
        self, handle: _Handler, may_refuse: bool, sid: str, data: Json = None, *_: object
    ) -> JsonObject:
        """The return value is the acknowledgement, so nothing may be raised."""
        language = None
        try:
            client = self.clients.by_sid[sid]
            language = client.shown_language
            async with client.allowance.turn(may_refuse=may_refuse):
                # A socket can outlive its key.
                await self._visitors.speaker(client.auth.token, client.auth)
                return await handle(client, data)
        except Exception as error:
            return _as_refusal(error).as_json(language_for(language))

    async def _unknown(self, _event: str, sid: str, *_: object) -> JsonObject:
        async def refuse(_client: Client, _data: Json) -> JsonObject:
            raise HttpError(404, "not_found", "There is no such event.")

        return await self._acknowledge(refuse, False, sid)

    async def _speaker_in(self, client: Client, session: str | None) -> Speaker:
        """Without a user, each session is a person, whose replies the socket gets from now on."""
        speaker = client.speaker.in_session(session)
        await self.clients.join(client, speaker)
        return speaker

    async def _chat_message(self, client: Client, data: Json) -> JsonObject:
        message = validated(SocketMessage, data)
        speaker = await self._speaker_in(client, message.session_id)
        inbound = self._store.inbound(speaker, message, client.language)
        if inbound.request.is_erasure:
            client.allowance.spend(_ERASURE_SECONDS)
        elif speaker.caller == GUEST:
            await asyncio.to_thread(self._store.charge_message, speaker, message, client.address)
        watch = await self._exchange.open(replace(inbound, replaces=message.replaces))
        client.follow(watch, inbound.session)
        return {"run_id": watch.run.run_id}

    async def _chat_retry(self, client: Client, data: Json) -> JsonObject:
        call = validated(RetryCall, data)
        speaker = await self._speaker_in(client, call.session_id)
        if speaker.caller == GUEST:
            await asyncio.to_thread(self._store.charge_turn, client.address)
        run = await self._exchange.retry(call.run_id, speaker.identity)
        if place := await asyncio.to_thread(self._history.place_of, run.run_id):
            self.clients.resume(client, run.run_id, *place)
        return {"run_id": run.run_id}

    async def _chat_stop(self, client: Client, data: Json) -> JsonObject:
        call = validated(InSession, data or {})
        speaker = await self._speaker_in(client, call.session_id)
        return {"stopped": await self._exchange.stop(speaker.identity, call.session)}

    async def _chat_profile(self, client: Client, data: Json) -> JsonObject:
        call = validated(InSession, data or {})
        speaker = await self._speaker_in(client, call.session_id)
        return self._store.profile(speaker) | {
            "desk": await self._desk.state(speaker, call.session)
        }

    async def _chat_history(self, client: Client, data: Json) -> JsonObject:
        call = validated(HistoryCall, data or {})
        speaker = await self._speaker_in(client, call.session_id)
        client.shown_session = call.session

        def read() -> tuple[str, list[Run], JsonObject, float]:
            began = time.thread_time()
            conversation, page = self._store.history(speaker, call)
            entries = [entry_of(p, page.vault, for_visitor=client.is_visitor) for p in page.entries]
            listed = {"entries": entries, "has_earlier": page.has_earlier}
            return conversation, [p.run for p in page.entries], listed, time.thread_time() - began

        conversation, runs, listed, seconds = await asyncio.to_thread(read)
        client.allowance.spend(seconds)
        for run in runs:
            if call.before is None and run.metadata.language:
                client.shown_language = run.metadata.language
            if run.approval or not run.finished:
                self.clients.resume(client, run.run_id, conversation, call.session)
        return listed

    async def _chat_handoff(self, client: Client, data: Json) -> JsonObject:
        return await self._desk.ask(client, validated(HandoffCall, data))

    async def _chat_handoff_end(self, client: Client, data: Json) -> JsonObject:
        return await self._desk.withdraw(client.speaker, validated(InSession, data or {}).session)

    async def _approval_decision(self, client: Client, data: Json) -> JsonObject:
        if Scope.APPROVE not in client.speaker.caller.scopes:
            raise HttpError(403, "forbidden", "This key lacks the scope approve.")
        decision = validated(SocketDecision, data)
        run = await self._exchange.decide(decision.id, client.decider, decision.verdict)
        return {"run_id": run.run_id}


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        with suppress(StoreUnavailable):
            await work()
        await asyncio.sleep(seconds)


def _as_refusal(error: Exception) -> HttpError:
    if refusal := HttpError.of(error):
        return refusal
    log.exception("socket_handler_crashed")
    return INTERNAL
