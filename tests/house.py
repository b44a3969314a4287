"""The real store, runner and agent in the test's own thread, before a scripted model server."""

import asyncio
import json

from sqlalchemy import MetaData, select

from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.queue.events import MemoryBus
from adapters.store import tables
from adapters.store.approvals import Approvals
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.persons import person_for
from adapters.store.turns import HAS_OPEN_RUNS
from adapters.store.uploads import Uploads
from bot.wiring.judges import open_judges
from bot.wiring.specs import SPECIALISTS
from core.agent import Agent
from core.approvals import Decider, Verdict
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.runs import Run
from core.toolkit import Toolkit
from core.turn.scope import AgentOptions, Models
from tests.databases import opened
from tests.understanding import CACHE, PERSON_REQUESTS, UNDERSTANDING
from workers.runner import Runner


class House:
    def __init__(self, url, model, detector, folder):
        self.database = opened(url)
        self.model, self.detector, self.inbox = model, detector, Inbox(self.database)
        options = ModelOptions(cache=folder, base_url=f"{model.url}/v1")
        self.models = Models(open_model(options).model)
        self.present_role = lambda turn: turn.request.role
        self.use()

    def use(self, *toolkits, **options):
        options.setdefault("understanding", UNDERSTANDING)
        options.setdefault("person_requests", PERSON_REQUESTS)
        options.setdefault("judges", open_judges(CACHE))
        toolkit = Toolkit.joined(toolkits)
        parts = (Registry(toolkit.tools), AgentOptions(**options), Roster(SPECIALISTS), toolkit)
        agent = Agent(self.models, self.detector, *parts)
        self.runner = Runner(
            self.database, agent, MemoryBus(), lambda _: None, lambda turn: self.present_role(turn)
        )

    def act_for(self, message, person):
        return self.runner.act_for(message, person)

    def person(self, user="ana"):
        with self.database.write() as connection:
            return person_for(self.database, connection, Identity("api", user))

    def upload(self, name, content, **fields):
        async def pieces():
            yield content

        return asyncio.run(Uploads(self.database).store(pieces(), name, **fields))

    def send(self, text="", user="ana", session="default", role=Role.MEMBER, **request):
        """Stores the message and leaves it waiting. Returns its run's id."""
        message = Request(role=role, text=text, **request)
        inbound = Inbound(Identity("api", user), session, message, ReplyTo("push", {"to": user}))
        return self.inbox.accept(inbound, new_id()).run.run_id

    def work(self):
        """Answer all that waits."""
        while True:
            with self.database.read() as connection:
                waiting = connection.scalar(select(tables.conversations.c.id).where(HAS_OPEN_RUNS))
            if waiting is None:
                break
            self.runner.handle(waiting)
        assert self.model.violations == []

    def say(self, text="", **fields):
        run_id = self.send(text, **fields)
        self.work()
        return self.inbox.run(run_id)

    def decide(self, run, verdict=Verdict.APPROVED):
        operator = Decider(
            Identity("api", "operator"), Role.OPERATOR, "http", speaks_for_namespace=True
        )
        Approvals(self.database).decide(run.approval.id, operator, verdict)
        self.work()
        return self.inbox.run(run.run_id)

    def outbox(self):
        """Each waiting reply's channel, address and run, the oldest first."""
        with self.database.read() as connection:
            rows = connection.execute(select(tables.outbox).order_by(tables.outbox.c.id))
            return [(row.channel, row.address, Run.model_validate(row.reply)) for row in rows]

    @property
    def sent(self):
        """All that the model was sent."""
        return json.dumps(self.model.requests, ensure_ascii=False)

    def stored(self):
        """Every table as someone without the keys would read it."""
        with self.database.read() as connection:
            (found := MetaData()).reflect(connection)
            rows = (connection.execute(select(table)).all() for table in found.tables.values())
            return str([[tuple(row) for row in some] for some in rows])

    def decrypted(self):
        with self.database.read() as connection:
            rows = (connection.execute(select(t)).all() for t in tables.metadata.sorted_tables)
            return str([[tuple(row) for row in some] for some in rows])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.database.close()
