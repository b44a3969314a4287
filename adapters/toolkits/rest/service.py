"""Calling a declared REST service."""

import time
from collections.abc import Sequence
from contextlib import closing
from http.cookiejar import CookieJar, DefaultCookiePolicy
from urllib.parse import quote, urlsplit

import httpx2

from adapters.toolkits.fetching import read_body, unreachable
from adapters.toolkits.rest.declaration import URL_SLOT, RestDeclaration
from core.jsontypes import Json, JsonObject, compact, parse
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, Reach, Tool, ToolError

MAX_RESPONSE_BYTES = 10 * 2**20
_WHO = Phrase("The service")
_NOT_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError, httpx2.InvalidURL)
# The service behind the proxy may have done its work.
_PROXY_GAVE_UP = (502, 504)


def rest_tools(declarations: Sequence[RestDeclaration]) -> list[Tool]:
    clients = {
        reach: httpx2.Client(
            # A cookie from one user's call must not ride along with another's.
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),
            # A proxy would take a local call off the premises.
            mounts=dict.fromkeys(("all://", "http://", "https://") if reach == Reach.LOCAL else ()),
            limits=httpx2.Limits(max_connections=None),
        )
        for reach in {declared.reach for declared in declarations}
    }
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
            request = self._request(arguments, seconds)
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

    def _request(self, arguments: JsonObject, seconds: float) -> httpx2.Request:
        declared = self._declared
        in_path = set(URL_SLOT.findall(declared.url)) & arguments.keys()
        url = httpx2.URL(
            URL_SLOT.sub(
                lambda m: _segment(arguments[m[1]]) if m[1] in in_path else m[0], declared.url
            )
        )
        rest = {name: value for name, value in arguments.items() if name not in in_path}
        has_body = declared.method not in ("GET", "DELETE")
        if not has_body:
            query = [
                (name, _plain(item))
                for name, value in rest.items()
                for item in (value if isinstance(value, list) else [value])
                # What the operator fixed in the URL is not the model's to change.
                if item is not None and name not in url.params
            ]
            url = url.copy_merge_params(tuple(query)) if query else url
        return self._http.build_request(
            declared.method,
            url,
            headers=declared.headers,
            json=rest if has_body else None,
            timeout=seconds,
        )


def _broken_off(error: httpx2.HTTPError) -> OutcomeUnknown:
    return OutcomeUnknown(f"The connection to the service broke off ({type(error).__name__}).")


def _plain(value: Json) -> str:
    return value if isinstance(value, str) else compact(value)


def _segment(value: Json) -> str:
    text = _plain(value)
    # Escaping leaves dots alone, and these would change the path.
    if text in ("", ".", ".."):
        raise ToolError("An argument that goes in the path cannot be empty or only dots.")
    return quote(text, safe="")


def _read(response: httpx2.Response, deadline: float) -> Json:
    body = read_body(response, _WHO, MAX_RESPONSE_BYTES, deadline)
    text = body.decode(response.encoding or "utf-8", errors="replace").removeprefix("\ufeff")
    try:
        return parse(text)
    except ValueError:
        if "\0" in text:
            raise ToolError("The service sent binary data, not text or JSON.") from None
        return text
