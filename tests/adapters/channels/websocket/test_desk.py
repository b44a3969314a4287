"""A visitor's socket and an operator's key, on one gateway and on two."""

import asyncio
import base64
import json
import threading

import pytest

from adapters.channels.websocket.options import WidgetOptions
from adapters.store.api_keys import ApiKeys
from core.approvals import Verdict
from core.identity import Role, Scope
from tests.adapters.channels.websocket.conftest import until
from tests.desk import REFUND, with_refunds
from tests.e2e.deployment import API_KEY, bearer
from tests.fakes.model_server import Reply
from tests.fakes.shop import site_token

ASK = {"client_msg_id": "1"}


async def desk(shop, path="", key=API_KEY, **body):
    method = "POST" if path.count("/") > 1 else "GET"
    options = {"headers": bearer(key), "json": body or None}
    response = await shop.http.request(method, f"/v1/handoffs{path}", **options)
    return response.status, await response.json()


def said(socket):
    return [(run["metadata"]["agent"], run["response"]) for run in socket.responses]


def heard(socket, event):
    socket.client.on(event, (news := []).append)
    return news


async def test_an_operator_answers_through_another_gateway_and_hands_back(gateway):
    shop, other = await gateway(), await gateway()
    guest = await shop.guest()
    states, typing, held = (heard(guest, f"chat_{name}") for name in ("desk", "typing", "held"))
    await shop.say(guest, "/start")
    handoff = (await guest.call("chat_handoff", ASK | {"contact": "cy@example.com"}))["id"]
    (listed,) = (await desk(other))[1]["handoffs"]
    assert (listed["id"], listed["status"]) == (handoff, "waiting")

    await desk(other, f"/{handoff}/typing")
    await desk(other, f"/{handoff}/reply", text="Hello!", name="Anna")
    await until(lambda: typing and len(guest.responses) == 2)
    await guest.send("My lamp broke")
    await shop.work()
    await until(lambda: held)
    _, details = await desk(other, f"/{handoff}")
    await desk(other, f"/{handoff}/close")
    await shop.say(guest, "Tell me a joke")

    assert said(guest)[1:] == [("person", "Hello!"), ("general", "echo: Tell me a joke")]
    assert [(one["from"], one["text"]) for one in details["messages"][2:]] == [
        ("person", "Hello!"),
        ("visitor", "My lamp broke"),
    ]
    assert (details["operator"], bool(details["waiting_since"])) == ("Anna", True)
    await until(lambda: states[-1]["desk"]["status"] is None)
    assert ("taken", "Anna") in [(s["desk"]["status"], s["desk"]["person"]) for s in states]


async def test_replies_come_once_and_in_order_with_no_worker_no_events_and_a_closed_tab(
    gateway, monkeypatch
):
    shop = await gateway()
    monkeypatch.setattr(shop.bus, "publish", lambda _event: None)
    user = await shop.connect(site_token("ana"))
    await user.send("never answered")
    handoff = (await user.call("chat_handoff", ASK))["id"]

    async def reply(*texts):
        for text in texts:
            assert (await desk(shop, f"/{handoff}/reply", text=text, client_msg_id=text))[0] == 200

    await reply("1", "2", "2", "3")
    await until(lambda: [channel for channel, *_ in shop.house.outbox()] == ["operators"] * 2)
    await user.client.disconnect()
    await reply("4", "5")
    back = await shop.connect(site_token("ana"))
    await until(lambda: len(back.responses) == 2)
    await reply("6")
    await until(lambda: len(back.responses) == 3)

    assert said(user) + said(back) == [("person", text) for text in "123456"]
    assert back.responses[0]["metadata"]["author"] is None
    assert (await back.call("chat_profile"))["desk"]["status"] == "taken"


async def test_a_slow_turn_does_not_hold_the_person_up_and_streams_nothing_after_them(
    gateway, house
):
    shop, release = await gateway(), threading.Event()
    guest = await shop.guest()
    held = heard(guest, "chat_held")
    handoff = (await guest.call("chat_handoff", ASK))["id"]
    house.model.respond = lambda _: release.wait(30) and Reply("Once upon a time")
    await guest.send("Tell a story")
    working = asyncio.create_task(shop.work())
    await until(lambda: house.model.requests)

    await desk(shop, f"/{handoff}/reply", text="Hello")
    await until(lambda: guest.responses)
    release.set()
    await working
    await until(lambda: held)

    assert said(guest) == [("person", "Hello")]
    assert "Once" not in json.dumps([guest.events, await guest.call("chat_history")])


async def test_a_second_tab_gets_a_reply_that_the_first_has_acknowledged(gateway):
    shop, slow = await gateway(), await gateway()
    first, second = await shop.connect(site_token("ana")), await slow.connect(site_token("ana"))
    await second.call("chat_history")
    handoff = (await first.call("chat_handoff", ASK))["id"]

    (waiting,) = slow.channel.clients.by_sid.values()
    async with waiting.catching_up:
        await desk(shop, f"/{handoff}/reply", text="Hello")
        await until(lambda: "socket" not in [channel for channel, *_ in shop.house.outbox()])
    await until(lambda: second.responses)

    assert said(first) == said(second) == [("person", "Hello")]


