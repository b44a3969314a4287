import asyncio
import json
import logging
import subprocess
import sys
from collections.abc import AsyncIterator

import httpx2
import pytest
from mcp import Client, MCPError
from mcp.client.oauth import BearerAuth
from structlog.testing import capture_logs

from adapters.channels.mcp.protocol import ToolReply
from adapters.channels.payloads import MAX_BODY_BYTES
from adapters.tls import tls_context
from core.errors import SordinoError
from core.jsontypes import Json, JsonObject
from tests.fakes.tool_service import KEY, MemoryToolService, serving
from tests.mcp_conformance import FIXTURE_SCENARIOS, SCENARIOS, run_conformance

ERAS = {"legacy": "2025-11-25", "auto": "2026-07-28"}
HEADERS = {
    "Authorization": f"Bearer {KEY}",
    "Content-Type": "application/json",
    "Accept": "application/json, text/event-stream",
}
LIST = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}

both_eras = pytest.mark.parametrize("mode", ERAS)
both_posts = pytest.mark.parametrize("path", ["/mcp/rpc", "/mcp"])


@pytest.fixture
def service() -> MemoryToolService:
    return MemoryToolService()


@pytest.fixture
async def url(service: MemoryToolService) -> AsyncIterator[str]:
    async with serving({KEY: service}) as url:
        yield url


@pytest.fixture
async def http(url: str) -> AsyncIterator[httpx2.AsyncClient]:
    async with http_client(url) as client:
        yield client


def http_client(url: str) -> httpx2.AsyncClient:
    return httpx2.AsyncClient(
        base_url=url, headers=HEADERS, trust_env=False, timeout=60, verify=tls_context()
    )


def official(url: str, mode: str, key: str = KEY) -> Client:
    return Client(f"{url}/mcp", auth=BearerAuth(key), mode=mode, read_timeout_seconds=60)


def call(name: Json = "echo", **params: Json) -> JsonObject:
    return {"jsonrpc": "2.0", "id": "a", "method": "tools/call", "params": {"name": name, **params}}


@both_eras
async def test_the_official_client_lists_and_calls(
    url: str, service: MemoryToolService, mode: str
) -> None:
    async with official(url, mode) as client:
        assert client.protocol_version == ERAS[mode]
        assert "get_approval_result" in client.instructions
        (tool,) = (await client.list_tools()).tools
        for value in ({"who": "[PER_1] 😀", "none": None}, {}, [1], "text", None):
            result = await client.call_tool("echo", {"value": value})
            assert [json.loads(block.text) for block in result.content] == [value]
            assert result.structured_content == (value if isinstance(value, dict) else None)
            assert not result.is_error
        assert (await client.call_tool("echo", {"fail": True})).is_error

    assert (tool.name, tool.input_schema) == ("echo", service.tools[0]["inputSchema"])


@both_eras
async def test_only_sordinos_own_errors_are_quoted_and_no_argument_is_logged(
    url: str, service: MemoryToolService, mode: str, caplog: pytest.LogCaptureFixture
) -> None:
    caplog.set_level(logging.WARNING)
    with capture_logs() as logs:
        async with official(url, mode) as client:
            refused = await client.call_tool("other", {"value": "secret"})
            service.error = KeyError("secret")
            crashed = await client.call_tool("echo", {"value": "secret"})
            with pytest.raises(MCPError, match="went wrong"):
                await client.list_tools()
            service.error = SordinoError("No worker is running.")
            with pytest.raises(MCPError, match="No worker"):
                await client.list_tools()

    assert (refused.is_error, crashed.is_error) == (True, True)
    assert refused.structured_content == {"error": "There is no such tool."}
    assert [entry["event"] for entry in logs] == ["mcp_call_crashed", "mcp_listing_crashed"]
    assert "secret" not in f"{crashed} {logs} {caplog.text}"


async def test_calls_at_once_each_reach_their_own_keys_service() -> None:
    services = {key: MemoryToolService() for key in ("one", "two", "three")}

    async def echo(key: str) -> Json:
        headers = {"Authorization": f"Bearer {key}"}
        reply = await http.post("/mcp", json=call(arguments={"value": [key]}), headers=headers)
        return json.loads(reply.json()["result"]["content"][0]["text"])

    async with serving(services) as url, http_client(url) as http:
        assert await asyncio.gather(*map(echo, services)) == [[key] for key in services]
    assert all(service.calls == [("echo", {"value": [key]})] for key, service in services.items())


async def test_the_bare_routes_list_and_call(
    http: httpx2.AsyncClient, service: MemoryToolService
) -> None:
    listed = await http.post("/mcp/rpc", json=LIST)
    called = await http.post("/mcp/rpc", json=call(arguments={"value": {"a": 1}}))
    told = await http.post("/mcp/rpc", json={"jsonrpc": "2.0", "method": "notifications/x"})

    assert (await http.get("/mcp/tools")).json() == {"tools": service.tools}
    assert listed.json() == {"jsonrpc": "2.0", "id": 1, "result": {"tools": service.tools}}
    assert called.json()["result"] == {
        "content": [{"type": "text", "text": '{"a":1}'}],
        "structuredContent": {"a": 1},
        "isError": False,
    }
    assert (told.status_code, told.content) == (202, b"")


