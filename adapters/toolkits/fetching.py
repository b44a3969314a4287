"""Fetching over HTTP within limits on size and time. No error quotes a URL: it can hold a key."""

import socket
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx2

from adapters.tls import tls_context
from core.jsontypes import JsonObject, mapping, parse
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

MAX_REDIRECTS = 5
_CONNECT_SECONDS = 5.0
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Sordino)"}


@dataclass(frozen=True, slots=True, repr=False)
class Fetched:
    url: str
    """After any redirects."""
    status: int
    media_type: str
    charset: str | None
    body: bytes
    headers: httpx2.Headers = field(default_factory=httpx2.Headers)

    def as_object(self) -> JsonObject:
        """Empty unless the body is a JSON object."""
        with suppress(ValueError):
            return mapping(parse(self.body.decode(errors="replace")))
        return {}


def _is_same_site(old: httpx2.URL, new: httpx2.URL) -> bool:
    return old.host.removeprefix("www.") == new.host.removeprefix("www.")


def without_proxy() -> httpx2.HTTPTransport:
    return httpx2.HTTPTransport(verify=tls_context())


@dataclass(frozen=True, slots=True)
class Fetcher:
    who: str
    """The subject of its errors, such as "The feed"."""
    max_bytes: int
    seconds: float
    """For everything: connecting, redirects, headers and body."""
    transport: Callable[[], httpx2.BaseTransport] | None = None
    """With one, the proxy variables are ignored."""
    may_follow: Callable[[httpx2.URL, httpx2.URL], bool] = _is_same_site
    headers: Mapping[str, str] = field(default_factory=dict)

    def get(self, url: str, **query: str | float) -> Fetched:
        """Whatever its status. Raises ToolError."""
        return self.send("GET", url, query=query)

    def send(
        self,
        method: str,
        url: str,
        content: bytes | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, str | float] | None = None,
    ) -> Fetched:
        deadline = time.monotonic() + self.seconds
        timeout = httpx2.Timeout(self.seconds, connect=min(self.seconds, _CONNECT_SECONDS))
        transport = self.transport() if self.transport else None
        with (
            httpx2.Client(
                transport=transport, headers=_HEADERS, timeout=timeout, verify=tls_context()
            ) as http,
            _hanging_up_at(deadline) as trace,
        ):
            try:
                http.headers.update(self.headers)
                request = http.build_request(
                    method,
                    url,
                    content=content,
                    headers=headers,
                    params=query or None,
                    extensions={"trace": trace},
                )
                return self._follow(http, request, deadline)
            except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
                _keep_to(deadline, self.who)
                raise unreachable(self.who, error) from None

    def _follow(self, http: httpx2.Client, request: httpx2.Request, deadline: float) -> Fetched:
        # By hand, because the library would read a redirect's body without a limit.
        for _ in range(MAX_REDIRECTS + 1):
            with closing(http.send(request, stream=True)) as response:
                if (onward := response.next_request) is None:
                    kind = response.headers.get("Content-Type", "").partition(";")[0]
                    return Fetched(
                        url=str(request.url.copy_with(userinfo=b"")),
                        status=response.status_code,
                        media_type=kind.strip().lower(),
                        charset=response.charset_encoding and response.encoding,
                        body=read_body(response, self.who, self.max_bytes, deadline),
                        headers=response.headers,
                    )
            if not self.may_follow(request.url, onward.url):
                raise ToolError(
                    Phrase(
                        "{who} has moved to {host}: update its address.",
                        who=self.who,
                        host=onward.url.host,
                    )
                )
            _keep_to(deadline, self.who)
            if onward.method != request.method:
                # As a GET, a write would seem to have succeeded.
                onward = http.build_request(
                    request.method,
                    onward.url,
                    content=request.read(),
                    headers=request.headers,
                    extensions=request.extensions,
                )
            request = onward
        raise ToolError(
            Phrase("{who} redirected more than {most} times.", who=self.who, most=MAX_REDIRECTS)
        )


def read_body(response: httpx2.Response, who: str, max_bytes: int, deadline: float) -> bytes:
    """The size counts after decompression."""
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > max_bytes:
            raise ToolError(
                Phrase("{who} sent more than {most} MB.", who=who, most=max_bytes >> 20)
            )
        _keep_to(deadline, who)
    # A body of unstated length seems complete when its connection is cut.
    _keep_to(deadline, who)
    return bytes(body)


def unreachable(who: str, error: Exception) -> ToolError:
    return ToolError(
        Phrase("{who} could not be reached ({cause}).", who=who, cause=type(error).__name__)
    )


def _keep_to(deadline: float, who: str) -> None:
    if time.monotonic() >= deadline:
        raise ToolError(Phrase("{who} took too long.", who=who)) from None


@contextmanager
def _hanging_up_at(deadline: float) -> Iterator[Callable[[str, dict[str, Any]], None]]:
    """The library's time-outs are for each read, so a server that drips bytes outlasts them."""

    def hang_up(connection: socket.socket) -> None:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)

    def trace(event: str, info: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.started") and time.monotonic() >= deadline:
            raise httpx2.ConnectTimeout("")
        if event.endswith("connect_tcp.complete"):
            # A copy, because TLS takes the original over.
            connection = stack.enter_context(info["return_value"].get_extra_info("socket").dup())
            timer = threading.Timer(deadline - time.monotonic(), hang_up, [connection])
            timer.start()
            stack.callback(timer.cancel)

    with ExitStack() as stack:
        yield trace
