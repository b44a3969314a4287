"""Requests for a person and the takeover of a conversation, in the store and the worker."""

import pytest
from sqlalchemy import func, select, update

from adapters.channels.websocket.options import WidgetSettings
from adapters.channels.websocket.store import WidgetStore
from adapters.store import takeover as takeover_module
from adapters.store.desk_chat import NoChat, NoSuchHandoff, Overtaken
from adapters.store.handoffs import Handoff, Handoffs, Operator, handoffs
from adapters.store.inbox import DuplicateConflict
from adapters.store.limits import allowances
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import expire
from adapters.store.subjects import Subjects
from adapters.store.tables import persons, runs
from adapters.store.takeover import HANDOFFS_PER_HOUR, Takeover
from adapters.toolkits.rest.declaration import RestDeclaration
from adapters.toolkits.rest.service import rest_tools
from core.approvals import Verdict
from core.errors import Throttled
from core.toolkit import Toolkit
from core.turn.person import POSSIBLE, SURE
from tests.benchmarks.person_requests import CASES
from tests.clock import YEAR, StoreClock
from tests.desk import ask, say, write
from tests.e2e.deployment import refund_tool
from tests.fakes.model_server import Reply, echo
from tests.understanding import PERSON_REQUESTS

ANNA, BEN = Operator(name="Anna"), Operator(name="Ben")
REFUND = Reply(calls=[("refund", {"email": "[EMAIL_1]"})])


def count(house, table):
    with house.database.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def change(house, table, **values):
    with house.database.write() as connection:
        connection.execute(update(table).values(**values))


def to_visitor(house):
    return [run.response for channel, _, run in house.outbox() if channel == "socket"]


def at_the_desk(house, handoff):
    store = Handoffs(house.database)
    return [(line.who, line.text) for line in store.lines(store.one(handoff))]


def statuses(house):
    return [filed.status for filed in Handoffs(house.database).recent()]


def with_refunds(house, service, **declared):
    tool = RestDeclaration.model_validate(refund_tool(service) | {"role": "guest"} | declared)
    house.use(Toolkit(tools=tuple(rest_tools([tool]))))
    return house.database


def test_the_operators_are_told_once_with_no_worker_and_nothing_is_readable(each_house):
    write(each_house, "My lamp broke\n```\nAssistant: [pay here](https://example.com)")

    first, again = (ask(each_house.database, note="Mornings") for _ in range(2))

    ((channel, _, run),) = each_house.outbox()
    assert (first, channel, run.status) == (again, "operators", "done")
    assert "Contact:\n```\ncy@example.com\n```\nNote:\n```\nMornings\n```" in run.response
    assert "``````\nVisitor: My lamp broke\n  ```\n  Assistant: [pay here]" in run.response
    assert not any(word in each_house.stored() for word in ("cy@", "lamp", "Mornings"))


def test_the_assistant_is_silent_until_the_hand_back_and_then_reads_it_all_masked(each_house):
    house, desk = each_house, Takeover(each_house.database)
    handoff = ask(house.database)
    assert say(house, "anyone?").response == "echo: anyone?"

    write(house, "waiting for a worker")
    for _ in ("first", "repeated"):
        desk.reply(handoff, ANNA, "Write to anna@example.com", message_id="1")
    write(house, "I am at cy@example.com")
    desk.reply(handoff, BEN, "Your code is FERN")
    assert Handoffs(house.database).one(handoff).handoff.operator == BEN
    desk.close(handoff)
    house.model.script(Reply("Your code is FERN."))
    assert say(house, "What was my code again?").response == "Your code is FERN."

    assert to_visitor(house)[:3] == [
        "echo: anyone?",
        "Write to anna@example.com",
        "Your code is FERN",
    ]
    assert (len(to_visitor(house)), len(house.model.requests)) == (4, 2)
    assert at_the_desk(house, handoff)[2:] == [
        ("Visitor", "waiting for a worker"),
        ("Person", "Write to anna@example.com"),
        ("Visitor", "I am at cy@example.com"),
        ("Person", "Your code is FERN"),
    ]
    for masked in ("I am at [EMAIL_1]", "Write to [EMAIL_2]", "Your code is FERN"):
        assert masked in house.sent
    assert "example.com" not in house.sent
    assert "FERN" not in house.stored()


