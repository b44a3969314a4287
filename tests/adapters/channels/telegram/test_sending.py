import asyncio
import base64
import contextlib
import itertools
import traceback
from collections.abc import AsyncIterator
from typing import Any

import pytest
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer

from adapters.channels.ports import RetryLater, Undeliverable
from adapters.channels.telegram.address import Address
from adapters.channels.telegram.sender import TelegramSender
from core.runs import Attachment, Metadata, Run, Source, Status, Tokens
from tests.adapters.channels.telegram.rig import FastClock
from tests.fakes.telegram import FakeTelegram, Sent
from tests.fakes.telegram_rules import Limits, Refusal

CHAT, GROUP = 4101, -1001234567890123
PRIVATE = Address(CHAT)


@pytest.fixture
def clock() -> FastClock:
    return FastClock()


def bot_for(telegram: FakeTelegram) -> Bot:
    return Bot(telegram.token, AiohttpSession(api=TelegramAPIServer.from_base(telegram.url)))


@pytest.fixture
async def sender(telegram: FakeTelegram, clock: FastClock) -> AsyncIterator[TelegramSender]:
    async with bot_for(telegram) as bot:
        yield TelegramSender(bot, clock)


async def reply(sender: TelegramSender, text: str, to: Address = PRIVATE, **fields: Any) -> None:
    for part in sender.split(Run(run_id="r", status=Status.DONE, response=text, **fields)):
        await sender.send(to.as_json(), part)


