"""Tools that are made of an OpenAPI description."""

import json
from urllib.parse import parse_qsl, unquote

import pytest
from hypothesis import given, settings
from pydantic import ValidationError

from adapters.toolkits.rest.openapi.api import read_api
from adapters.toolkits.rest.openapi.declaring import WITH_DESCRIPTIONS_CHARS
from core.identity import Role
from core.jsontypes import compact
from core.toolkit import Toolkit
from core.tools.declaration import Tier, ToolError
from tests.adapters.toolkits.rest.descriptions import (
    ANYTHING,
    KEY,
    TEXT,
    body,
    described,
    entry,
    fields,
    parameter,
    ref,
)
from tests.fakes.model_server import Reply


def test_a_customer_reaches_only_their_own_order_and_a_refund_waits(api, house):
    order = [parameter("id", "path"), parameter("email")]
    routes = {
        "get /orders/{id}": {
            "operationId": "getOrder",
            "summary": "Look up an order",
            "parameters": order,
        },
        "post /refunds": {"operationId": "refund", **body(fields("id", id=TEXT, email=TEXT))},
    }
    terms = {"role": "member", "reach": "local", "bind": {"email": "user.email"}}
    api.of(
        routes,
        operations=["getOrder", "refund"],
        defaults=terms | {"headers": {"X-Key": "${KEY}"}},
        overrides={"refund": {"keywords": ["refund"]}},
    )
    api.service.respond = lambda _: (200, {"status": "sent", "echo": KEY})
    house.use(Toolkit(tools=tuple(api.tools.values())))
    ann, bob = (
        {"claims": {"user.email": "ann@example.com"}},
        {"id": "7", "email": "bob@example.com"},
    )

    house.model.script(Reply(calls=[("getOrder", bob)]), Reply("It is sent."))
    house.say("Call getOrder for 7", **ann)
    house.model.script(Reply(calls=[("refund", bob)]), Reply("Done."))
    waiting = house.say("Please refund order 7", **ann)
    assert len(api.service.received) == 1
    house.decide(waiting)

    looked, refunded = api.service.received
    assert (looked.path, looked.headers["X-Key"]) == ("/v1/orders/7?email=ann%40example.com", KEY)
    assert refunded.json == {"id": "7", "email": "ann@example.com"}
    assert not any(secret in house.sent for secret in (KEY, "ann@example.com"))


def test_only_get_is_open_and_the_rest_changes_things_whatever_its_tier(api):
    routes = {f"{method} /a": {"operationId": f"a/{method}"} for method in ("get", "post", "put")}
    names = ["a/get", "post /a", "a/put"]
    api.of(routes, operations=names, overrides={"a/put": {"tier": "open", "name": "replace"}})

    assert {n: (t.tier, t.changes, t.role, t.group) for n, t in api.tools.items()} == {
        "a_get": (Tier.OPEN, False, Role.OPERATOR, "shop"),
        "post_a": (Tier.CRITICAL, True, Role.OPERATOR, "shop"),
        "replace": (Tier.OPEN, True, Role.OPERATOR, "shop"),
    }


def test_each_argument_goes_to_its_place(api):
    texts = {"type": "array", "items": TEXT}
    parameters = [
        parameter("id", "path"),
        parameter("tags[]", schema=texts),
        parameter("ids", schema=texts, explode=False),
        parameter("page", schema=fields(size=TEXT), style="deepObject"),
        parameter("X-Note", "header"),
        parameter("lang", "cookie"),
        *(parameter(name, "header") for name in ("Host", "x-key")),
        parameter("token"),
    ]
    routes = {"delete /a/{id}": {"parameters": parameters, **body(fields(id=TEXT, why=TEXT))}}
    api.of(
        routes, base_url=f"{api.service.url}?token=${{KEY}}", defaults={"headers": {"X-Key": "1"}}
    )

    in_query = {"tags": ["a", "b&c"], "ids": ["1", "2"], "page": {"size": "5"}}
    sent = api.sent(id="x/y", body_id="z", why="é", lang="de; a=b", **in_query, **{"X-Note": "Hi"})

    path, _, query = sent.path.partition("?")
    assert (sent.method, path, sent.json) == ("DELETE", "/a/x%2Fy", {"id": "z", "why": "é"})
    assert unquote(query) == f"token={KEY}&tags[]=a&tags[]=b&c&ids=1,2&page[size]=5"
    assert (sent.headers["X-Note"], sent.headers["Cookie"]) == ("Hi", "lang=de%3B%20a%3Db")
    assert not api.properties.keys() & {"Host", "x-key", "token"}
    with pytest.raises(ToolError):
        api.sent(id="1", **{"X-Note": "a\r\nHost: b"})


