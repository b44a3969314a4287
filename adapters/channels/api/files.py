"""Uploading a user's documents and health data."""

from aiohttp import web

from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import authenticate, json_response, status_of
from adapters.channels.multipart import read_form
from adapters.channels.payloads import HttpError
from adapters.channels.speaker import Speaker
from core.identity import Role, Scope


class FileRoutes:
    def __init__(self, exchange: Exchange, credentials: Credentials) -> None:
        self._exchange, self._credentials = exchange, credentials

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/v1/files", self._upload)]

    async def _upload(self, request: web.Request) -> web.Response:
        caller = await authenticate(request, self._credentials, Scope.CHAT)
        if caller.role == Role.GUEST:
            raise HttpError(403, "forbidden", "Guests cannot send files.")
        call, files = await read_form(request, self._exchange.uploads)
        inbound = Speaker.over_http(caller, call, call.session_id).inbound(call, files=files)
        with await self._exchange.open(inbound) as watch:
            run = await watch.result(call.wait)
        return json_response(run.as_json(), status_of(run))
