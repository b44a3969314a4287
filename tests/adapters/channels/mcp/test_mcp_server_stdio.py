import asyncio
import json
import sys
from asyncio.subprocess import PIPE

import pytest
from mcp import Client, MCPError, StdioServerParameters

from tests.fakes.tool_service import KEY, MemoryToolService, serving

PROGRAM = "import sys, adapters.channels.mcp.stdio as s; s.serve_stdio(*sys.argv[1:])"


def desktop_client(url: str, mode: str) -> Client:
    bridge = StdioServerParameters(command=sys.executable, args=["-c", PROGRAM, url, KEY])
    return Client(bridge, mode=mode, read_timeout_seconds=60)


@pytest.mark.parametrize("mode", ["legacy", "2026-07-28"])
async def test_calls_are_forwarded_and_the_gateways_failures_are_error_results(mode: str) -> None:
    services = {KEY: MemoryToolService()}
    gateway = serving(services)
    async with desktop_client(await gateway.__aenter__(), mode) as client:
        try:
            (tool,) = (await client.list_tools()).tools
            echoed = await client.call_tool("echo", {"value": {"who": "[PER_1] 😀"}})
            text = await client.call_tool("echo", {"value": "text"})
            unknown = await client.call_tool("other", {})
            del services[KEY]
            revoked = await client.call_tool("echo", {})
        finally:
            await gateway.__aexit__(None, None, None)
        down = await client.call_tool("echo", {})
        with pytest.raises(MCPError, match="sordino up"):
            await client.list_tools()

    assert tool.name == "echo"
    assert (echoed.structured_content, echoed.is_error) == ({"who": "[PER_1] 😀"}, False)
    assert text.content[0].text == '"text"'
    assert all(result.is_error for result in (unknown, revoked, down))
    assert unknown.structured_content == {"error": "There is no such tool."}
    assert revoked.structured_content == {"error": "This key is wrong."}
    assert "sordino up" in down.content[0].text


async def test_stdout_is_protocol_only_and_closing_stdin_ends_it_even_in_mid_call() -> None:
    service = MemoryToolService()
    service.may_answer.clear()
    client = {"name": "test", "version": "1"}
    hello = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/call", "params": {"name": "echo", "arguments": "secret"}},
        {"id": 3, "method": "tools/call", "params": {"name": "echo"}},
    ]
    lines = ["secret, and not JSON", *(json.dumps({"jsonrpc": "2.0", **m}) for m in messages), ""]
    async with serving({KEY: service}) as url, asyncio.timeout(60):
        bridge = await asyncio.create_subprocess_exec(
            sys.executable, "-c", PROGRAM, url, KEY, stdin=PIPE, stdout=PIPE, stderr=PIPE
        )
        bridge.stdin.write("\n".join(lines).encode())
        while not service.calls:
            await asyncio.sleep(0.01)
        bridge.stdin.close()
        out, errors = await bridge.communicate()
        service.may_answer.set()

    replies = {reply["id"]: reply for reply in map(json.loads, out.splitlines())}
    assert bridge.returncode == 0
    assert replies[1]["result"]["serverInfo"]["name"] == "sordino"
    assert replies[2]["error"]["code"] == -32602
    assert b"secret" not in errors
