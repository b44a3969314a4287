"""A saved sordino.yaml, taken up by a worker in the test's own process."""

import json
import os
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

from adapters.store.approvals import Approvals
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from bot.config import watching
from bot.wiring import reloading
from bot.wiring.backends import open_backends
from bot.wiring.configuration import load_config, load_settings
from bot.wiring.reloading import Reloader
from bot.wiring.worker import ConfiguredWorker
from core.approvals import Decider, Verdict
from core.identity import SITE, Identity, Role
from core.messages import Inbound, Request
from core.routing.specialists import WIDGET
from tests.e2e.deployment import parcel_tool, refund_tool
from tests.fakes import mcp_server
from tests.fakes.model_server import Reply
from tests.servers import eventually

FILE, WHITELIST = Path("sordino.yaml"), Path("whitelist.yaml")
OPERATOR = Identity("api", "operator")
PARCEL = Reply(calls=[("parcel_status", {"email": "x"})])
REFUND = Reply(calls=[("refund", {"email": "x"})])


def titled(title):
    return json.dumps({"widget": {"title": title}})


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, model):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(watching, "SETTLE_SECONDS", 0)
    settings = {
        "SORDINO_HOME": tmp_path / "home",
        "LLM_PROVIDER": "openai",
        "LLM_BASE_URL": f"{model.url}/v1",
        "PII_NAMES": "rules",
        "DOCKER_HOST": f"unix://{tmp_path}/none.sock",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))


class Watching:
    def __init__(self):
        self.settings = load_settings()
        self.config = load_config(self.settings)
        self.reloader = Reloader(self.settings, self.config)
        self.reloader.users.append(lambda config: setattr(self, "config", config))

    def title(self):
        self.reloader.look()
        return self.config.widget.title

    @property
    def refusal(self):
        return self.reloader.fingerprint().refusal


class Running(Watching):
    def __init__(self, exits, **sections):
        FILE.write_text(json.dumps(sections))
        super().__init__()
        backends = open_backends(self.settings)
        self.database = exits.enter_context(closing(backends.database))
        self.worker = ConfiguredWorker(
            self.settings, self.config, backends, self.reloader.fingerprint, exits
        )
        self.runner, self.chores = self.worker._runner, self.worker.worker.chores
        exits.callback(self.chores.use, ())
        self.reloader.users.insert(0, self.worker.use)

    def save(self, **sections):
        FILE.write_text(json.dumps(sections))
        self.reloader.look()

    def say(self, text="", role=Role.OPERATOR, sender=OPERATOR, **request):
        message = Inbound(sender, new_id(), Request(role=role, text=text, **request))
        self.last = Inbox(self.database).accept(message, new_id())
        return self._answer()

    def approve(self, waiting):
        decider = Decider(OPERATOR, Role.OPERATOR, "http")
        Approvals(self.database).decide(waiting.approval.id, decider, Verdict.APPROVED)
        return self._answer()

    def _answer(self):
        self.runner.handle(self.last.conversation_id)
        return Inbox(self.database).run(self.last.run.run_id)

    def call(self, tool):
        return self.say(job="call_tool", data={"name": tool, "arguments": {}}).output


@pytest.fixture
def start():
    with ExitStack() as exits:
        yield lambda **sections: Running(exits, **sections)


def test_every_way_of_saving_is_noticed():
    running = Watching()
    FILE.write_text(titled("appeared"))
    assert running.title() == "appeared"

    Path("new").write_text(titled("renamed"))
    Path("new").replace(FILE)
    assert running.title() == "renamed"

    before = FILE.stat()
    FILE.write_text(titled("as long"))
    os.utime(FILE, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert running.title() == "as long"

    # As Kubernetes mounts a ConfigMap: a link through a link to a folder.
    FILE.unlink()
    FILE.symlink_to("data/sordino.yaml")
    for version in ("one", "two"):
        Path(version).mkdir()
        Path(version, FILE).write_text(titled(version))
        Path("next").symlink_to(version)
        Path("next").replace("data")
        assert running.title() == version


def test_half_a_file_is_not_read(monkeypatch):
    FILE.write_text(titled("old"))
    running = Watching()
    monkeypatch.setattr(watching, "SETTLE_SECONDS", 3600)

    FILE.write_text("tools: []\n")

    assert (running.title(), running.title(), running.refusal) == ("old", "old", "")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda: FILE.write_text("widget:\n\ttitle: x"), "line 2"),
        (lambda: FILE.write_text("widget: {titel: x}"), "Write title"),
        (lambda: FILE.write_text(""), "gone or empty"),
        (lambda: FILE.write_text("\r\n", "utf-8-sig"), "gone or empty"),
        (FILE.unlink, "gone or empty"),
    ],
)
def test_a_broken_file_leaves_the_old_one_in_force(damage, cause):
    FILE.write_text(titled("old"))
    running = Watching()

    damage()
    assert running.title() == "old"
    assert cause in running.refusal

    FILE.write_text(titled("new"))
    assert (running.title(), running.refusal) == ("new", "")


