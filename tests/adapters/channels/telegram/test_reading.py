from collections.abc import Iterator
from typing import Any

import pytest
from aiogram.types import User

from adapters.channels.telegram.address import Address
from adapters.channels.telegram.events import Incoming
from adapters.channels.telegram.reading import read
from tests.fakes.telegram import FakeTelegram

GROUP = -1001234567890123
BOT = f"@{FakeTelegram.username}"
ME = User(id=FakeTelegram.bot_id, is_bot=True, first_name="S", username=FakeTelegram.username)
FROM_ME = {"message_id": 3, "from": {"id": ME.id}}


@pytest.fixture(scope="module")
def telegram() -> Iterator[FakeTelegram]:
    with FakeTelegram() as fake:
        yield fake


def in_group(telegram: FakeTelegram, text: str | None, **fields: Any) -> Incoming | None:
    return read(telegram.send(1, text, chat_id=GROUP, **fields), ME)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (f"{BOT} hello", "hello"),
        (f"{BOT.upper()}, hello", "hello"),
        (f"😀😀 ask {BOT} about @other_bot", "😀😀 ask about @other_bot"),
        (f"thanks {BOT}! {BOT}", "thanks!"),
        ("/clear", "/clear"),
        (f"/stats{BOT} today", "/stats today"),
        (f"{BOT} /clear{BOT}", "/clear"),
    ],
)
def test_the_bots_name_is_stripped(telegram: FakeTelegram, written: str, meant: str) -> None:
    heard = in_group(telegram, written)

    assert heard
    assert heard.text == meant


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("hello", {}),
        (f"{BOT}2 hello", {}),
        (f"mail me{BOT}", {}),
        (f"{BOT} in a code span", {"entities": []}),
        ("see /clear", {}),
        ("/clear@other_bot", {"reply_to_message": FROM_ME}),
        ("hello", {"reply_to_message": {"message_id": 3, "from": {"id": 2}}}),
        ("hello", {"reply_to_message": FROM_ME | {"forum_topic_created": {}}, "thread_id": 3}),
        (f"{BOT} hello", {"from": {"id": 9, "is_bot": True, "first_name": "Other"}}),
        (f"{BOT} news", {"is_automatic_forward": True}),
        ("/forget", {"forward_origin": {}}),
        (None, {"photo": [{}]}),
        (None, {"pinned_message": {}, "reply_to_message": FROM_ME}),
    ],
)
def test_other_group_traffic_is_passed_over(
    telegram: FakeTelegram, text: str | None, fields: dict[str, Any]
) -> None:
    assert in_group(telegram, text, **fields) is None


def test_a_reply_addresses_the_bot_and_its_thread_is_no_topic(telegram: FakeTelegram) -> None:
    heard = in_group(telegram, "why?", reply_to_message=FROM_ME, message_thread_id=3, message_id=8)

    assert heard
    assert (heard.text, heard.address) == ("why?", Address(GROUP, None, 8))


def test_a_mention_by_display_name_addresses_the_bot(telegram: FakeTelegram) -> None:
    mention = {"type": "text_mention", "offset": 0, "length": 1, "user": ME.model_dump()}
    heard = in_group(telegram, "S: hello", entities=[mention])

    assert heard
    assert heard.text == "hello"


def test_a_caption_addresses_the_bot(telegram: FakeTelegram) -> None:
    heard = in_group(telegram, None, photo=[{}], caption=f"{BOT} what is this?")

    assert heard
    assert (heard.text, heard.files) == ("what is this?", ())
