"""The routes under /proxy/NAME/v1/: mask the request, call the upstream, restore its reply."""

import asyncio
import re
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from aiohttp import web

from adapters.channels.http import authenticate, raw_body, with_refusals
from adapters.channels.http_error import INTERNAL, HttpError
from adapters.channels.proxy import exact_json
from adapters.channels.proxy.masking import Call, Masking, values_in
from adapters.channels.proxy.options import ProxyOptions, UpstreamEntry
from adapters.channels.proxy.protocols import CHAT, EMBEDDINGS, MESSAGES, RESPONSES, Protocol
from adapters.channels.proxy.relay import Relay, as_http_error
from adapters.channels.proxy.request import MAX_BODY_BYTES, ClientRequest
from adapters.channels.proxy.upstream import Target, Upstreams
from adapters.channels.spec import GatewayParts
from adapters.channels.tasks import cancel_all
from adapters.store.database import StoreUnavailable
from adapters.store.runs import discard_run
from core.errors import SordinoError
from core.identity import Scope
from core.jsontypes import JsonObject
from core.runs import Run, RunError

T = TypeVar("T")

VAULT_HEADER = "X-Sordino-Vault"

# Without a protocol of its own, a route answers in the one that the client's headers show.
_ROUTES = (
    ("POST", "chat/completions", CHAT),
    ("POST", "responses", RESPONSES),
    ("POST", "responses/compact", RESPONSES),
    ("POST", "responses/input_tokens", RESPONSES),
    ("GET", "responses/{id}", RESPONSES),
    ("POST", "responses/{id}/cancel", RESPONSES),
    ("POST", "embeddings", EMBEDDINGS),
    ("POST", "messages", MESSAGES),
    ("POST", "messages/count_tokens", MESSAGES),
    ("GET", "models", None),
    ("GET", "models/{id}", None),
)
_ID = re.compile(r"\w[\w.:@-]*", re.ASCII)
_HANG_UP_SECONDS = 0.1
_HUNG_UP = HttpError(499, "client_gone", "The client hung up.")


class Proxy:
    def __init__(self, gateway: GatewayParts, options: ProxyOptions, upstreams: Upstreams) -> None:
        self._credentials, self._upstreams = gateway.credentials, upstreams
        self._database, self._masking = gateway.database, Masking(gateway)
        self.use(options)

    def use(self, options: ProxyOptions) -> None:
        self._entries = options.upstreams

    def routes(self) -> list[web.RouteDef]:
        return [
            web.route(method, f"/proxy/{{name}}/v1/{route}", partial(self._serve, route, protocol))
            for method, route, protocol in _ROUTES
        ]

    async def _serve(
        self, route: str, protocol: Protocol | None, client: web.Request
    ) -> web.StreamResponse:
        protocol = protocol or (MESSAGES if "anthropic-version" in client.headers else CHAT)
        client = client.clone(client_max_size=MAX_BODY_BYTES)
        answer = partial(self._answer, route, protocol)
        return await with_refusals(client, answer, protocol.error_body)

    async def _answer(
        self, route: str, protocol: Protocol, client: web.Request
    ) -> web.StreamResponse:
        call, entry = await self._read(route, protocol, client)
        run = await self._masking.run(call)
        failure: HttpError | None = INTERNAL
        try:
            if run.error:
                raise HttpError(502, run.error.code, run.error.message)
            response, failure = await _while_connected(
                client, self._forward(call, entry, run, client)
            )
            return response
        except ConnectionError:
            failure = _HUNG_UP
            return web.Response(status=failure.status)
        except SordinoError as error:
            if refusal := as_http_error(error):
                failure = refusal
            raise refusal or error from None
        finally:
            await self._settle(call, run, failure)

    async def _read(
        self, route: str, protocol: Protocol, client: web.Request
    ) -> tuple[Call, UpstreamEntry]:
        caller = await authenticate(client, self._credentials, Scope.PROXY, or_header="x-api-key")
        if (entry := self._entries.get(client.match_info["name"])) is None:
            known = ", ".join(self._entries) or "none"
            raise HttpError(404, "not_found", f"There is no such upstream. There are: {known}.")
        if (id_ := client.match_info.get("id", "")) and not _ID.fullmatch(id_):
            raise HttpError(404, "not_found", "There is nothing with such an id.")
        content = await raw_body(client) if client.method == "POST" and not id_ else b"{}"
        request = await asyncio.to_thread(
            lambda: ClientRequest(_object(content), protocol, allows_media=entry.allow_media)
        )
        earlier = (id_ or request.body.get("previous_response_id")) if protocol is RESPONSES else ""
        vault = client.headers.get(VAULT_HEADER, "")
        call = Call(caller, entry.name, route.format(id=id_), request, vault, str(earlier or ""))
        return call, entry

    async def _forward(
        self, call: Call, entry: UpstreamEntry, run: Run, client: web.Request
    ) -> tuple[web.StreamResponse, HttpError | None]:
        async def note_response(response_id: str) -> None:
            await asyncio.to_thread(self._masking.runs.note_response, run.run_id, response_id)

        body, values = await asyncio.to_thread(
            lambda: (self._masking.body(call, run.output), values_in(run.output))
        )
        target = Target.of(entry, run.output["server"])
        relay = Relay(client, call.request, values, target, note_response)
        sent = body if client.method == "POST" else None
        async with self._upstreams.call(target, call.route, client, sent) as reply:
            return await relay.respond(reply), relay.failure

    async def _settle(self, call: Call, run: Run, failure: HttpError | None) -> None:
        error = None
        if failure:
            error = RunError(code=failure.code, message=str(failure), retryable=False)
        settle = partial(self._masking.runs.settle, run, call.request.body.get("model"), error)
        # Clients poll for models and background responses, which would crowd the console.
        if not (call.request.body or failure):
            settle = partial(discard_run, self._database, run.run_id)
        # What is left unsettled is encrypted, and expires with the vault.
        with suppress(StoreUnavailable):
            await asyncio.to_thread(settle)


def _object(content: bytes) -> JsonObject:
    try:
        body = exact_json.loads(content)
    except ValueError:
        why = f"The body is not JSON in UTF-8, or is nested over {exact_json.MAX_DEPTH} deep."
        raise HttpError(400, "invalid_json", why) from None
    if not isinstance(body, dict):
        raise HttpError(400, "invalid_request", "Send one JSON object.")
    return body


async def _while_connected(client: web.Request, work: Coroutine[Any, Any, T]) -> T:
    """The server tells no handler that its client has gone, and an upstream may be long silent."""
    task = asyncio.create_task(work)
    try:
        while not task.done():
            if client.transport is None or client.transport.is_closing():
                raise ConnectionResetError
            await asyncio.wait([task], timeout=_HANG_UP_SECONDS)
        return task.result()
    finally:
        await cancel_all([task])
