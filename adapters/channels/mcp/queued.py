"""The gateway's ToolService: each request is a queued job, like any message."""

import asyncio

from aiohttp import web

from adapters.channels.credentials import Caller
from adapters.channels.exchange import Exchange, Watch
from adapters.channels.http import authenticate
from adapters.channels.mcp.protocol import ToolReply
from adapters.channels.payloads import DEFAULT_WAIT_SECONDS, within_limit
from adapters.channels.spec import GatewayParts
from adapters.store.database import is_id
from core.errors import SordinoError
from core.identity import Scope
from core.jsontypes import Json, JsonObject, compact, depth_of
from core.messages import MCP_SESSION, Inbound, Request
from core.privacy.sheet import MAX_DEPTH
from core.runs import Run, Status
from core.tools.declaration import RESULT_TOOL

# Short of the minute after which clients commonly give up.
_CALL_SECONDS = 50
_RESULT_SPEC = {
    "name": RESULT_TOOL,
    "description": "Get the result of a call that was waiting for a human's approval.",
    "inputSchema": {
        "type": "object",
        "properties": {"approval_id": {"type": "string"}},
        "required": ["approval_id"],
    },
}


class QueuedToolService:
    def __init__(self, exchange: Exchange, caller: Caller) -> None:
        self._exchange, self._caller = exchange, caller

    async def list_tools(self) -> list[JsonObject]:
        run = await self._job("list_tools", None, DEFAULT_WAIT_SECONDS)
        if run.status != Status.DONE:
            raise SordinoError(run.response or "No worker answered in time. Please try again.")
        return [*run.output, _RESULT_SPEC]

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply:
        if name == RESULT_TOOL:
            return await self._result(arguments.get("approval_id"))
        if depth_of(arguments) > MAX_DEPTH:
            raise SordinoError(f"Arguments may be nested at most {MAX_DEPTH} deep.")
        within_limit(compact([name, arguments]))
        call = {"name": name, "arguments": arguments}
        return _reply(await self._job("call_tool", call, _CALL_SECONDS))

    async def _job(self, job: str, data: Json, seconds: float) -> Run:
        caller = self._caller
        request = Request(
            role=caller.role, job=job, data=data, via="mcp", attended=False, key_id=caller.key_id
        )
        inbound = Inbound(caller.mcp_identity, MCP_SESSION, request, retention="short")
        return await self._exchange.ask(inbound, seconds)

    async def _result(self, handle: Json) -> ToolReply:
        run = await asyncio.to_thread(self._own_run, handle) if is_id(handle) else None
        if run is None:
            return ToolReply({"error": "There is no such approval_id."}, is_error=True)
        with Watch(self._exchange, run) as watch:
            return _reply(await watch.result(_CALL_SECONDS))

    def _own_run(self, handle: str) -> Run | None:
        run_id = self._exchange.approvals.run_of(handle) or handle
        return self._exchange.inbox.run(run_id, self._caller.mcp_identity.namespace)


async def service_for(gateway: GatewayParts, request: web.Request) -> QueuedToolService:
    caller = await authenticate(request, gateway.credentials, Scope.MCP)
    return QueuedToolService(gateway.exchange, caller)


def _reply(run: Run) -> ToolReply:
    """Never the card or its text, which hold real values."""
    fetch = f"Call {RESULT_TOOL} with this approval_id to get the result."
    if run.approval:
        pending = {"status": run.status, "approval_id": run.approval.id}
        note = f"Not run yet: an operator must approve it. {fetch}"
        return ToolReply(pending | {"expires_at": run.approval.expires_at, "message": note})
    if not run.finished:
        return ToolReply({"status": run.status, "approval_id": run.run_id, "message": fetch})
    if run.status != Status.DONE:
        return ToolReply({"error": run.response}, is_error=True)
    return ToolReply(run.output["result"], run.output["is_error"])
