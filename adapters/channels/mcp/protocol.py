"""Listing and calling tools in MCP's shapes, and as bare JSON-RPC. The SDK is not needed here."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import structlog

from core.errors import SordinoError
from core.jsontypes import Json, JsonObject, compact, parse

log = structlog.get_logger()

_CRASHED = "Something went wrong in Sordino."


@dataclass(frozen=True, slots=True)
class ToolReply:
    result: Json
    """Masked. A refusal, a failure and a pending approval are results too."""
    is_error: bool = False


class ToolService(Protocol):
    """The tools of one caller. Both methods may raise a SordinoError, which the caller may read."""

    async def list_tools(self) -> list[JsonObject]:
        """``{"name", "description", "inputSchema"}`` for each tool of the caller's role."""

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply: ...


class Code(IntEnum):
    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    INTERNAL_ERROR = -32603


class RpcError(SordinoError):
    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code

    def as_reply(self, request_id: str | int | None = None) -> JsonObject:
        error = {"code": self.code.value, "message": str(self)}
        return {"jsonrpc": "2.0", "id": request_id, "error": error}


async def list_tools(service: ToolService) -> JsonObject:
    """Raises RpcError, since a list has no way to say that it failed."""
    try:
        return {"tools": await service.list_tools()}
    except SordinoError as error:
        raise RpcError(Code.INTERNAL_ERROR, str(error)) from None
    except Exception:
        log.exception("mcp_listing_crashed")
        raise RpcError(Code.INTERNAL_ERROR, _CRASHED) from None


async def call_tool(service: ToolService, name: str, arguments: JsonObject) -> JsonObject:
    """A failure is a result too, so that the calling model can read it."""
    try:
        return _as_result(await service.call_tool(name, arguments))
    except SordinoError as error:
        message = str(error)
    except Exception:
        log.exception("mcp_call_crashed")
        message = f"{_CRASHED} The call may or may not have run."
    return _as_result(ToolReply({"error": message}, is_error=True))


def read_message(body: bytes) -> Json:
    try:
        return parse(body)
    except UnicodeDecodeError:
        raise RpcError(Code.PARSE_ERROR, "The body is not UTF-8.") from None
    except ValueError as error:
        raise RpcError(Code.PARSE_ERROR, f"The body is not valid JSON: {error}") from None


async def answer(service: ToolService, message: Json) -> JsonObject | None:
    """The reply to one bare JSON-RPC message, or None if it is a notification."""
    if not isinstance(message, dict):
        return RpcError(Code.INVALID_REQUEST, "Send one JSON object, not a batch.").as_reply()
    method = message.get("method")
    request_id = message["id"] if type(message.get("id")) in (str, int) else None
    try:
        if message.get("jsonrpc") != "2.0" or not isinstance(method, str):
            raise RpcError(Code.INVALID_REQUEST, 'A request has "jsonrpc": "2.0" and a method.')
        if "id" not in message and method.startswith("notifications/"):
            return None
        # As in MCP, no tool runs for a caller who could not be told the outcome.
        if request_id is None:
            raise RpcError(Code.INVALID_REQUEST, "A request has an id: a string or an integer.")
        result = await _dispatch(service, method, message.get("params"))
    except RpcError as error:
        return error.as_reply(request_id)
    return {"jsonrpc": "2.0", "id": request_id, "result": result}


async def _dispatch(service: ToolService, method: str, params: Json) -> JsonObject:
    if method not in ("tools/list", "tools/call"):
        hint = "This route has tools/list and tools/call. The whole protocol is at /mcp."
        raise RpcError(Code.METHOD_NOT_FOUND, hint)
    params = _optional_object(params, "params")
    if method == "tools/list":
        return await list_tools(service)
    if not isinstance(name := params.get("name"), str):
        raise RpcError(Code.INVALID_PARAMS, "params.name must be a string.")
    arguments = _optional_object(params.get("arguments"), "params.arguments")
    return await call_tool(service, name, arguments)


def _optional_object(value: Json, name: str) -> JsonObject:
    if not isinstance(value, dict | None):
        raise RpcError(Code.INVALID_PARAMS, f"{name} must be an object.")
    return value or {}


def _as_result(reply: ToolReply) -> JsonObject:
    content = [{"type": "text", "text": compact(reply.result)}]
    structured = {"structuredContent": reply.result} if isinstance(reply.result, dict) else {}
    return {"content": content, **structured, "isError": reply.is_error}
