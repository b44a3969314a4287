"""The call to an upstream. Of the client's headers and the upstream's, only listed ones pass."""

import re
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

import httpx2
from aiohttp import web

from adapters.channels.http_error import HttpError
from adapters.channels.proxy.options import UpstreamEntry
from adapters.service_secrets import Secrets
from adapters.tls import tls_context
from core.jsontypes import JsonObject

MAX_REPLY_BYTES = 256 * 2**20

_HEADERS_UP = ("anthropic-version", "anthropic-beta", "openai-beta")
_QUERY_UP = ("beta", "limit", "after_id", "before_id", "stream", "starting_after", "include[]")
_HEADERS_DOWN = re.compile(
    r"retry-after.*|(x|anthropic)-ratelimit-.*|(x-)?request-id|x-should-retry|openai-processing-ms"
)
_LOOPBACK = re.compile(r"(.+\.)?localhost|127\.[\d.]+|::1")
_CONNECT_SECONDS = 10
_KEY_HEADERS = ("authorization", "x-api-key", "api-key")
# A shorter one is a stand-in, such as "ollama" or "not-needed".
_SHORTEST_KEY = 12


@dataclass(frozen=True, slots=True, repr=False)
class Target:
    base_url: httpx2.URL
    headers: Mapping[str, str]
    secrets: Secrets
    timeout: float

    @classmethod
    def of(cls, entry: UpstreamEntry, own_server: JsonObject | None) -> "Target":
        """``own_server`` is where a worker says that Sordino's model is."""
        if own_server:
            (secrets := Secrets()).fill_headers(own_server["headers"], None)
            url = httpx2.URL(own_server["base_url"])
            return cls(url, own_server["headers"], secrets, entry.timeout)
        url = httpx2.URL(entry.base_url)
        # Anthropic's clients add the version to their base URL, and OpenAI's have it in there.
        path = url.path.rstrip("/")
        if not path or (entry.api == "anthropic" and not path.endswith("/v1")):
            url = url.copy_with(path=f"{path}/v1")
        return cls(url, entry.headers, entry.secrets, entry.timeout)

    def scrub(self, content: bytes) -> bytes:
        """Hides only the key: the other ``secrets`` may be words that belong in an answer."""
        sent = (value for name, value in self.headers.items() if name.lower() in _KEY_HEADERS)
        keys = Secrets()
        keys.add(*(key for value in sent if len(key := value.rpartition(" ")[2]) >= _SHORTEST_KEY))
        text: str = keys.scrub(content.decode(errors="replace"))
        return text.encode()


@dataclass(frozen=True, slots=True, repr=False)
class UpstreamReply:
    status: int
    headers: dict[str, str]
    is_stream: bool
    chunks: AsyncIterator[bytes]
    """Raises HttpError if the upstream breaks off."""


class Upstreams:
    def __init__(self) -> None:
        self._clients: dict[tuple[bool, bool], httpx2.AsyncClient] = {}

    @asynccontextmanager
    async def call(
        self, target: Target, route: str, client: web.Request, body: bytes | None
    ) -> AsyncIterator[UpstreamReply]:
        """Leaving it ends the call. Raises HttpError."""
        url = target.base_url
        query = [(name, value) for name, value in client.query.items() if name in _QUERY_UP]
        url = url.copy_with(path=f"{url.path.rstrip('/')}/{route}").copy_merge_params(tuple(query))
        passed = {
            name.encode(): ",".join(client.headers.getall(name)).encode(errors="replace")
            for name in _HEADERS_UP
            if name in client.headers
        }
        headers = httpx2.Headers({"User-Agent": "sordino", "Content-Type": "application/json"})
        headers.update(passed)
        headers.update(target.headers)
        timeout = httpx2.Timeout(target.timeout, connect=_CONNECT_SECONDS).as_dict()
        # Not built by the client, which would add the cookies of other people's calls.
        request = httpx2.Request(
            client.method, url, headers=headers, content=body, extensions={"timeout": timeout}
        )
        try:
            response = await self._client(url).send(request, stream=True)
        except httpx2.HTTPError as error:
            raise _failure(error, "The upstream cannot be reached.") from None
        try:
            yield UpstreamReply(
                response.status_code,
                {k: v for k, v in response.headers.items() if _HEADERS_DOWN.fullmatch(k)},
                "event-stream" in response.headers.get("Content-Type", ""),
                _chunks(response),
            )
        finally:
            await response.aclose()

    def _client(self, url: httpx2.URL) -> httpx2.AsyncClient:
        kind = is_hosted, is_local = url.scheme == "https", bool(_LOOPBACK.fullmatch(url.host))
        if kind not in self._clients:
            # llama.cpp hangs up after a stream without saying so, which would fail the next call.
            limits = httpx2.Limits(max_connections=None, max_keepalive_connections=32 * is_hosted)
            self._clients[kind] = httpx2.AsyncClient(
                limits=limits, trust_env=not is_local, verify=tls_context(trust_env=not is_local)
            )
        return self._clients[kind]

    async def aclose(self) -> None:
        for client in self._clients.values():
            await client.aclose()


async def _chunks(response: httpx2.Response) -> AsyncIterator[bytes]:
    size = 0
    try:
        async for chunk in response.aiter_bytes():
            if (size := size + len(chunk)) > MAX_REPLY_BYTES:
                raise HttpError(502, "upstream_failed", "The upstream's reply has no end.")
            yield chunk
    except httpx2.HTTPError as error:
        raise _failure(error, "The upstream broke off its reply.") from None


def _failure(error: httpx2.HTTPError, what: str) -> HttpError:
    """In fixed words, since the error may quote an address with a key in it."""
    if isinstance(error, httpx2.ReadTimeout):
        return HttpError(504, "upstream_timeout", "The upstream was silent for too long.")
    return HttpError(502, "upstream_failed", what)
