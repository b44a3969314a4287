import re
import threading

import pytest

from core.toolkit import Command, Toolkit
from tests.adapters.channels.telegram.rig import BOT, GROUP, MEMBER, OTHER, until
from tests.fakes.model_server import echo


def said(request):
    return [message["content"] for message in request["messages"] if message["role"] == "user"]


async def test_in_a_group_each_user_has_a_history_in_each_topic(telegram, rig, model):
    turns = [(MEMBER, 7, "apples"), (OTHER, 7, "pears"), (MEMBER, 8, "plums"), (MEMBER, 7, "figs")]
    async with rig.answering():
        for count, (user, topic, text) in enumerate(turns, start=1):
            telegram.send(user, "chatter", chat_id=GROUP, thread_id=topic)
            telegram.send(user, f"{BOT} {text}", chat_id=GROUP, thread_id=topic)
            await until(lambda count=count: len(telegram.sent) == count)

    assert list(map(said, model.requests)) == [["apples"], ["pears"], ["plums"], ["apples", "figs"]]
    assert [sent.thread_id for sent in telegram.sent] == [7, 7, 8, 7]


async def test_history_and_a_pending_reply_follow_a_migrated_group(telegram, rig, model):
    gate = threading.Event()
    model.respond = lambda body: gate.wait(30) and echo(body)
    async with rig.answering():
        telegram.send(MEMBER, f"{BOT} apples", chat_id=-5)
        await until(lambda: model.requests)
        telegram.migrate(OTHER, -5, GROUP)
        telegram.send(MEMBER, f"{BOT} pears", chat_id=GROUP)
        await until(lambda: len(telegram.acknowledged) == 4)
        gate.set()
        await until(lambda: len(telegram.sent) == 2)

    assert telegram.texts(GROUP) == ["echo: apples", "echo: pears"]
    assert said(model.requests[1]) == ["apples", "pears"]
    assert str(GROUP) not in rig.house.stored()


async def test_a_reply_carries_the_quoted_message_to_the_model_masked(telegram, rig, model):
    quoted = {"message_id": 1, "text": "The parcel of ana@example.com is late"}
    async with rig.answering():
        telegram.send(MEMBER, "Why?", reply_to_message=quoted)
        await until(lambda: telegram.sent)

    assert "The parcel of [EMAIL_1] is late" in rig.house.sent
    assert "example.com" not in rig.house.sent


@pytest.mark.parametrize(
    ("text", "fields", "question", "data"),
    [
        ("Why?", {"reply_to_message": {"text": "a b c"}, "quote": {"text": "b"}}, "Why?", "b"),
        ("Why?", {"reply_to_message": {"caption": "c" * 9000}}, "Why?", "c" * 4096),
        ("Why?", {"reply_to_message": {"sticker": {}}}, "Why?", ""),
        (BOT, {"reply_to_message": {"text": "a"}}, "What do you make of this message?", "a"),
        ("/forget", {"forward_origin": {}}, "What do you make of this message?", "/forget"),
    ],
    ids=["part", "long caption", "no words", "only the name", "forwarded"],
)
async def test_other_peoples_words_are_data(telegram, rig, text, fields, question, data):
    telegram.send(MEMBER, text, **fields)
    async with rig.gateway():
        await until(lambda: telegram.acknowledged)

    (inbound,) = rig.inbox.submitted
    assert (inbound.request.text, inbound.request.input) == (question, data)


async def test_an_edit_runs_nothing_and_only_a_fresh_change_gets_a_line(telegram, rig):
    async with rig.gateway():
        first, second = telegram.send(MEMBER, "by milk"), telegram.send(OTHER, "by eggs")
        telegram.edit(second, "by eggs")
        telegram.edit(second, "buy eggs", after_seconds=3600)
        telegram.edit(first, "buy milk")
        await until(lambda: len(telegram.acknowledged) == 5 and telegram.sent)

    assert sorted(rig.inbox.texts) == ["by eggs", "by milk"]
    (line,) = telegram.sent
    assert (line.chat_id, "new message" in line.text) == (MEMBER, True)


async def test_the_menu_offers_what_help_lists(telegram, rig):
    extra = tuple(Command(usage, "a", lambda *_: "") for usage in ("/vault", "/memory"))
    rig.house.use(Toolkit(commands=extra))
    telegram.fail("setMyCommands", 502)
    rig.clock.speed = 1000
    listed = re.findall(r"^/(\w+)", rig.house.say("/help").response, re.MULTILINE)
    async with rig.gateway():
        await until(lambda: len(telegram.menus) == 2)

    assert sorted(telegram.menus["default"]) == sorted(listed)
    assert "export" not in telegram.menus["all_group_chats"]


async def test_a_tap_on_forget_erases_nothing_and_a_group_cannot_confirm(telegram, rig):
    async with rig.answering():
        for text in ("the quokka is fed", "/forget"):
            telegram.send(MEMBER, text)
        for text in (f"/forget{BOT}", f"/forget{BOT} confirm"):
            telegram.send(MEMBER, text, chat_id=GROUP)
        await until(lambda: len(telegram.sent) == 4)
        assert "quokka" in rig.house.decrypted()

        telegram.send(MEMBER, "/forget confirm")
        await until(lambda: len(telegram.sent) == 5)

    assert "/forget confirm" in telegram.texts(MEMBER)[1]
    assert all("private chat" in text for text in telegram.texts(GROUP))
    assert "quokka" not in rig.house.decrypted()


async def test_details_are_shown_after_the_command(telegram, rig):
    async with rig.answering():
        for text in ("one", "/details", "two"):
            telegram.send(MEMBER, text)
        await until(lambda: len(telegram.sent) == 3)

    assert telegram.sent[0].text == "echo: one"
    assert re.fullmatch(r"echo: two\n\n.* s · .*tokens in.*nothing masked", telegram.sent[2].text)
