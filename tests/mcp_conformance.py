"""Running the protocol's own conformance suite against a server that wants a key."""

import asyncio
import os
from asyncio.subprocess import PIPE, STDOUT
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tests.servers import require

SCENARIOS = ("server-initialize", "ping", "tools-list", "dns-rebinding-protection")
"""For any server with tools that listens on loopback."""
FIXTURE_SCENARIOS = ("tools-call-simple-text", "tools-call-error", "json-schema-2020-12")
"""These want tools of particular names. The rest want features that Sordino does not offer."""

_HOP_BY_HOP = {"connection", "content-length", "transfer-encoding"}


async def run_conformance(
    url: str, key: str, scenarios: Sequence[str] = SCENARIOS
) -> dict[str, str]:
    """The suite's report for each scenario that failed. ``url`` is the gateway's, without /mcp."""
    modules = os.environ.get("SORDINO_TESTS_NODE_MODULES")
    suite = Path(modules or "", "@modelcontextprotocol/conformance/dist/index.js").absolute()
    if not modules or not suite.is_file():
        pytest.skip("SORDINO_TESTS_NODE_MODULES does not hold @modelcontextprotocol/conformance")
    node = require("node")
    async with _adding_key(url, key) as proxy:
        command = [node, str(suite), "server", "--url", f"{proxy}/mcp", "--scenario"]
        reports = await asyncio.gather(*(_failure_of([*command, name]) for name in scenarios))
    return {name: report for name, report in zip(scenarios, reports, strict=True) if report}


async def _failure_of(command: list[str]) -> str | None:
    with TemporaryDirectory() as folder:
        suite = await asyncio.create_subprocess_exec(
            *command, cwd=folder, stdout=PIPE, stderr=STDOUT
        )
        output, _ = await suite.communicate()
    # The exit status alone would pass a scenario that checked nothing.
    passed = suite.returncode == 0 and b"SUCCESS" in output
    return None if passed else f"Exit status {suite.returncode}\n{output.decode()}"


@asynccontextmanager
async def _adding_key(url: str, key: str) -> AsyncIterator[str]:
    """The suite cannot send a key. Host and Origin go through as they came."""

    async def forward(request: web.BaseRequest) -> web.Response:
        headers = {n: v for n, v in request.headers.items() if n.lower() not in _HOP_BY_HOP}
        headers["Authorization"] = f"Bearer {key}"
        body = await request.read()
        async with aiohttp.request(request.method, f"{url}/mcp", headers=headers, data=body) as got:
            headers = {n: v for n, v in got.headers.items() if n.lower() not in _HOP_BY_HOP}
            return web.Response(status=got.status, headers=headers, body=await got.read())

    async with RawTestServer(forward) as proxy:
        yield f"http://127.0.0.1:{proxy.port}"
