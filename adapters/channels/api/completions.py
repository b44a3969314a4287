"""/v1/chat/completions and /v1/models: the agent, spoken to in OpenAI's protocol."""

import asyncio
import itertools
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from aiohttp import web

from adapters.channels.api.completion_call import MODEL, CompletionCall
from adapters.channels.api.completion_reply import Completion, lasting_text
from adapters.channels.api.jobs import finished_job
from adapters.channels.credentials import N8N, WORKFLOW, Caller
from adapters.channels.exchange import Watch
from adapters.channels.http import (
    authenticate,
    json_line,
    json_response,
    read_body,
    status_of,
    stream_response,
)
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import MAX_ID_CHARS, MAX_WAIT_SECONDS, ChatCall
from adapters.channels.speaker import Speaker
from adapters.channels.spec import GatewayParts
from adapters.store.database import StoreUnavailable, new_id
from core.identity import Scope
from core.jsontypes import JsonObject
from core.messages import Inbound
from core.runs import Run

KEY_HEADER = "Idempotency-Key"

_LISTING = "models"
# OpenAI's SDKs obey it. Otherwise they repeat a call after a 409 or any 5xx.
_RETRY_HEADER = "X-Should-Retry"
_KEEP_ALIVE_SECONDS = 15


async def _caller(gateway: GatewayParts, request: web.Request) -> Caller:
    return await authenticate(request, gateway.credentials, Scope.CHAT, workflow=True)


async def list_models(gateway: GatewayParts, request: web.Request) -> web.Response:
    names = await _model_names(gateway, await _caller(gateway, request))
    return json_response({"object": "list", "data": [_listed(name) for name in names]})


async def get_model(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller, name = await _caller(gateway, request), request.match_info["id"]
    if name != MODEL and name not in await _model_names(gateway, caller):
        raise HttpError(404, "model_not_found", "There is no such model. See /v1/models.")
    return json_response(_listed(name))


async def _model_names(gateway: GatewayParts, caller: Caller) -> list[str]:
    """Only a worker knows the agents, and which of their tools this caller may use."""
    asked = ChatCall.model_construct(text="", session_id=_LISTING)
    inbound = _speaker(caller, asked, _LISTING).inbound(asked)
    job = inbound.request.model_copy(update={"job": "list_tools", "data": {"agents": True}})
    run = await finished_job(gateway.exchange, replace(inbound, request=job, retention="short"))
    return [MODEL, *(f"{MODEL}/{agent}" for agent in run.output)]


async def complete(gateway: GatewayParts, request: web.Request) -> web.StreamResponse:
    caller = await _caller(gateway, request)
    call = await read_body(request, CompletionCall)
    inbound = _inbound(caller, call, _key_of(request))
    with await gateway.exchange.open(inbound) as watch:
        if call.stream:
            response = stream_response("text/event-stream", watch.run)
            with _attending(gateway, request, inbound, response):
                await _stream(request, response, watch, call)
            return response
        with _attending(gateway, request, inbound):
            run = await watch.result(MAX_WAIT_SECONDS)
    return _reply(run, call, is_keyed=inbound.dedupe_key is not None)


@contextmanager
def _attending(
    gateway: GatewayParts,
    request: web.Request,
    inbound: Inbound,
    stream: web.StreamResponse | None = None,
) -> Iterator[None]:
    """Keeps a quiet stream open, and stops a run that nobody will come back for."""

    async def attend() -> None:
        for second in itertools.count(1):
            await asyncio.sleep(1)
            if request.transport is None or request.transport.is_closing():
                break
            if stream is not None and second % _KEEP_ALIVE_SECONDS == 0:
                await _send(stream, ": waiting")
        if inbound.dedupe_key is None:
            with suppress(StoreUnavailable):
                await gateway.exchange.stop(inbound.sender, inbound.session)

    task = asyncio.create_task(attend())
    try:
        yield
    finally:
        task.cancel()


def _listed(name: str) -> JsonObject:
    return {"id": name, "object": "model", "created": 0, "owned_by": MODEL}


def _speaker(caller: Caller, chat: ChatCall, nameless: str) -> Speaker:
    return Speaker.of(caller, chat, N8N if caller == WORKFLOW else "http", nameless)


def _key_of(request: web.Request) -> str | None:
    key = request.headers.get(KEY_HEADER, "").strip()
    if len(key) > MAX_ID_CHARS or not key.isprintable():
        raise HttpError(400, "invalid_request", f"{KEY_HEADER}: up to {MAX_ID_CHARS} characters")
    return key or None


def _inbound(caller: Caller, call: CompletionCall, key: str | None) -> Inbound:
    """Each call is a conversation of its own, and without ``user`` a person of its own."""
    conversation, session = call.conversation(), f"completion/{key or new_id()}"
    chat = call.as_chat(conversation, session, key)
    inbound = _speaker(caller, chat, session).inbound(chat, live=bool(call.stream))
    # Nobody can answer a request for approval in this protocol.
    request = inbound.request.model_copy(
        update={"history": conversation.history, "attended": False}
    )
    return replace(inbound, request=request, retention="short")


def _failure(run: Run) -> HttpError | None:
    if run.error:
        return HttpError(400 if status_of(run) == 422 else 502, run.error.code, run.error.message)
    if not run.finished:
        later = f"There is no answer yet. It will be at /v1/runs/{run.run_id}."
        return HttpError(504, "not_finished", later)
    return None


def _reply(run: Run, call: CompletionCall, *, is_keyed: bool) -> web.Response:
    if failure := _failure(run):
        response = json_response(failure.as_openai(), failure.status)
        # Without a key a repeat would be a second run, and its tools would run again.
        may_retry = is_keyed and (run.error is None or run.error.retryable)
        response.headers[_RETRY_HEADER] = str(may_retry).lower()
    else:
        response = json_response(Completion(run.run_id, call.agent).whole(run))
    response.headers["X-Run-Id"] = run.run_id
    return response


async def _stream(
    request: web.Request, response: web.StreamResponse, watch: Watch, call: CompletionCall
) -> None:
    completion = Completion(watch.run.run_id, call.agent)
    with suppress(ConnectionError):
        await response.prepare(request)
    await _event(response, completion.chunk({"role": "assistant", "content": ""}))
    async for text in lasting_text(watch.stream()):
        await _event(response, completion.chunk({"content": text}))
    if failure := _failure(watch.run):
        await _event(response, failure.as_openai())
        return
    with_usage = bool(call.stream_options and call.stream_options.include_usage)
    for chunk in completion.last_chunks(watch.run, with_usage=with_usage):
        await _event(response, chunk)
    await _send(response, "data: [DONE]")


async def _event(response: web.StreamResponse, data: JsonObject) -> None:
    await _send(response, f"data: {json_line(data)}")


async def _send(response: web.StreamResponse, line: str) -> None:
    """A caller that has hung up is noticed elsewhere."""
    with suppress(ConnectionError):
        await response.write(f"{line}\n\n".encode())
