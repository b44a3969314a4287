"""The OpenAPI file tells the truth about the gateway."""

import json
import re
from contextlib import closing

import httpx2
import pytest
from aiohttp import web
from jsonschema import Draft202012Validator, ValidationError

from bot.cli import stack
from bot.config.settings import settings_from
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_config
from tests.desk import ask
from tests.e2e.deployment import API_KEY, N8N_TOKEN, WEBHOOK, bearer
from tests.fakes.model_server import Reply
from tests.openapi_file import FILE

DOCUMENT = json.loads(FILE.read_text(encoding="utf-8"))
ROUTES = {f"{method.upper()} {path}" for path, own in DOCUMENT["paths"].items() for method in own}
# Pages, and protocols that others describe.
OUT_OF_SCOPE = re.compile(r"/|/widget\.js|/(?:static|console|proxy|socket\.io)(?:/.*)?")
SITE = "https://shop.example"


def closed(schema):
    """A field that a reply has and the file lacks must fail too."""
    return schema | {"additionalProperties": False} if "properties" in schema else schema


class Witness:
    """Makes calls, and holds each request and its response against the file."""

    def __init__(self, http):
        self.http, self.seen = http, set()

    def __call__(self, route, status=200, id="", **options):
        method, path = route.split()
        operation = DOCUMENT["paths"][path][method.lower()]
        response = self.http.request(method, path.format(id=id), **options)
        assert response.status_code == status, response.text
        if "json" in options and response.is_success:
            self.check(options["json"], operation["requestBody"]["content"]["application/json"])
        told = operation["responses"].get(str(status), operation["responses"]["default"])
        if response.is_success:
            assert str(status) in operation["responses"]
            self.seen.add(route)
        media_type = response.headers["Content-Type"].partition(";")[0]
        if "schema" not in told["content"][media_type]:
            return response.text
        self.check(response.json(), told["content"][media_type], closed)
        return response.json()

    @staticmethod
    def check(body, content, change=dict):
        schemas = {name: change(s) for name, s in DOCUMENT["components"]["schemas"].items()}
        Draft202012Validator(content["schema"] | {"components": {"schemas": schemas}}).validate(
            body
        )


@pytest.fixture
def gateway(sordino, monkeypatch):
    """A gateway in this process, where its routes can be read, with the widget switched on."""
    apps, runner = [], web.AppRunner
    monkeypatch.setattr(web, "AppRunner", lambda app, **k: apps.append(app) or runner(app, **k))
    monkeypatch.chdir(sordino.folder)
    widget = {"WIDGET_ORIGINS": SITE, "WIDGET_JWT_SECRET": "s" * 32}
    settings = settings_from(sordino.settings | widget)
    with stack.running(load_config(settings), gateway=settings, worker=None):
        sordino.routes = list(apps[0].router.routes())
        yield sordino


def test_the_file_is_what_the_gateway_serves(running):
    served = httpx2.get(f"{running.url}/openapi.json", trust_env=False).json()

    assert served == DOCUMENT
    for schema in DOCUMENT["components"]["schemas"].values():
        Draft202012Validator.check_schema(schema)
    referred = set(re.findall(r'"\$ref": "#/components/schemas/(\w+)"', json.dumps(DOCUMENT)))
    assert referred == DOCUMENT["components"]["schemas"].keys()


def test_the_file_has_the_gateways_routes_and_knows_which_need_a_key(gateway):
    served = {
        f"{route.method.replace('*', 'POST')} {route.resource.canonical}"
        for route in gateway.routes
        if route.method not in ("HEAD", "OPTIONS")
        and not OUT_OF_SCOPE.fullmatch(route.resource.canonical)
    }

    assert served == ROUTES, "Each has one entry in tests/openapi/operations.py"
    for method, path in map(str.split, ROUTES):
        stranger = bearer("wrong") | {"Origin": SITE} if "widget" in path else bearer("wrong")
        response = gateway.http.request(method, path.format(id="a"), headers=stranger)
        is_open = DOCUMENT["paths"][path][method.lower()].get("security") == []
        assert (response.status_code == 401) != is_open, path


