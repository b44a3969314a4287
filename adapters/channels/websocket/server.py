"""Socket.IO: who may connect, and what becomes of their messages."""

import asyncio

import socketio
import structlog
from aiohttp import web

from adapters.channels.credentials import API, DEFAULT_USER, OPERATOR, Credentials
from adapters.channels.exchange import Exchange, Watch
from adapters.channels.payloads import (
    DEFAULT_SESSION,
    INTERNAL,
    MAX_BODY_BYTES,
    ChatMessage,
    Id,
    Payload,
    Refusal,
    validated,
)
from adapters.channels.websocket.client import Client
from adapters.store.outbox import Outbox
from core.identity import Identity
from core.jsontypes import Json, JsonObject
from core.messages import SOCKET_CHANNEL, Inbound, ReplyTo, Request
from core.runs import Run, Status

log = structlog.get_logger()


class Auth(Payload):
    token: str
    user_id: Id | None = None


class SocketChannel:
    def __init__(self, exchange: Exchange, outbox: Outbox, credentials: Credentials) -> None:
        self._exchange, self._outbox, self._credentials = exchange, outbox, credentials
        self._clients: dict[str, Client] = {}
        self._server = socketio.AsyncServer(
            async_mode="aiohttp",
            # Concurrent handlers would store a client's second message before its first.
            async_handlers=False,
            max_http_buffer_size=MAX_BODY_BYTES,
        )
        self._server.on("connect", self._connect)
        self._server.on("disconnect", self._disconnect)
        self._server.on("chat_message", self._chat_message)

    def attach(self, app: web.Application) -> None:
        self._server.attach(app)

    async def close(self) -> None:
        for client in self._clients.values():
            client.leave()
        await self._server.shutdown()

    async def _connect(self, sid: str, _environ: object, auth: Json = None) -> None:
        try:
            identity = self._identify(auth)
            owed = await asyncio.to_thread(self._outbox.owed_to, identity, SOCKET_CHANNEL)
        except Exception as error:
            # Only this exception refuses a connection.
            refusal = _as_refusal(error)
            data = refusal.as_json()["error"]
            raise socketio.exceptions.ConnectionRefusedError(str(refusal), data) from None
        client = self._clients[sid] = Client(self._server, sid, identity, self._outbox)
        for reply in owed:
            run = Run(run_id=reply.run_id, status=Status.QUEUED)
            watch = Watch(self._exchange, run, reply.conversation_id)
            client.follow(watch, reply.address["session"], resumed=True)

    def _identify(self, auth: Json) -> Identity:
        if not isinstance(auth, dict) or not isinstance(auth.get("token"), str):
            raise Refusal(401, "unauthorized", 'Connect with auth: {"token": ...}.')
        given = validated(Auth, auth)
        if self._credentials.caller(given.token, [OPERATOR]):
            return Identity(API, given.user_id or DEFAULT_USER)
        if self._credentials.is_page_token(given.token) and given.user_id is None:
            return Identity(API, DEFAULT_USER)
        raise Refusal(401, "unauthorized", "This token is wrong or has expired.")

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        if client := self._clients.pop(sid, None):
            client.leave()

    async def _chat_message(self, sid: str, data: Json = None, *_: object) -> JsonObject:
        """The return value is the acknowledgement, so nothing may be raised."""
        try:
            client, message = self._clients[sid], validated(ChatMessage, data)
            session = message.session_id or DEFAULT_SESSION
            inbound = Inbound(
                sender=client.identity,
                session=session,
                request=Request(role=OPERATOR.role, text=message.text, live=True),
                reply_to=ReplyTo(SOCKET_CHANNEL, {"session": session}),
                dedupe_key=message.client_msg_id,
                retry_failed=True,
            )
            watch = await self._exchange.open(inbound)
        except Exception as error:
            return _as_refusal(error).as_json()
        client.follow(watch, session)
        return {"run_id": watch.run.run_id}


def _as_refusal(error: Exception) -> Refusal:
    if refusal := Refusal.of(error):
        return refusal
    log.exception("socket_handler_crashed")
    return INTERNAL
