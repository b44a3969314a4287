"""HTTP to one model server, bounded in calls at once, in time and in size."""

import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from urllib.request import getproxies

import httpx2

from adapters.models.endpoint import Endpoint
from adapters.models.failures import CUT_OFF, GARBLED, UNREACHABLE, Refusal
from adapters.models.slots import slots_of
from adapters.plain_http import PlainTransport
from core.errors import ModelBabbled, ModelTimeout, ModelUnavailable, SetupError
from core.jsontypes import Json

PROBE_SECONDS = 5.0
PATIENT_SECONDS = 300.0
"""On two cores a model reads 30 tokens a second, and says nothing until it has read them all."""

_HOSTED_SECONDS = 120.0
_SILENCES_PER_CALL = 5
_MAX_RESPONSE_BYTES = 16_000_000
_MAX_ERROR_BYTES = 64_000
_SENT_HEADERS = {"host", "accept", "content-type", "content-length", "user-agent"}
_JSON_HEADERS = {
    "Accept": "application/json",
    "Content-Type": "application/json",
    "User-Agent": "sordino",
}
_parsed = lru_cache(maxsize=64)(httpx2.URL)
_TOO_SLOW = "The model took too long to answer."


class Connection:
    def __init__(
        self,
        endpoint: Endpoint,
        *,
        timeout: float,
        concurrency: int | None = None,
        usual_concurrency: int = 32,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        """``concurrency`` is the operator's limit, which holds for the whole server."""
        self.endpoint = endpoint
        self._timeout = timeout
        self._slots = slots_of(endpoint, concurrency)
        self._concurrency = concurrency or usual_concurrency
        self._headers = headers or {}
        # llama.cpp hangs up after a stream without saying so, which fails a call that follows at
        # once. Only a TLS handshake costs enough to be worth that risk.
        kept = self._concurrency if endpoint.origin.startswith("https:") else 0
        is_direct = endpoint.is_loopback or not getproxies().keys() & {"http", "all"}
        try:
            self.http = httpx2.Client(
                timeout=httpx2.Timeout(timeout, connect=min(timeout, 10)),
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=kept),
                mounts={"http://": PlainTransport(keep_alive=False)} if is_direct else {},
                follow_redirects=False,
                trust_env=not endpoint.is_loopback,
                event_hooks={"request": [self._set_headers], "response": [_raise_refusal]},
            )
        except (ImportError, OSError, ValueError, httpx2.InvalidURL):
            raise SetupError(
                "HTTPS_PROXY, ALL_PROXY or SSL_CERT_FILE cannot be used. Correct or unset it."
            ) from None

    @contextmanager
    def call(self) -> Iterator[float]:
        """Waits for a slot, then gives the call's deadline. Failures leave as ModelError."""
        with self._slots.held(self._concurrency):
            try:
                yield time.monotonic() + self._timeout * _SILENCES_PER_CALL
            except Refusal as refusal:
                raise refusal.as_error() from None
            except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError):
                raise ModelUnavailable(UNREACHABLE) from None
            except httpx2.TimeoutException:
                raise ModelTimeout(_TOO_SLOW) from None
            except httpx2.HTTPError:
                raise ModelUnavailable(CUT_OFF) from None
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                # JSON of any other shape than the protocol's ends in one of these.
                raise ModelBabbled(GARBLED) from None

    def post(self, path: str, json_body: bytes) -> httpx2.Response:
        """Within ``call``. The caller reads the response, and closes it."""
        request = httpx2.Request(
            "POST",
            _parsed(self.endpoint.url(path)),
            headers=_JSON_HEADERS,
            content=json_body,
            extensions={"timeout": self.http.timeout.as_dict()},
        )
        return self.http.send(request, stream=True)

    def probe(self, path: str) -> Json:
        """A small JSON page, or None if it is not JSON. Raises Refusal or ModelUnavailable."""
        seconds = min(self._timeout, PROBE_SECONDS)
        try:
            with self.http.stream("GET", self.endpoint.url(path), timeout=seconds) as response:
                deadline = time.monotonic() + seconds * _SILENCES_PER_CALL
                return json.loads(b"".join(_chunks(response, deadline)))
        except (httpx2.HTTPError, ModelTimeout):
            raise ModelUnavailable(UNREACHABLE) from None
        except (ValueError, RecursionError, ModelBabbled):
            return None

    def _set_headers(self, request: httpx2.Request) -> None:
        """An SDK adds credentials from the environment, which are meant for its maker alone."""
        for name in set(request.headers) - _SENT_HEADERS:
            del request.headers[name]
        request.headers.update(self._headers)
        if self.endpoint.authorization:
            request.headers["Authorization"] = self.endpoint.authorization


def usual_timeout(endpoint: Endpoint) -> float:
    return _HOSTED_SECONDS if endpoint.origin.startswith("https:") else PATIENT_SECONDS


def read_lines(response: httpx2.Response, deadline: float) -> Iterator[bytes]:
    """The lines that are not blank. Split as bytes, since JSON text may hold U+2028."""
    pending = bytearray()
    for chunk in _chunks(response, deadline):
        pending += chunk
        if b"\n" in chunk:
            *lines, pending = pending.split(b"\n")
            yield from (bytes(line.strip()) for line in lines if line.strip())
    if pending.strip():
        yield bytes(pending.strip())


def drain(response: httpx2.Response, lines: Iterator[bytes]) -> None:
    """Reads the end mark that follows a finished reply, so the connection can serve again."""
    has_end_mark = "transfer-encoding" in response.headers or "content-length" in response.headers
    if has_end_mark and response.url.scheme == "https":
        with suppress(httpx2.HTTPError, ModelTimeout, ModelBabbled):
            next(lines, None)


def _chunks(response: httpx2.Response, deadline: float) -> Iterator[bytes]:
    size = 0
    for chunk in response.iter_bytes():
        size += len(chunk)
        if time.monotonic() > deadline:
            raise ModelTimeout(_TOO_SLOW)
        if size > _MAX_RESPONSE_BYTES:
            raise ModelBabbled("The model's answer did not end.")
        yield chunk


def _raise_refusal(response: httpx2.Response) -> None:
    if response.is_success:
        return
    body = b""
    with suppress(httpx2.HTTPError, ModelTimeout, ModelBabbled):
        for chunk in _chunks(response, time.monotonic() + PROBE_SECONDS):
            body += chunk
            if len(body) > _MAX_ERROR_BYTES:
                break
    raise Refusal(response.status_code, body, response.headers.get("retry-after"))
