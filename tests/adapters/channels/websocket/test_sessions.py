"""Whom a socket speaks for, and what reaches it when things change elsewhere."""

import json

import pytest
from sqlalchemy import LargeBinary, literal, update

from adapters.store.api_keys import ApiKeys
from adapters.store.erasure import Erasure
from adapters.store.sign_ins import PageSessions, new_code
from adapters.store.tables import runs
from core.identity import Role, Scope
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.adapters.channels.websocket.conftest import until
from tests.e2e.deployment import API_KEY
from tests.fakes.model_server import Reply
from tests.fakes.shop import site_token

ORDER = 912345678901234567


def code(ack):
    return ack.get("error", {}).get("code")


def heard(socket, event):
    socket.client.on(event, (told := []).append)
    return told


async def texts(socket, **fields):
    return [entry["text"] for entry in (await socket.call("chat_history", fields))["entries"]]


@pytest.fixture
def refunds(house):
    done = []

    @tool(tier=Tier.CRITICAL, reach=Reach.EXTERNAL, role=Role.MEMBER)
    def refund(order: int) -> dict[str, int]:
        """Refund an order."""
        done.append(order)
        return {"refunded": order}

    house.use(Toolkit(tools=(refund,)))
    return done


async def test_a_nameless_session_is_a_person_of_its_own(gateway, house):
    shop = await gateway()
    app = await shop.connect(API_KEY)
    page = await shop.connect(PageSessions(house.database, API_KEY).open(new_code(house.database)))
    await shop.say(app, "My fern is wilting", session_id="one")
    await shop.say(page, "The operator's", session_id="web")

    await shop.say(app, "/forget confirm", session_id="two")
    await shop.say(app, "/forget confirm", session_id="web")

    assert await texts(app, session_id="one") == ["My fern is wilting"]
    assert await texts(page, session_id="web") == ["The operator's"]
    named = await shop.connect(API_KEY, user_id="operator")
    assert await texts(named, session_id="web") == ["The operator's"]


async def test_a_sessions_reply_waits_for_a_socket_that_names_it(gateway):
    shop = await gateway()
    first = await shop.connect(API_KEY)
    await first.send("for one", session_id="one")
    await first.send("stopped", session_id="two")
    assert await first.call("chat_stop", {"session_id": "two"}) == {"stopped": True}
    await first.client.disconnect()
    await shop.work()

    second = await shop.connect(API_KEY)
    await shop.say(second, "for three", session_id="three")
    assert [run["session_id"] for run in second.responses] == ["three"]

    await second.call("chat_profile", {"session_id": "one"})
    await until(lambda: len(second.responses) == 2)
    assert second.responses[1]["response"] == "echo: for one"


async def test_a_retry_resumes_the_same_run_and_only_for_its_sender(gateway, house, refunds):
    house.model.script(
        Reply(calls=[("refund", {"order": 5})]), Reply(status=401), Reply("Refunded.")
    )
    shop = await gateway()
    user = await shop.connect(API_KEY)
    asked = await shop.say(user, "Refund order 5", session_id="one")
    await user.call("approval_decision", {"id": asked["approval"]["id"], "decision": "approve"})
    await shop.work(user)
    assert user.responses[-1]["status"] == "failed"
    again = {"run_id": asked["run_id"], "session_id": "one"}

    stranger, reloaded = await shop.connect(site_token("bo")), await shop.connect(API_KEY)
    assert code(await stranger.call("chat_retry", again)) == "not_retryable"
    assert await reloaded.call("chat_retry", again) == {"run_id": asked["run_id"]}
    await shop.work()

    await until(lambda: "Refunded." in [run["response"] for run in reloaded.responses])
    assert refunds == [5]
    assert await texts(reloaded, session_id="one") == ["Refund order 5"]


