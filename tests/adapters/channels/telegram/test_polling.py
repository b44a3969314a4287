import asyncio
import sqlite3

import pytest
from sqlalchemy import event
from structlog.testing import capture_logs

from adapters.channels.telegram.channel import check_telegram
from adapters.channels.telegram.options import TelegramOptions
from adapters.store.duties import Duty, duties
from core.errors import SetupError
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from tests.adapters.channels.telegram.rig import (
    BOT,
    GROUP,
    MEMBER,
    OPERATORS,
    OTHER,
    STRANGER,
    options_for,
    until,
)
from tests.fakes.model_server import Reply


async def test_a_message_is_stored_then_acknowledged(telegram, rig):
    async with rig.gateway():
        update = telegram.send(MEMBER, "hi", first_name="Mara", last_name="Holm")
        await until(lambda: telegram.acknowledged and telegram.calls_to("sendChatAction"))

    assert rig.inbox.submitted == [
        Inbound(
            sender=Identity("telegram", str(MEMBER)),
            session=str(MEMBER),
            request=Request(
                role=Role.MEMBER,
                text="hi",
                sender_name="Mara Holm",
                via="telegram",
                claims={"user.id": f"telegram:{MEMBER}"},
                live=True,
            ),
            reply_to=ReplyTo("telegram", {"chat": MEMBER, "topic": None, "reply_to": None}),
            dedupe_key=f"{telegram.bot_id}:{update['update_id']}",
        )
    ]


async def test_an_operator_calls_the_bot_in_a_topic(telegram, rig):
    telegram.send(OPERATORS[0], BOT, chat_id=GROUP, thread_id=7, message_id=9)
    async with rig.gateway():
        await until(lambda: telegram.acknowledged)

    (inbound,) = rig.inbox.submitted
    assert inbound.session == f"{GROUP}:7"
    assert inbound.reply_to == ReplyTo("telegram", {"chat": GROUP, "topic": 7, "reply_to": 9})
    assert inbound.request == Request(
        role=Role.OPERATOR,
        text="/help",
        sender_name="Mara",
        in_group=True,
        via="telegram",
        claims={"user.id": f"telegram:{OPERATORS[0]}"},
    )


async def test_an_update_that_is_not_stored_keeps_its_place_and_holds_up_nobody_else(telegram, rig):
    first, *_ = [telegram.send(MEMBER, text) for text in ("one", "secret", "three")]
    rig.inbox.failing_on = "secret"
    with capture_logs() as logs:
        async with rig.gateway():
            await until(lambda: rig.inbox.failures >= 3 and telegram.acknowledged)
            telegram.send(OTHER, "meanwhile")
            await until(lambda: "meanwhile" in rig.inbox.texts)
            assert telegram.acknowledged == [first["update_id"]]
            rig.inbox.failing_on = None
            await until(lambda: len(telegram.acknowledged) == 4)

    assert rig.inbox.texts == ["one", "meanwhile", "secret", "three"]
    assert "OSError" in str(logs)
    assert "secret" not in str(logs)


async def test_an_update_that_arrives_three_times_gets_one_turn_and_one_reply(telegram, rig, model):
    update = telegram.send(MEMBER, "hi")
    async with rig.answering():
        await until(lambda: telegram.acknowledged)
        telegram.deliver_again(update)
        await until(lambda: len(telegram.acknowledged) == 2 and telegram.sent)
    async with rig.answering():
        telegram.deliver_again(update)
        telegram.send(MEMBER, "last")
        await until(lambda: "echo: last" in telegram.texts(MEMBER))

    assert rig.inbox.texts == ["hi", "hi", "hi", "last"]
    assert (telegram.texts(MEMBER), len(model.requests)) == (["echo: hi", "echo: last"], 2)


async def test_odd_updates_block_nothing(telegram, rig):
    telegram.send(MEMBER, "unreadable", chat="nonsense")
    telegram.send(MEMBER, "novel", external_reply={"type": "not_invented_yet"})
    telegram.send(MEMBER, "half \ud83d")
    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == 3)

    assert rig.inbox.texts == ["novel", "half \ufffd"]


async def test_polling_outlasts_errors_with_growing_pauses(telegram, rig):
    rig.clock.speed = 1000
    telegram.fail("getMe", 502)
    telegram.fail("getUpdates", 401, "Unauthorized")
    telegram.fail("getUpdates", 429, "Too Many Requests", retry_after=17)
    telegram.fail("getUpdates", 500, "Internal Server Error", times=5)
    telegram.send(MEMBER, "hi")
    async with rig.gateway():
        await until(lambda: telegram.acknowledged)

    assert rig.clock.pauses[:8] == [0.5, 1, 17, 4, 8, 16, 30, 30]
    assert rig.inbox.texts == ["hi"]


async def test_a_webhook_is_deleted_and_its_updates_kept(telegram, rig):
    telegram.webhook_url = "https://example.invalid/hook"
    telegram.send(MEMBER, "waiting")
    async with rig.gateway():
        await until(lambda: telegram.acknowledged)

    assert (telegram.webhook_url, rig.inbox.texts) == ("", ["waiting"])


async def test_another_program_that_polls_is_reported(telegram, rig):
    telegram.fail("getUpdates", 409, "Conflict: terminated by other getUpdates request")
    with capture_logs() as logs:
        async with rig.gateway():
            await until(lambda: rig.clock.pauses)

    assert "telegram_another_poller" in {entry["event"] for entry in logs}
    assert not telegram.calls_to("deleteWebhook")


