"""The real agent and model adapter, talking to a scripted server."""

import copy
import io
import json

import pytest

from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from bot.wiring.judges import open_judges
from core.agent import Agent
from core.identity import Role
from core.messages import Request
from core.routing.registry import Registry
from core.routing.specialists import Roster
from core.toolkit import Toolkit
from core.tools.context import Profile
from core.tools.declaration import Reach, Tier, Tool
from core.turn.scope import AgentOptions, Models
from core.turn.state import Pending, Progress, Turn
from tests.understanding import CACHE, UNDERSTANDING


class Chat:
    """One conversation, kept in memory."""

    def __init__(self, server, detector, cache):
        self.model, self.detector, self._cache = server, detector, cache
        self.tools, self.calls, self.frames, self.saved = [], [], [], []
        self.options, self.window = {"understanding": UNDERSTANDING}, None
        self.options["judges"] = open_judges(CACHE)
        self.size = None
        self.audited, self.overrides, self.pace_wait, self.cleared_at = [], {}, 0, 0
        self.rules, self.specialists, self.pins, self.other_models = [], [], [], {}
        self.toolkit, self.person, self.remembered, self.files = Toolkit(), "", Profile(), {}
        self._history, self._vault, self._offered = [], [], ()

    def add_tool(self, name="lookup", result=lambda arguments: "found", properties=None, **fields):
        def run(_context, arguments):
            self.calls.append(arguments)
            return result(arguments)

        defaults = {"tier": Tier.OPEN, "reach": Reach.LOCAL, "role": Role.MEMBER}
        description = fields.pop("description", "Finds orders.")
        schema = {"type": "object", "properties": properties or {"q": {"type": "string"}}}
        self.tools.append(Tool(name, description, schema, run, **defaults | fields))

    def save(self, progress, vault):
        self.saved.append(copy.deepcopy(progress))

    def audit(self, tool, arguments, outcome, reason=""):
        self.audited.append([tool, arguments, outcome, reason])
        return len(self.audited) - 1

    def amend(self, row, outcome):
        self.audited[row][2] = outcome

    def reserve(self, tool, pace, longest_wait):
        return self.pace_wait

    def profile(self):
        return self.remembered

    def open_upload(self, upload):
        return io.BytesIO(self.files[upload.id])

    def decide(self, verdict, by_operator=True, **request):
        """Resume the last turn as the store would after a decision."""
        progress = Progress.from_json(self.last.progress.as_json())
        progress.pending = Pending(progress.pending.approval, verdict, by_operator)
        return self.say(self._text, progress, **request)

    def open(self, server):
        options = ModelOptions(
            cache=self._cache,
            base_url=f"{server.url}/v1",
            context_window=self.window,
            size=self.size,
        )
        return open_model(options).model

    def say(self, text, progress=None, **request):
        self._text = text
        models = Models(self.open(self.model), **self.other_models)
        registry = Registry([*self.tools, *self.toolkit.tools], self.overrides, rules=self.rules)
        roster = Roster(self.specialists, self.pins)
        options = AgentOptions(**self.options)
        agent = Agent(models, self.detector, registry, options, roster, self.toolkit)
        turn = Turn(
            run_id="run",
            request=Request(**{"role": Role.MEMBER, "text": text} | request),
            history=tuple(self._history),
            last_offered=self._offered,
            vault=tuple(self._vault),
            cleared_at=self.cleared_at,
            progress=progress or Progress(),
            person=self.person,
        )
        result = self.last = agent.take_turn(turn, self, self.frames.append)
        self._vault += result.vault.added
        if result.progress and result.run.status == "done":
            self._offered = result.progress.offered
            self._history.append(tuple(result.progress.messages))
        assert self.model.violations == []
        return result.run

    @property
    def sent(self):
        return json.dumps(self.model.requests, ensure_ascii=False)

    @property
    def last_messages(self):
        return self.model.requests[-1]["messages"]


@pytest.fixture
def chat(model, rules, tmp_path):
    return Chat(model, rules, tmp_path)
