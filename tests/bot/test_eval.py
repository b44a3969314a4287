"""`sordino eval`, in process, before a scripted model server."""

import json
import os
import re
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select
from structlog.testing import capture_logs

from adapters.library.index import Library
from adapters.library.sites import Site
from adapters.store.database import new_id
from adapters.store.inbox import Inbox
from adapters.store.schema import whole_schema
from adapters.toolkits.documents.site.refresh import Refresh
from bot.cli import documents
from bot.cli.evaluate import evaluate
from bot.cli.evaluation.cases import load_cases
from bot.cli.evaluation.matching import fits, says
from bot.wiring.backends import open_database
from bot.wiring.configuration import checked_settings
from core.errors import SetupError
from core.identity import Audience, Identity, Role
from core.messages import Inbound, Request
from tests.fakes.model_server import Reply

REFUND = Reply(calls=[("refund", {"order": "7301"})])


class Owner:
    def __init__(self, folder, model, service, capsys):
        self.folder, self._capsys = folder, capsys
        parameters = {"type": "object", "properties": {"order": {"type": "string"}}}
        refund = {"name": "refund", "description": "Refund an order.", "parameters": parameters}
        self.config = {
            "tools": [refund | {"url": service.url, "reach": "local", "role": "member"}],
            "agents": [{"name": "shop", "description": "The shop.", "tools": ["refund"]}],
            "rules": [{"match": "opening hours", "reply": "From 9 to 17."}],
        }
        self.variables = {
            **{name: value for name, value in os.environ.items() if name == "SORDINO_CACHE"},
            "SORDINO_HOME": str(folder / "home"),
            "SORDINO_TIMEZONE": "UTC",
            "LLM_PROVIDER": "openai",
            "LLM_BASE_URL": f"{model.url}/v1",
            "PII_NAMES": "rules",
            "DOCKER_HOST": f"unix://{folder}/none.sock",
        }

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content))
        return path

    @property
    def settings(self):
        config = self.write("sordino.yaml", self.config)
        return checked_settings(self.variables | {"SORDINO_CONFIG": str(config)})

    def evaluate(self, *cases, **options):
        """The JSON report, with the readable one under "text"."""
        files = [self.write("cases.yaml", {"cases": cases})] if cases else []
        self._capsys.readouterr()
        with capture_logs():
            passed = evaluate(self.settings, files, as_json=True, **options)
        printed = self._capsys.readouterr()
        return json.loads(printed.out) | {"passed": passed, "text": printed.err}

    def stored(self):
        with closing(open_database(self.settings)) as database, database.read() as connection:
            return [connection.execute(select(t)).all() for t in whole_schema().sorted_tables]


@pytest.fixture
def owner(tmp_path, model, service, capsys):
    return Owner(tmp_path, model, service, capsys)


def refunding(**turn):
    return {"agent": "shop", "turns": [{"say": "Refund my order 7301", **turn}]}


def turns_of(report):
    return [turn for case in report["cases"] for turn in case["turns"]]


@pytest.mark.parametrize(
    ("answer", "expected", "is_said"),
    [
        ("It costs **4,90 €**.", "4.9", True),
        ("It costs 14.90.", "4.90", False),
        ("It costs 4.95.", "4", False),
        ("1.340,00 Euro", "1340", True),
        ("1\N{NARROW NO-BREAK SPACE}340 euros", "1340", True),
        ("1 340 euros", "340", False),
        ("at 12:00", "2:00", False),
        ("At 2:00.", "at 2:00", True),
        ("I DON\N{RIGHT SINGLE QUOTATION MARK}T know", "don't", True),
        ("**Yes**, we do", r"/^yes\b/", True),
        ("Yesterday", r"/^yes\b/", False),
    ],
)
def test_what_an_answer_says(answer, expected, is_said):
    assert says(answer, expected) is is_said


def test_data_fits_in_any_order_but_not_with_more_items():
    assert fits({"who": ["Bo", "ANN"], "age": 3.0, "more": 1}, {"who": ["ann", "/^b/"], "age": 3})
    assert not fits(["Ann", "Bo"], ["Ann"])
    assert not fits({"phone": "None"}, {"phone": None})


@pytest.mark.slow
@pytest.mark.models
def test_a_decision_goes_through_the_guard_and_no_tool_runs(owner, model, service):
    model.respond = lambda body: (
        Reply("Fine.") if body["messages"][-1]["role"] == "tool" else REFUND
    )
    approved = {"decision": "approve", "tool": "refund", "arguments": {"order": 7301}}
    report = owner.evaluate(
        refunding(**approved, results={"refund": {"paid": 5}}, actions={"refund": "ok"}),
        refunding(**approved, errors={"refund": "Too late."}, actions={"refund": "error"}),
        refunding(**approved, timeouts=["refund"], actions={"refund": "unknown"}),
        refunding(decision="deny", actions=[{"name": "refund", "outcome": "denied"}]),
        refunding(decision="expire", actions={"refund": "expired"}),
        refunding(**approved),
        refunding(),
    )

    *right, unstated, unasked = turns_of(report)
    assert [turn["faults"] for turn in right] == [[]] * 5
    assert (unstated["verdict"], unasked["verdict"]) == ("failed", "wrong")
    assert "It called refund. If that is right, add it under `results`." in report["text"]
    assert "asked for approval of refund" in unasked["faults"][0]
    assert (report["passed"], report["summary"]["right"], service.received) == (False, 5, [])


