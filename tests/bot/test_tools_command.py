"""`sordino tools` and `sordino schema`."""

import json
import shlex
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from bot.cli.schema import schema
from bot.cli.tools import tools
from bot.wiring.configuration import checked_settings
from core.errors import SetupError
from tests.fakes import mcp_server
from tests.walkthroughs import DOCS, Section

DESCRIPTION = """
openapi: 3.1.0
paths:
  /orders:
    get: {operationId: listOrders, parameters: [{name: email, in: query}]}
    delete: {operationId: wipe, summary: "Erase \\e[2Jall"}
  /plants: {get: {operationId: listPlants}}
  /scans: {post: {requestBody: {content: {image/png: {}}}}}
"""
CONFIG = """
widget: {agent: shop}
agents: [{name: shop, description: The shop., groups: [shop]}]
tools: [{name: run_self_diagnostic, tier: blocked}]
apis:
  - name: shop
    openapi: shop.yaml
    base_url: http://127.0.0.1:1
    operations: [listOrders, listPlants, refund]
    defaults: {role: member, reach: local, bind: {email: user.email}}
    overrides: {listPlants: {role: guest}}
"""


@pytest.fixture
def printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("shop.yaml").write_text(DESCRIPTION)
    Path("sordino.yaml").write_text(CONFIG)
    variables = {"SORDINO_HOME": "home", "DOCKER_HOST": f"unix://{tmp_path}/none.sock"}

    def run(**options):
        tools(checked_settings(variables), **options)
        return [" ".join(line.split()) for line in "".join(capsys.readouterr()).splitlines()]

    return run


def test_each_tool_is_listed_with_its_tier_and_its_users(printed):
    lines = printed()

    assert lines[1:3] == [
        "listOrders open no local customers, members, operators (with user.email) API shop",
        "listPlants open no local guests, customers, members, operators API shop",
    ]
    assert "run_self_diagnostic blocked yes local nobody built in" in lines
    assert lines[-1].startswith("API shop: refund is not offered: there is no such operation.")
    assert not Path("home").exists()
    with pytest.raises(SetupError, match="Write listOrders"):
        printed(name="list_orders")


def test_an_api_shows_what_is_not_allowed_too(printed):
    assert printed(api="shop")[1:3] == [
        "listOrders listOrders GET /orders GET /orders",
        "wipe DELETE /orders Erase [2Jall.",
    ]
    assert "Cannot be offered: its body must be image/png" in printed(api="shop.yaml")[4]


def test_an_mcp_server_shows_every_page_of_its_tools_and_runs_none(printed):
    lines = printed(mcp=shlex.join([sys.executable, "-P", mcp_server.__file__]))

    assert {f"{name} The {name} tool." for name in mcp_server.NAMES} <= set(lines)
    assert not Path("calls.txt").exists()


def test_the_shipped_schema_is_the_present_one(capsys):
    schema()
    shipped = files("bot").joinpath("web/sordino.schema.json").read_text("utf-8")
    is_present = json.loads(shipped) == json.loads(capsys.readouterr().out)

    assert is_present, "Run: sordino schema > bot/web/sordino.schema.json"


def validator(capsys, **options):
    schema(**options)
    document = json.loads(capsys.readouterr().out)
    Draft202012Validator.check_schema(document)
    return Draft202012Validator(document)


@pytest.mark.parametrize("whitelist", [False, True])
def test_the_schema_takes_every_example_in_the_docs(capsys, whitelist):
    checker, reader = validator(capsys, whitelist=whitelist), YAML(typ="safe")
    blocks = [b for page in DOCS.glob("*.md") for b in Section(page.read_text()).blocks("yaml")]
    sections = checker.schema["properties"].keys()
    blocks = [block for block in blocks if block.partition(":")[0] in sections]
    examples = [e for e in map(reader.load, blocks) if e.keys() <= sections]

    assert examples
    assert [error.message for example in examples for error in checker.iter_errors(example)] == []


def test_the_schema_takes_short_forms_and_finds_slips(capsys):
    checker = validator(capsys)

    assert checker.is_valid(
        {"folders": {"documents": "papers"}, "privacy": {"deny": [7]}, "pins": None}
    )
    assert checker.is_valid({"stacks": [{"name": "a", "members": ["db"]}], "sites": "https://a.b"})
    for slip in (
        {"tool": []},
        {"tools": [{"name": "a", "tier": "opn"}]},
        {"folders": {"documents": [{"path": "a", "audiance": "guests"}]}},
        {"apis": [{"name": "a", "openapi": "a", "operations": [], "overrides": {"a": {"rol": 1}}}]},
    ):
        assert not checker.is_valid(slip)
