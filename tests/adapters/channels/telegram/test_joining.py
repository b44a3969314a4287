"""What is sent in one go is one turn, however Telegram hands it over."""

import asyncio

import pytest

from adapters.channels.telegram.reading import read
from tests.adapters.channels.telegram.rig import MEMBER, until

FORWARD = {"forward_origin": {}}
LATER = {"date": 1_800_000_060}
PHOTO = [{"file_id": "small", "width": 90}, {"file_id": "large", "width": 1280}]
ABOUT = "What do you make of this message?"
MINUTES = ("They looked at the hedge again. " * 200)[: 4096 - 25] + "Then all of us looked at"
LINK = {"type": "text_link", "offset": 6, "length": 4, "url": "https://a.example/(1)"}
LINKED = "😀 Is [this](https://a.example/%281%29) good?"


async def turns(telegram, rig, messages):
    telegram.files["large"] = b"picture"
    for text, fields in messages:
        telegram.send(MEMBER, text, **fields)
    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == len(messages))
    requests = [inbound.request for inbound in rig.inbox.submitted]
    return [(r.text, r.input, *(file.size for file in r.files)) for r in requests]


@pytest.mark.parametrize(
    ("messages", "expected"),
    [
        ([("😀 Is this good?", {"entities": [LINK]})], [(LINKED, "")]),
        ([("😀 Is this good?", FORWARD | {"entities": [LINK]})], [(ABOUT, LINKED)]),
        ([(" " + MINUTES, {}), ("the hedge.", {})], [(f"{MINUTES} the hedge.", "")]),
        (
            [("a" * 4088 + " ann@exa", {}), ("mple.com", {})],
            [("a" * 4088 + " ann@example.com", "")],
        ),
        ([("a" * 3000, {}), ("b", {}), ("c", {})], [("a" * 3000 + "\nb", ""), ("c", "")]),
        ([("a" * 4096, {}), ("b", LATER)], [("a" * 4096, ""), ("b", "")]),
        ([("Shorten", {}), ("/forget", FORWARD), ("b", FORWARD)], [("Shorten", "/forget\n\nb")]),
        ([("a", FORWARD), ("Why?", {}), ("Hi", {})], [("Why?", "a"), ("Hi", "")]),
        ([(text, FORWARD) for text in ("No", "Sure?", "No")], [(ABOUT, "No\n\nSure?\n\nNo")]),
        ([("Hi", {}), ("a", FORWARD | LATER)], [("Hi", ""), (ABOUT, "a")]),
        (
            [("Hi", {"reply_to_message": {"message_id": 1}}), ("a", FORWARD)],
            [("Hi", ""), (ABOUT, "a")],
        ),
        ([("/clear", {}), ("a", FORWARD)], [("/clear", ""), (ABOUT, "a")]),
        ([(None, FORWARD | {"photo": PHOTO, "caption": "Closed"})], [(ABOUT, "Closed")]),
        ([(None, FORWARD | {"video": {}, "caption": "Closed"})], [(ABOUT, "Closed")]),
        ([(None, {"photo": PHOTO, "caption": "When?"})], [("When?", "", len(b"picture"))]),
        ([(None, {"video": {}, "caption": "When?"})], [("When?", "")]),
    ],
    ids=[
        *("link", "forwarded link", "cut between words", "cut in an address", "cut at a paragraph"),
        *("long, then later", "note first", "note last", "repeat", "no note", "reply"),
        "command",
        *("post with photo", "post with video", "own photo", "own video"),
    ],
)
async def test_what_belongs_together_is_one_turn(telegram, rig, messages, expected):
    assert await turns(telegram, rig, messages) == expected


async def test_a_forward_that_arrives_just_after_its_note_is_waited_for(telegram, rig):
    sleep = rig.clock.sleep

    async def forward_meanwhile(seconds):
        rig.clock.sleep = sleep
        telegram.send(MEMBER, "Refuse collection is suspended.", **FORWARD)
        await asyncio.sleep(0)

    async with rig.answering():
        await until(lambda: telegram.calls_to("getUpdates") and telegram.calls_to("setMyCommands"))
        rig.clock.sleep = forward_meanwhile
        telegram.send(MEMBER, "Put this into plain words")
        await until(lambda: telegram.sent and len(telegram.acknowledged) == 2)

    [inbound] = rig.inbox.submitted
    assert inbound.request.text == "Put this into plain words"
    assert "Refuse collection" in rig.house.sent


async def test_a_note_that_was_stored_before_a_crash_is_not_joined_to_its_forward(telegram, rig):
    telegram.send(MEMBER, "Shorten")
    channel = rig.channel()
    # Stored alone, and not acknowledged: Telegram hands it out again, with the forward behind it.
    (update,) = await channel._poller._fetch(None)
    await channel._poller._reception.receive(read(update, await channel._bot.me()))
    await channel.aclose()
    telegram.send(MEMBER, "Refuse collection is suspended.", **FORWARD)

    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == 2)

    stored = {inbound.dedupe_key: inbound.request for inbound in rig.inbox.submitted}
    assert [(request.text, request.input) for request in stored.values()] == [
        ("Shorten", ""),
        (ABOUT, "Refuse collection is suspended."),
    ]
