import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable, Iterator

import pytest
from structlog.testing import capture_logs

from adapters.channels.telegram.channel import TelegramChannel, check_telegram
from adapters.channels.telegram.options import TelegramOptions
from core.errors import SetupError
from core.identity import Identity, Role
from core.messages import Inbound, ReplyTo, Request
from core.runs import Run, Status
from tests.fakes.telegram import FakeTelegram

MEMBER, OPERATOR, STRANGER, GROUP = 4101, 4102, 4103, -1001234567890123
BOT = f"@{FakeTelegram.username}"


class MemoryInbox:
    def __init__(self) -> None:
        self.submitted: list[Inbound] = []
        self.failing_on = ""

    async def submit(self, inbound: Inbound) -> Run:
        if inbound.request.text == self.failing_on:
            raise OSError(f"could not store {inbound.request.text}")
        self.submitted.append(inbound)
        return Run(run_id="r", status=Status.QUEUED)

    @property
    def texts(self) -> list[str]:
        return [inbound.request.text for inbound in self.submitted]


@pytest.fixture
def telegram() -> Iterator[FakeTelegram]:
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def inbox() -> MemoryInbox:
    return MemoryInbox()


def options_for(telegram: FakeTelegram, token: str = FakeTelegram.token) -> TelegramOptions:
    return TelegramOptions(token, telegram.url, frozenset({MEMBER}), frozenset({OPERATOR}))


@contextlib.asynccontextmanager
async def polling(telegram: FakeTelegram, inbox: MemoryInbox) -> AsyncIterator[list[float]]:
    """Runs a channel, and gives the pauses that it asks for instead of making them."""
    pauses: list[float] = []

    async def sleep(seconds: float) -> None:
        pauses.append(seconds)
        await asyncio.sleep(0.01)

    channel = TelegramChannel(options_for(telegram), inbox, sleep=sleep)
    task = asyncio.create_task(channel.run())
    try:
        yield pauses
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task
        await channel.close()


async def until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)


