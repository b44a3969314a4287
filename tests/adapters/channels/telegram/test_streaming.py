import asyncio
import itertools
import threading

import pytest

from adapters.channels.telegram import previews
from adapters.store.presence import census
from tests.adapters.channels.telegram.rig import BOT, GROUP, MEMBER, OTHER, until
from tests.fakes.model_server import Reply, echo
from tests.fakes.telegram import Sent

ENDLESS = Reply("and so on " * 3000, pause=0.01, chunk=10)


@pytest.fixture
def gate(model):
    """The model answers "slow" once this is set."""
    gate = threading.Event()

    def respond(body):
        if body["messages"][-1]["content"].endswith("slow"):
            gate.wait(30)
        return echo(body)

    model.respond = respond
    yield gate
    gate.set()


async def test_a_streamed_answer_of_9000_characters_loses_and_repeats_nothing(telegram, rig, model):
    answer = " ".join(f"line {number:04} 😀" for number in range(750))
    model.script(Reply(answer, pause=0.02, chunk=200))
    async with rig.answering():
        telegram.send(MEMBER, "go on")
        await until(lambda: "0749" in "".join(telegram.texts(MEMBER)))
        await until(lambda: not rig.exchange.watches)

    assert ("".join(telegram.texts(MEMBER)), len(telegram.sent)) == (answer, 3)
    places = [(answer.index(d.text), len(d.text)) for d in telegram.drafts if "line" in d.text[:16]]
    assert len(places) > 1
    assert places == sorted(set(places))
    assert len({draft.message_id for draft in telegram.drafts}) == 1
    assert all(b.at - a.at >= 1.5 for a, b in itertools.pairwise(telegram.drafts))
    assert telegram.drafts[-1].at < telegram.sent[0].at
    assert telegram.limited == []


async def test_an_answer_that_grows_past_the_limit_when_restored_is_split(telegram, rig, model):
    address = "a.rather.long.address@example.com"
    model.script(Reply("[EMAIL_1] " * 200, chunk=500))
    async with rig.answering():
        telegram.send(MEMBER, f"Repeat {address}")
        await until(lambda: len(telegram.sent) == 2)

    assert "".join(telegram.texts(MEMBER)).split() == [address] * 200


async def test_five_messages_in_a_slow_turn_are_answered_in_order(telegram, rig, gate):
    texts = ["slow", "two", "three", "four", "five"]
    async with rig.answering():
        for text in texts:
            telegram.send(MEMBER, text)
        telegram.send(OTHER, "quick")
        # The second is the first again, which would have faded.
        await until(
            lambda: (
                telegram.texts(OTHER)
                and [d.text for d in telegram.drafts].count("Asking the model…") > 1
            )
        )
        gate.set()
        await until(lambda: len(telegram.texts(MEMBER)) == 5)

    assert telegram.texts(MEMBER) == [f"echo: {text}" for text in texts]
    assert telegram.limited == []


async def test_a_group_sees_only_the_typing_status(telegram, rig, gate):
    async with rig.answering():
        telegram.send(MEMBER, f"{BOT} slow", chat_id=GROUP, thread_id=7)
        await until(lambda: len(telegram.calls_to("sendChatAction")) >= 3)
        gate.set()
        await until(lambda: telegram.sent)

    assert {call["message_thread_id"] for call in telegram.calls_to("sendChatAction")} == {"7"}
    assert telegram.calls_to("sendMessageDraft") == []


async def test_a_server_without_drafts_is_asked_once(telegram, rig, gate):
    telegram.has_drafts = False
    async with rig.answering():
        telegram.send(MEMBER, "slow")
        await until(lambda: telegram.calls_to("sendMessageDraft"))
        typed = len(telegram.calls_to("sendChatAction"))
        await until(lambda: len(telegram.calls_to("sendChatAction")) >= typed + 3)
        gate.set()
        await until(lambda: telegram.sent)

    assert len(telegram.calls_to("sendMessageDraft")) == 1


