"""What the HTTP channels share: errors, authentication, bodies and the status of a run."""

from collections.abc import Callable

import structlog
from aiohttp import web
from aiohttp.typedefs import Handler

from adapters.channels.credentials import PAGE, WORKFLOW, Caller, Credentials
from adapters.channels.http_error import INTERNAL, HttpError
from adapters.channels.payloads import P, validated
from core.errors import FileRefused, MessageTooLong, UnknownAgent
from core.identity import Role, Scope
from core.jsontypes import Json, JsonObject, compact, parse
from core.runs import Run

_CALLERS_FAULT = (MessageTooLong.code, UnknownAgent.code, FileRefused.code)
# Valid inside JSON, but many readers end a line at them.
_LINE_BREAKS = {0x85: r"\u0085", 0x2028: r"\u2028", 0x2029: r"\u2029"}

log = structlog.get_logger()


def json_response(data: Json, status: int = 200) -> web.Response:
    return web.json_response(data, status=status, dumps=compact)


def json_line(data: Json) -> str:
    return compact(data).translate(_LINE_BREAKS)


def stream_response(media_type: str, run: Run) -> web.StreamResponse:
    headers = {"Content-Type": f"{media_type}; charset=utf-8", "X-Run-Id": run.run_id}
    # Or nginx would hold the frames back.
    return web.StreamResponse(headers=headers | {"X-Accel-Buffering": "no"})


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    return await with_refusals(request, handler, HttpError.as_json)


async def with_refusals(
    request: web.Request, handler: Handler, body_of: Callable[[HttpError], JsonObject]
) -> web.StreamResponse:
    headers = {}
    try:
        return await handler(request)
    except web.HTTPRequestEntityTooLarge:
        limit = request.client_max_size
        refusal = HttpError(413, "too_large", f"A body holds at most {limit:,} bytes.")
    except web.HTTPClientError as error:
        refusal = HttpError(
            error.status, error.reason.lower().replace(" ", "_"), f"{error.reason}."
        )
        headers = {name: value for name, value in error.headers.items() if name == "Allow"}
    except (web.HTTPException, ConnectionError):
        raise
    except Exception as error:
        refusal = HttpError.of(error) or INTERNAL
        if refusal is INTERNAL:
            log.exception("request_crashed")
    response = json_response(body_of(refusal), refusal.status)
    response.headers.update({"WWW-Authenticate": "Bearer"} if refusal.status == 401 else headers)
    if refusal.retry_after:
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def bearer_of(request: web.Request) -> str:
    """The token in the Authorization header, or an empty text."""
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def authenticate(
    request: web.Request,
    credentials: Credentials,
    *scopes: Scope,
    workflow: bool = False,
    or_header: str = "",
) -> Caller:
    """The key needs one of the scopes. With ``workflow``, n8n's token counts as a key."""
    if not (token := bearer_of(request) or request.headers.get(or_header, "")):
        raise HttpError(401, "unauthorized", "Send the header Authorization: Bearer <key>.")
    caller = await credentials.caller(token)
    if caller is None or (caller == WORKFLOW and not workflow):
        raise wrong_key()
    if caller.scopes.isdisjoint(scopes):
        raise HttpError(403, "forbidden", f"This key lacks the scope {' or '.join(scopes)}.")
    return caller


async def operators_key(request: web.Request, credentials: Credentials) -> Caller:
    caller = await authenticate(request, credentials, Scope.CHAT, Scope.APPROVE)
    if caller.role != Role.OPERATOR:
        raise HttpError(403, "forbidden", "This route needs an operator's key.")
    return caller


async def console_operator(request: web.Request, credentials: Credentials) -> Caller:
    """A page's session, or an operator's key that may approve."""
    if await credentials.is_signed_in(bearer_of(request)):
        return PAGE
    caller = await authenticate(request, credentials, Scope.APPROVE)
    if caller.role != Role.OPERATOR:
        raise HttpError(403, "forbidden", "The console is for operators, and this key is not one.")
    return caller


def wrong_key() -> HttpError:
    return HttpError(401, "unauthorized", "This key is wrong, or is not for this route.")


async def raw_body(request: web.Request) -> bytes:
    if (request.content_length or 0) > request.client_max_size:
        raise web.HTTPRequestEntityTooLarge(request.client_max_size, request.content_length or 0)
    try:
        return await request.read()
    except web.RequestPayloadError:
        raise HttpError(400, "invalid_body", "The body does not match its encoding.") from None


async def read_body(request: web.Request, shape: type[P]) -> P:
    try:
        data = parse(await raw_body(request))
    except UnicodeDecodeError:
        raise HttpError(400, "invalid_json", "The body is not UTF-8.") from None
    except ValueError as error:
        raise HttpError(400, "invalid_json", f"The body is not valid JSON: {error}") from None
    return validated(shape, data)


def status_of(run: Run) -> int:
    if run.error:
        return 422 if run.error.code in _CALLERS_FAULT else 502
    return 200 if run.finished else 202
