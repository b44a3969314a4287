from adapters.channels.websocket.store import PAGE_SIZE
from core.identity import Identity, Role
from core.messages import SOCKET_CHANNEL, Inbound, ReplyTo, Request
from tests.adapters.channels.websocket.conftest import until
from tests.fakes.shop import site_token


def texts(page):
    return [entry["text"] for entry in page["entries"]]


async def test_history_comes_in_pages_and_begins_after_the_last_clear(gateway):
    shop = await gateway()
    user = await shop.connect(site_token("ana"))
    said = [f"/nothing{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    for text in ("/help", "/clear", *said):
        await user.send(text)
    await shop.work()

    last = await user.call("chat_history")
    earlier = await user.call("chat_history", {"before": last["entries"][0]["seq"]})

    assert (len(last["entries"]), last["has_earlier"]) == (PAGE_SIZE, True)
    assert (texts(earlier) + texts(last), earlier["has_earlier"]) == (said, False)
    one = {"run_id": last["entries"][-1]["run"]["run_id"]}
    assert texts(await user.call("chat_history", one)) == said[-1:]
    assert texts(await user.call("chat_history", {"session_id": "other"})) == []
    await shop.say(stranger := await shop.guest(), "/help")
    assert texts(await stranger.call("chat_history", one)) == []


async def test_each_placeholder_comes_with_the_value_that_it_stood_for(gateway):
    shop = await gateway()
    guest = await shop.guest()
    await shop.say(guest, "🙂 [EMAIL_1] is not ana@example.com")

    (entry,) = (await guest.call("chat_history"))["entries"]

    assert entry["seen"]["question"] == [
        {"text": "🙂 "},
        {"text": "[TEXT_1]", "kind": "TEXT", "value": "[EMAIL_1]"},
        {"text": " is not "},
        {"text": "[EMAIL_1]", "kind": "EMAIL", "value": "ana@example.com"},
    ]


async def test_a_reply_that_nobody_asked_for_is_pushed_or_else_waits(gateway):
    shop = await gateway()
    due = Inbound(
        Identity("site", "ana"),
        "default",
        Request(role=Role.MEMBER, text="Water the fern", scheduled=True),
        ReplyTo(SOCKET_CHANNEL, {"session": "default"}),
    )
    stranger = await shop.connect(site_token("bo"))
    await shop.exchange.submit(due)
    await shop.work()

    user = await shop.connect(site_token("ana"))
    await until(lambda: user.responses)
    await shop.exchange.submit(due)
    await shop.work(user)

    assert [run["response"] for run in user.responses] == ["echo: Water the fern"] * 2
    assert len({run["run_id"] for run in user.responses}) == 2
    assert (await user.call("chat_history"))["entries"][-1]["scheduled"]
    assert stranger.responses == []


async def test_a_tab_on_another_gateway_is_told_once(gateway):
    first, second = await gateway(), await gateway()
    asking, other = await first.connect(site_token("ana")), await second.connect(site_token("ana"))
    for tab in (asking, other):
        await tab.call("chat_history")

    for text in ("one", "two"):
        await asking.send(text)
        await first.work(asking, other)

    for tab in (asking, other):
        assert [run["response"] for run in tab.responses] == ["echo: one", "echo: two"]


async def test_a_pushed_reply_does_not_overtake_one_whose_news_was_lost(gateway, monkeypatch):
    shop = await gateway()
    user = await shop.connect(site_token("ana"))

    async def fall_due(text):
        request = Request(role=Role.MEMBER, text=text, scheduled=True)
        to = ReplyTo(SOCKET_CHANNEL, {"session": "default"})
        await shop.exchange.submit(Inbound(Identity("site", "ana"), "default", request, to))
        await shop.work()

    with monkeypatch.context() as lossy:
        lossy.setattr(shop.bus, "publish", lambda _event: None)
        await fall_due("first")
    await fall_due("second")

    await until(lambda: len(user.responses) == 2)
    assert [run["response"] for run in user.responses] == ["echo: first", "echo: second"]
