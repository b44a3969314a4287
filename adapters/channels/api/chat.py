"""Chat over HTTP: a run as one answer, or its frames as NDJSON."""

import asyncio
from contextlib import suppress

from aiohttp import web
from pydantic import Field

from adapters.channels.credentials import Caller
from adapters.channels.http import (
    authenticate,
    json_line,
    json_response,
    read_body,
    status_of,
    stream_response,
)
from adapters.channels.http_error import HttpError
from adapters.channels.multipart import read_form
from adapters.channels.payloads import Call, ChatCall, MessageText
from adapters.channels.speaker import Speaker
from adapters.channels.spec import GatewayParts
from adapters.store.database import is_id
from core.identity import Scope
from core.runs import Run


class Query(ChatCall):
    text: MessageText = Field(alias="message")


async def answer(
    gateway: GatewayParts, shape: type[ChatCall], request: web.Request
) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT)
    call = await read_body(request, shape)
    run = await gateway.exchange.ask(_speaker(caller, call).inbound(call), call.wait)
    return json_response(run.as_json(), status_of(run))


async def stream(gateway: GatewayParts, request: web.Request) -> web.StreamResponse:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT)
    query = await read_body(request, Query)
    with await gateway.exchange.open(_speaker(caller, query).inbound(query, live=True)) as watch:
        response = stream_response("application/x-ndjson", watch.run)
        # A caller that hangs up can still fetch the run.
        with suppress(ConnectionError):
            await response.prepare(request)
            async for frame in watch.stream():
                await response.write(f"{json_line(frame)}\n".encode())
    return response


async def upload(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT)
    call, files = await read_form(request, caller, gateway)
    run = await gateway.exchange.ask(_speaker(caller, call).inbound(call, files=files), call.wait)
    return json_response(run.as_json(), status_of(run))


async def get_run(gateway: GatewayParts, request: web.Request) -> web.Response:
    return json_response((await _own_run(gateway, request)).as_json())


async def get_trace(gateway: GatewayParts, request: web.Request) -> web.Response:
    run = await _own_run(gateway, request)
    trace = await asyncio.to_thread(gateway.exchange.inbox.trace, run.run_id)
    return json_response({"run_id": run.run_id, **trace})


def _speaker(caller: Caller, call: Call) -> Speaker:
    return Speaker.of(caller, call, "http").in_session(call.session_id)


async def _own_run(gateway: GatewayParts, request: web.Request) -> Run:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT, workflow=True)
    run_id, read = request.match_info["id"], gateway.exchange.inbox.run
    if is_id(run_id) and (run := await asyncio.to_thread(read, run_id, caller.namespace)):
        return run
    raise HttpError(404, "not_found", "There is no such run.")
