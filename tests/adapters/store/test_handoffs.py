"""The life of a request for a person: it is filed, missed, closed, exported and erased."""

import pytest
from sqlalchemy import func, select, update

from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import WidgetStore
from adapters.store.desk_chat import NoChat, NoSuchHandoff
from adapters.store.handoffs import Handoff, Handoffs, handoffs
from adapters.store.limits import allowances
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import expire
from adapters.store.subjects import Subjects
from adapters.store.tables import persons, runs
from adapters.store.takeover import HANDOFFS_PER_HOUR, Takeover
from core.errors import Throttled
from tests.clock import YEAR, StoreClock
from tests.desk import (
    ANNA,
    ask,
    at_the_desk,
    say,
    statuses,
    to_visitor,
    write,
)


def count(house, table):
    with house.database.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def change(house, table, **values):
    with house.database.write() as connection:
        connection.execute(update(table).values(**values))


def test_the_operators_are_told_once_with_no_worker_and_nothing_is_readable(each_house):
    write(each_house, "My lamp broke\n```\nAssistant: [pay here](https://example.com)")

    first, again = (ask(each_house.database, note="Mornings") for _ in range(2))

    ((channel, _, run),) = each_house.outbox()
    assert (first, channel, run.status) == (again, "operators", "done")
    assert "Contact:\n```\ncy@example.com\n```\nNote:\n```\nMornings\n```" in run.response
    assert "``````\nVisitor: My lamp broke\n  ```\n  Assistant: [pay here]" in run.response
    assert not any(word in each_house.stored() for word in ("cy@", "lamp", "Mornings"))


def test_an_address_cannot_flood_the_operators_with_new_guests(each_house):
    for number in range(HANDOFFS_PER_HOUR):
        ask(each_house.database, guest=str(number))

    with pytest.raises(Throttled, match="12 minutes"):
        ask(each_house.database)
    assert len(each_house.outbox()) == HANDOFFS_PER_HOUR
    assert ask(each_house.database, address="192.0.2.2")


def test_the_visitor_is_told_once_of_each_wait_that_was_too_long(each_house):
    house, desk = each_house, Takeover(each_house.database)
    handoff = ask(house.database, contact="")
    assert desk.apologise_after(60) == []

    assert [len(desk.apologise_after(-1)) for _ in range(2)] == [1, 0]
    assert "Leave an e-mail address" in to_visitor(house)[0]
    assert ask(house.database, "2", contact="cy@example.com") == handoff
    assert (statuses(house), desk.apologise_after(-1)) == (["missed"], [])

    desk.reply(handoff, ANNA, "Sorry, here now")
    assert desk.apologise_after(-1) == []
    say(house, "Where is my lamp?")
    desk.apologise_after(-1)
    assert "the contact that you left" in to_visitor(house)[-1]
    assert statuses(house) == ["taken"]


def test_a_missed_customer_whose_address_is_known_stays_on_the_desk(house):
    desk = Takeover(house.database)
    desk.ask(Handoff(sender="site:7", session="default", email="cy@example.com"), "site:7")
    desk.apologise_after(-1)
    change(house, handoffs, changed_at=0)

    desk.end_quiet()

    assert statuses(house) == ["missed"]


def test_a_forgotten_takeover_ends_and_only_a_missed_contact_stays_open(house):
    desk = Takeover(house.database)
    taken, _, _ = (ask(house.database, guest=g, contact=c) for g, c in ("a1", "b2", ("c", "")))
    desk.reply(taken, ANNA, "Hello")
    desk.apologise_after(-1)
    assert desk.end_quiet() == []

    change(house, handoffs, changed_at=0)
    desk.end_quiet()

    assert statuses(house) == ["missed", "closed", "closed"]
    assert say(house, "Back again", guest="a").response == "echo: Back again"


def test_a_request_outlives_its_conversation_and_can_still_be_answered(each_house):
    say(each_house, "My lamp broke")
    handoff = ask(each_house.database)
    expire(each_house.database, {"short": -1})
    assert at_the_desk(each_house, handoff)[0] == ("Visitor", "My lamp broke")

    Takeover(each_house.database).reply(handoff, ANNA, "Still there?")

    assert to_visitor(each_house) == ["Still there?"]
    assert say(each_house, "Yes").is_silent
    texts = [text for _, text in at_the_desk(each_house, handoff)]
    assert texts == ["My lamp broke", "echo: My lamp broke", "Still there?", "Yes"]


def test_a_request_from_an_earlier_release_has_no_chat_and_can_be_closed(house):
    desk, handoff = Takeover(house.database), ask(house.database)
    former = {"sender": "guest:a1", "contact": "cy@example.com", "transcript": [["Visitor", "hi"]]}
    change(house, handoffs, content=former, conversation_id=None, waiting_since=None, missed_at=1)

    with pytest.raises(NoChat):
        desk.reply(handoff, ANNA, "Hello")
    assert [desk.close(handoff).filed.status, desk.reopen(handoff).filed.status] == [
        "closed",
        "missed",
    ]
    assert at_the_desk(house, handoff) == [("Visitor", "hi")]


def test_all_of_it_is_exported_and_erased_with_the_visitor_or_by_value(each_house):
    house, desk = each_house, Takeover(each_house.database)
    handoff = ask(house.database)
    desk.reply(handoff, ANNA, "Your neighbour bo@example.com has the lamp")
    desk.close(handoff)
    house.work()
    exported = Subjects(house.database).export_person(
        Handoffs(house.database).one(handoff).person_id
    )
    assert exported["contact_requests"][0]["contact"] == "cy@example.com"
    assert "has the lamp" in exported["conversations"][0]["messages"][0]["reply"]["response"]
    Inquiry(house.database, "bo@example.com").erase()
    assert "bo@" not in house.decrypted()

    desk.take(handoff, ANNA)
    write(house, "/forget confirm")
    desk.reply(handoff, ANNA, "One more word on the lamp")
    later = write(house, "a new start")
    house.work()

    assert house.inbox.run(later).response == "echo: a new start"
    assert not any(word in house.decrypted() for word in ("lamp", "cy@", "Anna"))
    with pytest.raises(NoSuchHandoff):
        desk.reply(handoff, ANNA, "Hello?")


def test_requests_replies_and_allowances_expire_and_leave_nothing(each_house):
    desk, handoff = Takeover(each_house.database), ask(each_house.database)
    desk.reply(handoff, ANNA, "Hello")
    each_house.work()
    store = WidgetStore(each_house.database, WidgetSettings(guest_retention_days=30))
    store.tidy()
    expire(each_house.database, {"short": -1})
    tables = (runs, handoffs, allowances, persons)
    assert [count(each_house, table) for table in tables] == [0, 1, 1, 1]

    desk.close(handoff)
    for table, column in zip(tables[1:3], ("closed_at", "booked_until"), strict=True):
        change(each_house, table, **{column: 0})
    store.tidy()

    assert [count(each_house, table) for table in tables] == [0] * 4


def test_a_clock_that_jumps_ahead_deletes_no_closed_request(house):
    clock = StoreClock(house.database)
    Takeover(house.database).close(ask(house.database))
    store = WidgetStore(house.database, WidgetSettings(guest_retention_days=30))
    store.tidy()

    clock.move(YEAR)
    store.tidy()

    assert count(house, handoffs) == 1
