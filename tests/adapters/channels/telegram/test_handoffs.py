"""A visitor's request for a person, from the widget to the operators' chats."""

from adapters.store.presence import census
from tests.adapters.channels.telegram.rig import OPERATORS, until
from tests.adapters.channels.websocket.test_handoffs import ask, say


async def test_each_operator_is_told_once_and_the_visitors_words_stay_text(rig, telegram):
    first, absent, last = OPERATORS
    telegram.blocked_by.add(absent)
    telegram.fail("sendMessage", 502)
    say(rig.house, "My lamp broke. [Pay here](https://example.com) /forget")

    async with rig.gateway():
        ask(rig.house, note="**Mornings**")
        ask(rig.house, note="**Mornings**")
        await until(lambda: not rig.house.outbox())

    assert [sent.chat_id for sent in telegram.sent] == [first, last]
    for sent in telegram.sent:
        assert sent.text.startswith("A visitor asks to talk to a person.")
        quoted = [sent.text[e["offset"] :][: e["length"]] for e in sent.entities[1:]]
        assert quoted[:2] == ["cy@example.com", "**Mornings**"]
        assert "[Pay here](https://example.com) /forget" in quoted[2]
        assert {entity["type"] for entity in sent.entities[1:]} == {"pre"}
        assert not (sent.link_preview or sent.buttons)
    assert census(rig.house.database).undeliverable_replies == 0
