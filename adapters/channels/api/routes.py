"""All routes of the HTTP API."""

from aiohttp import web

from adapters.channels.api.approvals import ApprovalRoutes
from adapters.channels.api.chat import ChatRoutes
from adapters.channels.api.completions import CompletionRoutes
from adapters.channels.api.files import FileRoutes
from adapters.channels.api.filtering import FilterRoutes
from adapters.channels.api.masking import MaskingRoutes
from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import json_response


def api_routes(exchange: Exchange, credentials: Credentials) -> list[web.RouteDef]:
    kinds = (ChatRoutes, CompletionRoutes, FileRoutes, FilterRoutes, MaskingRoutes, ApprovalRoutes)
    routes = [route for kind in kinds for route in kind(exchange, credentials).routes()]
    return [*routes, web.get("/openapi.json", _describe)]


async def _describe(_request: web.Request) -> web.Response:
    # Only now: its many shapes would slow every start.
    from adapters.channels.api.openapi import document

    return json_response(document())