async def test_a_message_is_stored_then_acknowledged(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    async with polling(telegram, inbox):
        update = telegram.send(MEMBER, "hi", first_name="Mara", last_name="Holm")
        await until(lambda: telegram.acknowledged and telegram.calls_to("sendChatAction"))

    assert inbox.submitted == [
        Inbound(
            sender=Identity("telegram", str(MEMBER)),
            session=str(MEMBER),
            request=Request(
                role=Role.MEMBER,
                text="hi",
                sender_name="Mara Holm",
                via="telegram",
                claims={"user.id": f"telegram:{MEMBER}"},
            ),
            reply_to=ReplyTo("telegram", {"chat": MEMBER, "topic": None, "reply_to": None}),
            dedupe_key=f"{telegram.bot_id}:{update['update_id']}",
        )
    ]
    asked_for = telegram.calls_to("getUpdates")[0]["allowed_updates"]
    assert asked_for == '["message", "callback_query"]'


async def test_an_operator_calls_the_bot_in_a_topic(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.send(OPERATOR, BOT, chat_id=GROUP, thread_id=7, message_id=9)
    async with polling(telegram, inbox):
        await until(lambda: telegram.acknowledged)

    (inbound,) = inbox.submitted
    assert inbound.session == f"{GROUP}:7"
    assert inbound.reply_to == ReplyTo("telegram", {"chat": GROUP, "topic": 7, "reply_to": 9})
    assert inbound.request == Request(
        role=Role.OPERATOR,
        text="/help",
        sender_name="Mara",
        in_group=True,
        via="telegram",
        claims={"user.id": f"telegram:{OPERATOR}"},
    )


async def test_an_update_that_is_not_stored_is_kept_in_its_place(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    first, *_ = [telegram.send(MEMBER, text) for text in ("one", "secret", "three")]
    inbox.failing_on = "secret"
    with capture_logs() as logs:
        async with polling(telegram, inbox) as pauses:
            await until(lambda: len(pauses) >= 3)
            assert telegram.acknowledged == [first["update_id"]]
            inbox.failing_on = ""
            await until(lambda: len(telegram.acknowledged) == 3)

    assert inbox.texts == ["one", "secret", "three"]
    assert logs[0]["error"] == "OSError"
    assert "secret" not in str(logs)


async def test_a_repeated_update_has_the_same_key_even_after_a_restart(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    update = telegram.send(MEMBER, "hi")
    async with polling(telegram, inbox):
        await until(lambda: telegram.acknowledged)
        telegram.deliver_again(update)
        await until(lambda: len(telegram.acknowledged) == 2)
    async with polling(telegram, inbox):
        telegram.deliver_again(update)
        await until(lambda: len(telegram.acknowledged) == 3)

    assert inbox.submitted == [inbox.submitted[0]] * 3


async def test_odd_updates_block_nothing(telegram: FakeTelegram, inbox: MemoryInbox) -> None:
    telegram.send(MEMBER, "unreadable", chat="nonsense")
    telegram.send(MEMBER, "novel", forward_origin={"type": "not_invented_yet"})
    telegram.send(MEMBER, "half \ud83d")
    async with polling(telegram, inbox):
        await until(lambda: len(telegram.acknowledged) == 3)

    assert inbox.texts == ["novel", "half \ufffd"]


async def test_polling_outlasts_errors_with_growing_pauses(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.fail("getMe", 502)
    telegram.fail("getUpdates", 401, "Unauthorized")
    telegram.fail("getUpdates", 429, "Too Many Requests", retry_after=17)
    telegram.fail("getUpdates", 500, "Internal Server Error", times=5)
    telegram.send(MEMBER, "hi")
    async with polling(telegram, inbox) as pauses:
        await until(lambda: telegram.acknowledged)

    assert pauses == [0.5, 1, 17, 4, 8, 16, 30, 30]
    assert inbox.texts == ["hi"]


async def test_a_webhook_is_deleted_and_its_updates_kept(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.webhook_url = "https://example.invalid/hook"
    telegram.send(MEMBER, "waiting")
    async with polling(telegram, inbox):
        await until(lambda: telegram.acknowledged)

    assert (telegram.webhook_url, inbox.texts) == ("", ["waiting"])


async def test_a_second_poller_is_reported(telegram: FakeTelegram, inbox: MemoryInbox) -> None:
    with capture_logs() as logs:
        async with polling(telegram, inbox) as pauses, polling(telegram, inbox):
            await until(lambda: pauses)

    assert {entry["event"] for entry in logs} == {"telegram_another_poller"}
    assert not telegram.calls_to("deleteWebhook")


async def test_a_stranger_is_told_their_id_once_and_nothing_is_stored(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.send(STRANGER, "chatting", chat_id=GROUP)
    for _ in range(150):
        telegram.send(STRANGER, "let me in")
    telegram.send(MEMBER, "hi")
    with capture_logs() as logs:
        async with polling(telegram, inbox):
            await until(lambda: inbox.texts and telegram.sent)

    (refusal,) = telegram.sent
    assert refusal.chat_id == STRANGER
    assert str(STRANGER) in refusal.text
    assert "TELEGRAM_ALLOWED_USERS" in refusal.text
    assert inbox.texts == ["hi"]
    assert str(STRANGER) not in str(logs)


async def test_an_anonymous_sender_is_not_taken_for_a_member(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.send(MEMBER, "/stats", chat_id=GROUP, sender_chat={"id": GROUP, "type": "supergroup"})
    async with polling(telegram, inbox):
        await until(lambda: telegram.sent)

    assert "own name" in telegram.texts(GROUP)[0]
    assert inbox.submitted == []


async def test_a_file_gets_a_polite_line(telegram: FakeTelegram, inbox: MemoryInbox) -> None:
    telegram.send(MEMBER, None, photo=[{}], caption="What is this?")
    async with polling(telegram, inbox):
        await until(lambda: telegram.sent)

    assert "only read text" in telegram.texts(MEMBER)[0]
    assert inbox.submitted == []


async def test_start_names_the_bot_or_says_that_it_is_unreachable(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    telegram.fail("getMe", 502)
    channel = TelegramChannel(options_for(telegram), inbox)
    while_down, once_up = await channel.start(), await channel.start()
    await channel.close()

    assert "unreachable" in while_down
    assert once_up == f"Telegram: {BOT}"


@pytest.mark.parametrize("token", ["7000:revoked", "not a token"])
async def test_a_bad_token_stops_the_start_and_fails_the_check(
    telegram: FakeTelegram, inbox: MemoryInbox, token: str
) -> None:
    options = options_for(telegram, token)
    with pytest.raises(SetupError, match=r"TELEGRAM_BOT_TOKEN.*BotFather") as caught:
        await TelegramChannel(options, inbox).start()
    check = await check_telegram(options)

    assert check.verdict == "fail"
    assert "TELEGRAM_BOT_TOKEN" in check.finding
    assert token not in f"{caught.value} {check} {options}"


async def test_the_check_leaves_a_running_poller_alone(
    telegram: FakeTelegram, inbox: MemoryInbox
) -> None:
    async with polling(telegram, inbox) as pauses:
        await until(lambda: telegram.calls_to("getUpdates"))
        check = await check_telegram(options_for(telegram))

    assert (check.verdict, pauses) == ("ok", [])


async def test_the_check_finds_the_usual_mistakes(telegram: FakeTelegram) -> None:
    nobody = await check_telegram(TelegramOptions(telegram.token, telegram.url))
    telegram.webhook_url = "https://example.invalid/hook"
    webhook = await check_telegram(options_for(telegram))
    telegram.fail("getMe", 502)
    down = await check_telegram(options_for(telegram))

    assert (nobody.verdict, webhook.verdict, down.verdict) == ("warn", "warn", "fail")
    assert "TELEGRAM_ALLOWED_USERS" in nobody.mend
    assert "webhook" in webhook.finding
    assert "unreachable" in down.finding
    assert telegram.webhook_url