def test_a_duty_has_one_holder_until_it_lapses_or_is_released(each_house):
    first, second = Duty(each_house.database, "a", 600), Duty(each_house.database, "a", 600)

    assert [first.claim(), second.claim(), first.claim()] == [True, False, True]
    second.release()
    assert not second.claim()
    assert Duty(each_house.database, "b").claim()
    first.release()
    assert second.claim()
    with each_house.database.write() as connection:
        connection.execute(duties.update().values(held_until=0))
    assert [first.claim(), second.claim()] == [True, False]


async def test_one_gateway_polls_and_an_orderly_stop_hands_over(telegram, rig):
    def holder():
        with rig.house.database.read() as connection:
            return connection.scalar(duties.select().with_only_columns(duties.c.holder))

    first = rig.gateway()
    await first.__aenter__()
    await until(lambda: telegram.calls_to("getUpdates"))
    former = holder()
    async with rig.gateway():
        await asyncio.sleep(0.5)
        assert len(telegram.calls_to("getUpdates")) == 1
        await first.__aexit__(None, None, None)
        assert holder() != former
        telegram.send(MEMBER, "hi")
        await until(lambda: telegram.acknowledged)

    assert rig.inbox.texts == ["hi"]


async def test_while_the_database_is_full_nothing_is_acknowledged_or_sent_twice(
    telegram, rig, model
):
    failures = []

    def fill_once_sent(cursor, statement, *_):
        if telegram.sent and statement == "BEGIN IMMEDIATE" and not cleared.is_set():
            failures.append(statement)
            raise sqlite3.OperationalError("database or disk is full")

    cleared, rig.lease_seconds = asyncio.Event(), 0.5
    event.listen(rig.house.database.engine, "do_execute", fill_once_sent)
    model.script(Reply("first"), Reply("second"))
    with capture_logs() as logs:
        async with rig.answering():
            telegram.send(MEMBER, "one")
            await until(lambda: failures and telegram.acknowledged)
            telegram.send(MEMBER, "two")
            await until(lambda: "telegram_polling_paused" in str(logs))
            assert len(telegram.acknowledged) == 1
            cleared.set()
            await until(lambda: len(telegram.sent) == 2 and len(telegram.acknowledged) == 2)

    assert telegram.texts(MEMBER) == ["first", "second"]


async def test_a_stranger_is_told_their_id_once_and_nothing_is_stored(telegram, rig):
    telegram.send(STRANGER, "chatting", chat_id=GROUP)
    for _ in range(150):
        telegram.send(STRANGER, "let me in")
    telegram.send(MEMBER, "hi")
    with capture_logs() as logs:
        async with rig.gateway():
            await until(lambda: rig.inbox.texts and telegram.sent)

    (refusal,) = telegram.sent
    assert refusal.chat_id == STRANGER
    assert str(STRANGER) in refusal.text
    assert "TELEGRAM_ALLOWED_USERS" in refusal.text
    assert rig.inbox.texts == ["hi"]
    assert str(STRANGER) not in str(logs)


async def test_an_anonymous_sender_is_not_taken_for_a_member(telegram, rig):
    telegram.send(MEMBER, "/stats", chat_id=GROUP, sender_chat={"id": GROUP, "type": "supergroup"})
    async with rig.gateway():
        await until(lambda: telegram.sent)

    assert "own name" in telegram.texts(GROUP)[0]
    assert rig.inbox.submitted == []


async def test_start_names_the_bot_or_says_that_it_is_unreachable(telegram, rig):
    telegram.fail("getMe", 502)
    channel = rig.channel()
    while_down, once_up = await channel.start(), await channel.start()
    await channel.aclose()

    assert "unreachable" in while_down
    assert once_up == f"Telegram: {BOT}"


@pytest.mark.parametrize("token", ["7000:revoked", "not a token"])
async def test_a_bad_token_stops_the_start_and_fails_the_check(telegram, rig, token):
    options = options_for(telegram, token)
    with pytest.raises(SetupError, match=r"TELEGRAM_BOT_TOKEN.*BotFather") as caught:
        await rig.channel(token).start()
    check = await check_telegram(options)

    assert check.verdict == "fail"
    assert "TELEGRAM_BOT_TOKEN" in check.finding
    assert token not in f"{caught.value} {check} {options}"


async def test_the_check_leaves_a_running_poller_alone(telegram, rig):
    async with rig.gateway():
        await until(lambda: telegram.calls_to("getUpdates"))
        check = await check_telegram(options_for(telegram))

    assert (check.verdict, rig.clock.pauses) == ("ok", [])


async def test_the_check_finds_the_usual_mistakes(telegram):
    nobody = await check_telegram(TelegramOptions(bot_token=telegram.token, api_url=telegram.url))
    telegram.webhook_url = "https://example.invalid/hook"
    webhook = await check_telegram(options_for(telegram))
    telegram.fail("getMe", 502)
    down = await check_telegram(options_for(telegram))

    assert (nobody.verdict, webhook.verdict, down.verdict) == ("warn", "warn", "fail")
    assert "TELEGRAM_ALLOWED_USERS" in nobody.mend
    assert "webhook" in webhook.finding
    assert "unreachable" in down.finding
    assert telegram.webhook_url