async def test_a_list_that_cannot_be_had_says_why(
    http: httpx2.AsyncClient, service: MemoryToolService
) -> None:
    service.error = SordinoError("No worker.")
    plain, rpc = await http.get("/mcp/tools"), await http.post("/mcp/rpc", json=LIST)

    assert (plain.status_code, plain.json()["error"]["message"]) == (503, "No worker.")
    assert rpc.json()["error"] == {"code": -32603, "message": "No worker."}


async def test_a_wrong_request_gets_its_code(
    http: httpx2.AsyncClient, service: MemoryToolService
) -> None:
    without_id = {name: value for name, value in call().items() if name != "id"}
    for request, expected in [
        ([call()], (400, None, -32600)),
        (call() | {"jsonrpc": "1.0"}, (400, "a", -32600)),
        (call() | {"method": 5}, (400, "a", -32600)),
        (call() | {"id": True}, (400, None, -32600)),
        (without_id, (400, None, -32600)),
        (call() | {"id": 0, "method": "resources/list"}, (200, 0, -32601)),
        (call() | {"params": []}, (200, "a", -32602)),
        (call(name=None), (200, "a", -32602)),
        (call(arguments=[]), (200, "a", -32602)),
    ]:
        reply = await http.post("/mcp/rpc", json=request)
        assert (reply.status_code, reply.json()["id"], reply.json()["error"]["code"]) == expected
    assert service.calls == []


@both_posts
async def test_bodies_are_strict_and_bounded(
    http: httpx2.AsyncClient, service: MemoryToolService, path: str
) -> None:
    async def unannounced() -> AsyncIterator[bytes]:
        yield b" " * (MAX_BODY_BYTES + 1)

    template = json.dumps(call(arguments={"value": "X"})).encode()
    for value in (b"NaN", b"1e999", b'"\xff"', b"[" * 100_000, b"9" * 5000, b""):
        reply = await http.post(path, content=template.replace(b'"X"', value))
        assert (reply.status_code, reply.json()["error"]["code"]) == (400, -32700)
    assert (await http.post(path, content=unannounced())).status_code == 413
    await http.post(path, content=template.replace(b"X", rb"\ud83d"))

    assert service.calls == [("echo", {"value": "\ufffd"})]


async def test_no_stream_is_held_open(http: httpx2.AsyncClient) -> None:
    method, version = "subscriptions/listen", ERAS["auto"]
    meta = {
        "io.modelcontextprotocol/protocolVersion": version,
        "io.modelcontextprotocol/clientCapabilities": {},
    }
    listen = await http.post(
        "/mcp",
        json=LIST | {"method": method, "params": {"_meta": meta, "notifications": {}}},
        headers={"MCP-Protocol-Version": version, "Mcp-Method": method},
    )
    get = await http.get("/mcp")

    assert listen.json()["error"]["code"] == -32601
    assert (get.status_code, get.headers["Allow"]) == (405, "POST")


@pytest.mark.parametrize(
    ("listen_host", "headers", "status"),
    [
        ("127.0.0.1", {"Authorization": "Bearer wrong", "Host": "other.example"}, 401),
        ("127.0.0.1", {"Host": "localhost:8080", "Origin": "http://localhost:8080"}, 200),
        ("::1", {"Host": "[::1]:8080"}, 200),
        ("localhost", {"Host": "other.example", "Origin": "http://other.example"}, 421),
        ("::1", {"Host": "127.0.0.1.other.example:8080"}, 421),
        ("127.0.0.1", {"Origin": "http://other.example"}, 403),
        ("0.0.0.0", {"Host": "agent:8080"}, 200),
        ("0.0.0.0", {"Host": "Bot.example", "Origin": "https://bot.example"}, 200),
        ("0.0.0.0", {"Host": "bot.example", "Origin": "https://other.example"}, 403),
        ("0.0.0.0", {"Origin": "null"}, 403),
    ],
)
async def test_every_route_checks_key_host_and_origin(
    service: MemoryToolService, listen_host: str, headers: dict[str, str], status: int
) -> None:
    async with serving({KEY: service}, listen_host) as url, http_client(url) as http:
        replies = [
            await http.get("/mcp/tools", headers=headers),
            await http.post("/mcp/rpc", json=call(), headers=headers),
            await http.post("/mcp", json=call(), headers=headers),
        ]

    assert [reply.status_code for reply in replies] == [status] * 3
    assert len(service.calls) == (2 if status == 200 else 0)


def test_the_routes_do_not_import_the_sdk() -> None:
    check = "import sys, adapters.channels.mcp.routes; print('mcp' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"


class ConformanceService:
    """The tools that the suite asks for by name."""

    async def list_tools(self) -> list[JsonObject]:
        address = {"type": "object", "properties": {"city": {"type": "string"}}}
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "type": "object",
            "$defs": {"address": address},
            "properties": {"address": {"$ref": "#/$defs/address"}},
            "additionalProperties": False,
        }
        names = ("test_simple_text", "test_error_handling", "json_schema_2020_12_tool")
        return [{"name": name, "description": "A test.", "inputSchema": schema} for name in names]

    async def call_tool(self, name: str, arguments: JsonObject) -> ToolReply:
        if name == "test_error_handling":
            raise SordinoError("This tool always fails.")
        return ToolReply("Some text.")


async def test_the_applicable_conformance_scenarios_pass() -> None:
    async with serving({KEY: ConformanceService()}) as url:
        assert await run_conformance(url, KEY, SCENARIOS + FIXTURE_SCENARIOS) == {}
        assert list(await run_conformance(url, "a wrong key", ["ping"])) == ["ping"]