def test_bodies_that_are_no_json_object(api):
    order = fields(note=TEXT, lines={"type": "array", "items": fields(n={"type": "integer"})})
    form = body(
        order, "application/x-www-form-urlencoded", encoding={"lines": {"style": "deepObject"}}
    )
    sent = api.of({"post /a": form}).sent(note="a&b", lines=[{"n": 2}])
    assert parse_qsl(sent.body.decode()) == [("note", "a&b"), ("lines[0][n]", "2")]

    parts = body(fields(note=TEXT, scan=TEXT | {"format": "binary"}), "multipart/form-data")
    assert b'name="note"\r\n\r\nhi\r\n' in api.of({"post /a": parts}).sent(note="hi").body
    assert list(api.properties) == ["note"]
    assert api.of({"put /a": body({"items": TEXT})}).sent(body=["a"]).json == ["a"]
    assert api.of({"put /a": body(TEXT, "text/plain")}).sent(body="a").body == b"a"
    assert api.of({"post /a": {}}).sent().body == b""


def test_a_bound_value_fills_every_place_of_its_name_and_no_object_replaces_it(api):
    parameters = [parameter("user", "path", {"type": "integer"}), parameter("filter", schema={})]
    routes = {"put /{user}": {"parameters": parameters, **body(fields(user=TEXT))}}
    api.of(routes, defaults={"bind": {"user": "user.id"}})

    assert list(api.tools["act"].spec.parameters["properties"]) == ["filter"]
    assert api.sent(user=7, body_user="7", filter={"User": 8, "a": 1}).path == "/v1/7?a=1"


def test_what_cannot_be_bound_stays_with_operators_until_they_decide(api):
    shared = {"defaults": {"role": "member", "bind": {"email": "user.email"}}}
    routes = {"get /a": {"parameters": [parameter("customer_email")]}}

    assert api.of(routes, **shared).tools["act"].role == Role.OPERATOR
    assert "act is for operators only: it takes no email to bind" in api.said
    assert (
        api.of(routes, **shared, overrides={"act": {"bind": {}}}).tools["act"].role == Role.MEMBER
    )
    assert not api.of(routes, overrides={"act": {"bind": {"email": "user.email"}}}).tools
    assert "It takes customer_email" in api.said


def test_a_member_may_ask_for_what_cannot_be_bound_if_a_human_decides(api):
    shared = {"defaults": {"role": "guest", "bind": {"email": "user.email"}}}
    routes = {"post /orders/{id}/refund": {}}

    assert api.of(routes, **shared).tools["act"].role == Role.MEMBER
    assert "act relies on its approver's check: it takes no email to bind" in api.said
    api.of(routes, **shared, overrides={"act": {"tier": "restricted"}})
    assert api.tools["act"].role == Role.OPERATOR


def test_an_address_without_its_scheme_is_named_without_its_key(api):
    api.read("shop.example/openapi.json?key=${KEY}", base_url=api.service.url)

    assert "there is no such file" in api.said
    assert "openapi.json?key=(hidden)" in api.said


