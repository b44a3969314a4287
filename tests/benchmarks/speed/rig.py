"""A gateway, a worker and Redis before an instant model, and the means to measure them."""

import asyncio
import contextlib
import io
import itertools
import json
import tempfile
import time
from pathlib import Path

import aiohttp
import psutil

from tests.e2e.deployment import API_KEY, Deployment, bearer, parcel_tool
from tests.fakes.model_server import FakeModelServer, Reply
from tests.fakes.service import FakeService
from tests.servers import PostgresServer, RedisServer

SECRET = "the-secret-key-of-the-benchmark"
QUESTION = "Where is the parcel of {}?"
RESULT = {"status": "in transit", "eta": "Friday"}
ANSWER = "The parcel is in transit and should arrive on Friday."
_serial = itertools.count()


def one_tool_turn(body):
    last = body["messages"][-1]
    arguments = {"email": last["content"].split()[-1].rstrip("?")}
    if not body.get("stream"):
        return _whole(last["role"] == "tool", arguments)
    if last["role"] == "tool":
        return Reply(ANSWER, chunk=5)
    return Reply(calls=[("parcel_status", arguments)])


def _whole(is_answer, arguments):
    """For the peer, which does not stream and is the cheaper for it."""
    function = {"name": "parcel_status", "arguments": json.dumps(arguments)}
    call = {"content": None, "tool_calls": [{"id": "c1", "type": "function", "function": function}]}
    message = {"role": "assistant"} | ({"content": ANSWER} if is_answer else call)
    choice = {"index": 0, "message": message, "finish_reason": "stop"}
    return Reply(body={"id": "1", "model": "fake-model", "created": 0, "choices": [choice]})


class Rig(contextlib.ExitStack):
    def __init__(self, database, **settings):
        super().__init__()
        self._database, self._settings = database, settings

    def __enter__(self):
        try:
            return self._start()
        except BaseException:
            self.close()  # Or Redis would outlive a start that failed.
            raise

    def _start(self):
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="sordino-speed-")))
        self.redis, self.postgres = RedisServer(), None
        self.redis.start()
        self.callback(self.redis.kill)
        self.database_url = f"sqlite:///{folder}/speed.db"
        if self._database == "postgresql":
            self.postgres = PostgresServer()
            self.postgres.start()
            self.callback(self.postgres.stop)
            self.database_url = self.postgres.new_database()
        self.model = self.enter_context(FakeModelServer(one_tool_turn))
        self.service = self.enter_context(FakeService())
        self.service.respond = lambda _request: (200, RESULT)
        self.sordino = Deployment(folder, self.model)
        self.callback(self._stop)
        self.sordino.configure(tools=[parcel_tool(self.service)])
        self.sordino.settings |= self._settings | {
            "REDIS_URL": self.redis.url,
            "DATABASE_URL": self.database_url,
            "SORDINO_SECRET_KEY": SECRET,
            "RATE_LIMIT_PER_MINUTE": 1_000_000,
        }
        started = self.sordino.start("gateway", "worker")
        self.gateway, self.worker = (psutil.Process(process.popen.pid) for process in started)
        return self

    def _stop(self):
        with contextlib.redirect_stdout(io.StringIO()):
            self.sordino.__exit__()

    def cpu(self):
        """Seconds so far, by part."""
        parts = {"gateway": [self.gateway.pid], "worker": [self.worker.pid]}
        parts["Redis"] = [self.redis.process.pid]
        if self.postgres:
            parts["PostgreSQL"] = self.postgres.pids()
        return {name: sum(map(_cpu_of, pids)) for name, pids in parts.items()}

    def client(self):
        connector = aiohttp.TCPConnector(limit=0)
        return aiohttp.ClientSession(self.sordino.url, headers=bearer(API_KEY), connector=connector)

    async def turn(self, client, user=None):
        """Its seconds. Without a user, it is a new one's first."""
        user = user or f"u{next(_serial)}"
        body = {"text": QUESTION.format(f"{user}@example.com"), "user_id": user}
        began = time.perf_counter()
        async with client.post("/v1/chat", json=body) as response:
            run = await response.json()
        assert run.get("response") == ANSWER, run
        for seen in (self.model.requests, self.model.request_headers, self.service.received):
            del seen[:-2]
        return time.perf_counter() - began

    def cost(self, turns, users=(None,)):
        """Milliseconds of CPU for one turn, by part, with one turn at a time."""

        async def take(count):
            async with self.client() as client:
                for user in itertools.islice(itertools.cycle(users), count):
                    await self.turn(client, user)

        asyncio.run(take(max(turns // 10, 3 * len(users))))
        before = self.cpu()
        asyncio.run(take(turns))
        assert self.service.received[-1].json["email"].endswith("@example.com")
        return {part: (spent - before[part]) * 1000 / turns for part, spent in self.cpu().items()}


def _cpu_of(pid):
    # With that of children which have ended, as PostgreSQL's helpers do.
    with contextlib.suppress(psutil.NoSuchProcess):
        return sum(psutil.Process(pid).cpu_times()[:4])
    return 0
