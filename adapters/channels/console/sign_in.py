"""Signing a browser in with a link's code, and out again. The chat page uses these routes too."""

from asyncio import to_thread

from aiohttp import web

from adapters.channels.http import bearer_of, json_response, read_body
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Id, Payload
from adapters.store.sign_ins import PageSessions

_SPENT = "This link has been used or has expired. `sordino link` prints a new one."


class SignIn(Payload):
    code: Id


def sign_in_routes(sessions: PageSessions) -> list[web.RouteDef]:
    async def sign_in(request: web.Request) -> web.Response:
        code = (await read_body(request, SignIn)).code
        if (session := await to_thread(sessions.open, code, bearer_of(request))) is None:
            raise HttpError(401, "unauthorized", _SPENT)
        return json_response({"session": session})

    async def sign_out(request: web.Request) -> web.Response:
        if await to_thread(sessions.is_open, bearer_of(request)):
            await to_thread(sessions.end, bearer_of(request))
        return json_response({"signed_out": True})

    return [web.post("/console/api/sign-in", sign_in), web.post("/console/api/sign-out", sign_out)]