async def test_a_guests_retry_counts_as_a_message(gateway, house):
    house.model.respond = lambda body: Reply(status=401)
    shop = await gateway(messages_per_hour=1)
    failed = await shop.say(guest := await shop.guest(), "Hello")

    assert code(await guest.call("chat_retry", {"run_id": failed["run_id"]})) == "rate_limited"


async def test_steps_and_what_the_model_read_come_as_the_servers_text(gateway, house, refunds):
    house.model.script(Reply(calls=[("refund", {"order": ORDER})]), Reply("Refunded."))
    shop = await gateway()
    user = await shop.connect(API_KEY)
    card = (await shop.say(user, "Refund my order"))["approval"]
    await user.call("approval_decision", {"id": card["id"], "decision": "approve"})
    await shop.work(user)

    (entry,) = (await user.call("chat_history"))["entries"]

    for frames in (entry["steps"], user.events):
        start = next(frame for frame in frames if frame["type"] == "tool_call_start")
        assert json.loads(start["shown"]) == start["arguments"]
    (result,) = entry["seen"]["results"]
    assert result["name"] == "refund"
    assert "refunded" in "".join(piece["text"] for piece in result["content"])


@pytest.mark.parametrize("column", ["request", "reply", "trace"])
async def test_a_damaged_run_spoils_no_other_in_the_history(gateway, house, column):
    shop = await gateway()
    user = await shop.connect(site_token("ana"))
    damaged = (await shop.say(user, "first"))["run_id"]
    await shop.say(user, "second")
    with house.database.write() as connection:
        junk = {column: literal(b"junk" * 20, LargeBinary)}
        connection.execute(update(runs).filter_by(id=damaged).values(junk))

    first, second = (await user.call("chat_history"))["entries"]

    assert second["run"]["response"] == "echo: second"
    assert ("damaged" if column == "reply" else "echo: first") in first["run"]["response"]


async def test_an_erasure_made_elsewhere_reaches_that_persons_sockets(gateway, house):
    shop = await gateway()
    ana, bo = await shop.connect(API_KEY, user_id="ana"), await shop.connect(site_token("bo"))
    operator = await shop.connect(API_KEY)
    await operator.call("chat_history")
    told = [heard(ana, "chat_erased"), heard(bo, "chat_erased"), heard(operator, "approvals_reset")]
    await ana.send("still queued")

    person = house.person("ana")
    with house.database.write() as connection:
        Erasure(house.database, connection).erase_people([person])

    await until(lambda: told[0] and told[2] and ana.responses)
    assert told[:2] == [[{"everything": True}], []]
    assert code(ana.responses[0]) == "erased"


async def test_the_idle_sockets_of_a_revoked_key_or_session_are_closed(gateway, house):
    keys, sessions = ApiKeys(house.database), PageSessions(house.database, API_KEY)
    secret = keys.create("app", Role.MEMBER, frozenset({Scope.CHAT}))
    session = sessions.open(new_code(house.database))
    shop = await gateway()
    app, page, other = [await shop.connect(token) for token in (secret, session, API_KEY)]

    keys.revoke("app")
    sessions.end(session)

    await until(lambda: not app.client.connected and not page.client.connected)
    assert other.client.connected


async def test_a_request_holds_the_browsers_zone_and_language(gateway, house):
    await (await (await gateway()).guest()).send("Hej", time_zone="Europe/Copenhagen")

    assert "'zone': 'Europe/Copenhagen', 'language': 'da-DK'" in house.decrypted()


async def test_a_contact_is_an_email_address_or_a_phone_number(gateway):
    guest = await (await gateway()).guest()

    async def ask(contact):
        return await guest.call("chat_handoff", {"contact": contact, "client_msg_id": contact})

    for contact in ("jane", "jane@", "jane@home", "12"):
        assert "e-mail address or a phone number" in (await ask(contact))["error"]["message"]
    for contact in ("jane@example.com", "+45 20 34 56 78", "Jane, (030) 123-456"):
        assert "id" in await ask(contact)