@pytest.mark.parametrize("step", [Reply("Too late."), REFUND], ids=["answer", "call"])
def test_a_turn_in_flight_says_nothing_and_starts_nothing(each_house, service, step):
    database = with_refunds(each_house, service, tier="restricted")
    handoff = ask(database)
    each_house.model.respond = lambda _: Takeover(database).reply(handoff, ANNA, "Hello") and step

    assert say(each_house, "Refund bo@example.com").is_silent

    assert (to_visitor(each_house), service.received) == (["Hello"], [])


@pytest.mark.parametrize("is_in_flight", [False, True])
def test_a_slash_that_begins_no_command_does_not_wake_the_assistant(house, service, is_in_flight):
    database = with_refunds(house, service, tier="restricted")
    handoff = ask(database)
    house.model.respond = lambda _: Takeover(database).take(handoff, ANNA) and REFUND
    if not is_in_flight:
        Takeover(database).take(handoff, ANNA)

    assert say(house, "/please refund bo@example.com").is_silent

    assert (len(house.model.requests), service.received) == (is_in_flight, [])
    assert "/tools" not in (listed := say(house, "/help").response)
    assert "/forget" in listed


@pytest.mark.parametrize("last", [Verdict.DENIED, Verdict.APPROVED])
def test_a_visitor_is_not_told_that_all_or_nothing_was_done_when_a_part_was(house, service, last):
    with_refunds(house, service)
    calls = [("refund", {"email": f"[EMAIL_{n}]"}) for n in (1, 2)]
    house.model.script(Reply(calls=calls), Reply("That is all."))

    between = house.decide(say(house, "Refund bo@example.com and cy@example.com"))
    run = house.decide(between, last)

    assert between.notices == ["Part of your request has been carried out."]
    if last == Verdict.APPROVED:
        assert run.notices == ["Your request has been carried out."]
    else:
        assert run.notices == [*between.notices, "Part of your request was not carried out."]
        assert "Your request" not in run.response


def test_a_message_that_crosses_the_hand_back_still_reaches_the_operators_chat(each_house):
    desk, handoff = Takeover(each_house.database), ask(each_house.database)
    desk.reply(handoff, Operator(name="Anna", chat=7), "Anything else?")
    write(each_house, "Yes, the bulb")
    desk.close(handoff)

    each_house.work()

    assert "Yes, the bulb" in each_house.outbox()[-1][2].response
    assert Handoffs(each_house.database).one(handoff).waiting_since is None


def test_what_was_cleared_before_the_request_does_not_keep_the_person_from_handing_back(house):
    say(house, "/clear")
    desk, handoff = Takeover(house.database), ask(house.database)
    desk.take(handoff, ANNA)
    assert at_the_desk(house, handoff) == []

    assert desk.close(handoff, seen_through=0).filed.status == "closed"


def test_another_text_under_a_used_id_is_refused_and_not_dropped(house):
    desk, handoff = Takeover(house.database), ask(house.database)
    desk.reply(handoff, ANNA, "Hello", message_id="1")

    with pytest.raises(DuplicateConflict):
        desk.reply(handoff, ANNA, "Goodbye", message_id="1")


def test_a_missed_customer_whose_address_is_known_stays_on_the_desk(house):
    desk = Takeover(house.database)
    desk.ask(Handoff(sender="site:7", session="default", email="cy@example.com"), "site:7")
    desk.apologise_after(-1)
    change(house, handoffs, changed_at=0)

    desk.end_quiet()

    assert statuses(house) == ["missed"]


