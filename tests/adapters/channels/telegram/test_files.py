import asyncio
import os

import pytest
from structlog.testing import capture_logs

from core.toolkit import Received, Toolkit
from tests.adapters.channels.telegram.rig import (
    BOT,
    GROUP,
    MEMBER,
    OTHER,
    STRANGER,
    until,
)


@pytest.fixture
def taken(rig):
    """What reached the toolkit, by name."""
    files = {}

    def intake(_context, upload, content):
        files[upload.name] = content.read()
        return Received("Kept.")

    rig.house.use(
        Toolkit(intakes={"documents": intake}, transcribe=lambda f, *_: f.read().decode())
    )
    return files


async def test_a_document_arrives_whole_even_if_its_download_breaks_off(telegram, rig, taken):
    content = os.urandom(2**20 + 7)
    telegram.fail("download", 500)
    telegram.send_file(MEMBER, "år.pdf", content)
    async with rig.answering():
        await until(lambda: telegram.sent)

    assert taken == {"år.pdf": content}
    assert telegram.texts(MEMBER) == ["år.pdf: Kept."]


async def test_an_album_is_one_message_with_its_caption(telegram, rig):
    sleep, rest_is_there = rig.clock.sleep, asyncio.Event()

    async def sleep_until_the_rest_is_there(seconds):
        await rest_is_there.wait()
        await sleep(seconds)

    rig.clock.sleep = sleep_until_the_rest_is_there
    async with rig.gateway():
        telegram.send_file(MEMBER, "a.txt", b"a", media_group_id="1", caption="Compare these")
        await until(lambda: len(telegram.calls_to("getUpdates")) == 2)
        for name in ("b.txt", "c.txt"):
            telegram.send_file(MEMBER, name, b"b", media_group_id="1")
        telegram.send_file(MEMBER, "d.txt", b"d", media_group_id="2")
        polls = len(telegram.calls_to("getUpdates"))
        await until(lambda: len(telegram.calls_to("getUpdates")) > polls + 1)
        assert telegram.acknowledged == []
        rest_is_there.set()
        await until(lambda: len(telegram.acknowledged) == 4)

    requests = [inbound.request for inbound in rig.inbox.submitted]
    assert [(request.text, [file.name for file in request.files]) for request in requests] == [
        ("Compare these", ["a.txt", "b.txt", "c.txt"]),
        ("", ["d.txt"]),
    ]


async def test_a_slow_download_is_not_acknowledged_and_holds_up_only_its_sender(
    telegram, rig, taken
):
    telegram.stalled_files.add("big.pdf")
    telegram.send_file(MEMBER, "big.pdf", b"content")
    telegram.send(MEMBER, "hello")
    async with rig.answering():
        await until(lambda: telegram.downloads)
        telegram.send(OTHER, "meanwhile")
        await until(lambda: telegram.sent)
    assert (telegram.acknowledged, telegram.texts(MEMBER)) == ([], [])

    telegram.stalled_files.clear()
    async with rig.answering():
        await until(lambda: len(telegram.texts(MEMBER)) == 2 and len(telegram.acknowledged) == 3)

    assert telegram.texts(MEMBER) == ["big.pdf: Kept.", "echo: hello"]
    assert telegram.texts(OTHER) == ["echo: meanwhile"]


@pytest.mark.parametrize("declares_size", [True, False])
async def test_a_file_over_20_mb_is_named_and_the_others_go_on(telegram, rig, taken, declares_size):
    update = telegram.send_file(MEMBER, "huge.zip", bytes(20 * 2**20 + 1), media_group_id="1")
    if not declares_size:
        del update["message"]["document"]["file_size"]
    telegram.send_file(MEMBER, "small.txt", b"a", media_group_id="1")
    async with rig.answering():
        await until(lambda: len(telegram.sent) == 2)

    assert telegram.sent[0].text.startswith(
        "huge.zip: Telegram lets a bot fetch files of up to 20 MB"
    )
    assert (telegram.downloads, taken) == (["small.txt"], {"small.txt": b"a"})


async def test_a_failed_download_is_acknowledged_once_its_sender_knows(telegram, rig):
    telegram.fail("download", 500, times=6)
    telegram.fail("sendMessage", 502)
    telegram.send_file(MEMBER, "secret.txt", b"content")
    with capture_logs() as logs:
        async with rig.gateway():
            await until(lambda: telegram.acknowledged)

    assert telegram.texts(MEMBER) == [
        "secret.txt: Telegram did not hand that file over. Please send it again."
    ]
    assert rig.inbox.submitted == []
    assert "telegram_download_failed" in str(logs)
    assert not any(secret in str(logs) for secret in (telegram.token, "secret"))


async def test_nothing_is_fetched_for_a_stranger_or_from_a_group(telegram, rig):
    telegram.send_file(STRANGER, "a.txt", b"a")
    telegram.send_file(STRANGER, "b", b"a", kind="voice")
    telegram.send_file(MEMBER, "c.txt", b"a", chat_id=GROUP, caption=BOT)
    async with rig.gateway():
        await until(lambda: len(telegram.sent) == 2 and len(telegram.acknowledged) == 3)

    assert "private chat" in telegram.texts(GROUP)[0]
    assert (telegram.calls_to("getFile"), rig.inbox.submitted) == ([], [])


async def test_a_voice_note_is_heard_in_a_group_too_and_masked(telegram, rig, taken):
    fields = {"chat_id": GROUP, "reply_to_message": {"from": telegram.me}}
    telegram.send_file(MEMBER, "v", b"write to ana@example.com", kind="voice", **fields)
    async with rig.answering():
        await until(lambda: telegram.sent)

    assert telegram.texts(GROUP)[0].startswith("echo: write to ana@example.com")
    assert "write to [EMAIL_1]" in rig.house.sent


@pytest.mark.parametrize(
    ("content", "what"),
    [
        ({"video": {}, "media_group_id": "1"}, "videos"),
        ({"animation": {}, "document": {"file_id": "a"}}, "animations"),
    ],
)
async def test_what_cannot_be_read_gets_one_polite_line(telegram, rig, content, what):
    rig.clock.speed = 0.1
    for _ in range(3):
        telegram.send(MEMBER, None, **content)
    async with rig.gateway():
        await until(lambda: telegram.sent and len(telegram.acknowledged) == 3)

    (line,) = telegram.texts(MEMBER)
    assert line.startswith(f"Sorry, I cannot read {what}.")
    assert rig.inbox.submitted == []
