"""HTTP to one model server, bounded in calls at once, in time and in size."""

import itertools
import json
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

import httpx2

from adapters.models.endpoint import Endpoint
from adapters.models.failures import CUT_OFF, ENDLESS, GARBLED, UNREACHABLE, ProviderError
from adapters.models.slots import slots_of
from adapters.models.waiting import Line, unless_stopped
from adapters.stopping import on_stop, raise_if_stopped
from adapters.tls import tls_context
from core.errors import ModelBabbled, ModelTimeout, ModelUnavailable, SetupError
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase

PROBE_SECONDS = 5.0
PATIENT_SECONDS = 300.0
"""On two cores a model reads 20 tokens a second, and says nothing until it has read them all."""

_HOSTED_SECONDS = 120.0
_SILENCES_PER_CALL = 5
_MAX_RESPONSE_BYTES = 16_000_000
_MAX_ERROR_BYTES = 64_000
_JSON_HEADERS = {"Accept": "application/json", "Content-Type": "application/json"}
_TOO_SLOW = Phrase("The model took too long to answer.")


class Connection:
    def __init__(
        self,
        endpoint: Endpoint,
        *,
        timeout: float | None,
        concurrency: int | None = None,
        usual_concurrency: int = 32,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        """``concurrency`` is the operator's limit, which holds for the whole server."""
        self.endpoint = endpoint
        is_hosted = endpoint.origin.startswith("https:")
        self._timeout = timeout = timeout or (_HOSTED_SECONDS if is_hosted else PATIENT_SECONDS)
        self._slots = slots_of(endpoint, concurrency)
        self._concurrency = concurrency or usual_concurrency
        key = {"Authorization": endpoint.authorization} if endpoint.authorization else {}
        # llama.cpp hangs up after a stream without saying so, which fails a call that follows at
        # once. Only a TLS handshake costs enough to be worth that risk.
        kept = self._concurrency if is_hosted else 0
        try:
            self.http = httpx2.Client(
                timeout=httpx2.Timeout(timeout, connect=min(timeout, 10)),
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=kept),
                headers={"User-Agent": "sordino", **_JSON_HEADERS, **key, **(headers or {})},
                follow_redirects=False,
                trust_env=not endpoint.is_loopback,
                verify=tls_context(trust_env=not endpoint.is_loopback),
                event_hooks={"response": [_raise_refusal]},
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
            except ProviderError as refusal:
                raise refusal.as_error() from None
            except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError):
                raise ModelUnavailable(UNREACHABLE) from None
            except httpx2.TimeoutException:
                raise ModelTimeout(_TOO_SLOW) from None
            except httpx2.HTTPError:
                raise_if_stopped()
                raise ModelUnavailable(CUT_OFF) from None
            except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
                # JSON of any other shape than the protocol's ends in one of these.
                raise ModelBabbled(GARBLED) from None

    def post(self, path: str, body: JsonObject) -> httpx2.Response:
        """Within ``call``. The caller reads the response, and closes it."""
        line = Line()
        request = self.http.build_request(
            "POST",
            self.endpoint.url(path),
            content=json.dumps(body).encode(),
            extensions={"trace": line.trace},
        )
        with on_stop(line.hang_up):
            send = partial(self.http.send, request, stream=True)
            return unless_stopped(send, discard=httpx2.Response.close)

    def probe(self, path: str) -> Json:
        """A small JSON page, or None for other text. Raises ProviderError or ModelUnavailable."""
        seconds = min(self._timeout, PROBE_SECONDS)
        try:
            with self.http.stream("GET", self.endpoint.url(path), timeout=seconds) as response:
                deadline = time.monotonic() + seconds * _SILENCES_PER_CALL
                return json.loads(b"".join(_chunks(response, deadline)))
        except (httpx2.HTTPError, ModelTimeout):
            raise ModelUnavailable(UNREACHABLE) from None
        except (ValueError, RecursionError, ModelBabbled):
            return None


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


def server_events(lines: Iterator[bytes]) -> Iterator[JsonObject | None]:
    """Decoded events, then None if the server marked the end. Content types are not trusted."""
    for line in lines:
        field, _, value = line.removeprefix(b"\xef\xbb\xbf").partition(b":")
        if line.startswith(b"{"):  # The server ignored "stream".
            yield json.loads(b"".join(itertools.chain([line], lines)))
            yield None
        elif field == b"data" and value.strip() == b"[DONE]":
            yield None
        elif field == b"data" and value:
            yield {**json.loads(value)}
        elif field == b"error":
            yield {"error": json.loads(value)}
        elif field not in (b"", b"data", b"event", b"id", b"retry"):
            raise ModelBabbled(GARBLED)


def drain(response: httpx2.Response, lines: Iterator[bytes]) -> None:
    """Reads the end mark that follows a finished reply, so the connection can serve again."""
    has_end_mark = "transfer-encoding" in response.headers or "content-length" in response.headers
    if has_end_mark and response.url.scheme == "https":
        with suppress(httpx2.HTTPError, ModelTimeout, ModelBabbled):
            next(lines, None)


def _chunks(response: httpx2.Response, deadline: float) -> Iterator[bytes]:
    size, line = 0, Line(response.extensions.get("network_stream"))
    # A closed response's connection may be serving another call.
    with on_stop(lambda: None if response.is_closed else line.hang_up()):
        for chunk in response.iter_bytes():
            size += len(chunk)
            if time.monotonic() > deadline:
                raise ModelTimeout(_TOO_SLOW)
            if size > _MAX_RESPONSE_BYTES:
                raise ModelBabbled(ENDLESS)
            yield chunk
    raise_if_stopped()


def _raise_refusal(response: httpx2.Response) -> None:
    if response.is_success:
        return
    body = b""
    with suppress(httpx2.HTTPError, ModelTimeout, ModelBabbled):
        for chunk in _chunks(response, time.monotonic() + PROBE_SECONDS):
            body += chunk
            if len(body) > _MAX_ERROR_BYTES:
                break
    raise ProviderError(response.status_code, body, response.headers.get("retry-after"))
