"""The console's routes on loopback, before the real store and runner."""

import asyncio
import hmac

import jwt
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from sqlalchemy import LargeBinary, literal, update

from adapters.channels.console.routes import ConsoleRoutes
from adapters.channels.credentials import Caller
from adapters.channels.desk.routes import DeskRoutes
from adapters.channels.http import errors_as_json
from adapters.queue.events import MemoryBus
from adapters.store import tables
from adapters.store.api_keys import ApiKeys
from adapters.store.columns import NOW
from adapters.store.database import new_id
from adapters.store.handoffs import expire_handoffs, handoffs
from adapters.store.key_names import KeyNames
from adapters.store.retention import expire
from adapters.store.sign_ins import PageSessions, end_all_sign_ins, new_code, sign_ins
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from core.identity import Identity, Role, Scope
from core.messages import Inbound, Request
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.adapters.channels.parts import gateway_parts
from tests.desk import ask
from tests.e2e.deployment import API_KEY, bearer, refund_tool
from tests.fakes.model_server import Reply

ORDER = 912345678901234567
REFUND = Reply(calls=[("refund", {"order_id": ORDER})])
DAMAGED = literal(b"damaged", LargeBinary)


class Console:
    def __init__(self, house, http):
        self.house, self.database, self.http = house, house.database, http

    async def call(self, method, path, token=API_KEY, **options):
        url = f"/console/api/{path}"
        response = await self.http.request(method, url, headers=bearer(token), **options)
        return response.status, await response.json()

    async def get(self, path, **query):
        status, body = await self.call("GET", path, params=query)
        assert status == 200, body
        return body

    async def sign_in(self, code, held="none"):
        return (await self.call("POST", "sign-in", held, json={"code": code}))[1].get("session")

    async def admits(self, token):
        return (await self.call("GET", "overview", token))[0] == 200

    async def decide(self, run, decision):
        await self.call("POST", f"approvals/{run.approval.id}", json={"decision": decision})
        await asyncio.to_thread(self.house.work)

    async def fate(self, run):
        _, fates = await self.call("POST", "fates", json={"ids": [run.approval.id]})
        return (fate := fates[run.approval.id]) and (fate["verdict"], fate["outcome"])

    def change(self, table, *where, **values):
        with self.database.write() as connection:
            connection.execute(update(table).where(*where).values(**values))

    def file(self, number):
        contact = f"{number}@example.com"
        return ask(self.database, address=f"address {number}", guest=number, contact=contact)


@pytest.fixture
async def console(each_house, service):
    house = each_house
    parameters = {"type": "object", "properties": {"order_id": {"type": "integer"}}}
    declared = RestDeclaration.model_validate(refund_tool(service) | {"parameters": parameters})
    house.use(Toolkit(tools=tuple(rest_tools([declared]))))
    app = web.Application(middlewares=[errors_as_json])
    parts = gateway_parts(house, MemoryBus())
    app.add_routes([*ConsoleRoutes(parts).routes(), *DeskRoutes(parts).routes()])
    async with TestClient(TestServer(app)) as http:
        yield Console(house, http)


def ask_for_refund(house, *replies, **fields):
    house.model.script(REFUND, *replies)
    return house.say(f"Refund order {ORDER}", **fields)


async def test_a_card_for_its_sender_alone_is_neither_shown_nor_decided(console):
    house = console.house

    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, confirm=lambda *_: "Dear Bo")
    def post_letter() -> None:
        """Posts a letter."""

    house.use(Toolkit(tools=(post_letter,)))
    house.model.script(Reply(calls=[("post_letter", {})]))
    run = house.say("post_letter")

    await console.decide(run, "approve")

    assert house.inbox.run(run.run_id).status == "awaiting_approval"
    assert ((await console.get("overview"))["approvals"], await console.fate(run)) == ([], None)
    assert "Dear Bo" not in str(await console.get(f"runs/{run.run_id}"))


async def test_a_code_gives_one_session_which_signing_out_revokes(console):
    code = new_code(console.database)
    assert not await console.admits(code)

    tries = await asyncio.gather(*(console.sign_in(code) for _ in range(4)))

    (session,) = filter(None, tries)
    assert await console.sign_in(code, held=session) is None
    assert await console.admits(session)
    assert not any(secret in console.house.stored() for secret in (code, session))
    assert await console.sign_in(new_code(console.database), held=session) == session
    await console.call("POST", "sign-out", session)
    assert not await console.admits(session)


async def test_codes_and_sessions_end(console):
    database = console.database
    session = await console.sign_in(new_code(database))
    for seconds in (-16 * 60, 16 * 60):
        code = new_code(database)
        console.change(sign_ins, created_at=NOW + seconds)
        assert await console.sign_in(code) is None
    assert await console.admits(session)
    assert not PageSessions(database, "another API key").is_open(session)

    console.change(sign_ins, created_at=NOW - 31 * 86400)
    assert not await console.admits(session)
    session = await console.sign_in(new_code(database))
    end_all_sign_ins(database)
    assert not await console.admits(session)


async def test_a_token_that_an_earlier_version_printed_opens_nothing(console):
    key = hmac.digest(
        console.database.keyring.digest("tokens").encode(), API_KEY.encode(), "sha256"
    )
    token = jwt.encode({"aud": "chat-page", "exp": 2**32}, key, "HS256")

    assert not await console.admits(token)
    assert await console.sign_in(token) is None


