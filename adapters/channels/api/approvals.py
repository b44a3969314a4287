"""Listing and deciding approvals over HTTP."""

import asyncio

from aiohttp import web

from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import authenticate, json_response, read_body, status_of
from adapters.channels.payloads import DEFAULT_WAIT_SECONDS, Decision, Seconds
from core.identity import Scope


class DecisionCall(Decision):
    wait: Seconds = DEFAULT_WAIT_SECONDS


class ApprovalRoutes:
    def __init__(self, exchange: Exchange, credentials: Credentials) -> None:
        self._exchange, self._credentials = exchange, credentials

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/v1/approvals", self._list), web.post("/v1/approvals/{id}", self._decide)]

    async def _list(self, request: web.Request) -> web.Response:
        caller = await authenticate(request, self._credentials, Scope.APPROVE, workflow=True)
        pending = await asyncio.to_thread(self._exchange.approvals.pending, caller.decider("http"))
        return json_response({"approvals": [waiting.as_json() for waiting in pending]})

    async def _decide(self, request: web.Request) -> web.Response:
        caller = await authenticate(request, self._credentials, Scope.APPROVE, workflow=True)
        call = await read_body(request, DecisionCall)
        decision = (request.match_info["id"], caller.decider("http"), call.verdict)
        with await self._exchange.open_decision(*decision) as watch:
            run = await watch.result(call.wait)
        return json_response(run.as_json(), status_of(run))
