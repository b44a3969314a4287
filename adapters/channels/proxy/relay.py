"""Passing the upstream's reply on to the client, restored."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress

import structlog
from aiohttp import web

from adapters.channels.http_error import INTERNAL, HttpError
from adapters.channels.proxy import exact_json
from adapters.channels.proxy.events import EventStream, as_event
from adapters.channels.proxy.protocols import EMBEDDINGS, RESPONSES, compacted
from adapters.channels.proxy.reply import Reply
from adapters.channels.proxy.request import ClientRequest
from adapters.channels.proxy.upstream import Target, UpstreamReply
from core.errors import OutputInvalid
from core.jsontypes import Json
from core.privacy.verbatim import Values

_QUOTED_CHARS = 500
_WRONG_KEY = "The upstream refused Sordino's key for it. The operator must correct that key."

log = structlog.get_logger()


class Relay:
    def __init__(
        self,
        client: web.Request,
        request: ClientRequest,
        values: Values,
        target: Target,
        note_response: Callable[[str], Awaitable[None]],
    ) -> None:
        """``note_response`` hears a response's id before the client, which may then name it."""
        self._client, self._request, self._target = client, request, target
        self._protocol, self._note_response = request.protocol, note_response
        self._reply = Reply(request.protocol, values, request.expected, target.secrets)
        self._is_noted = request.protocol is not RESPONSES
        self.failure: HttpError | None = None
        """One that the client was told of here. It quotes nothing of the upstream's."""

    async def respond(self, upstream: UpstreamReply) -> web.StreamResponse:
        """Raises HttpError or OutputInvalid only while nothing has been written."""
        if upstream.is_stream and upstream.status == 200:
            return await self._stream(upstream)
        content = b"".join([chunk async for chunk in upstream.chunks])
        content = await asyncio.to_thread(self._target.scrub, content)
        status = upstream.status
        if not 200 <= status < 300:
            said = _WRONG_KEY if status == 401 else f"The upstream answered {status}."
            self.failure = HttpError(status if status >= 400 else 502, "upstream_error", said)
            status, content = self.failure.status, self._refusal(self.failure, content)
        elif self._protocol is not EMBEDDINGS:
            if not isinstance(body := await asyncio.to_thread(_parsed, content), dict):
                raise HttpError(502, "upstream_failed", "The upstream's reply is not JSON.")
            is_compaction = body.get("object") == "response.compaction"
            await self._note(compacted(body.get("output")) if is_compaction else body.get("id"))
            content = await asyncio.to_thread(self._restored, body)
        return web.Response(
            body=content, status=status, headers=upstream.headers, content_type="application/json"
        )

    def _restored(self, body: Json) -> bytes:
        return exact_json.dumps(self._reply.whole(body)).encode()

    def _refusal(self, failure: HttpError, content: bytes) -> bytes:
        """The upstream's own, if it has the protocol's shape. A 401 may quote a part of the key."""
        if failure.status != 401:
            body, shape = _parsed(content), self._protocol.error_body(failure)
            cause = body.get("error") if isinstance(body, dict) else None
            if isinstance(cause, dict) and "message" in cause:
                return self._restored(shape | body)
            said = content.decode() if body is None else exact_json.dumps(body)
            quoted = self._target.secrets.scrub(said)[:_QUOTED_CHARS]
            failure = HttpError(failure.status, failure.code, f"{failure} {quoted}".strip())
        return self._restored(self._protocol.error_body(failure))

    async def _stream(self, upstream: UpstreamReply) -> web.StreamResponse:
        headers = {"Content-Type": "text/event-stream; charset=utf-8", "X-Accel-Buffering": "no"}
        response = web.StreamResponse(headers=upstream.headers | headers)
        events = EventStream(self._reply, self._target.scrub)

        async def write(pieces: Iterator[bytes]) -> None:
            # A client's schema may hold a slow pattern.
            is_slow = self._request.expected.schemas
            content = await asyncio.to_thread(b"".join, pieces) if is_slow else b"".join(pieces)
            await self._note(events.response_id)
            if content:
                await response.write(content)

        await response.prepare(self._client)
        try:
            try:
                async for chunk in upstream.chunks:
                    await write(events.feed(chunk))
            except HttpError:
                with suppress(OutputInvalid):
                    await write(events.close())
                raise
            await write(events.close())
        except ConnectionError:
            raise
        except Exception as error:
            # The status has gone out, so only an event can tell of it.
            self.failure = as_http_error(error) or INTERNAL
            if self.failure is INTERNAL:
                log.exception("proxy_stream_crashed")
            await response.write(as_event(self._protocol.error_event(self.failure)))
        return response

    async def _note(self, response_id: object) -> None:
        if response_id and isinstance(response_id, str) and not self._is_noted:
            self._is_noted = True
            await self._note_response(response_id)


def as_http_error(error: Exception) -> HttpError | None:
    if isinstance(error, OutputInvalid):
        return HttpError(502, error.code, error.message)
    return HttpError.of(error)


def _parsed(content: bytes) -> Json:
    try:
        return exact_json.loads(content)
    except ValueError:
        return None
