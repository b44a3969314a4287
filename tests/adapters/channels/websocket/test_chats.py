"""The chat page's events: listing, searching, renaming and deleting conversations, and editing."""

import asyncio

import pytest

from adapters.store import chats
from adapters.store.audit import read_audit
from adapters.store.subjects import Subjects
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from core.approvals import Verdict
from core.runs import Run
from core.toolkit import Toolkit
from tests.adapters.channels.websocket.conftest import until
from tests.e2e.deployment import API_KEY, refund_tool
from tests.fakes.model_server import Reply

REFUND = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def house(each_house, service):
    declared = RestDeclaration.model_validate(refund_tool(service))
    each_house.use(Toolkit(tools=tuple(rest_tools([declared]))))
    return each_house


@pytest.fixture
async def page(gateway):
    opened = await gateway()
    socket = await opened.connect(API_KEY, user_id="operator")
    socket.gateway = opened
    return socket


async def say(page, text, session="default", **fields):
    return await page.gateway.say(page, text, session_id=session, **fields)


async def titles(page, **query):
    return [chat["title"] for chat in (await page.call("chat_list", query))["conversations"]]


async def history(page, session="default"):
    return (await page.call("chat_history", {"session_id": session}))["entries"]


async def refund(page, verdict, *replies):
    house = page.gateway.house
    house.model.script(REFUND, *replies)
    asked = Run.model_validate(await say(page, "Refund mara@example.dk"))
    waiting = await page.send("Refund nobody", replaces=asked.run_id)
    assert waiting["error"]["code"] == "not_replaceable"
    run = await asyncio.to_thread(house.decide, asked, verdict)
    await until(lambda: page.responses[-1]["status"] == run.status)
    return run


async def test_conversations_are_listed_searched_and_renamed_for_their_user_alone(
    page, monkeypatch
):
    await say(page, "Plan a  trip\nto the coast", "trip")
    await say(page, "Tell me about tea", "tea")
    await say(page, "And which train goes past the lakes to Zürich in the morning?", "trip")
    await say(page, "Soon cleared", "cleared")
    await say(page, "/clear", "cleared")
    await asyncio.to_thread(page.gateway.house.say, "By a script", user="operator")
    other = await page.gateway.connect(API_KEY, user_id="bob")

    assert await titles(page) == ["Plan a trip to the coast", "Tell me about tea"]
    (found,) = (await page.call("chat_list", {"search": "zurich TRIP"}))["conversations"]
    assert found["session_id"] == "trip"
    assert found["excerpt"].endswith("lakes to Zürich in the morning?")
    assert await titles(page, search="cleared") == await titles(other) == []

    renaming = {"session_id": "tea", "title": " Hot\ndrinks "}
    assert (await other.call("chat_rename", renaming))["error"]["code"] == "not_found"
    await page.call("chat_rename", renaming)
    assert await titles(page, search="drinks") == ["Hot drinks"]
    assert "drinks" not in page.gateway.house.stored()
    house = page.gateway.house
    assert "Hot drinks" in str(Subjects(house.database).export_person(house.person("operator")))

    monkeypatch.setattr(chats, "MOST_SEARCHED", 2)
    first = await page.call("chat_list", {"search": "tea"})
    assert first["conversations"] == []
    assert await titles(page, search="tea", before=first["before"]) == ["Hot drinks"]
    await page.call("chat_rename", renaming | {"title": ""})
    assert (await titles(page))[1] == "Tell me about tea"


async def test_deleting_takes_all_that_was_said_and_leaves_the_audit(page):
    house = page.gateway.house
    await say(page, "Tell me about tea", "tea")
    await refund(page, Verdict.APPROVED, Reply("Refunded."))
    await page.call("chat_rename", {"title": "Mara's money"})
    await history(page)
    await page.send("Still waiting about money")
    page.client.on("chat_erased", (told := []).append)

    await page.call("chat_delete", {})

    await until(lambda: told)
    assert await titles(page) == ["Tell me about tea"]
    assert not any(word in house.decrypted() for word in ("mara@", "money"))
    done = read_audit(house.database, who="api:operator", outcome="ok")
    assert [row["arguments"] for row in done] == [{"email": "[EMAIL_1]"}]

    await until(lambda: page.responses[-1]["error"])
    await say(page, "/forget confirm")
    assert "EMAIL_1" not in house.decrypted()


async def test_an_edit_takes_the_last_messages_place_once_and_the_model_forgets_that(page):
    first = await say(page, "Tell me about tea")
    second = await say(page, "Is it grown in Peru?")
    assert "Only the last" in (await page.send("x", replaces=first["run_id"]))["error"]["message"]

    edit = {"replaces": second["run_id"], "client_msg_id": "edit"}
    edited = await say(page, "Is it grown in Kenya?", **edit)

    assert await page.send("Is it grown in Kenya?", **edit) == {"run_id": edited["run_id"]}
    shown = [(entry["text"], entry["replaceable"]) for entry in await history(page)]
    assert shown == [("Tell me about tea", True), ("Is it grown in Kenya?", True)]
    sent = str(page.gateway.house.model.requests[-1])
    assert "about tea" in sent
    assert "Peru" not in sent + page.gateway.house.decrypted()


@on_sqlite
@pytest.mark.parametrize("then", [Reply("Refunded."), Reply(status=400)], ids=["done", "failed"])
async def test_a_message_that_has_acted_is_neither_repeated_nor_hidden(page, service, then):
    run = await refund(page, Verdict.APPROVED, then)

    refusal = await page.send("Refund mara@example.dk", replaces=run.run_id)

    assert "has had effects" in refusal["error"]["message"]
    assert [(e["run"]["run_id"], e["replaceable"]) for e in await history(page)] == [
        (run.run_id, False)
    ]
    assert len(service.received) == 1


@on_sqlite
async def test_a_denied_call_may_be_edited_but_no_command_and_no_visitors_message(page):
    denied = await refund(page, Verdict.DENIED, Reply("Not refunded."))
    command = await say(page, "/stats", replaces=denied.run_id)
    assert "error" in await page.send("hello", replaces=command["run_id"])

    guest = await page.gateway.guest()
    run_id = (await page.gateway.say(guest, "Tell me about tea"))["run_id"]
    assert "error" in await guest.send("hello", replaces=run_id)

    rating = {"run_id": run_id, "rating": "up"}
    assert (await page.call("chat_rating", rating))["error"]["code"] == "not_found"
    await guest.call("chat_rating", rating)
    assert [entry["rating"] for entry in await history(guest)] == ["up"]
