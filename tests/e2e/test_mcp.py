import asyncio
import json
import os
import sys
from pathlib import Path

import mcp
import pytest
from mcp.client.oauth import BearerAuth

from tests.e2e.deployment import API_KEY, COMMAND, bearer
from tests.fakes.model_server import Reply
from tests.mcp_conformance import run_conformance


@pytest.fixture(scope="module")
def key(_shared):
    return _shared.run("keys", "create", "agent", "--scope", "mcp").stdout.strip()


async def test_a_calling_model_works_in_placeholders_and_an_operator_unmasks(running, key):
    running.service.respond = lambda request: (200, {"forwarded_to": "bo@example.com"})

    async with mcp.Client(f"{running.url}/mcp", auth=BearerAuth(key)) as client:

        async def call(name, **arguments):
            result = await client.call_tool(name, arguments)
            return result.is_error, json.loads(result.content[0].text)

        offered = {tool.name for tool in (await client.list_tools()).tools}
        assert offered == {
            *("get_current_datetime", "search_manual", "get_approval_result"),
            *("calculate", "calculate_date"),
            *("parcel_status", "refund"),
        }
        assert (await call("run_self_diagnostic"))[0]
        assert (await call("parcel_status", email=["x"]))[0]
        assert await call("parcel_status", email="ana@example.com") == (
            False,
            {"forwarded_to": "[EMAIL_2]"},
        )

        _, pending = await call("refund", email="[EMAIL_2]")
        assert await call("get_approval_result", approval_id=pending["approval_id"]) == (
            False,
            pending,
        )
        assert "bo@" not in json.dumps(pending)
        path, approve = f"/v1/approvals/{pending['approval_id']}", {"decision": "approve"}
        assert running.http.post(path, json=approve, headers=bearer(key)).status_code == 403
        assert len(running.service.received) == 1

        await asyncio.to_thread(running.http.post, path, json=approve)
        fetched = await call("get_approval_result", approval_id=pending["approval_id"])

    assert fetched == (False, {"forwarded_to": "[EMAIL_2]"})
    assert running.service.received[-1].json == {"email": "bo@example.com"}
    assert (
        running.run("unmask", "--key", "agent", stdin="Paid [EMAIL_2].").stdout
        == "Paid bo@example.com."
    )
    assert running.model.requests == []

    def as_another_key(name, **arguments):
        params = {"name": name, "arguments": arguments}
        rpc = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
        return running.http.post("/mcp/rpc", json=rpc).json()["result"]

    assert as_another_key("parcel_status", email="[EMAIL_2]")["isError"]
    assert as_another_key("get_approval_result", approval_id=pending["approval_id"])["isError"]


def test_a_key_for_mcp_can_do_nothing_else(running, key):
    for path in ("/v1/chat", "/v1/mask", "/v1/unmask", "/v1/approvals/a"):
        assert running.http.post(path, json={}, headers=bearer(key)).status_code == 403
    assert running.http.get("/mcp/tools", headers=bearer(key)).json()["tools"]
    assert running.run("keys", "create", "both", "--scope", "mcp,approve").returncode == 1


async def test_a_desktop_client_reaches_the_tools_over_stdio(running, key):
    settings = {"SORDINO_PORT": running.settings["SORDINO_PORT"], "SORDINO_HOME": str(running.home)}
    server = mcp.StdioServerParameters(
        command=COMMAND, args=["mcp"], env=settings | {"SORDINO_MCP_KEY": key}, cwd=running.folder
    )

    async with mcp.Client(server) as client:
        result = await client.call_tool("get_current_datetime", {"timezone": "UTC"})

    assert result.structured_content["timezone"] == "UTC"


async def test_the_conformance_scenarios_pass(running):
    assert await run_conformance(running.url, API_KEY) == {}


def test_the_agent_uses_a_real_servers_tool_while_another_server_is_absent(sordino, model):
    modules = os.environ.get("SORDINO_TESTS_NODE_MODULES") or pytest.skip("no Node.js packages")
    everything = Path(modules, "@modelcontextprotocol/server-everything/dist/index.js")
    whitelist = {
        "servers": [
            {"name": "absent", "command": "no-such-program", "tools": ["anything"]},
            {
                "name": "everything",
                "command": ["node", str(everything), "stdio"],
                "tools": ["echo", "get-sum"],
            },
        ],
        "allowed_commands": [
            {"name": "version", "command": [sys.executable, "-V"], "description": "Version."}
        ],
    }
    (sordino.folder / "mcp.yaml").write_text(json.dumps(whitelist))
    echo = {"name": "echo", "tier": "open", "reach": "local", "examples": ["echo bo@example.com"]}
    sordino.configure(tools=[echo])
    sordino.start("up", MCP_WHITELIST_FILE="mcp.yaml")
    model.script(Reply(calls=[("echo", {"message": "[EMAIL_1]"})]))

    sordino.say("echo ana@example.com")

    assert model.requests[-1]["messages"][-1]["content"] == '"Echo: [EMAIL_1]"'
    listed = sordino.say("/tools")
    assert "`get-sum` (critical, external)" in listed
    assert "`version`" in listed
    assert "get-env" not in listed
