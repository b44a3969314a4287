"""A visitor who asks for a person in their own words, or accepts the offer of one."""

import pytest

from adapters.store import takeover as takeover_module
from core.turn.person import POSSIBLE, SURE
from tests.benchmarks.person_requests import CASES
from tests.desk import (
    say,
    statuses,
)
from tests.fakes.model_server import Reply, echo
from tests.understanding import PERSON_REQUESTS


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
