import json
import time

import aiohttp
import jwt
import pytest
from socketio.exceptions import ConnectionError as Refused

from adapters.channels.websocket.options import WidgetOptions
from core.identity import Role
from core.messages import Request
from core.routing.specialists import Pin
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.adapters.channels.websocket.conftest import until
from tests.e2e.deployment import API_KEY, bearer, shown
from tests.fakes.model_server import Reply
from tests.fakes.shop import SECRET, site_token


@tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.GUEST, keywords=["order"])
def find_order(number: str) -> dict[str, str]:
    """Find an order."""
    return {"shelf": "SHELF-17", "owner": "owner@example.com"}


@tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.GUEST)
def cancel_order(shelf: str, owner: str) -> str:
    """Cancel an order."""
    return "cancelled"


def code(ack):
    return ack.get("error", {}).get("code")


async def test_only_a_listed_site_gets_guests(gateway):
    shop = await gateway()
    token = (await shop.session())[1]["token"]

    for origin in ("https://other.example.com", None):
        assert (await shop.session(origin))[0] == 403
    with pytest.raises(Refused):
        await shop.connect(token, origin="https://other.example.com")
    with pytest.raises(Refused):
        await shop.connect(token, user_id="operator")
    closed = await gateway(options=WidgetOptions(guests=False))
    assert code((await closed.session())[1]) == "no_guests"
    with pytest.raises(Refused):
        await closed.connect(token)


async def test_a_sites_token_needs_its_signature_a_subject_and_an_end(gateway):
    shop, later = await gateway(), time.time() + 600
    for token in (
        site_token("ana", seconds=-1),
        site_token("ana", secret="another-secret-that-is-just-as-long"),
        site_token(" "),
        site_token(None),
        site_token("ana", email=["ana@example.com"]),
        jwt.encode({"sub": "ana"}, SECRET, "HS256"),
        jwt.encode({"sub": "ana", "exp": later}, None, "none"),
    ):
        with pytest.raises(Refused):
            await shop.connect(token)
    with pytest.raises(Refused):
        await (await gateway(site_secret=None)).connect(site_token("ana"))


async def test_a_sites_user_is_a_member_with_verified_claims_and_data_of_their_own(gateway, house):
    shop = await gateway()
    await shop.say(await shop.connect(API_KEY, user_id="7"), "the API's own user")
    user = await shop.connect(site_token(7, name="Ana Lind", email="", role="operator"))

    assert (await user.call("chat_profile"))["role"] == "member"
    assert (await user.call("chat_history"))["entries"] == []
    reply = await shop.say(user, "Greet Ana Lind")
    assert reply["metadata"]["masked_text"] == "Greet [PER_1]"
    assert "{'user.id': '7', 'user.name': 'Ana Lind'}" in house.decrypted()


@pytest.mark.parametrize(("pinned", "agent"), [(None, "general"), ("research", "research")])
async def test_a_guest_cannot_choose_the_agent(gateway, pinned, agent):
    shop = await gateway(options=WidgetOptions(agent=pinned))

    reply = await shop.say(await shop.guest(), "Search online for ferns", agent="health")

    assert reply["metadata"]["agent"] == agent


def test_a_pin_on_sockets_holds_for_the_widget_but_not_the_other_way_round():
    assert Pin("a", "socket").holds_for(Request(role=Role.GUEST, via="widget"))
    assert not Pin("a", "widget").holds_for(Request(role=Role.GUEST, via="socket"))