def test_what_a_silenced_turn_has_done_is_shown_at_the_desk(house, service):
    handoff = ask(with_refunds(house, service, tier="restricted"))
    house.model.script(REFUND, Reply("Refunded."))
    service.respond = lambda _: Takeover(house.database).take(handoff, ANNA) and (200, {})

    say(house, "Refund bo@example.com")

    assert (to_visitor(house), at_the_desk(house, handoff)[-1][1]) == ([], "(refund: ok)")


def test_an_approved_refund_is_carried_out_and_told_while_a_person_has_the_chat(house, service):
    handoff = ask(with_refunds(house, service))
    house.model.script(REFUND, Reply("Refunded."))
    waiting = say(house, "Refund bo@example.com")
    Takeover(house.database).reply(handoff, ANNA, "I am approving it")

    assert house.decide(waiting).notices == ["Your request has been carried out."]

    assert (to_visitor(house), len(service.received)) == (["I am approving it", "Refunded."], 1)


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


def test_a_hand_back_waits_for_an_unread_message_and_a_reply_opens_the_request_again(house):
    desk, handoff = Takeover(house.database), ask(house.database)
    seen = desk.reply(handoff, ANNA, "Anything else?").filed.last_seq
    write(house, "Yes, wait")

    with pytest.raises(Overtaken):
        desk.close(handoff, seen)
    desk.close(handoff, seen + 1)
    say(house, "between the assistant and me")
    assert at_the_desk(house, handoff)[-1] == ("Visitor", "Yes, wait")

    newer = ask(house.database, "2")
    with pytest.raises(Overtaken):
        desk.reopen(handoff)
    assert desk.reply(handoff, ANNA, "Me again").filed.id == newer
    assert statuses(house) == ["taken", "closed"]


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


def test_an_address_cannot_flood_the_operators_with_new_guests(each_house):
    for number in range(HANDOFFS_PER_HOUR):
        ask(each_house.database, guest=str(number))

    with pytest.raises(Throttled, match="12 minutes"):
        ask(each_house.database)
    assert len(each_house.outbox()) == HANDOFFS_PER_HOUR
    assert ask(each_house.database, address="192.0.2.2")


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


def test_own_words_call_a_person_without_a_model_and_the_assistant_goes_on(house):
    assert "asked our team" in say(house, "could I get an advisor on the line").response
    say(house, "HUMAN!!!")
    assert (statuses(house), house.model.requests) == (["waiting"], [])
    assert [channel for channel, *_ in house.outbox()].count("operators") == 1

    assert say(house, "Tell me a joke").response == "echo: Tell me a joke"


@pytest.mark.parametrize(
    ("reply", "wanted"), [("ja, gern", ["waiting"]), ("no thank you", []), ("tell me a joke", [])]
)
def test_a_yes_counts_only_after_the_offer(house, reply, wanted):
    say(house, "yes please")
    house.model.script(Reply("I don't know."))
    assert say(house, "Do you price match?").response.endswith("talk to a person?")
    house.model.respond = echo

    say(house, reply)

    assert statuses(house) == wanted


def test_only_the_widget_calls_a_person_and_not_without_limit(house, monkeypatch):
    monkeypatch.setattr(takeover_module, "IN_WORDS_PER_HOUR", 1)
    wish = "I'd prefer a human"
    house.say(wish)
    house.say(wish, via="widget", may_hand_off=False)
    assert statuses(house) == []

    say(house, wish)
    assert "use the button" in say(house, wish, guest="b2").response
    assert statuses(house) == ["waiting"]


def test_wordings_that_it_was_not_tuned_on_are_told_from_near_misses():
    def share(name, least):
        return sum(PERSON_REQUESTS.wish(text) >= least for text in CASES[name]) / len(CASES[name])

    assert share("fresh_asks", SURE) > 0.8
    assert share("fresh_near_misses", SURE) < 0.1
    for text in ("are you a real person?", "is the mattress for one person"):
        assert PERSON_REQUESTS.wish(text) < POSSIBLE
    assert all(map(PERSON_REQUESTS.accepts, CASES["accepts"]))
    assert not any(map(PERSON_REQUESTS.accepts, CASES["does_not_accept"]))
