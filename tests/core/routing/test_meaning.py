"""Whole turns, in which the real understanding chooses the tools."""

import pytest

from core.identity import Role
from core.routing.planner import Planner
from core.routing.registry import Override
from core.routing.rules import Rule
from core.routing.specialists import Pin, Specialist
from core.tools.declaration import Reach, Tier, Tool
from tests.fakes.model_server import Reply
from tests.understanding import WITHOUT_MODEL

SHOP = {
    "order_status": "Get the status and tracking number of an order.",
    "search_products": "Search the catalogue.",
    "refund_order": "Refund an order.",
}


def add(chat, name, description="Does it.", **fields):
    schema = {"type": "object", "properties": {}}
    policy = {"tier": Tier.OPEN, "reach": Reach.LOCAL, "role": Role.MEMBER} | fields
    chat.tools.append(Tool(name, description, schema, lambda *_: "done", **policy))


@pytest.fixture
def shop(chat):
    for name, description in SHOP.items():
        add(chat, name, description, changes=name == "refund_order")
    return chat


def offered(chat, text, calls=(), **request):
    chat.model.script(*(Reply(calls=[(name, {})]) for name in calls))
    chat.say(text, **request)
    return set(chat.last.progress.offered)


def pin(chat):
    chat.specialists.append(Specialist("shop", "The shop.", tools=tuple(SHOP), is_declared=True))
    chat.pins.append(Pin("shop"))


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("has the box with my boots been sent?", {"order_status"}),
        ("Wann wird mein Päckchen geliefert?", {"order_status"}),
        ("I'd like my money returned", {"refund_order"}),
        ("Прошу вернуть мне деньги", {"refund_order"}),
        ("who discovered penicillin?", set()),
        ("hi", set()),
    ],
)
def test_a_description_is_enough(shop, text, tools):
    assert offered(shop, text) == tools


def test_a_change_is_offered_only_when_it_is_asked_for(shop):
    assert offered(shop, "show my orders", ["order_status"]) == {"order_status"}
    assert offered(shop, "whats the tracking number for the second one") == {"order_status"}
    assert "refund_order" not in offered(shop, "What is your policy on refunds?")
    assert "refund_order" in offered(shop, "refund the first one", ["refund_order"])
    assert "refund_order" not in offered(shop, "really?")
    assert "refund_order" not in offered(shop, "when will that arrive?")


def test_a_lookup_is_offered_for_a_question_although_its_tier_says_that_it_changes(chat):
    add(chat, "crm", "Look up a customer record.", tier=Tier.CRITICAL)

    assert offered(chat, "who is our customer ann@example.com?") == {"crm"}


def test_a_yes_takes_up_what_the_assistant_offered(shop):
    shop.model.script(Reply("I am sorry. Would you like me to refund it?"))
    shop.say("the vase I got is cracked")

    assert "refund_order" in offered(shop, "yes please")


def test_examples_teach_what_no_description_says(chat):
    add(chat, "job_17", "Runs job 17.", changes=True)
    assert offered(chat, "The aquarium is looking cloudy") == set()

    chat.overrides["job_17"] = Override(examples=("the water in the fish tank is cloudy",))
    assert offered(chat, "The aquarium is looking cloudy") == {"job_17"}


def test_a_name_that_exists_is_evidence(chat):
    add(chat, "plot_facts", "Facts about a plot.", known_names=lambda _context: ["Bramblewick"])
    add(chat, "pond_facts", "Facts about a pond.", known_names=lambda _context: ["Old Mere"])

    for name, first in ("bramblewick", "plot_facts"), ("old mere", "pond_facts"):
        chat.say(f"what do we have on file for {name}")
        assert chat.last.progress.offered[0] == first


def test_follow_ups_keep_the_tool_until_the_subject_changes(chat):
    add(chat, "get_weather", group="weather")
    add(chat, "get_current_datetime", group="time")

    assert offered(chat, "wird es in Kiel regnen?", ["get_weather"]) == {"get_weather"}
    assert offered(chat, "und übermorgen?") == {"get_weather"}
    assert offered(chat, "und in Bremen?") == {"get_weather"}
    assert offered(chat, "wer war Kant?") == set()


def test_a_correction_gets_the_tool_that_changes_what_was_made(chat):
    for name in ("set_reminder", "change_reminder", "cancel_reminder"):
        add(chat, name, group="reminders", changes=True)

    assert offered(chat, "remind me to ring Al at 4pm", ["set_reminder"]) == {"set_reminder"}
    assert offered(chat, "make that 6pm") == {"change_reminder"}
    assert "cancel_reminder" in offered(chat, "actually, delete it")


def test_a_pinned_agent_has_all_its_tools_but_wants_only_what_is_asked_for(shop, monkeypatch):
    pin(shop)
    plan, plans = Planner.plan, []
    monkeypatch.setattr(Planner, "plan", lambda *given: plans.append(plan(*given)) or plans[-1])

    assert offered(shop, "do you deliver on Saturdays?") == {"order_status", "search_products"}
    assert plans[-1][0].wanted == ()
    assert offered(shop, "please refund my order 17") == set(SHOP)
    assert plans[-1][0].wanted == ("refund_order",)
    assert offered(shop, "thanks!") == set()


def test_a_guest_who_asks_for_a_customer_s_tool_is_told_to_sign_in(shop):
    pin(shop)

    assert "sign in" in shop.say("where is my order 17?", role=Role.GUEST).response.lower()
    assert "sign in" not in shop.say("do you price match?", role=Role.GUEST).response.lower()


def test_a_large_model_gets_every_tool_that_fits_and_the_best_of_too_many(shop):
    shop.size = "large"
    assert offered(shop, "who discovered penicillin?") == set(SHOP)
    assert offered(shop, "hi") == set()

    shop.options["understanding"] = WITHOUT_MODEL
    for number in range(300):
        add(shop, f"gauge_{number}", f"Reads gauge {number}.")
    shop.tools.reverse()
    tools = offered(shop, "where is my order?")
    assert "order_status" in tools
    assert 20 < len(tools) <= 100


def test_an_operator_s_tool_comes_before_a_built_in_rule(chat):
    add(chat, "get_weather", rules=(Rule(("weather in {place}",), "get_weather"),))
    add(chat, "get_current_datetime", rules=(Rule(("what time is it",), "get_current_datetime"),))
    add(chat, "station", "Get the weather from our own stations.")

    assert "station" in offered(chat, "weather in Oslo")
    assert chat.say("what time is it").metadata.agent == "rules"


def test_without_the_sentence_model_words_go_on_choosing(shop):
    shop.options["understanding"] = WITHOUT_MODEL
    add(shop, "get_weather")

    assert offered(shop, "status of my order") == {"order_status"}
    assert offered(shop, "va-t-il pleuvoir demain ?") == {"get_weather"}
    assert offered(shop, "hello") == set()