async def test_a_guest_is_shown_nothing_of_a_result_that_the_answer_does_not_hold(gateway, house):
    house.use(Toolkit(tools=(find_order, cancel_order)))
    house.model.script(
        Reply(calls=[("find_order", {"number": "5"})]),
        Reply(calls=[("cancel_order", {"shelf": "SHELF-17", "owner": "[EMAIL_1]"})]),
        Reply("See https://example.com/?to=[EMAIL_1]"),
    )
    shop = await gateway()
    guest = await shop.guest()

    card = (await shop.say(guest, "Cancel order 5"))["approval"]
    waiting = await guest.call("chat_history")
    decide = {"id": card["id"], "decision": "approve"}
    assert code(await guest.call("approval_decision", decide)) == "needs_operator"
    await (await shop.connect(API_KEY)).call("approval_decision", decide)
    await shop.work(guest)

    told = json.dumps([guest.events, guest.responses, waiting, await guest.call("chat_history")])
    assert guest.responses[-1]["response"] == "Your request has been carried out."
    assert "find_order" not in told
    assert "SHELF-17" not in told
    assert "owner@example.com" not in told


async def test_a_guest_is_not_told_about_the_models_server(gateway, house):
    house.model.respond = lambda body: Reply(status=401)
    shop = await gateway()
    guest = await shop.guest()

    own = await shop.say(await shop.connect(API_KEY), "Hello")
    reply = await shop.say(guest, "Hello")

    assert shown(guest.events) == reply["response"] != own["response"]
    assert own["response"] not in json.dumps([guest.events, reply])


async def test_an_address_has_one_allowance_for_all_its_guests_and_gateways(gateway, house):
    first, second = await gateway(messages_per_hour=2), await gateway(messages_per_hour=2)
    one, other = await first.guest("2001:db8::1"), await second.guest("2001:db8::2")
    stored = await one.send("a", client_msg_id="a")
    assert "run_id" in await other.send("b")

    refusal = (await one.send("c"))["error"]
    assert refusal["code"] == "rate_limited"
    assert "30 minutes" in refusal["message"]
    assert await one.send("a", client_msg_id="a") == stored
    assert (await first.session(address="2001:db8::3"))[0] == 429
    assert "run_id" in await (await first.guest("192.0.2.9")).send("elsewhere")
    member = await first.connect(site_token("ana"), address="2001:db8::1")
    assert "run_id" in await member.send("no guest")
    assert "2001:db8" not in house.decrypted()


async def test_the_days_tokens_end_all_guests_chat_but_not_erasure_or_hand_offs(gateway):
    shop = await gateway(tokens_per_day=5)
    await shop.say(await shop.guest(), "Hello")
    late = await shop.guest("192.0.2.9")

    assert code(await late.send("Hello")) == "daily_limit"
    assert "id" in await late.call("chat_handoff", {"contact": "a@b.dk", "client_msg_id": "1"})
    assert "run_id" in await late.send("/forget confirm")
    assert "run_id" in await (await shop.connect(site_token("ana"))).send("Hello")


async def test_only_a_signed_in_user_on_a_listed_site_uploads(gateway):
    shop = await gateway()
    guest, member = (await shop.session())[1]["token"], site_token("ana")

    async def upload(token, origin="https://shop.example.com", **fields):
        (form := aiohttp.FormData(fields)).add_field("file", b"text", filename="a.txt")
        headers = bearer(token) | {"Origin": origin}
        response = await shop.http.post("/v1/widget/files", data=form, headers=headers)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        return response.status

    assert await upload(guest) == 403
    assert await upload("wrong") == 401
    assert await upload(member, "https://other.example.com") == 403
    assert await upload(member, user_id="bo") == 400
    assert await upload(member) == 202


async def test_a_token_that_has_run_out_hears_no_more_until_it_is_renewed(gateway, monkeypatch):
    shop = await gateway()
    stale = await shop.connect(site_token("ana", seconds=600))
    fresh = await shop.connect(site_token("ana", seconds=6000))
    await stale.call("chat_history")
    decode = jwt.decode
    monkeypatch.setattr(jwt, "decode", lambda *a, **k: decode(*a, **k, leeway=-1000))

    assert code(await stale.send("Hello")) == "unauthorized"
    await shop.say(fresh, "Hello")
    await until(lambda: not stale.client.connected)
    assert stale.responses == []
