"""The widget's HTTP routes: its public options, a token for a new guest, and uploads."""

import asyncio
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from adapters.channels.http import bearer_of, json_response, with_refusals
from adapters.channels.http_error import HttpError
from adapters.channels.multipart import read_form
from adapters.channels.payloads import Speaking
from adapters.channels.speaker import Speaker
from adapters.channels.spec import GatewayParts
from adapters.channels.static import StaticFile
from adapters.channels.websocket.addresses import Origins, Proxies, language_of
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import WidgetStore
from adapters.channels.websocket.visitors import Visitors
from adapters.language.catalogues import language_for
from core.jsontypes import compact
from core.language.phrases import Phrase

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
        self,
        gateway: GatewayParts,
        visitors: Visitors,
        store: WidgetStore,
        settings: WidgetSettings,
    ) -> None:
        self._gateway, self._visitors, self._store = gateway, visitors, store
        self._origins, self._proxies = Origins(settings.origins), Proxies(settings.trusted_proxies)
        self.use(settings)

    def use(self, settings: WidgetSettings) -> None:
        self._admits_guests = settings.admits_guests
        public = settings.options.model_dump(exclude={"agent"}) | {"guests": self._admits_guests}
        self._options = StaticFile("options.json", compact(public).encode())

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/static/options.json", self._serve_options),
            web.post(_SESSION, partial(_with_cors, self._session)),
            web.post(_FILES, partial(_with_cors, self._upload)),
            *(web.options(path, _preflight) for path in (_SESSION, _FILES)),
        ]

    async def _serve_options(self, request: web.Request) -> web.Response:
        return await self._options.serve(request)

    async def _session(self, request: web.Request) -> web.Response:
        if not self._origins.lists(request):
            raise _unlisted()
        if not self._admits_guests:
            raise HttpError(403, "no_guests", Phrase("Please sign in to use this chat."))
        await asyncio.to_thread(self._store.charge_session, self._proxies.visitor(request))
        return json_response({"token": self._visitors.guest_token()})

    async def _upload(self, request: web.Request) -> web.Response:
        if not self._origins.allows(request):
            raise _unlisted()
        speaker = await self._visitors.speaker(bearer_of(request), Speaking())
        call, files = await read_form(request, speaker.caller, self._gateway)
        if call.user or (call.user_id and not speaker.is_nameless):
            await asyncio.to_thread(
                self._gateway.exchange.uploads.discard, [file.id for file in files]
            )
            raise HttpError(400, "invalid_request", "To name a user, send the files to /v1/files.")
        if speaker.is_nameless:
            speaker = Speaker.of(speaker.caller, call, speaker.via).in_session(call.session_id)
        run = await self._gateway.exchange.submit(
            self._store.inbound(speaker, call, language_of(request), files)
        )
        return json_response({"run_id": run.run_id}, 202)


def _unlisted() -> HttpError:
    why = "This site may not use the chat: its origin is not in WIDGET_ORIGINS."
    return HttpError(403, "origin_not_allowed", why)


async def _preflight(_request: web.Request) -> web.Response:
    return web.Response(status=204, headers=_CORS)


async def _with_cors(handler: Handler, request: web.Request) -> web.StreamResponse:
    language = language_for(language_of(request))
    response = await with_refusals(request, handler, lambda error: error.as_json(language))
    response.headers.update(_CORS)
    return response
