"""An MCP server made with the official SDK: run this file for stdio, or serve it over HTTP."""

import json
import os
import socket
import sys
import threading
from pathlib import Path

import anyio
import uvicorn
from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.stdio import stdio_server
from mcp.shared.exceptions import MCPError

PAGE_SIZE = 3
ANYTHING = {"type": "object", "properties": {"text": {"type": "string"}}}
NAMES = ["echo", "structured", "picture", "fail", "refuse", "hang", "die", "whoami", "files.read"]
TOOLS = [
    types.Tool(
        name=name,
        description=f"The {name} tool.",
        input_schema=ANYTHING,
        annotations=types.ToolAnnotations(read_only_hint=True, open_world_hint=False),
    )
    for name in NAMES
]


def _text(text, **fields):
    return types.CallToolResult(content=[types.TextContent(text=text)], **fields)


def build(on_call):
    async def list_tools(_context, params):
        start = int(params.cursor) if params and params.cursor else 0
        end = start + PAGE_SIZE
        cursor = str(end) if end < len(TOOLS) else None
        return types.ListToolsResult(tools=TOOLS[start:end], next_cursor=cursor)

    async def call_tool(context, params):
        on_call(params.name)
        text = (params.arguments or {}).get("text", "")
        match params.name:
            case "structured":
                return _text("ignored", structured_content={"total": 3})
            case "picture":
                image = types.ImageContent(data="aGVsbG8=", mime_type="image/png")
                return types.CallToolResult(content=[types.TextContent(text="Here:"), image])
            case "fail":
                return _text(f"no good: {text}", is_error=True)
            case "refuse":
                raise MCPError(code=types.INVALID_PARAMS, message=f"refused: {text}")
            case "hang":
                await anyio.sleep_forever()
            case "die":
                os._exit(1)
            case "whoami":
                headers = dict(context.request.headers) if context.request else {}
                return _text(json.dumps({"pid": os.getpid(), "env": dict(os.environ), **headers}))
        return _text(text)

    return Server("fake", on_list_tools=list_tools, on_call_tool=call_tool)


class HttpMcpServer:
    def __init__(self, port, key=None, *, handshake_only=False):
        self.url = f"http://127.0.0.1:{port}/mcp"
        self.calls = []
        self._port, self._key, self._handshake_only = port, key, handshake_only

    def __enter__(self):
        self._app = build(self.calls.append).streamable_http_app()
        config = uvicorn.Config(
            self._route, interface="asgi3", log_config=None, timeout_graceful_shutdown=0
        )
        self._server = uvicorn.Server(config)
        listener = socket.create_server(("127.0.0.1", self._port))
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    async def _route(self, scope, receive, send):
        sent = dict(scope.get("headers", ()))
        key = sent.get(b"authorization", b"").decode()
        if scope.get("path") == "/moved":
            status = 307
        elif scope["type"] == "http" and self._key and key != f"Bearer {self._key}":
            status = 401
        elif self._handshake_only and sent.get(b"mcp-method") == b"server/discover":
            status = 400
        else:
            return await self._app(scope, receive, send)
        headers = [(b"location", b"/mcp")]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        return await send({"type": "http.response.body"})


async def _serve_stdio():
    def record(name):
        print("stderr of the server: ana@example.com", file=sys.stderr, flush=True)
        with Path("calls.txt").open("a") as calls:
            calls.write(f"{name}\n")

    server = build(record)
    async with stdio_server() as (incoming, outgoing):
        await server.run(incoming, outgoing, server.create_initialization_options())


if __name__ == "__main__":
    anyio.run(_serve_stdio)
