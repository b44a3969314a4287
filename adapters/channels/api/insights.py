"""Reading the insights, and rating an answer, over HTTP."""

from asyncio import to_thread

from aiohttp import web

from adapters.channels.http import authenticate, json_response, operators_key, read_body
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Payload, Period, validated
from adapters.channels.spec import GatewayParts
from adapters.store.insights.recording import Rating, rate
from adapters.store.insights.report import insights
from core.identity import Scope


class RatingCall(Payload):
    rating: Rating | None


async def read(gateway: GatewayParts, request: web.Request) -> web.Response:
    await operators_key(request, gateway.credentials)
    period = validated(Period, dict(request.query))
    return json_response(await to_thread(insights, gateway.database, period.days))


async def rate_run(gateway: GatewayParts, request: web.Request) -> web.Response:
    caller = await authenticate(request, gateway.credentials, Scope.CHAT, workflow=True)
    rating, run_id = (await read_body(request, RatingCall)).rating, request.match_info["id"]
    if not await to_thread(rate, gateway.database, run_id, rating, caller.namespace):
        raise HttpError(404, "not_found", "There is no such answer to rate.")
    return json_response({"rating": rating})
