"""Jobs: work other than chat that a worker does, and whose output is the response."""

from aiohttp import web

from adapters.channels.exchange import Exchange
from adapters.channels.filter_call import FilterCall
from adapters.channels.http import authenticate, json_response, read_body
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import MAX_WAIT_SECONDS
from adapters.channels.spec import GatewayParts
from core.identity import Role, Scope
from core.messages import Inbound
from core.runs import Run

_WAIT_SECONDS = MAX_WAIT_SECONDS / 2


async def finished_job(exchange: Exchange, job: Inbound) -> Run:
    run = await exchange.ask(job, _WAIT_SECONDS)
    if run.error:
        raise HttpError(502, run.error.code, run.error.message)
    if not run.finished:
        raise HttpError(503, "no_worker", "No worker answered in time. Please try again.")
    return run


async def filter_resources(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT)
    if caller.role != Role.OPERATOR:
        raise HttpError(403, "forbidden", "Only operators may see the machine's resources.")
    call = await read_body(request, FilterCall)
    return json_response((await finished_job(gateway.exchange, call.as_job())).output)
