"""The proxy on loopback, with the real store and worker, before a fake provider."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass

import httpx2
from aiohttp import web

from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.proxy.options import ProxyOptions, ProxySection
from adapters.channels.proxy.spec import SPEC
from adapters.channels.spec import GatewayParts
from adapters.channels.tasks import cancel_all
from adapters.models.absent import AbsentModel
from adapters.queue.broker import Broker
from adapters.queue.events import MemoryBus
from adapters.shares import ON_BEHALF_OF
from adapters.store.approvals import Approvals
from adapters.store.database import Database
from adapters.store.inbox import Inbox
from adapters.store.presence import Presence
from adapters.store.uploads import Uploads
from core.agent import Agent
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.turn.scope import AgentOptions, Models
from tests.e2e.deployment import API_KEY, bearer
from tests.fakes.provider import FakeProvider
from tests.understanding import UNDERSTANDING
from workers.runner import Runner

UPSTREAM_KEY = "sk-the-upstreams-own-key"


class Watched:
    """The real detector, which notes what it is given and can be made to fail."""

    def __init__(self, detector):
        self._detector, self.read, self.failure = detector, [], None

    def __getattr__(self, name):
        return getattr(self._detector, name)

    def local_to(self, _locales):
        return self

    def find(self, text):
        self.read.append(text)
        self.share = ON_BEHALF_OF.get()
        if self.failure:
            raise self.failure
        return self._detector.find(text)


@dataclass
class Rig:
    url: str
    http: httpx2.AsyncClient
    provider: FakeProvider
    database: Database
    detector: Watched
    worker: Presence

    async def post(self, route, upstream="openai", headers=None, **body):
        path = f"/proxy/{upstream}/v1/{route}"
        return await self.http.post(path, json={"model": "fake", **body}, headers=headers)

    async def chat(self, *said, **more):
        """Takes messages, or texts of the user's. Gives the answer's message."""
        messages = [{"role": "user", "content": m} if isinstance(m, str) else m for m in said]
        response = await self.post("chat/completions", messages=messages, **more)
        assert response.status_code == 200, response.text
        return response.json()["choices"][0]["message"]

    @property
    def sent(self):
        """The last body that the provider got."""
        return self.provider.received[-1].json

    def script(self, *replies):
        self.provider.scripted.extend(replies)


@asynccontextmanager
async def running(database, detector, model=None, limits=None):
    bus, watched = MemoryBus(), Watched(detector)
    options = AgentOptions(understanding=UNDERSTANDING)
    agent = Agent(Models(model or AbsentModel()), watched, Registry([]), options, Roster([]))

    def wake(conversation):
        threads.submit(runner.handle, conversation)

    runner = Runner(database, agent, bus, wake, lambda turn: turn.request.role, 8)
    (worker := Presence(database, is_worker=True)).announce()
    exchange = Exchange(Inbox(database, limits), Approvals(database), Uploads(database), bus, wake)
    credentials = Credentials(API_KEY, database)
    parts = GatewayParts(exchange, database, credentials, Broker(None, "test"), "", "")

    async def heartbeat():
        while True:
            await asyncio.sleep(2)
            await asyncio.to_thread(lambda: (runner.renew_leases(), worker.announce()))

    tasks = [asyncio.create_task(bus.listen(exchange.dispatch)), asyncio.create_task(heartbeat())]
    with ThreadPoolExecutor(8) as threads:
        async with FakeProvider() as provider, SPEC.open(_options(provider), parts) as channel:
            (app := web.Application()).add_routes(channel.routes)
            # Not a TestServer, which cancels a handler whose client has gone. The gateway does not.
            await (served := web.AppRunner(app, shutdown_timeout=0.1)).setup()
            await web.TCPSite(served, "127.0.0.1", 0).start()
            url = f"http://127.0.0.1:{served.addresses[0][1]}"
            plain = {"trust_env": False, "verify": False, "timeout": 200}
            try:
                async with httpx2.AsyncClient(base_url=url, headers=bearer(API_KEY), **plain) as c:
                    yield Rig(url, c, provider, database, watched, worker)
            finally:
                await served.cleanup()
                await cancel_all(tasks)


def _options(provider):
    at = {"base_url": provider.url, "api_key": "${KEY}"}
    upstreams = [
        at | {"name": "openai", "base_url": f"{provider.url}/v1"},
        at | {"name": "claude", "api": "anthropic"},
        at | {"name": "trusted", "allow_media": True},
        at | {"name": "hasty", "timeout": 0.2},
        at | {"name": "local", "api_key": "ollama", "headers": {"X-Stage": "production"}},
    ]
    section = ProxySection.model_validate({"upstreams": upstreams}, context={"KEY": UPSTREAM_KEY})
    return ProxyOptions().model_copy(update={"proxy": section})
