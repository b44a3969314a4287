"""The real finder, with a scripted small model that answers from whatever it is given."""

import json

import pytest

from core.identity import Role
from core.tools.declaration import Tier
from tests.core.turn.shop import always, reading
from tests.fakes.model_server import Reply

pytestmark = pytest.mark.models

GYM = "You are the assistant of Summit Climbing. A day pass is 13 euro. We are open until 22:00."


@pytest.fixture(autouse=True)
def small(chat):
    chat.size = "small"


def test_a_small_models_failure_gives_way_to_the_sentence_that_answers(chat):
    reading(chat)
    always(chat, "Postage to Austria is 12 EUR.")

    run = chat.say("how much is postage to austria", role=Role.GUEST)
    unrelated = chat.say("do you gift wrap", role=Role.GUEST)

    assert "> Postage is 4.90 EUR, and 9.90 EUR to Austria. Unused" in run.response
    assert [source.title for source in run.metadata.sources] == ["shop.md"]
    assert not unrelated.metadata.answered


@pytest.mark.parametrize(("said", "stands"), [("Yes, we have a sauna.", False), ("Yes", True)])
def test_a_small_model_adds_no_fact_to_a_callers_instructions(chat, said, stands):
    always(chat, said)

    run = chat.say("do you have a sauna", instructions="You answer for a hotel with a garden.")

    assert run.metadata.answered == stands


def test_a_small_model_gets_no_passage_on_another_subject_beside_a_result(chat):
    reading(chat, "Teapots are washed by hand, and never in a dishwasher.")
    chat.add_tool("my_orders", lambda _: [{"item": "teapot", "status": "in transit"}])
    chat.model.script(Reply(calls=[("my_orders", {})]))
    always(chat, "Your teapot is in transit.")

    run = chat.say("use my_orders: still waiting on my teapot")

    assert (run.response, run.metadata.sources) == ("Your teapot is in transit.", [])
    assert "dishwasher" not in json.dumps(chat.model.requests[-1])


def test_a_heading_is_not_quoted_as_an_answer(chat):
    reading(chat, "Support handbook\n\nResponse times\n\nThe office is in Cork.")
    always(chat, "Response times are 4 hours.")

    assert "> Response times" not in chat.say("what are our response times").response


def test_a_true_sentence_about_something_else_is_no_answer(chat):
    reading(chat, "Our car\n\nThe next oil change is due at 76,200 km.")
    always(chat, "The next oil change is due at 76,200 km.")

    asked = chat.say("when is the next oil change on my car")
    other = chat.say("who is my car insured with")

    assert (asked.response, other.metadata.answered) == (
        "The next oil change is due at 76,200 km.",
        False,
    )


def test_a_sentence_that_the_model_missed_is_quoted_with_its_real_values(chat):
    reading(chat, "The dog weighed 13.6 kg at the last visit, says\nthe nurse, kim@example.org.")
    always(chat, "The passage does not say.")

    run = chat.say("what did our dog weigh at the last visit")

    assert run.response.endswith("says\n> the nurse, kim@example.org.")
    assert "kim@" not in chat.sent


@pytest.mark.parametrize(
    ("instructions", "message", "said", "stands"),
    [
        (GYM, "do u do birthday partys", "We do not offer birthday parties here.", False),
        (GYM, "how much is a locker", "A locker costs 13 euro.", False),
        (GYM, "how much is a day pass", "A day pass costs 13 euro.", True),
        ("Reply with the team: billing or sales.", "how much is a locker", "sales", True),
        ("Translate into German.", "do you have lockers", "Haben Sie hier Schließfächer?", True),
        ("In German.", "my parcel has not come", "Mein Paket ist nicht angekommen.", True),
    ],
)
def test_a_claim_needs_an_answer_in_the_callers_instructions(
    chat, instructions, message, said, stands
):
    always(chat, said)

    run = chat.say(message, instructions=instructions)

    assert (run.metadata.answered, run.response == said) == (stands, stands)


def test_a_negative_answer_is_no_admission(chat):
    said = "It hasn't been posted yet, and will leave on Wednesday."
    chat.add_tool("my_orders", lambda _: [{"status": "not posted", "leaves": "Wednesday"}])
    chat.model.script(Reply(calls=[("my_orders", {})]))
    always(chat, said)

    assert chat.say("use my_orders: has my book been posted yet").response == said


def test_a_yes_to_a_follow_up_is_left_out(chat):
    reading(chat, "We are open on Saturdays. We are closed on bank holidays.")
    always(chat, "We are open on Saturdays.")
    chat.say("are you open on saturdays", role=Role.GUEST)
    always(chat, "Yes, we are closed on bank holidays.")

    run = chat.say("and bank holidays?", role=Role.GUEST)

    assert run.response == "We are closed on bank holidays."


def test_a_tool_that_only_sounds_like_the_request_is_not_offered(chat):
    chat.add_tool("create_ticket", description="Open a support ticket.", tier=Tier.CRITICAL)
    always(chat, "I cannot.")

    chat.say("move the website redesign card to Done in trello")
    assert "create_ticket" not in chat.sent
    chat.say("please log a case with support, the export is broken")
    assert "create_ticket" in chat.sent