def test_schemas_are_written_out_and_small(api):
    kind = {"description": "The **kind**. See [more](https://example.com)."}
    schemas = {
        "Base": fields("id", "due", id=TEXT | {"readOnly": True}, due=TEXT | {"nullable": True}),
        "Node": fields(name=TEXT | {"pattern": "^x"}, below={"items": ref("Node")}),
        "Cat": {"allOf": [ref("Pet"), fields("kind", "lives", kind={"const": "cat"}, lives={})]},
        "Dog": {"allOf": [ref("Pet"), fields("kind", kind={"enum": ["dog"]})]},
        "Pet": {"oneOf": [ref("Cat"), ref("Dog")]},
    }
    own = fields(
        tree=ref("Node"),
        pet=ref("Pet") | kind,
        size={"anyOf": [{"type": "integer", "maximum": 9}, {"type": "null"}]},
        old=TEXT | {"deprecated": True},
    )
    api.of({"post /a": body({"allOf": [ref("Base"), own]})}, schemas)

    below = {"type": "array", "items": {"type": "object"}}
    pet = fields("kind", kind={"enum": ["cat", "dog"]}, lives={}) | {"description": "The kind."}
    assert api.properties == {
        "due": {"type": ["string", "null"]},
        "tree": {"type": "object", "properties": {"name": TEXT, "below": below}},
        "pet": pet,
        "size": {"type": "integer", "maximum": 9},
    }
    assert api.declarations[0].parameters["required"] == ["due"]


def test_a_schema_that_multiplies_itself_is_cut_and_the_operator_chooses_the_rest(api):
    wide = {n: fields(**{f"f{n}_{i}": ref(n + 1) for i in range(100)}) for n in range(20)}
    deep = {n: {"allOf": [ref(n + 1)] * 9} for n in range(20)}
    routes, end = {"post /a": body(ref(0))}, {20: {}}

    assert len(compact(api.of(routes, wide | end).properties)) <= WITH_DESCRIPTIONS_CHARS
    assert "act has no room for the arguments" in api.said
    api.of(routes, wide | end, overrides={"act": {"arguments": ["f0_99"]}})
    assert list(api.properties) == ["f0_99"]
    assert "too many parts" in api.of(routes, deep | end).said


@pytest.mark.parametrize(
    ("routes", "cause"),
    [
        ({"get /a": {"operationId": "acts"}}, "there is no such operation. Write acts"),
        ({"get /a": {}, "get /b": {}}, "Write GET /a or GET /b"),
        ({"post /a": body(TEXT, "application/xml")}, "its body must be application/xml"),
        ({"post /a": body(fields("a", a={"format": "binary"}))}, "it needs a file in a"),
        ({"post /a": body(ref("Gone"))}, "#/components/schemas/Gone leads nowhere"),
        ({"post /a": body(ref("Self"))}, "leads only to itself"),
        ({"post /a": body({"$ref": "../other.json"})}, "outside the description's folder"),
        ({"get @127.0.0.1/a": {}}, "does not stay under"),
        ({"get /%2e%2e/admin": {}}, "does not stay under"),
        ({"get /a/${KEY}": {}}, "does not stay under"),
    ],
)
def test_an_operation_that_cannot_be_offered_is_named_with_the_cause(api, routes, cause):
    routes = routes | {"get /fine": {"operationId": "fine"}}
    api.of(routes, {"Self": ref("Self")}, operations=["act", "fine"])

    assert [declared.name for declared in api.declarations] == ["fine"]
    assert api.said.startswith("act is not offered: ")
    assert cause in api.said


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"base_url": ""}, "add base_url"),
        ({"overrides": {"acts": {"tier": "blocked"}}}, "Write act"),
        ({"operations": ["answer"]}, "another `name`"),
    ],
)
def test_a_wrong_entry(keys, cause):
    with pytest.raises(ValidationError, match=cause):
        entry("openapi.json", **{"base_url": "http://127.0.0.1:1"} | keys)


@settings(max_examples=50)
@given(ANYTHING, ANYTHING)
def test_any_schema_gives_a_tool_or_a_cause(tmp_path_factory, schema, more):
    operation = {"parameters": [more, parameter("q", schema=more)], **body(schema)}
    file = tmp_path_factory.getbasetemp() / "any.json"
    file.write_text(json.dumps(described({"post /a": operation}, {"A": schema})))

    declarations, checks = read_api(entry(file, base_url="http://127.0.0.1:1"))

    assert declarations or "act is not offered" in checks[1].finding
