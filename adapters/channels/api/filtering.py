"""Filtering the machine's resources by plain words."""

from aiohttp import web
from pydantic import Field

from adapters.channels.api.jobs import finished_job
from adapters.channels.credentials import API, Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import authenticate, json_response, read_body
from adapters.channels.payloads import Payload, Refusal
from core.identity import Identity, Role, Scope
from core.messages import Inbound, Request

MAX_QUERY_CHARS = 1000

# A namespace of its own, so that no chat waits behind it or shares its rate limit.
_ASKER = Identity(f"{API}-filter", "operator")


class FilterCall(Payload):
    query: str = Field(max_length=MAX_QUERY_CHARS)
    use_ai: bool = Field(True, description="Whether the filter model, if there is one, is asked.")

    def as_job(self) -> Inbound:
        work = Request(role=Role.OPERATOR, job="filter", data=self.model_dump())
        return Inbound(_ASKER, "", work, retention="short")


class FilterRoutes:
    def __init__(self, exchange: Exchange, credentials: Credentials) -> None:
        self._exchange, self._credentials = exchange, credentials

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/api/v1/intelligence/filter", self._filter)]

    async def _filter(self, request: web.Request) -> web.Response:
        caller = await authenticate(request, self._credentials, Scope.CHAT)
        if caller.role != Role.OPERATOR:
            raise Refusal(403, "forbidden", "Only operators may see the machine's resources.")
        call = await read_body(request, FilterCall)
        return json_response((await finished_job(self._exchange, call.as_job())).output)
