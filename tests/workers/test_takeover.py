"""A person takes a conversation over from the assistant, and hands it back."""

import pytest

from adapters.store.desk_chat import Overtaken
from adapters.store.handoffs import Handoffs, Operator
from adapters.store.inbox import DuplicateConflict
from adapters.store.takeover import Takeover
from tests.desk import (
    ANNA,
    REFUND,
    ask,
    at_the_desk,
    say,
    statuses,
    to_visitor,
    with_refunds,
    write,
)
from tests.fakes.model_server import Reply

BEN = Operator(name="Ben")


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
