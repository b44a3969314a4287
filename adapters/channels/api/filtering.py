"""Filtering the machine's resources by plain words."""

from aiohttp import web

from adapters.channels.api.jobs import finished_job
from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.filter_call import FilterCall
from adapters.channels.http import authenticate, json_response, read_body
from adapters.channels.payloads import HttpError
from core.identity import Role, Scope


class FilterRoutes:
    def __init__(self, exchange: Exchange, credentials: Credentials) -> None:
        self._exchange, self._credentials = exchange, credentials

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/v1/intelligence/filter", self._filter)]

    async def _filter(self, request: web.Request) -> web.Response:
        caller = await authenticate(request, self._credentials, Scope.CHAT)
        if caller.role != Role.OPERATOR:
            raise HttpError(403, "forbidden", "Only operators may see the machine's resources.")
        call = await read_body(request, FilterCall)
        return json_response((await finished_job(self._exchange, call.as_job())).output)
