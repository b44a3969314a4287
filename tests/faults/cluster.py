"""Two gateways, two workers and their servers, with a model that notes what it is shown."""

import itertools
import random
import re
from contextlib import ExitStack, closing

from adapters.store.database import Database
from adapters.store.keys import unlock
from tests.e2e.deployment import Deployment, parcel_tool
from tests.fakes.model_server import FakeModelServer, Reply
from tests.fakes.service import FakeService
from tests.fakes.telegram import FakeTelegram
from tests.faults.power import recording_flushes
from tests.servers import PostgresServer, RedisServer, eventually, free_port

SECRET = "the-secret-key-of-the-fault-suite"
MODEL_TIMEOUT_SECONDS = 3
STEP = re.compile(r"step (\d+) for team (\d+)")
# The check on answers would refuse a number that nobody gave.
_AS_LETTERS = str.maketrans("0123456789", "bcdfghjklq")


class Model:
    """No two of its answers are alike, so a turn that was committed twice shows."""

    def __init__(self, seed):
        self.trouble, self.troubled, self.crossed = None, 0, 0
        self._serial, self._random = itertools.count(), random.Random(seed)

    def respond(self, body):
        messages = body["messages"]
        question = next(m["content"] for m in reversed(messages) if m["role"] == "user")
        step, team = STEP.search(question).groups()
        self.crossed += any(found[2] != team for found in STEP.finditer(str(messages)))
        if question.startswith("book") and messages[-1]["role"] == "user" and body.get("tools"):
            arguments = {"email": "[EMAIL_1]", "seat": f"step {step} for team {team}"}
            reply = {"calls": [("book_seat", arguments)]}
        else:
            # A question claims nothing, so it needs no grounds.
            take = str(next(self._serial)).translate(_AS_LETTERS)
            reply = {"text": f"Is step {step} for team {team} with [EMAIL_1] take {take}?"}
        reply |= {"delay": self._random.uniform(0.05, 0.3), "chunk": 12}
        if trouble := self.trouble:
            self.troubled += 1
            reply |= {"cut_off": True} if trouble == "cut" else {"pause": MODEL_TIMEOUT_SECONDS + 1}
        return Reply(**reply)


class Cluster(ExitStack):
    def __init__(self, folder, database, telegram_users, seed, launcher=None):
        super().__init__()
        self._folder, self._telegram_users, self._launcher = folder, telegram_users, launcher
        self.model, self.redis = Model(seed), RedisServer()
        self.postgres = PostgresServer() if database == "postgresql" else None
        self.ports = [free_port(), free_port()]
        self.urls = [f"http://127.0.0.1:{port}" for port in self.ports]
        self.processes = {}

    def start(self):
        self.redis.start()
        self.callback(self.redis.kill)
        url = f"sqlite:///{self._folder}/faults.db"
        if self.postgres:
            self.postgres.start()
            self.callback(self.postgres.stop)
            url = self.postgres.new_database()
        self.service, self.workflows, self.telegram, server = map(
            self.enter_context,
            (FakeService(), FakeService(), FakeTelegram(), FakeModelServer(self.model.respond)),
        )
        self.deployment = self.enter_context(Deployment(self._folder, server, self._launcher))
        self._configure(url)
        if not self.postgres:
            self.deployment.settings |= recording_flushes(self._folder)
        for name in itertools.product(("gateway", "worker"), (0, 1)):
            self.spawn(*name)
        for process in self.processes.values():
            process.wait_until_ready()
        self.database = self.enter_context(closing(Database(url)))
        unlock(self.database, [SECRET])

    def _configure(self, database_url):
        self.deployment.settings |= {
            "DATABASE_URL": database_url,
            "REDIS_URL": self.redis.url,
            "SORDINO_SECRET_KEY": SECRET,
            "CALLBACK_ALLOWED_URLS": self.workflows.url,
            "TELEGRAM_BOT_TOKEN": self.telegram.token,
            "TELEGRAM_API_URL": self.telegram.url,
            "TELEGRAM_ALLOWED_USERS": ",".join(map(str, self._telegram_users)),
            "LLM_TIMEOUT_SECONDS": MODEL_TIMEOUT_SECONDS,
            "RATE_LIMIT_PER_MINUTE": 0,
            "MAX_BACKLOG": 0,
        }
        properties = {"email": {"type": "string"}, "seat": {"type": "string"}}
        booking = parcel_tool(
            self.service,
            name="book_seat",
            description="Book a seat.",
            keywords=["book"],
            examples=["book step 3 for team 7, t7@example.com"],
            parameters={"type": "object", "properties": properties},
            tier="restricted",
            pace_seconds=0,
        )
        self.deployment.configure(tools=[booking])

    def spawn(self, kind, number):
        # A data folder each: they share nothing but Redis and the database.
        own = {"SORDINO_HOME": self._folder / f"{kind}{number}", "SORDINO_PORT": self.ports[number]}
        self.processes[kind, number] = self.deployment.spawn(kind, **own)

    def wait_for(self, kind):
        """Until both of this kind are up."""
        for number in (0, 1):
            process = self.processes[kind, number]
            eventually(lambda p=process: "is ready" in p.output or p.popen.poll() is not None, 240)
            if process.popen.poll() is not None:
                # It was started while the database was down, as a restart policy would find too.
                assert "database cannot be opened" in process.output, process.output
                self.spawn(kind, number)
                self.processes[kind, number].wait_until_ready()
