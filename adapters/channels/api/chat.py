"""Chat over HTTP: a run as one answer, or its frames as NDJSON."""

import asyncio
from contextlib import suppress

from aiohttp import web
from pydantic import Field

from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import (
    authenticate,
    json_line,
    json_response,
    read_body,
    status_of,
    stream_response,
)
from adapters.channels.payloads import ChatCall, HttpError, MessageText
from adapters.channels.speaker import Speaker
from adapters.store.database import is_id
from core.identity import Scope
from core.runs import Run


class Query(ChatCall):
    text: MessageText = Field(alias="message")


class ChatRoutes:
    def __init__(self, exchange: Exchange, credentials: Credentials) -> None:
        self._exchange, self._credentials = exchange, credentials

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/v1/chat", self._chat),
            web.post("/api/v1/agent/query", self._query),
            web.post("/api/v1/agent/query/stream", self._stream),
            web.get("/v1/runs/{id}", self._run),
            web.get("/v1/runs/{id}/trace", self._trace),
        ]

    async def _chat(self, request: web.Request) -> web.Response:
        return await self._answer(request, ChatCall)

    async def _query(self, request: web.Request) -> web.Response:
        return await self._answer(request, Query)

    async def _read(self, request: web.Request, shape: type[ChatCall]) -> tuple[Speaker, ChatCall]:
        caller = await authenticate(request, self._credentials, Scope.CHAT)
        call = await read_body(request, shape)
        return Speaker.over_http(caller, call, call.session_id), call

    async def _answer(self, request: web.Request, shape: type[ChatCall]) -> web.Response:
        speaker, call = await self._read(request, shape)
        with await self._exchange.open(speaker.inbound(call)) as watch:
            run = await watch.result(call.wait)
        return json_response(run.as_json(), status_of(run))

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        speaker, query = await self._read(request, Query)
        with await self._exchange.open(speaker.inbound(query, live=True)) as watch:
            response = stream_response("application/x-ndjson", watch.run)
            # A caller that hangs up can still fetch the run.
            with suppress(ConnectionError):
                await response.prepare(request)
                async for frame in watch.stream():
                    await response.write(f"{json_line(frame)}\n".encode())
        return response

    async def _own_run(self, request: web.Request) -> Run:
        caller = await authenticate(request, self._credentials, Scope.CHAT, workflow=True)
        run_id = request.match_info["id"]
        run = None
        if is_id(run_id):
            run = await asyncio.to_thread(self._exchange.inbox.run, run_id, caller.namespace)
        if run is None:
            raise HttpError(404, "not_found", "There is no such run.")
        return run

    async def _run(self, request: web.Request) -> web.Response:
        return json_response((await self._own_run(request)).as_json())

    async def _trace(self, request: web.Request) -> web.Response:
        run = await self._own_run(request)
        trace = await asyncio.to_thread(self._exchange.inbox.trace, run.run_id)
        return json_response({"run_id": run.run_id, **trace})