async def test_a_limited_draft_ends_the_preview_and_not_the_answer(telegram, rig, gate):
    telegram.fail("sendMessageDraft", 429, "Too Many Requests", retry_after=9000)
    async with rig.answering():
        telegram.send(MEMBER, "slow")
        await until(lambda: telegram.limited)
        gate.set()
        await until(lambda: telegram.sent)

    assert (telegram.texts(MEMBER), telegram.drafts) == (["echo: slow"], [])


async def test_a_limited_chat_waits_that_long_and_gets_its_reply_once(telegram, rig, gate):
    telegram.fail("sendMessage", 429, "Too Many Requests", retry_after=1)
    async with rig.answering():
        began = telegram.limits.now()
        telegram.send(MEMBER, "one")
        telegram.send(MEMBER, "two")
        await until(lambda: len(telegram.sent) == 2)

    assert telegram.texts(MEMBER) == ["echo: one", "echo: two"]
    assert telegram.sent[0].at - began >= rig.clock.speed


async def test_no_draft_follows_a_reply_whose_news_was_lost(telegram, rig, gate):
    publish = rig.bus.publish
    rig.bus.publish = lambda event: "run" in event or publish(event)
    async with rig.answering():
        telegram.send(MEMBER, "slow")
        await until(lambda: telegram.drafts)
        gate.set()
        await until(lambda: telegram.sent and not rig.exchange.watches)

    assert telegram.drafts[-1].at < telegram.sent[0].at


@pytest.mark.parametrize("how", ["button", "command"])
async def test_an_answer_can_be_stopped(telegram, rig, model, how):
    model.script(ENDLESS)
    async with rig.answering():
        telegram.send(MEMBER, "go on", thread_id=3)
        await until(lambda: telegram.drafts)
        if how == "button":
            telegram.press_stop(telegram.drafts[0])
        else:
            telegram.send(MEMBER, "/stop", thread_id=3)
        await until(lambda: telegram.sent)

    assert telegram.calls_to("sendMessageDraft")[0]["can_stop"] == "true"
    assert (telegram.sent[0].text, telegram.sent[0].thread_id) == ("You stopped this answer.", 3)


@pytest.mark.parametrize("how", ["button", "block"])
async def test_a_stop_that_comes_again_spares_a_later_message(telegram, rig, how):
    async with rig.gateway():
        stop = telegram.press_stop(Sent(MEMBER)) if how == "button" else telegram.block(MEMBER)
        telegram.blocked_by.clear()
        telegram.send(MEMBER, "later")
        await until(lambda: len(telegram.acknowledged) == 2)

    telegram.deliver_again(stop)
    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == 3)
        await asyncio.to_thread(rig.house.work)
        await until(lambda: telegram.sent)

    assert telegram.texts(MEMBER) == ["echo: later"]


async def test_a_block_stops_the_answer_and_holds_up_nothing_later(telegram, rig, model):
    model.script(ENDLESS)
    async with rig.answering():
        telegram.send(MEMBER, "go on")
        await until(lambda: telegram.drafts)
        telegram.block(MEMBER)
        await until(lambda: census(rig.house.database).undeliverable_replies)
        telegram.blocked_by.clear()
        telegram.send(MEMBER, "back")
        await until(lambda: telegram.sent)

    assert telegram.calls_to("sendMessage")[0]["text"] == "You stopped this answer."
    assert telegram.texts(MEMBER) == ["echo: back"]


async def test_previews_are_bounded_and_those_beyond_are_still_stored(telegram, rig, monkeypatch):
    monkeypatch.setattr(previews, "MAX_WATCHED", 3)
    async with rig.gateway():
        for number in range(20):
            telegram.send(MEMBER, f"number {number}")
        await until(lambda: len(telegram.acknowledged) == 20)
        assert len(rig.exchange.watches) == 3
        assert len(asyncio.all_tasks()) < 15

    assert [inbound.request.live for inbound in rig.inbox.submitted] == [True] * 3 + [False] * 17
