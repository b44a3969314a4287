"""Listing and deciding approvals over HTTP."""

import asyncio

from aiohttp import web

from adapters.channels.exchange import Watch
from adapters.channels.http import authenticate, json_response, read_body, status_of
from adapters.channels.payloads import DEFAULT_WAIT_SECONDS, Decision, Seconds
from adapters.channels.spec import GatewayParts
from core.identity import Scope


class DecisionCall(Decision):
    wait: Seconds = DEFAULT_WAIT_SECONDS


async def list_pending(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.APPROVE, workflow=True)
    pending = await asyncio.to_thread(gateway.exchange.approvals.pending, caller.decider("http"))
    return json_response({"approvals": [waiting.as_json() for waiting in pending]})


async def decide(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.APPROVE, workflow=True)
    call = await read_body(request, DecisionCall)
    decision = (request.match_info["id"], caller.decider("http"), call.verdict)
    run = await gateway.exchange.decide(*decision)
    with Watch(gateway.exchange, run) as watch:
        # A quick worker may be done already.
        await watch.refresh()
        run = await watch.result(call.wait)
    return json_response(run.as_json(), status_of(run))