@pytest.mark.models
def test_an_answer_in_another_language_is_wrong(owner):
    owner.config["rules"] = [
        {"match": "geöffnet", "reply": "Wir haben von 9 bis 17 Uhr geöffnet."},
        {"match": "porto", "reply": "Postage within Germany is 4.90 euros."},
        {"match": "hauptstadt", "reply": "Canberra."},
    ]
    turns = [{"say": "geöffnet"}, {"say": "porto"}, {"say": "hauptstadt"}]

    report = owner.evaluate({"language": "de", "turns": [*turns, turns[1] | {"language": "en"}]})

    faults = [turn["faults"] for turn in turns_of(report)]
    assert faults == [[], ["Expected the language de; it was en."], [], []]


def test_reminders_really_run_and_each_case_is_a_new_person(owner):
    setting = {"say": "remind me tomorrow at 4pm to feed the cat"}
    report = owner.evaluate(
        {"turns": [setting, {"say": "/reminders", "contains": ["feed the cat"]}]},
        {"turns": [{"say": "/reminders", "never": ["feed the cat"]}]},
    )

    assert report["passed"], report["text"]
    assert not (owner.folder / "home").exists()


@pytest.mark.slow
@pytest.mark.models
def test_documents_are_seen_and_the_live_data_stays_as_it_is(owner, empty_database_url):
    owner.variables["DATABASE_URL"] = empty_database_url
    added = owner.write("added/returns.md", "Sealed packets can be returned within 30 days.")
    folder = owner.write("faq/shipping.md", "Postage to Austria costs 9.90 euros.").parent
    owner.write("lease.txt", "The monthly rent of the flat is 1,340 euros.")
    documents.add(owner.settings, [str(added)], Audience.GUESTS)
    owner.config["folders"] = {"documents": [{"path": str(folder), "audience": "guests"}]}
    before = owner.stored()

    listed = {"say": "/vault", "contains": ["lease.txt"]}
    asked = [
        {"say": "Can sealed packets be returned?", "sources": ["returns.md"]},
        {"say": "What does postage to Austria cost?", "sources": ["shipping.md"]},
    ]
    report = owner.evaluate(
        *({"turns": [turn]} for turn in asked), {"files": ["lease.txt"], "turns": [listed]}
    )

    assert report["passed"], report["text"]
    assert owner.stored() == before


@pytest.mark.models
def test_failures_are_explained_and_can_be_tried_again(owner):
    cases = [
        {"name": "hours", "turns": [{"say": "opening hours", "contains": [[8, 9]]}]},
        {
            "name": "guest",
            "role": "guest",
            "turns": [{"say": "opening hours", "never": [17], "tool": "refund", "sources": "a.md"}],
        },
    ]
    report = owner.evaluate(*cases)
    again = owner.evaluate(*cases, failed=owner.write("report.json", report))

    for line in ("From 9 to 17.", 'never say "17"', "refund was not offered", "No passage"):
        assert line in report["text"]
    assert report["text"].endswith("1 of 2 right (50%)\n")
    assert [case["name"] for case in again["cases"]] == ["guest"]
    assert owner.evaluate(*cases, only=["HOUR"])["passed"]


@pytest.mark.models
def test_prompts_are_shown_masked(owner):
    case = {"turns": [{"say": "Write a greeting for ann@example.com"}]}

    (turn,) = turns_of(owner.evaluate(case, show_prompts=True))

    assert "[EMAIL_1]" in turn["exchanges"][0]["reply"]
    assert "ann@example.com" not in str(turn["exchanges"])
    assert 0 < turn["first_word_seconds"] <= turn["seconds"]


@pytest.mark.models
def test_recent_questions_compare_two_configurations(owner):
    with closing(open_database(owner.settings)) as database:
        for text in ("hello", "opening hours", "/help"):
            request = Request(role=Role.MEMBER, text=text)
            Inbox(database).accept(Inbound(Identity("api", "ann"), "default", request), new_id())
    before = owner.stored()
    other = owner.write("new.yaml", {"rules": [{"match": "opening hours", "reply": "All day."}]})

    report = owner.evaluate(recent=1, config=other)

    assert [turn["answer"] for turn in turns_of(report)] == ["From 9 to 17.", "All day."]
    assert list(report["configurations"]) == ["live", str(other)]
    assert (report["passed"], report["summary"]["unjudged"]) == (True, 2)
    assert "after  All day." in report["text"]
    assert owner.stored() == before


