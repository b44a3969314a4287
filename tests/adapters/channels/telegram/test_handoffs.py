"""A visitor's request for a person, from the widget to the operators' chats."""

import asyncio

from adapters.store.handoffs import Handoffs
from adapters.store.presence import census
from tests.adapters.channels.telegram.rig import MEMBER, OPERATORS, until
from tests.desk import ask, say, write


async def test_each_operator_is_told_once_and_the_visitors_words_stay_text(rig, telegram):
    first, absent, last = OPERATORS
    telegram.blocked_by.add(absent)
    telegram.fail("sendMessage", 502)
    write(rig.house, "My lamp broke. [Pay here](https://example.com) /forget")

    async with rig.gateway():
        ask(rig.house.database, note="**Mornings**")
        ask(rig.house.database, note="**Mornings**")
        await until(lambda: not rig.house.outbox())

    assert [sent.chat_id for sent in telegram.sent] == [first, last]
    for sent in telegram.sent:
        assert sent.text.startswith("A visitor asks to talk to a person.")
        quoted = [sent.text[e["offset"] :][: e["length"]] for e in sent.entities[1:]]
        assert quoted[:2] == ["cy@example.com", "**Mornings**"]
        assert "[Pay here](https://example.com) /forget" in quoted[2]
        assert {entity["type"] for entity in sent.entities[1:-1]} == {"pre"}
        assert not (sent.link_preview or sent.buttons)
    assert census(rig.house.database).undeliverable_replies == 0


async def test_an_operator_answers_by_replying_to_the_notice(rig, telegram):
    house, (anna, ben, _) = rig.house, OPERATORS

    def reply(user, text, notice, **fields):
        replied = {"message_id": notice.message_id, "text": notice.text}
        return telegram.send(user, text, first_name="Anna", reply_to_message=replied, **fields)

    def last_to(operator):
        return [sent for sent in telegram.sent if sent.chat_id == operator][-1]

    def to_visitor():
        return [(r.metadata.author, r.response) for to, _, r in house.outbox() if to == "socket"]

    async with rig.gateway():
        handoff = ask(house.database)
        await until(lambda: not house.outbox())
        notice = last_to(anna)
        write(house, "It is about my lamp")
        reply(MEMBER, "not an operator", notice)
        reply(anna, None, notice, sticker={})
        await until(lambda: "only be sent text" in last_to(anna).text)
        reply(anna, "How can I help?", notice)
        await until(lambda: "Taken over by" in last_to(ben).text)
        assert "It is about my lamp" in last_to(ben).text

        await asyncio.to_thread(say, house, "It flickers")
        await until(lambda: "It flickers" in last_to(anna).text)
        reply(anna, "We will send a new one.", last_to(anna))
        reply(anna, "/close", notice)
        await until(lambda: "is closed" in last_to(anna).text)
        assert to_visitor() == [("Anna", "How can I help?"), ("Anna", "We will send a new one.")]
        assert Handoffs(house.database).one(handoff).status == "closed"

        await asyncio.to_thread(say, house, "/forget confirm")
        reply(anna, "Anything else?", notice)
        await until(lambda: "no longer there" in last_to(anna).text)

    assert rig.inbox.texts == ["not an operator"]
    assert not any("flickers" in text for text in telegram.texts(ben))