async def test_a_wait_ends_in_an_apology_and_the_visitor_can_go_back(gateway):
    shop = await gateway(options=WidgetOptions(wait_minutes=0.002), messages_per_hour=1)
    guest = await shop.guest()
    await shop.say(guest, "/start")
    handoff = (await guest.call("chat_handoff", ASK))["id"]
    await until(lambda: len(guest.responses) == 2)
    assert "nobody from our team" in guest.responses[1]["response"]
    assert "error" in await guest.send("over the limit")

    await desk(shop, f"/{handoff}/take")
    assert "run_id" in await guest.send("no limit on talking to a person")
    await guest.call("chat_handoff_end")

    assert (await desk(shop, f"/{handoff}"))[1]["status"] == "closed"


async def test_deleting_the_conversation_takes_the_request_and_the_takeover_with_it(gateway):
    shop = await gateway()
    guest = await shop.guest()
    await desk(shop, f"/{(await guest.call('chat_handoff', ASK))['id']}/take")

    await guest.call("chat_delete", {})

    assert (await desk(shop))[1] == {"handoffs": []}
    assert (await shop.say(guest, "Tell me a joke"))["response"] == "echo: Tell me a joke"


async def test_the_routes_refuse_other_keys_unknown_requests_and_empty_replies(gateway, house):
    shop = await gateway()
    handoff = (await (await shop.guest()).call("chat_handoff", ASK))["id"]
    member = ApiKeys(house.database).create("shop", Role.MEMBER, {Scope.CHAT, Scope.APPROVE})

    for key, status in ((member, 403), (site_token("ana"), 401)):
        assert (await desk(shop, key=key))[0] == status
        assert (await desk(shop, f"/{handoff}/reply", key, text="Hello"))[0] == status
    for path in ("/nothing", "/%00", "/nothing/close"):
        assert (await desk(shop, path))[0] == 404
    assert (await desk(shop, f"/{handoff}/reply", text=" "))[0] == 400
    assert (await desk(shop, f"/{handoff}/reply", text="x" * 100_001))[0] == 413
    assert (await desk(shop, f"/{handoff}"))[1]["status"] == "waiting"


async def test_it_can_be_switched_off(gateway):
    shop = await gateway(options=WidgetOptions(handoff=False))
    guest = await shop.guest()

    assert (await guest.call("chat_handoff", ASK))["error"]["code"] == "forbidden"
    await shop.say(guest, "I want to talk to a person")
    assert (await desk(shop))[1] == {"handoffs": []}


@pytest.mark.parametrize(
    ("verdict", "outcome"),
    [(Verdict.APPROVED, "has been carried out"), (Verdict.DENIED, "was not approved")],
)
async def test_a_customer_reads_one_sentence_and_later_the_outcome_and_nothing_of_tools(
    gateway, house, service, verdict, outcome
):
    with_refunds(house, service, name="zz_payout")
    service.respond = lambda _: (200, {"ledger_row": 17})
    house.model.script(Reply(calls=[("zz_payout", REFUND.calls[0][1])]), Reply("It is refunded."))
    shop = await gateway()
    user = await shop.connect(site_token("ana"))
    waiting = await shop.say(user, "Refund bo@example.com")
    assert (
        waiting["response"]
        == "Our team has to approve this first, and you will get the answer here."
    )
    await user.client.disconnect()

    await asyncio.to_thread(house.decide, house.inbox.run(waiting["run_id"]), verdict)
    back = await shop.connect(site_token("ana"))
    await until(lambda: back.responses)

    (run,) = back.responses
    assert " ".join([run["response"], *run["notices"]]).count(outcome) == 1
    seen = [user.events, waiting, back.events, run, await back.call("chat_history")]
    assert not any(word in json.dumps(seen) for word in ("payout", "ledger", "tool", "critical"))


async def test_a_customers_export_holds_their_conversation_and_nothing_of_tools(
    gateway, house, service
):
    with_refunds(house, service, name="zz_payout")
    service.respond = lambda _: (200, {"ledger_row": 17})
    call = Reply(calls=[("zz_payout", REFUND.calls[0][1])])
    house.model.script(call, Reply("It is refunded."), call)
    shop = await gateway()
    user = await shop.connect(site_token("ana"))
    first = await shop.say(user, "Refund bo@example.com")
    await asyncio.to_thread(house.decide, house.inbox.run(first["run_id"]), Verdict.APPROVED)
    await until(lambda: len(user.responses) == 2)
    assert (await shop.say(user, "Refund bo@example.com again"))["approval"]
    await user.call("chat_handoff", ASK | {"note": "Please call me"})

    (file,) = (await shop.say(user, "/export"))["attachments"]

    export = base64.b64decode(file["data"]).decode()
    assert all(said in export for said in ("bo@example.com again", "It is refunded.", "call me"))
    assert not any(word in export for word in ("payout", "ledger", "tool", "critical"))