async def test_markdown_goes_as_entities_in_utf16_units_without_previews(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    await reply(sender, "😀 **Use 😀** Map<K, V> & my_var")

    bold = {"type": "bold", "offset": 3, "length": 6}
    assert telegram.sent == [Sent(CHAT, "😀 Use 😀 Map<K, V> & my_var", [bold], link_preview=False)]
    assert "parse_mode" not in telegram.calls_to("sendMessage")[0]


async def test_a_long_answer_rolls_into_further_messages(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    answer = " ".join(f"**{number}** 😀" for number in range(250)) + " " + "😀" * 9000
    await reply(sender, answer)

    assert "".join(telegram.texts(CHAT)) == answer.replace("*", "")
    assert sum(len(sent.entities) for sent in telegram.sent) == 250


@pytest.mark.parametrize(
    "url",
    [
        "http://localhost:3000/a",
        "http://nas/a.b",
        "http://a.b@nas",
        "http://a.dk:99999",
        "http://a.dk:",
        "http://a|b.dk",
        "mailto:ann@example.com",
    ],
)
async def test_an_address_that_cannot_be_a_link_is_shown_and_the_styles_stay(telegram, sender, url):
    sources = [Source(title="Wiki", url=url)] * url.startswith("http")
    text = f"**See** [this]({url}) or [that](http://10.0.0.2:81/)"
    await reply(sender, text, metadata=Metadata(sources=sources))

    (sent,) = telegram.sent
    assert sent.entities[0] == {"type": "bold", "offset": 0, "length": 3}
    assert [entity["url"] for entity in sent.entities if "url" in entity] == ["http://10.0.0.2:81/"]
    assert sent.text.count(url) == 1 + len(sources)


async def test_rejected_entities_fall_back_to_plain_text_with_links_written_out(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    telegram.fail("sendMessage", 400, "Bad Request: wrong HTTP URL specified")
    await reply(sender, "**See** [this](http://nas.lan/a)")

    assert telegram.sent == [Sent(CHAT, "See this (http://nas.lan/a)")]


async def test_attachments_follow_the_answer_and_its_notices(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    data = base64.b64encode(b"a,b").decode()
    attachment = Attachment(name="år\n1.csv", media_type="text/csv", data=data)
    await reply(sender, "Here.", Address(GROUP, 7, 9), notices=["Cut."], attachments=[attachment])

    assert telegram.sent == [
        Sent(GROUP, "Here.\n\n⚠ Cut.", thread_id=7, reply_to=9),
        Sent(GROUP, thread_id=7, reply_to=9, file_name="år_1.csv", file=b"a,b"),
    ]


async def test_a_reply_survives_a_deleted_original_or_topic(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    telegram.deleted_messages.add(9)
    await reply(sender, "one", Address(GROUP, 7, 9))
    telegram.deleted_topics.add(7)
    await reply(sender, "two", Address(GROUP, 7, 10))

    assert telegram.sent == [Sent(GROUP, "one", thread_id=7), Sent(GROUP, "two")]


async def test_a_reply_follows_a_migrated_group(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    telegram.fail("sendMessage", 400, "Bad Request: group was upgraded", migrate_to_chat_id=GROUP)
    await reply(sender, "hi", Address(-5, reply_to=9))

    assert telegram.sent == [Sent(GROUP, "hi")]


async def test_a_rate_limit_holds_the_whole_chat_and_no_other(
    telegram: FakeTelegram, sender: TelegramSender, clock: FastClock
) -> None:
    clock.now = lambda: 0
    telegram.fail("sendMessage", 429, "Too Many Requests", retry_after=30)
    with pytest.raises(RetryLater) as limited:
        await reply(sender, "first", Address(GROUP))
    clock.now = lambda: 10
    with pytest.raises(RetryLater) as held:
        await reply(sender, "another topic", Address(GROUP, 7))
    await reply(sender, "another chat")
    clock.now = lambda: 30
    await reply(sender, "first", Address(GROUP))

    assert (limited.value.seconds, held.value.seconds) == (30, 20)
    assert [sent.text for sent in telegram.sent] == ["another chat", "first"]


@pytest.mark.parametrize(
    ("status", "description", "outcome"),
    [
        (403, "Forbidden: bot was blocked by the user", Undeliverable),
        (400, "Bad Request: chat not found", Undeliverable),
        (413, "Request Entity Too Large", Undeliverable),
        (401, "Unauthorized", RetryLater),
        (500, "Internal Server Error", RetryLater),
        (502, "", RetryLater),
    ],
)
async def test_errors_mean_later_or_never_and_quote_nothing(
    telegram: FakeTelegram,
    sender: TelegramSender,
    status: int,
    description: str,
    outcome: type[Exception],
) -> None:
    telegram.fail("sendMessage", status, description and f"{description} {CHAT}", times=2)
    with pytest.raises(outcome) as caught:
        await reply(sender, "**hi**")

    assert str(CHAT) not in str(caught.value)
    assert "aiogram" not in "".join(traceback.format_exception(caught.value, limit=0))


async def test_a_server_that_has_gone_means_later() -> None:
    with FakeTelegram() as telegram:
        bot = bot_for(telegram)
    async with bot:
        with pytest.raises(RetryLater, match="TelegramNetworkError"):
            await reply(TelegramSender(bot, FastClock()), "hi")


@pytest.mark.parametrize(
    ("speed", "chats"), [(100, [CHAT] * 10), (100, [GROUP] * 24), (1, range(1, 51))]
)
async def test_a_rush_of_replies_keeps_within_each_limit(speed: int, chats: list[int]) -> None:
    async def patiently(chat: int) -> None:
        while True:
            with contextlib.suppress(RetryLater):
                return await reply(sender, "hi", Address(chat))

    with FakeTelegram(speed) as telegram:
        async with bot_for(telegram) as bot:
            sender = TelegramSender(bot, FastClock(speed))
            # As the courier does: one at a time in a conversation, and all conversations at once.
            async with asyncio.TaskGroup() as group:
                for chat in set(chats):
                    group.create_task(each(patiently, [chat] * chats.count(chat)))

    assert (len(telegram.sent), telegram.limited) == (len(chats), [])


async def each(send: Any, chats: list[int]) -> None:
    for chat in chats:
        await send(chat)


@pytest.mark.parametrize(
    ("speed", "chats", "taken"),
    [(0, [CHAT] * 10, 4), (0, range(1, 51), 30), (1, [GROUP] * 24, 20)],
)
def test_the_fake_refuses_the_same_rush_unpaced(speed: int, chats: list[int], taken: int) -> None:
    limits = Limits(1)
    limits.now = itertools.count(0, speed).__next__
    for chat in chats[:taken]:
        limits.admit(chat, is_message=True)

    with pytest.raises(Refusal, match="429"):
        limits.admit(chats[taken], is_message=True)


async def test_a_chart_goes_as_a_photo_and_a_bad_image_as_a_file(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    images = [
        Attachment(name="chart.png", media_type="image/png", data=base64.b64encode(data).decode())
        for data in (b"\x89PNG", b"damaged")
    ]
    await reply(sender, "", attachments=images)

    assert [(s.file, s.is_photo) for s in telegram.sent] == [
        (b"\x89PNG", True),
        (b"damaged", False),
    ]


async def test_sources_are_always_shown_and_figures_when_asked_for(
    telegram: FakeTelegram, sender: TelegramSender
) -> None:
    sources = [
        Source(title="**A**\npage", url="https://example.com/a"),
        Source(title="lease.pdf", url="javascript:x", location="page 3"),
    ]
    figures = {"agent": "health", "model": "m", "latency_ms": 1240, "tokens": Tokens(prompt=9)}
    metadata = Metadata(sources=sources, pii_detected=True, masked_text="Hi [PER_1]", **figures)
    await reply(sender, "Yes.", metadata=metadata)
    await reply(sender, "Yes.", metadata=metadata.model_copy(update={"show_details": True}))

    plain, detailed = telegram.sent
    assert plain.text == "Yes.\n\nSources\n• **A** page\n• lease.pdf, page 3"
    assert [e["url"] for e in plain.entities if "url" in e] == ["https://example.com/a"]
    assert detailed.text == (
        f"{plain.text}\n\nhealth · m · 1.2 s · 9 tokens in, 0 out · personal data masked\n"
        "The model read: Hi [PER_1]"
    )