def test_real_requests_and_responses_fit_the_file(running, gateway, user):
    call, widget = Witness(running.http), Witness(gateway.http)
    said, file = {"text": "hi", "user_id": user}, {"file": ("a.txt", b"Some words.")}

    run = call("POST /v1/chat", json=said | {"input": {"a": 1}, "session_id": 7})
    call("POST /v1/chat", 400, json={})
    call("POST /v1/chat", 422, json=said | {"agent": "nobody"})
    call("POST /v1/chat", 502, json=said | {"output_schema": {"required": ["a"]}})
    widget("POST /v1/chat", 202, json=said | {"wait": 0})
    call("GET /v1/runs/{id}", id=run["run_id"])
    call("GET /v1/runs/{id}/trace", id=run["run_id"])
    call("POST /v1/runs/{id}/rating", id=run["run_id"], json={"rating": "up"})
    asked = call("POST /v1/chat", json=said | {"text": "Tell me about the moon"})
    call("POST /v1/runs/{id}/rating", id=asked["run_id"], json={"rating": "down"})
    assert call("GET /v1/insights")["unanswered"]
    call("POST /api/v1/agent/query", json={"message": "hi", "user_id": user})
    call("POST /api/v1/agent/query/stream", json={"message": "hi", "user_id": user})
    call("POST /v1/files", files=file, data={"user_id": user})
    call(f"POST {WEBHOOK}", json=said | {"execution_id": 7}, headers=bearer(N8N_TOKEN))

    running.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]))
    card = call("POST /v1/chat", json=said | {"text": "Refund mara@example.dk"})["approval"]
    assert call("GET /v1/approvals")["approvals"]
    call("POST /v1/approvals/{id}", id=card["id"], json={"decision": "deny"})
    call("POST /v1/approvals/{id}", 409, id=card["id"], json={"decision": "deny"})

    vault = call("POST /v1/mask", json={"text": "mara@example.dk"})["vault_id"]
    call("POST /v1/unmask", json={"data": ["[EMAIL_1]"], "vault_id": vault})
    call("POST /api/v1/intelligence/filter", json={"query": "ports", "use_ai": False})

    messages = {"messages": [{"role": "user", "content": "hi"}]}
    call("POST /v1/chat/completions", json=messages | {"temperature": 0})
    call("POST /v1/chat/completions", json=messages | {"stream": True})
    call("POST /v1/chat/completions", 400, json={})

    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    call("POST /mcp/rpc", json=listing)
    call("POST /mcp/rpc", 400, json={})
    call("POST /mcp", json=listing, headers={"Accept": "application/json, text/event-stream"})

    widget("POST /v1/widget/session", headers={"Origin": SITE})
    widget("POST /v1/widget/files", 202, files=file, headers=bearer(API_KEY))
    widget("GET /readyz", 503)
    with closing(open_database(settings_from(gateway.settings))) as database:
        handoff = ask(database)
    widget("POST /v1/handoffs/{id}/reply", id=handoff, json={"text": "Hello", "name": "Anna"})
    for act in ("take", "typing", "close", "reopen"):
        widget(f"POST /v1/handoffs/{{id}}/{act}", id=handoff)
    assert widget("GET /v1/handoffs")["handoffs"]
    assert widget("GET /v1/handoffs/{id}", id=handoff)["messages"]
    call("GET /v1/models/{id}", id="sordino/general")
    for route in ROUTES - call.seen - widget.seen:
        if route.startswith("GET"):
            call(route)

    assert call.seen | widget.seen == ROUTES


def test_a_field_that_the_file_lacks_is_noticed():
    content = DOCUMENT["paths"]["/readyz"]["get"]["responses"]["200"]["content"]

    with pytest.raises(ValidationError, match="load"):
        Witness.check({"status": "ready", "load": 1}, content["application/json"], closed)
