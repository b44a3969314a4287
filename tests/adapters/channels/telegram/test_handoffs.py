"""A visitor's request for a person, from the widget to the operators' chats."""

import asyncio

from adapters.store.handoffs import Handoffs
from adapters.store.presence import census
from tests.adapters.channels.telegram.rig import MEMBER, OPERATORS, until
from tests.desk import ask, say, write


def to_visitor(house):
    return [(r.metadata.author, r.response) for to, _, r in house.outbox() if to == "socket"]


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
        assert not sent.link_preview
        assert list(sent.buttons) == ["Close the request"]
    assert census(rig.house.database).undeliverable_replies == 0


async def test_an_operator_answers_by_replying_to_the_notice(rig, telegram):
    house, (anna, ben, _) = rig.house, OPERATORS

    def reply(user, text, notice, **fields):
        return telegram.reply(user, notice, text, first_name="Anna", **fields)

    def last_to(operator):
        return [sent for sent in telegram.sent if sent.chat_id == operator][-1]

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
        assert to_visitor(house) == [
            ("Anna", "How can I help?"),
            ("Anna", "We will send a new one."),
        ]
        assert Handoffs(house.database).one(handoff).status == "closed"

        await asyncio.to_thread(say, house, "/forget confirm")
        reply(anna, "Anything else?", notice)
        await until(lambda: "no longer there" in last_to(anna).text)

    assert rig.inbox.texts == ["not an operator"]
    assert not any("flickers" in text for text in telegram.texts(ben))


async def test_a_reply_arrives_though_the_bot_never_heard_that_its_notice_was_sent(rig, telegram):
    telegram.stalled_answers.add("sendMessage")
    async with rig.gateway():
        ask(rig.house.database)
        await until(lambda: telegram.sent)
        telegram.reply(OPERATORS[0], telegram.sent[0], "How can I help?")
        await until(lambda: telegram.acknowledged)
        telegram.stalled_answers.clear()

    assert to_visitor(rig.house) == [("Mara", "How can I help?")]
    assert rig.inbox.texts == []


async def test_each_piece_of_a_long_notice_takes_a_long_reply_also_as_plain_text(rig, telegram):
    anna, paste = OPERATORS[0], "Try this. " * 300
    telegram.fail("sendMessage", 400, "Bad Request: can't parse entities")
    write(rig.house, "My lamp broke. " * 200)
    async with rig.gateway():
        ask(rig.house.database, note="Mornings. " * 200)
        await until(lambda: not rig.house.outbox())
    plain, styled = (sent for sent in telegram.sent if sent.chat_id == anna)
    assert styled.entities and not plain.entities

    telegram.reply(anna, plain, paste)
    telegram.send(anna, "Or that.")
    telegram.reply(anna, styled, "Does it work?")
    async with rig.gateway():
        await until(lambda: len(telegram.acknowledged) == 3)

    said = [text for _, text in to_visitor(rig.house)]
    assert said == [f"{paste.strip()}\nOr that.", "Does it work?"]


async def test_only_an_operator_closes_a_request_with_its_button(rig, telegram):
    handoffs = Handoffs(rig.house.database)
    async with rig.gateway():
        handoff = ask(rig.house.database)
        await until(lambda: telegram.sent)
        telegram.tap(MEMBER, telegram.sent[0], "Close the request")
        await until(lambda: telegram.answers)
        assert handoffs.one(handoff).status == "waiting"

        telegram.tap(OPERATORS[0], telegram.sent[0], "Close the request")
        await until(lambda: len(telegram.answers) == 2)

    assert handoffs.one(handoff).status == "closed"
    assert "is closed" in telegram.answers[1].text
