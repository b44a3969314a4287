"""Socket.IO: who may connect, and what becomes of their messages and decisions."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial

import socketio
import structlog
from aiohttp import web

from adapters.channels.credentials import DEFAULT_USER, PAGE, WORKFLOW, Caller, Credentials
from adapters.channels.exchange import Exchange, Watch
from adapters.channels.payloads import (
    DEFAULT_SESSION,
    INTERNAL,
    MAX_BODY_BYTES,
    ChatMessage,
    Decision,
    Id,
    Refusal,
    Speaking,
    validated,
)
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.client import Client
from adapters.queue.events import Event
from adapters.store.outbox import Outbox
from core.approvals import Decider
from core.identity import Role, Scope
from core.jsontypes import Json, JsonObject
from core.messages import SOCKET_CHANNEL, ReplyTo
from core.runs import Run, Status

log = structlog.get_logger()


class Auth(Speaking):
    token: str


class SocketDecision(Decision):
    id: Id


class SocketChannel:
    def __init__(self, exchange: Exchange, outbox: Outbox, credentials: Credentials) -> None:
        self._exchange, self._outbox, self._credentials = exchange, outbox, credentials
        self._clients: dict[str, Client] = {}
        self._operators: dict[str, Client] = {}
        """The operators' own sockets, which hear of everyone's requests."""
        self._errands: set[asyncio.Task[None]] = set()
        self._server = socketio.AsyncServer(
            async_mode="aiohttp",
            # Concurrent handlers would store a client's second message before its first.
            async_handlers=False,
            max_http_buffer_size=MAX_BODY_BYTES,
        )
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("chat_message", partial(self._acknowledge, self._chat_message))
        self._server.on("approval_decision", partial(self._acknowledge, self._approval_decision))

    def attach(self, app: web.Application) -> None:
        self._server.attach(app)

    async def close(self) -> None:
        for client in self._clients.values():
            client.leave()
        await self._server.shutdown()

    def dispatch(self, event: Event) -> None:
        card = event.get("run", {}).get("approval")
        for client in self._operators.values():
            if card:
                self._spawn(self._tell_operator(client, [card]))
            elif "settled" in event:
                self._spawn(client.emit("approval_settled", event["settled"]))

    def _spawn(self, errand: Coroutine[None, None, None]) -> None:
        self._errands.add(task := asyncio.create_task(errand))
        task.add_done_callback(self._errands.discard)

    async def _tell_operator(self, client: Client, cards: list[JsonObject]) -> None:
        if await self._caller(client.token):
            for card in cards:
                await client.emit("approval_request", card)

    async def _connect(self, sid: str, _environ: object, auth: Json = None) -> None:
        try:
            await self._admit(sid, auth)
        except Exception as error:
            # Only this exception refuses a connection.
            refusal = _as_refusal(error)
            data = refusal.as_json()["error"]
            raise socketio.exceptions.ConnectionRefusedError(str(refusal), data) from None

    async def _admit(self, sid: str, auth: Json) -> None:
        if not isinstance(auth, dict) or not isinstance(auth.get("token"), str):
            raise Refusal(401, "unauthorized", 'Connect with auth: {"token": ...}.')
        given = validated(Auth, auth)
        caller = await self._caller(given.token)
        if caller is None or (caller is PAGE and given.user_id):
            raise _wrong_token()
        speaker = Speaker.of(caller, given, SOCKET_CHANNEL)
        client = Client(self._server, sid, speaker, given.token, self._outbox)
        owed = await asyncio.to_thread(self._outbox.owed_to, speaker.identity, SOCKET_CHANNEL)

        may_approve = caller.role == Role.OPERATOR and Scope.APPROVE in caller.scopes
        if may_approve and speaker.identity.id == DEFAULT_USER:
            pending = await asyncio.to_thread(self._exchange.approvals.pending, _decider(speaker))
            self._operators[sid] = client
            self._spawn(self._tell_operator(client, [w.approval.model_dump() for w in pending]))
        self._clients[sid] = client
        for reply in owed:
            run = Run(run_id=reply.run_id, status=Status.QUEUED)
            watch = Watch(self._exchange, run, reply.conversation_id)
            client.follow(watch, reply.address["session"], resumed=True)

    async def _caller(self, token: str) -> Caller | None:
        if self._credentials.is_page_token(token):
            return PAGE
        caller = await self._credentials.caller(token)
        return caller if caller and caller != WORKFLOW and Scope.CHAT in caller.scopes else None

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        self._operators.pop(sid, None)
        if client := self._clients.pop(sid, None):
            client.leave()

    async def _acknowledge(
        self,
        handle: Callable[[Client, Json], Awaitable[Run]],
        sid: str,
        data: Json = None,
        *_: object,
    ) -> JsonObject:
        """The return value is the acknowledgement, so nothing may be raised."""
        try:
            client = self._clients[sid]
            # A socket can outlive its key.
            if await self._caller(client.token) is None:
                raise _wrong_token()
            return {"run_id": (await handle(client, data)).run_id}
        except Exception as error:
            return _as_refusal(error).as_json()

    async def _chat_message(self, client: Client, data: Json) -> Run:
        message = validated(ChatMessage, data)
        session = message.session_id or DEFAULT_SESSION
        reply_to = ReplyTo(SOCKET_CHANNEL, {"session": session})
        watch = await self._exchange.open(
            client.speaker.inbound(message, live=True, reply_to=reply_to)
        )
        client.follow(watch, session)
        return watch.run

    async def _approval_decision(self, client: Client, data: Json) -> Run:
        if Scope.APPROVE not in client.speaker.caller.scopes:
            raise Refusal(403, "forbidden", "This key lacks the scope approve.")
        decision = validated(SocketDecision, data)
        return await self._exchange.decide(decision.id, _decider(client.speaker), decision.verdict)


def _decider(speaker: Speaker) -> Decider:
    return Decider(speaker.identity, speaker.caller.role, SOCKET_CHANNEL)


def _wrong_token() -> Refusal:
    return Refusal(401, "unauthorized", "This token is wrong or has expired.")


def _as_refusal(error: Exception) -> Refusal:
    if refusal := Refusal.of(error):
        return refusal
    log.exception("socket_handler_crashed")
    return INTERNAL