def test_a_variable_may_be_added_to_the_env_file_but_a_setting_waits(service):
    running = Watching()
    FILE.write_text(json.dumps({"tools": [parcel_tool(service, headers={"X-Key": "${NEW}"})]}))
    running.reloader.look()
    assert "NEW is not set" in running.refusal

    Path(".env").write_text("NEW=the-new-key\nHISTORY_TURNS=9")
    running.reloader.look()

    assert running.config.tools[0].headers == {"X-Key": "the-new-key"}
    present = reloading.fingerprint(load_settings())
    assert present.differences([running.reloader.fingerprint()]) == ["HISTORY_TURNS"]


def test_a_turn_in_flight_keeps_its_tools_unless_they_are_withdrawn(start, model, service):
    old = parcel_tool(service)
    running = start(tools=[old])

    def ask_while_saving(*tools):
        def respond(request):
            if request["messages"][-1]["role"] == "tool":
                return Reply("That is all.")
            running.save(tools=tools)
            return PARCEL

        running.save(tools=[old])
        model.respond = respond
        service.received.clear()
        run = running.say("Call parcel_status", role=Role.MEMBER)
        return [request.path for request in service.received], run.notices

    assert ask_while_saving(old | {"url": f"{service.url}/new"}) == (["/parcel"], [])
    refused = ([], ["parcel_status was not run: it is no longer permitted."])
    assert ask_while_saving() == refused
    for stricter in (
        {"tier": "blocked"},
        {"tier": "critical"},
        {"role": "operator"},
        {"reach": "external"},
    ):
        assert ask_while_saving(old | stricter) == refused

    for stricter in ({"tier": "blocked"}, {"bind": {"email": "user.email"}}):
        model.script(REFUND, Reply("Sorry."))
        running.save(tools=[refund_tool(service)])
        waiting = running.say("Please refund x", claims={"user.email": "ann@example.com"})
        running.save(tools=[refund_tool(service) | stricter])

        assert "no longer permitted" in running.approve(waiting).notices[0]
        assert service.received == []


def test_renaming_an_agent_fails_no_turn(start, model, service):
    def with_agent(name, tools=("refund", "parcel_status")):
        agent = {"name": name, "description": "The shop.", "tools": tools}
        declared = [refund_tool(service), parcel_tool(service)]
        return {"tools": declared, "agents": [agent], "widget": {"agent": name}}

    def outcome(asker, after):
        running.save(**with_agent("shop"))
        model.script(REFUND, Reply("That is all."))
        waiting = running.say("Please refund x", agent="shop", **asker)
        running.save(**after)
        return running.approve(waiting).metadata.actions[0].outcome

    def rename_then_call(request):
        running.save(**with_agent("third"))
        return Reply("That is all.") if request["messages"][-1]["role"] == "tool" else PARCEL

    running = start()
    customer = {"role": Role.MEMBER, "sender": Identity(SITE, "ann"), "via": WIDGET}
    assert outcome(customer, with_agent("store", ["parcel_status"])) == "error"
    assert outcome(customer, with_agent("store")) == "ok"
    assert outcome({"instructions": "Be brief."}, with_agent("store")) == "ok"

    # It was queued under the first name, and its call comes under the third.
    model.respond = rename_then_call
    running.say("Call parcel_status", agent="shop", **customer)
    assert [request.path for request in service.received] == ["/refund", "/refund", "/parcel"]
    assert running.say("hello", agent="shop").error.code == "unknown_agent"


