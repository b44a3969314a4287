"""The socket channel on loopback, before the real store and runner."""

import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from adapters.channels.desk.routes import DeskRoutes
from adapters.channels.http import errors_as_json
from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.server import SocketChannel
from tests.adapters.channels.parts import gateway_parts
from tests.e2e.deployment import Socket
from tests.fakes.shop import SECRET
from tests.servers import eventually

SHOP = "https://shop.example.com"


async def until(condition):
    await asyncio.to_thread(eventually, condition)


class Gateway:
    def __init__(self, house, stack, settings):
        self.house, self.stack, self.bus = house, stack, house.runner._bus
        parts = gateway_parts(house, self.bus)
        self.desk = DeskRoutes(parts)
        self.exchange, self.channel = parts.exchange, SocketChannel(parts, settings)

    async def start(self):
        def dispatch(event):
            self.exchange.dispatch(event)
            self.channel.dispatch(event)

        app = web.Application(middlewares=[errors_as_json])
        app.add_routes([*self.channel.routes(), *self.desk.routes()])
        self.http = await self.stack.enter_async_context(TestClient(TestServer(app)))
        self.stack.callback(asyncio.create_task(self.bus.listen(dispatch)).cancel)
        self.stack.callback(asyncio.create_task(self.channel.keep_tidy()).cancel)
        self.stack.push_async_callback(self.channel.aclose)
        return self

    async def session(self, origin=SHOP, address="192.0.2.1"):
        headers = {"X-Forwarded-For": address} | ({"Origin": origin} if origin else {})
        response = await self.http.post("/v1/widget/session", headers=headers)
        return response.status, await response.json()

    async def connect(self, token, origin=SHOP, address="192.0.2.1", **auth):
        socket, headers = Socket(), {"Origin": origin, "X-Forwarded-For": address}
        headers["Accept-Language"] = "da-DK,da;q=0.9"
        socket.client.eio.http = await self.stack.enter_async_context(aiohttp.ClientSession())
        socket.client.eio.external_http, socket.call = True, socket.client.call
        self.stack.push_async_callback(socket.client.shutdown)
        url, auth = str(self.http.make_url("")), {"token": token} | auth
        await socket.client.connect(url, headers, auth, ["websocket"], wait_timeout=30)
        return socket

    async def guest(self, address="192.0.2.1"):
        _, given = await self.session(address=address)
        return await self.connect(given["token"], address=address)

    async def work(self, *sockets):
        """Answer all that waits, and return once each of these has a new reply."""
        counts = [len(socket.responses) for socket in sockets]
        await asyncio.to_thread(self.house.work)
        await until(lambda: all(len(s.responses) > n for s, n in zip(sockets, counts, strict=True)))

    async def say(self, socket, text, **fields):
        assert "run_id" in await socket.send(text, **fields)
        await self.work(socket)
        return socket.responses[-1]


@pytest.fixture
async def gateway(house, monkeypatch):
    """Opens one, with these changes to a shop's settings."""
    monkeypatch.setattr("adapters.channels.websocket.server.LOOK_SECONDS", 0.1)
    usual = {"origins": SHOP, "site_secret": SECRET, "trusted_proxies": "127.0.0.1"}
    usual |= {"messages_per_hour": 0, "tokens_per_day": 0}
    async with AsyncExitStack() as stack:
        yield lambda **changes: Gateway(house, stack, WidgetSettings(**usual | changes)).start()
