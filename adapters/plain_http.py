"""Plain HTTP without a proxy, for the calls that every turn makes.

httpx's own transport takes twice the CPU time for a call, which is a tenth of a turn's.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
import urllib3
from urllib3 import HTTPConnectionPool as _Pool
from urllib3 import exceptions

_PIECE_BYTES = 2**16
_MOST_KEPT = 256


@contextmanager
def _as_httpx_errors() -> Iterator[None]:
    """Without their messages, which quote the address."""
    try:
        yield
    except exceptions.NewConnectionError:
        raise httpx2.ConnectError("") from None
    except exceptions.ConnectTimeoutError:
        raise httpx2.ConnectTimeout("") from None
    except exceptions.TimeoutError:
        raise httpx2.ReadTimeout("") from None
    except (exceptions.HTTPError, OSError, ValueError):
        raise httpx2.RemoteProtocolError("") from None


class _Body(httpx2.SyncByteStream):
    def __init__(self, response: urllib3.BaseHTTPResponse, own_pool: _Pool | None) -> None:
        self._response, self._own_pool = response, own_pool

    def __iter__(self) -> Iterator[bytes]:
        with _as_httpx_errors():
            while piece := self._response.read1(_PIECE_BYTES):
                yield piece

    def close(self) -> None:
        self._response.close()
        self._response.release_conn()
        if self._own_pool:
            self._own_pool.close()


class PlainTransport(httpx2.BaseTransport):
    def __init__(self, *, keep_alive: bool) -> None:
        self._keep_alive = keep_alive
        self._pools: dict[tuple[str, int | None], _Pool] = {}

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        url, seconds = request.url, request.extensions["timeout"]
        with _as_httpx_errors():
            pool = self._pool_for((url.raw_host.decode(), url.port))
            response = pool.urlopen(
                request.method,
                url.raw_path.decode("ascii"),
                body=request.read() or None,
                headers={n.decode("latin-1"): v.decode("latin-1") for n, v in request.headers.raw},
                timeout=urllib3.Timeout(connect=seconds["connect"], read=seconds["read"]),
                retries=False,
                redirect=False,
                preload_content=False,
                decode_content=False,
            )
        headers = [(n.encode("latin-1"), v.encode("latin-1")) for n, v in response.headers.items()]
        body = _Body(response, None if self._keep_alive else pool)
        return httpx2.Response(response.status, headers=headers, stream=body)

    def _pool_for(self, place: tuple[str, int | None]) -> _Pool:
        if not self._keep_alive:
            return _Pool(*place)
        if place not in self._pools:
            self._pools.setdefault(place, _Pool(*place, maxsize=_MOST_KEPT))
        return self._pools[place]

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()