def test_a_gateway_refuses_what_its_workers_refuse_and_no_longer(monkeypatch):
    def announce(refusal):
        present = reloading.fingerprint(running.settings).model_copy(update={"refusal": refusal})
        monkeypatch.setattr(reloading, "running_fingerprints", lambda *_, **__: [present])

    monkeypatch.setattr(reloading, "FOLLOW_SECONDS", 0)
    running = Watching()
    running.reloader.follows = object()
    FILE.write_text(titled("new"))

    announce("A fault of the file before.")
    assert running.title() == "Sordino"
    announce("")
    assert (running.title(), running.refusal) == ("new", "")


def test_an_operation_gets_stricter_at_once_even_during_an_outage(start, service):
    def api(file="openapi.json", **terms):
        source = {"name": "shop", "openapi": f"{service.url}/{file}", "operations": ["orders"]}
        return [source | {"overrides": {"orders": terms}}]

    description = {"openapi": "3.1.0", "paths": {"/orders": {"get": {"operationId": "orders"}}}}
    service.respond = lambda _: (200, description)
    running = start(apis=api())
    assert not running.call("orders")["is_error"]

    running.save(apis=api(tier="critical"))
    assert running.say(job="call_tool", data={"name": "orders", "arguments": {}}).approval

    service.respond = lambda _: (503, b"")
    running.save(apis=api("misspelt.json"))
    assert "HTTP 503" in running.refusal
    running.save(apis=api(tier="blocked"))
    assert "No such tool" in running.call("orders")["result"]["error"]


def test_a_server_is_kept_until_its_entry_changes_and_its_last_turn_ends(
    start, model, service, monkeypatch
):
    command = [sys.executable, "-P", mcp_server.__file__]
    terms = {"tier": "open", "reach": "local"}
    WHITELIST.write_text(
        json.dumps({"servers": [{"name": "a", "command": command, "tools": ["whoami"], **terms}]})
    )
    monkeypatch.setenv("MCP_WHITELIST_FILE", str(WHITELIST))
    running = start()
    pid = running.call("whoami")["result"]["pid"]
    before = running.runner._agent

    running.save(tools=[parcel_tool(service)], privacy={"deny": ["Bluebird"]})

    after = running.runner._agent
    assert running.call("whoami")["result"]["pid"] == pid
    assert running.say(job="mask", data="Bluebird").output == "[ID_1]"
    assert after._models.main is before._models.main
    assert after._toolkit.chores == before._toolkit.chores

    def remove_it(_request):
        WHITELIST.write_text("servers: []")
        running.reloader.look()
        (retiring,) = (thread for thread in threading.enumerate() if thread.name == "retiring")
        retiring.join(0.5)
        return Reply(f"Alive: {retiring.is_alive() and psutil.pid_exists(pid)}")

    model.respond = remove_it
    assert running.say("hello").response == "Alive: True"
    eventually(lambda: not psutil.pid_exists(pid))


def test_a_folder_is_read_at_once_and_closed_at_once(start):
    Path("help").mkdir()
    Path("help/returns.md").write_text("Send the plant back within 30 days.")
    running = start()

    def is_listed_for(role):
        return "returns.md" in running.say("/vault", role=role).response

    running.save(folders={"documents": [{"path": "help", "audience": "members"}]})
    eventually(lambda: is_listed_for(Role.MEMBER))
    running.save(folders={"documents": ["help"]})

    assert not is_listed_for(Role.MEMBER)
    eventually(lambda: is_listed_for(Role.OPERATOR))


def test_a_description_is_watched_too_and_must_be_usable(start, service):
    def describe(path):
        paths = {path: {"get": {"operationId": "orders"}}}
        Path("api.json").write_text(json.dumps({"openapi": "3.1.0", "paths": paths}))
        running.reloader.look()

    api = {"name": "shop", "openapi": "api.json", "base_url": service.url, "operations": ["orders"]}
    running = start()
    running.save(apis=[api], widget={"title": "new"})
    assert running.title() == "Sordino"
    assert "apis > shop: The description cannot be used: there is no such file" in running.refusal

    for path in ("/v1/orders", "/v2/orders"):
        describe(path)
        running.call("orders")

    assert [request.path for request in service.received] == ["/v1/orders", "/v2/orders"]
    assert running.title() == "new"
