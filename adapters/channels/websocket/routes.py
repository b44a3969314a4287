"""The widget's HTTP routes: a new guest, and files."""

import asyncio

from aiohttp import web

from adapters.channels.exchange import Exchange
from adapters.channels.http import json_response
from adapters.channels.multipart import read_form
from adapters.channels.payloads import HttpError, Speaking
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.addresses import Origins, Proxies, language_of
from adapters.channels.websocket.desk import WidgetStore
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.visitors import Visitors
from core.identity import Role

_SESSION, _FILES = "/v1/widget/session", "/v1/widget/files"
# Any page may read a refusal: these routes check the origin themselves, and take no cookies.
_CORS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "7200",
    "Cache-Control": "no-store",
}


class WidgetRoutes:
    def __init__(
        self, exchange: Exchange, visitors: Visitors, desk: WidgetStore, settings: WidgetSettings
    ) -> None:
        self._exchange, self._visitors, self._desk = exchange, visitors, desk
        self._origins, self._proxies = Origins(settings.origins), Proxies(settings.trusted_proxies)
        self._admits_guests = settings.admits_guests

    def attach(self, app: web.Application) -> None:
        app.add_routes([web.post(_SESSION, self._session), web.post(_FILES, self._upload)])
        app.add_routes([web.options(path, _preflight) for path in (_SESSION, _FILES)])
        app.on_response_prepare.append(_add_cors)

    async def _session(self, request: web.Request) -> web.Response:
        if not self._origins.lists(request):
            raise _unlisted()
        if not self._admits_guests:
            raise HttpError(403, "no_guests", "Please sign in to use this chat.")
        await asyncio.to_thread(self._desk.charge_session, self._proxies.visitor(request))
        return json_response({"token": self._visitors.guest_token()})

    async def _upload(self, request: web.Request) -> web.Response:
        if not self._origins.allows(request):
            raise _unlisted()
        token = request.headers.get("Authorization", "").partition(" ")[2].strip()
        speaker = await self._visitors.speaker(token, Speaking())
        if speaker.caller.role == Role.GUEST:
            raise HttpError(403, "forbidden", "Guests cannot send files.")
        call, files = await read_form(request, self._exchange.uploads)
        if call.user or (call.user_id and not speaker.is_nameless):
            await asyncio.to_thread(self._exchange.uploads.discard, [file.id for file in files])
            raise HttpError(400, "invalid_request", "To name a user, send the files to /v1/files.")
        if speaker.is_nameless:
            speaker = Speaker.of(speaker.caller, call, speaker.via).in_session(call.session_id)
        run = await self._exchange.submit(
            self._desk.inbound(speaker, call, language_of(request), files)
        )
        return json_response({"run_id": run.run_id}, 202)


def _unlisted() -> HttpError:
    why = "This site may not use the chat: its origin is not in WIDGET_ORIGINS."
    return HttpError(403, "origin_not_allowed", why)


async def _preflight(_request: web.Request) -> web.Response:
    return web.Response(status=204)


async def _add_cors(request: web.Request, response: web.StreamResponse) -> None:
    if request.path in (_SESSION, _FILES):
        response.headers.update(_CORS)
