import json
import re

import pytest

from adapters.store.watches import Watches
from adapters.toolkits.watches import toolkit
from adapters.toolkits.watches.checking import check_all
from core.identity import Role
from core.messages import ReplyTo
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, Tool
from tests.fakes.model_server import Reply


class Watching:
    """A house with watches, and a rack whose reading the test sets."""

    def __init__(self, house):
        self.house, self.store = house, Watches(house.database)
        self.reading = {"name": "Rack A", "temperature": 31.5, "fans": 4, "status": "ok"}
        self.reads = 0
        self.toolkit = toolkit.build(
            house.database,
            house.act_for,
            private_address=lambda user: ReplyTo("push", {"to": user.id}),
        )
        self.use(self.rack())

    def rack(self, name="rack_status", **policy):
        def run(_context, _arguments):
            self.reads += 1
            if isinstance(self.reading, Exception):
                raise self.reading
            return self.reading

        terms = {"tier": Tier.OPEN, "reach": Reach.LOCAL, "role": Role.MEMBER, "run": run}
        terms["parameters"] = {"type": "object", "properties": {"shelf": {"type": "string"}}}
        return Toolkit(tools=(Tool(name, "Read the server rack's sensors.", **terms | policy),))

    def use(self, *toolkits):
        self.house.use(self.toolkit, *toolkits)

    def set(self, wish, field=None, when=None, call=("rack_status", {}), then=(), **sender):
        """The model calls set_watch, picks the tool, and picks the condition. Gives the reply."""
        chosen = [Reply(json.dumps({"field": field, "tell_when": when}))] if field else []
        masked = re.sub(r"\S+@\S+", "[EMAIL_1]", wish)
        asked = [Reply(calls=[call])] if call else []
        return self.call("set_watch", wish, {"wish": masked}, *asked, *chosen, *then, **sender)

    def call(self, tool, text, arguments, *further, **sender):
        model = self.house.model
        model.script(Reply(calls=[(tool, arguments)]), *further)
        model.respond = lambda body: Reply(json.loads(body["messages"][-1]["content"])["reply"])
        reply = self.house.say(f"{text} ({tool})", **sender).response
        model._scripted.clear()
        return reply

    def check(self, **changed):
        """Checks every watch once, and gives the notices as they were delivered."""
        if changed:
            self.reading = self.reading | changed
        queued = list(check_all(self.store, self.house.act_for))
        self.house.work()
        return [self.house.inbox.run(notice.run.run_id).response for notice in queued]


@pytest.fixture
def watching(house):
    return Watching(house)


@pytest.fixture
def on_each_database(each_house):
    return Watching(each_house)
