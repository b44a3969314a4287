"""Calling a declared REST service."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.parse import urlsplit

import httpx2

from adapters.tls import tls_context
from adapters.toolkits.fetching import read_body, unreachable
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.request import request_for
from core.jsontypes import Json, JsonObject, parse
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Reach, Tool, ToolError

MAX_RESPONSE_BYTES = 10 * 2**20
_WHO = Phrase("The service")
_NOT_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError, httpx2.InvalidURL)
# The service behind the proxy may have done its work.
_PROXY_GAVE_UP = (502, 504)


def rest_tools(
    declarations: Sequence[RestDeclaration], exits: ExitStack | None = None
) -> list[Tool]:
    """Closing ``exits`` closes their connections."""
    clients = {
        reach: httpx2.Client(
            # A cookie from one user's call must not ride along with another's.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            # A proxy would take a local call off the premises.
            mounts=dict.fromkeys(("all://", "http://", "https://") if reach == Reach.LOCAL else ()),
            limits=httpx2.Limits(max_connections=None),
            verify=tls_context(),
        )
        for reach in {declared.reach for declared in declarations}
    }
    for client in clients.values():
        (exits or ExitStack()).callback(client.close)
    return [
        Tool(
            name=declared.name,
            description=declared.description,
            parameters=declared.parameters,
            run=_Service(declared, clients[declared.reach]).call,
            tier=declared.tier,
            reach=declared.reach,
            role=declared.role,
            changes=declared.changes,
            group=declared.group,
            timeout=declared.timeout,
            destination=urlsplit(declared.url).hostname or "",
            pace_seconds=declared.pace_seconds,
            bind=declared.bind,
            returns=declared.returns,
            **declared.common,
        )
        for declared in declarations
    ]


class _Service:
    def __init__(self, declared: RestDeclaration, http: httpx2.Client) -> None:
        self._declared, self._http = declared, http

    def call(self, _context: ToolContext, arguments: JsonObject) -> Json:
        # Later than the guard's own limit, which words the time-out for every tool alike.
        seconds = self._declared.timeout + 1
        deadline = time.monotonic() + seconds
        try:
            request = request_for(self._declared, arguments, self._http, seconds)
            response = self._http.send(request, stream=True)
        except _NOT_SENT as error:
            raise unreachable(_WHO, error) from None
        except httpx2.HTTPError as error:
            raise _broken_off(error) from None
        with closing(response):
            try:
                result = self._declared.secrets.scrub(_read(response, deadline))
            except httpx2.HTTPError as error:
                raise _broken_off(error) from None
            except ToolError as error:
                raise OutcomeUnknown(error.message) from None
        if not response.is_success:
            # A redirect counts too: it would carry the headers to a host that nobody declared.
            failure = OutcomeUnknown if response.status_code in _PROXY_GAVE_UP else ToolError
            raise failure(
                Phrase("The service answered HTTP {status}.", status=str(response.status_code)),
                result or None,
            )
        return {"status": response.status_code} if result == "" else result


def _broken_off(error: httpx2.HTTPError) -> OutcomeUnknown:
    return OutcomeUnknown(f"The connection to the service broke off ({type(error).__name__}).")


def _read(response: httpx2.Response, deadline: float) -> Json:
    body = read_body(response, _WHO, MAX_RESPONSE_BYTES, deadline)
    text = body.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
    try:
        return parse(text)
    except ValueError:
        if "\0" in text:
            raise ToolError("The service sent binary data, not text or JSON.") from None
        return text