async def test_a_failed_call_is_shown_as_failed_once_and_with_its_exact_number(console, service):
    service.respond = lambda _: (500, {})
    run = ask_for_refund(console.house, Reply("It failed."))
    (card,) = (await console.get("overview"))["approvals"]
    assert card["shown_arguments"] == {"order_id": str(ORDER)}
    assert await console.fate(run) == (None, None)

    await console.decide(run, "approve")

    assert await console.fate(run) == ("approved", "error")
    frames = (await console.get(f"runs/{run.run_id}"))["trace"]["frames"]
    steps = [frame for frame in frames if frame.get("name") == "refund"]
    assert [s["type"] for s in steps] == [
        "proposal",
        "decision",
        "tool_call_start",
        "tool_call_end",
    ]
    rows = (await console.get("audit"))["rows"]
    written = {row["arguments"] for row in (*rows, steps[0], steps[2])}
    assert written == {f'{{\n  "order_id": {ORDER}\n}}'}


async def test_each_card_of_a_run_has_its_own_outcome_and_goes_with_its_person(console, service):
    other = Reply(calls=[("refund", {"order_id": 7})])
    console.house.model.script(REFUND, other, Reply("One of two."))
    first = console.house.say(f"Refund orders {ORDER} and 7")
    await console.decide(first, "approve")
    second = console.house.inbox.run(first.run_id)
    service.respond = lambda _: (500, {})
    await console.decide(second, "approve")

    assert await console.fate(first) == ("approved", "ok")
    assert await console.fate(second) == ("approved", "error")
    console.house.say("/forget confirm")
    assert await console.fate(first) is None


async def test_a_retry_after_clear_is_refused_with_its_reason(console):
    console.house.model.respond = lambda _: Reply("")
    run = console.house.say("hello")
    console.house.say("/clear")

    status, body = await console.call("POST", f"runs/{run.run_id}/retry")

    assert (status, "cleared" in body["error"]["message"]) == (409, True)


async def test_people_are_shown_and_found_by_their_keys_name_and_with_what_was_denied(console):
    house, keys = console.house, ApiKeys(console.database)
    caller = Caller.of(keys.by_secret(keys.create("shop", Role.MEMBER, [Scope.CHAT])))
    house.model.script(REFUND)
    request = Request(role=Role.MEMBER, text=f"Refund order {ORDER}")
    inbound = Inbound(Identity(caller.namespace, "cy"), "default", request)
    run_id = house.inbox.accept(inbound, new_id()).run.run_id
    house.work()
    assert (await console.get("overview"))["approvals"][0]["requested_by"] == "shop:cy"
    await console.decide(house.inbox.run(run_id), "deny")
    await console.decide(ask_for_refund(house, user="bo"), "deny")
    keys.revoke("shop")

    for name in ("shop:cy", "shop", "cy", f"{caller.namespace}:cy"):
        rows = (await console.get("audit", who=name))["rows"]
        assert [(row["who"], row["outcome"], row["asked_by"]) for row in rows] == [
            ("api:operator", "denied", "shop:cy"),
            ("shop:cy", "proposed", None),
        ]
        assert [r["sender"] for r in (await console.get("runs", who=name))["runs"]] == ["shop:cy"]
    assert (await console.get("audit", who="nobody"))["rows"] == []
    assert (await console.get("audit", channel="a:b/["))["rows"] == []


def test_a_shown_name_stands_for_one_person(house):
    keys, senders = ApiKeys(house.database), ["n8n:cy"]
    for name in ("n8n", "shop", "shop"):
        keys.revoke(name)
        key = keys.by_secret(keys.create(name, Role.MEMBER, [Scope.CHAT]))
        senders.append(f"{Caller.of(key).namespace}:cy")

    names = KeyNames(house.database)

    assert [names.stored(names.shown(sender)) for sender in senders] == senders
    assert names.shown(senders[-1]) == "shop:cy"


async def test_open_requests_are_all_listed_and_outlast_every_retention(console):
    filed = [console.file(number) for number in range(52)]
    for action, handoff in (("close", filed[0]), ("close", filed[1]), ("reopen", filed[1])):
        assert (await console.call("POST", f"handoffs/{handoff}/{action}"))[0] == 200
    console.change(handoffs, created_at=handoffs.c.created_at - 10**8)

    def tidy(seconds):
        expire(console.database, {"short": -1})
        with console.database.write() as connection:
            expire_handoffs(connection, seconds)

    async def listed():
        return {request["id"] for request in (await console.get("handoffs"))["handoffs"]}

    tidy(86400)
    assert await listed() == set(filed)
    tidy(-1)
    assert await listed() == set(filed[1:])


async def test_unreadable_rows_are_shown_and_break_no_list(console):
    bad, good = (ask_for_refund(console.house, user=user) for user in ("ana", "bo"))
    damaged, _ = console.file(1), console.file(2)
    console.change(handoffs, handoffs.c.id == damaged, content=DAMAGED)
    for table, column, values in (
        (tables.runs, "id", {"request": DAMAGED, "reply": DAMAGED}),
        (tables.approvals, "run_id", {"card": DAMAGED}),
        (tables.audit, "run_id", dict.fromkeys(("actor", "tool", "arguments"), DAMAGED)),
        (tables.outbox, "run_id", {"reply": DAMAGED, "due_at": None}),
    ):
        console.change(table, table.c[column] == bad.run_id, **values)

    overview = await console.get("overview")

    assert [card["run_id"] for card in overview["approvals"]] == [good.run_id]
    listed = (await console.get("handoffs"))["handoffs"]
    assert {request["visitor"] for request in listed} == {None, "guest:2"}
    assert (await console.call("POST", f"handoffs/{damaged}/close"))[1]["status"] == "closed"
    assert {reply["is_readable"] for reply in overview["undelivered"]} == {False}
    assert [row["who"] for row in (await console.get("audit"))["rows"]] == [
        "api:bo",
        "(unreadable)",
    ]
    assert "(unreadable)" in [run["sender"] for run in (await console.get("runs"))["runs"]]
    assert (await console.call("GET", f"runs/{bad.run_id}"))[0] < 500
