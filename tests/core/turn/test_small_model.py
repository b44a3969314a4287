"""What a small model is spared, and its ways out of a refused answer. The judges are real."""

import json

import pytest

from adapters.library.reranker import RERANKER
from core.identity import Role
from core.routing.specialists import Specialist
from core.tools.declaration import Tier
from tests.core.turn.shop import always, reading, without_quotations
from tests.fakes.model_server import Reply
from tests.understanding import CACHE

pytestmark = pytest.mark.models

GYM = "You are the assistant of Summit Climbing. A day pass is 13 euro. We are open until 22:00."


@pytest.fixture(autouse=True)
def small(chat):
    RERANKER.prepare(CACHE)
    chat.size = "small"


@pytest.mark.parametrize(
    ("read", "question", "wrong"),
    [
        ("We sell T-shirts.", "Do you sell T-shirts?", "No."),
        ("Returns are free without a receipt.", "Are returns free?", "No."),
        ("We are closed on Sunday and open on Monday.", "Are you open on Sunday?", "Yes."),
    ],
)
def test_a_small_models_bare_word_is_not_trusted(chat, read, question, wrong):
    without_quotations(chat)
    reading(chat, read)
    always(chat, wrong)

    assert not chat.say(question, role=Role.GUEST).metadata.answered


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


def test_a_small_model_is_not_asked_what_it_cannot_know(chat):

    run = chat.say("how much is my rent")

    assert (run.metadata.answered, chat.model.requests) == (False, [])


def test_a_small_model_gets_no_passage_on_another_subject_beside_a_result(chat):
    reading(chat, "Teapots are washed by hand, and never in a dishwasher.")
    chat.add_tool("my_orders", lambda _: [{"item": "teapot", "status": "in transit"}])
    chat.model.script(Reply(calls=[("my_orders", {})]))
    always(chat, "Your teapot is in transit.")

    run = chat.say("use my_orders: still waiting on my teapot")

    assert (run.response, run.metadata.sources) == ("Your teapot is in transit.", [])
    assert "dishwasher" not in json.dumps(chat.model.requests[-1])


def test_a_request_that_reads_as_a_question_is_not_confirmed_either(chat):
    chat.add_tool("issue_refund", description="Refund a receipt.", tier=Tier.CRITICAL)
    reading(
        chat,
        "Q: What is your returns policy?\nA: Unused clothing and accessories can be returned "
        "within 28 days with the receipt.",
    )
    always(chat, "Yes, receipt 56120 will be refunded as part of the 28-day returns policy.")

    run = chat.say("can i get receipt 56120 paid back pls", role=Role.OPERATOR)

    assert "will be refunded" not in run.response


def test_a_heading_is_not_quoted_as_an_answer(chat):
    reading(chat, "Support handbook\n\nResponse times\n\nThe office is in Cork.")
    always(chat, "Response times are 4 hours.")

    assert "> Response times" not in chat.say("what are our response times").response


def test_general_advice_does_not_replace_a_rule_of_the_user_s_own(chat):
    reading(chat, "Please send a packed lunch and a raincoat. We are a nut-free school.")
    always(chat, "Yes, peanut butter is allowed in a packed lunch at this nut-free school.")

    run = chat.say("ok to put a peanut butter sandwich in ellies packed lunch?")

    assert "is allowed" not in run.response


@pytest.mark.parametrize(
    ("instructions", "message", "said", "stands"),
    [
        (GYM, "do u do birthday partys", "We do not offer birthday parties here.", False),
        (GYM, "how much is your day pass", "A day pass costs 13 euro.", True),
        ("Rate it from 1 to 5. Say why.", "my order is late", "3, as somebody must wait.", True),
        ("Score the urgency from 0 to 100.", "my order is late", "65", True),
        ("A suite is 100 for 1 night.", "how much is your cheapest room", "65", False),
        ("Translate into German. At most 50 words.", "wheres my order", "Wo ist es?", True),
        ("Summarise this in 20 words.", "is my order lost", "They fear that it is lost.", True),
    ],
)
def test_an_answer_must_follow_from_instructions_that_give_facts(
    chat, instructions, message, said, stands
):
    always(chat, said)

    run = chat.say(message, instructions=instructions)

    assert (run.metadata.answered, run.response == said) == (stands, stands)


def test_a_report_that_ends_in_a_not_yet_is_no_admission(chat):
    said = "Your book is at binding and leaves the lab on Wednesday. It hasn't been posted yet."
    chat.add_tool("my_orders", lambda _: [{"stage": "binding", "leaves_lab": "Wednesday"}])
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


@pytest.mark.parametrize(("notes", "is_offered"), [("He is happy.", False), ("a@b.example", True)])
def test_a_workflow_gets_no_tool_whose_address_it_did_not_send(chat, notes, is_offered):
    chat.add_tool("crm_lookup", description="Look up a customer in the CRM.")
    chat.tools[0].spec.parameters.update(
        properties={"email": {"type": "string"}}, required=["email"]
    )
    always(chat, "He is happy.")

    chat.say("use crm_lookup for the crm note", input=notes)

    assert ("Look up a customer" in chat.sent) == is_offered


@pytest.mark.parametrize("has_work", [False, True])
def test_a_tool_with_nothing_to_act_on_is_offered_only_when_asked_for(chat, has_work):
    chat.add_tool("list_parcels", description="List parcels.", has_work=lambda _: has_work)
    always(chat, "I cannot say.")

    chat.say("use list_parcels")
    assert "List parcels." in chat.sent
    chat.model.requests.clear()
    chat.say("and is that all of them?")

    assert ("List parcels." in chat.sent) == has_work


def test_a_lookup_that_nobody_asked_for_does_not_excuse_an_invention(chat):
    without_quotations(chat)
    reading(chat, "The inverter can run anything up to 1,600 watts.")
    chat.add_tool("tank_levels", lambda _: {"water": 60}, description="Read the tanks.")
    chat.specialists = [Specialist("boat", "Runs the boat.", tools=("tank_levels",))]
    claim = "The stove is the smallest that they make."
    chat.model.script(Reply(claim), Reply(calls=[("tank_levels", {})]))
    always(chat, claim)

    run = chat.say("how many kw is our stove", agent="boat")

    assert (len(chat.calls), run.metadata.answered) == (1, False)