@pytest.mark.models
def test_a_draft_gets_the_widgets_questions_and_neither_calls_an_api_nor_reads_a_site_again(
    owner, model, service
):
    service.respond = lambda _: (
        200,
        b"<title>Shop</title><p>Ferns.",
        {"Content-Type": "text/html"},
    )
    site = {"sites": [service.url]}
    owner.config |= site | {"widget": {"agent": "shop"}}
    with closing(open_database(owner.settings)) as database:
        library = Library(database, owner.settings.sordino_cache)
        library.use_sites([Site(url=service.url)])
        Refresh(library).keep_up()
        request = Request(role=Role.MEMBER, text="refund my order 7301", via="widget", agent="shop")
        Inbox(database).accept(Inbound(Identity("site", "7"), "default", request), new_id())
    service.received.clear()
    refund = {"operationId": "refund", "parameters": [{"name": "order", "in": "query"}]}
    described = owner.write("api.json", {"openapi": "3.1.0", "paths": {"/": {"post": refund}}})
    api = {
        "name": "api",
        "openapi": str(described),
        "base_url": service.url,
        "operations": "refund",
    }
    draft = site | {
        "apis": [api | {"defaults": {"tier": "open", "role": "member", "keywords": ["refund"]}}],
        "agents": [{"name": "renamed", "description": "The shop.", "groups": ["api"]}],
        "widget": {"agent": "renamed"},
    }
    model.respond = lambda request: REFUND if request.get("tools") else Reply("No.")

    report = owner.evaluate(recent=1, config=owner.write("draft.yaml", draft))

    assert turns_of(report)[1]["calls"] == [{"name": "refund", "arguments": {"order": "7301"}}]
    assert service.received == []


@pytest.mark.parametrize(
    ("case", "error"),
    [
        ("{turns: [{say: hi, contain: [a]}]}", "contain: no such key. Write contains"),
        ("{turns: [{contains: [a]}]}", "give it `say`"),
        ("{turns: [{say: hi, never: ['/(/']}]}", "is no regular expression"),
        ("{turns: [{say: hi, output: 1}]}", "needs an `output_schema`"),
        ("{files: [gone.md], turns: [{say: hi}]}", "hi: there is no file"),
        ("{request: hi}", "tool: this is required"),
    ],
)
def test_a_bad_file_is_named_with_its_fix(tmp_path, case, error):
    (path := tmp_path / "cases.yaml").write_text(f"cases:\n  - {case}")

    with pytest.raises(SetupError, match=error):
        load_cases(path)


@pytest.mark.models
def test_a_misspelt_name_is_found_before_any_turn(owner, model):
    with pytest.raises(SetupError, match=r"there is no tool refnd\. Write refund"):
        owner.evaluate(refunding(results={"refnd": {}}))
    with pytest.raises(SetupError, match=r"there is no agent shp\. Use shop"):
        owner.evaluate(refunding() | {"agent": "shp", "role": "guest"})

    assert model.requests == []


@pytest.mark.models
def test_a_comparison_may_name_a_tool_that_is_new(owner, model):
    other = owner.write("new.yaml", owner.config)
    owner.config = {"agents": [{"name": "shop", "description": "The shop."}]}
    model.respond = lambda body: REFUND if body.get("tools") else Reply("No.")

    report = owner.evaluate(refunding(tool="refund"), config=other)

    assert [column["right"] for column in report["configurations"].values()] == [0, 1]


def test_the_manuals_examples_load(tmp_path):
    page = (Path(__file__).parents[2] / "docs/evaluating.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)

    assert examples
    for example in examples:
        (path := tmp_path / "cases.yaml").write_text(example, encoding="utf-8")
        assert load_cases(path)


def test_a_watch_is_checked_against_stated_results_and_not_the_real_machine(owner, model):
    model.script(
        Reply(calls=[("set_watch", {"wish": "tell me if jellyfin goes down"})]),
        Reply(calls=[("container_inspect", {"container": "jellyfin"})]),
        Reply('{"field": "running", "tell_when": "false"}'),
    )
    down = {"container_inspect": {"running": False}}
    turns = [
        {"say": "set_watch: tell me if jellyfin goes down", "actions": {"set_watch": "ok"}},
        {"checks": 2, "quiet": True},
        {"checks": 1, "results": down, "contains": "jellyfin"},
        {"checks": 1, "results": down},
        {"checks": 1, "quiet": True},
    ]

    report = owner.evaluate({"results": {"container_inspect": {"running": True}}, "turns": turns})

    faults = [turn["faults"] for turn in turns_of(report)]
    assert faults == [[], [], [], ["Expected a notice."], ["Expected no notice."]]
