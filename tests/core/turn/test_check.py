"""The real judges, with a scripted model that says what small models do."""

import json

import pytest

from core.approvals import Verdict
from core.identity import Role
from core.routing.specialists import Pin, Specialist
from core.runs import Source
from core.toolkit import Passage, Toolkit
from core.tools.declaration import OutcomeUnknown, Tier, ToolError
from tests.core.turn.shop import always, reading, without_quotations
from tests.fakes.model_server import Reply

pytestmark = pytest.mark.models

REFUND = "i want a refund for order 10480"


def deltas(chat):
    return [frame["delta"] for frame in chat.frames if frame["type"] == "message"]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("do you price match?", "Yes, we do price match."),
        ("do you price match?", "We price match any competitor."),
        ("do you price match?", "No."),
        ("can i pay with klarna", "Yes, you can pay with Klarna."),
        ("are you open on monday", "Yes, we are open on Monday."),
        ("how much is postage", "Postage is 3.50 EUR."),
        ("how do i send it back", "Use the form at https://shop.example/returns."),
        ("whats your address", "You find us at [Shop Address]."),
    ],
)
@pytest.mark.parametrize("size", ["small", "large"])
def test_an_answer_without_grounds_is_neither_shown_nor_kept(chat, size, question, answer):
    without_quotations(chat)
    chat.size = size
    reading(chat)
    always(chat, answer)

    run = chat.say(question, role=Role.GUEST)

    assert run.response == "".join(deltas(chat)) == "Sorry, I don't have an answer to that."
    assert (run.metadata.answered, run.metadata.sources) == (False, [])
    assert chat.last.progress.messages[-1].content == run.response


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("can i pay with klarna", "No, Klarna isn't available, but Visa and PayPal are."),
        ("do you take paypal?", "Yes."),
        ("can i get my money back", "Yes, you have thirty days to return an unused item."),
        ("how much is postage to austria", "Shipping to Austria costs €9,90."),
    ],
)
def test_a_right_answer_in_other_words_passes(chat, question, answer):
    reading(chat)
    always(chat, answer)

    run = chat.say(question, role=Role.GUEST)

    assert (run.response, run.metadata.answered) == (answer, True)
    assert [source.title for source in run.metadata.sources] == ["shop.md"]
    assert len(chat.model.requests) == 1


def test_the_model_is_told_its_fault_and_tries_once_more(chat):
    reading(chat, "The deposit is 1,850 pounds.")
    chat.model.script(Reply("Your deposit is 2,500."), Reply("Your deposit is £1850."))

    assert chat.say("how much is my deposit").response == "Your deposit is £1850."
    assert "2,500 is nowhere" in chat.last_messages[0]["content"]
    assert chat.last_messages[-1]["content"].endswith("Question: how much is my deposit")
    assert deltas(chat) == ["Your deposit is £1850."]


def test_an_invented_addition_is_dropped(chat):
    reading(chat)
    always(chat, "Postage is 4.90 EUR. It is free over 50 EUR.")

    assert chat.say("how much is postage", role=Role.GUEST).response == "Postage is 4.90 EUR."


def test_a_models_own_admission_is_marked_and_cites_nothing(chat):
    reading(chat, "The deposit is 1,850 pounds.")
    always(chat, "The lease does not say whether parking is included.")

    run = chat.say("is parking included in my rent")

    assert "does not say" in run.response
    assert (run.metadata.answered, run.metadata.sources) == (False, [])


def test_general_knowledge_streams_unchecked_for_a_member(chat):
    always(chat, "The Berlin Wall fell on 9 November 1989.")

    run = chat.say("When did the Berlin Wall fall?")

    assert "".join(deltas(chat)) == run.response == "The Berlin Wall fell on 9 November 1989."
    assert len(deltas(chat)) > 1


def test_blanks_in_a_streamed_text_become_lines_to_fill_in(chat):
    always(chat, "Join me at [ADDRESS], [PER_4]. Yours, [Your Name]")

    run = chat.say("Write an invitation to lunch")

    assert "".join(deltas(chat)) == run.response
    assert run.response == "Join me at ____ (address), ____. Yours, ____ (your name)"
    assert "Fill them in" in run.notices[0]


@pytest.mark.parametrize(
    "claim",
    [
        "Your pizza is ordered.",
        "Sure, I'll order it right now.",
        "Your pizza is ordered, anything else?",
        "I ordered it with ```pizza --order```.",
    ],
)
@pytest.mark.parametrize("more", [{}, {"input": "Menu: margherita, funghi"}])
def test_a_deed_that_no_tool_did_is_not_confirmed(chat, claim, more):
    always(chat, claim)

    run = chat.say("order me a pizza", **more)

    assert (run.response, run.metadata.answered) == ("I can't do that, so nothing was done.", False)


def refunding(chat, said, result=lambda _arguments: {"amount": 24.9}):
    number = {"order": {"type": "integer"}}
    description = "Refund an order."
    chat.add_tool("refund_order", result, number, tier=Tier.CRITICAL, description=description)
    chat.model.script(Reply(calls=[("refund_order", {"order": 10480})]))
    always(chat, said)
    assert chat.say(REFUND).status == "awaiting_approval"


def failing(error):
    def fail(_arguments):
        raise error

    return fail


@pytest.mark.parametrize(
    ("verdict", "result", "words"),
    [
        (Verdict.DENIED, dict, "Not done, because it was not approved"),
        (Verdict.EXPIRED, dict, "Not done, because nobody approved it in time"),
        (Verdict.APPROVED, failing(ToolError("The card has expired.")), "This failed"),
        (Verdict.APPROVED, lambda _: {"success": False}, "This failed"),
        (Verdict.APPROVED, lambda _: [{"ok": False}], "This failed"),
        (Verdict.APPROVED, failing(OutcomeUnknown("No reply.")), "I cannot tell whether"),
    ],
)
def test_what_was_not_done_is_worded_from_the_record(chat, verdict, result, words):
    refunding(chat, "No worries, your money is on its way!", result)

    run = chat.decide(verdict)

    assert run.response.startswith(words)
    assert "refund order (order: 10480)" in run.response
    assert "on its way" not in run.response + "".join(deltas(chat))


def test_a_refusal_counts_even_if_its_fields_are_not_returned(chat):
    chat.add_tool("refund_order", lambda _: {"ok": False}, changes=True, returns=("refund_id",))
    chat.model.script(Reply(calls=[("refund_order", {})]), Reply("It is refunded."))

    run = chat.say("run refund_order")

    assert run.response == "This failed: refund order. Error: The service refused."
    assert [action.outcome for action in run.metadata.actions] == ["error"]


def test_a_closing_question_hides_no_claim_after_a_denial(chat):
    refunding(chat, "I have refunded order 12. Anything else?")

    assert "refunded" not in chat.decide(Verdict.DENIED).response


def test_a_tool_that_is_not_marked_as_changing_is_not_disowned(chat):
    chat.add_tool("refund_order", lambda _: {"ok": True}, description="Refund an order.")
    chat.model.script(Reply(calls=[("refund_order", {})]))
    always(chat, "I have refunded your order.")

    assert "nothing was done" not in chat.say(REFUND).response


def test_a_value_in_a_results_key_is_restored(chat):
    chat.size = "small"
    refunding(chat, "Never asked.", lambda _: {"bob@example.org": "notified"})

    assert chat.decide(Verdict.APPROVED).response.endswith("bob@example.org: notified.")


def test_an_order_that_was_not_found_is_not_given_anothers_details(chat):
    chat.add_tool("my_orders", lambda _: [{"order": "73288", "status": "in transit"}])
    chat.model.script(Reply(calls=[("my_orders", {})]))
    always(chat, "Order 99120 is in transit.")

    assert not chat.say("use my_orders: what about order 99120").metadata.answered


def test_news_that_no_tool_gave_is_not_invented(chat):
    always(chat, "Arsenal won 3 to 1.")

    assert not chat.say("who won the football yesterday").metadata.answered


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("I refunded 24.90 for order 10480.", None),
        ("I don't have the ability to process transactions.", "Done: refund order"),
        ("I refunded 42.90.", "Done: refund order"),
    ],
)
def test_a_model_may_report_a_success_only_as_it_was(chat, said, shown):
    refunding(chat, said)

    assert chat.decide(Verdict.APPROVED).response.startswith(shown or said)


def test_a_change_is_not_lost_behind_another_result(chat):
    chat.add_tool("order_status", lambda _: {"status": "shipped"})
    chat.add_tool("refund_order", lambda _: {"ok": True}, changes=True)
    calls = [("order_status", {}), ("refund_order", {})]
    chat.model.script(Reply(calls=calls), Reply("The other parcel is in transit."))

    run = chat.say("run order_status, refund_order")

    assert run.response == "Done: refund order.\n\nThe other parcel is in transit."


def test_a_small_model_is_not_asked_what_was_done(chat):
    chat.size = "small"
    refunding(chat, "Never asked.")

    run = chat.decide(Verdict.APPROVED)

    assert run.response == "Done: refund order (order: 10480). Amount: 24.9."
    assert len(chat.model.requests) == 1


def test_a_guest_who_asks_about_their_order_is_told_to_sign_in(chat):
    chat.add_tool("list_orders", description="List the customer's orders, with their status.")
    chat.specialists = [Specialist("shop", "The shop.", "You are Max.", tools=("list_orders",))]
    chat.pins = [Pin("shop")]
    always(chat, "Your order is on its way.")

    run = chat.say("where is my order?", role=Role.GUEST)

    assert run.response.startswith("Please sign in")
    assert "Sordino" not in chat.sent


@pytest.mark.parametrize(
    ("text", "field", "written", "expected"),
    [
        ("Born on 4 March 1990", {"type": "string", "format": "date"}, "[DOB_1]", "1990-03-04"),
        ("Call +44 20 7946 0958", {"pattern": r"^\+\d+$"}, "[PHONE_1]", "+442079460958"),
        ("Call 415-555-0132", {"type": "integer"}, "[PHONE_1]", 4155550132),
    ],
)
def test_a_masked_value_is_spelled_as_its_field_demands(chat, text, field, written, expected):
    always(chat, json.dumps({"value": written}))

    run = chat.say("Extract it", input=text, output_schema={"properties": {"value": field}})

    assert run.output == {"value": expected}


@pytest.mark.parametrize("value", ["[Your Name]", "john@example.com"])
def test_structured_output_holds_no_blank_or_invented_address(chat, value):
    always(chat, json.dumps({"value": value}))

    run = chat.say("Extract the sender", input="Please call me back.", output_schema={})

    assert run.error.code == "invalid_output"


def test_only_the_passages_that_an_answer_was_made_from_are_cited(chat):
    texts = {"hours.md": "We are closed on Mondays.", "postage.md": "Postage is 4.90 EUR."}
    passages = [Passage(text, Source(title=title)) for title, text in texts.items()]
    chat.toolkit = Toolkit(recalls=(lambda _context, _query: passages,))

    def cited(question, answer):
        always(chat, answer)
        return [source.title for source in chat.say(question).metadata.sources]

    assert cited("how much is postage", "Postage is 4.90 EUR.") == ["postage.md"]
    assert cited("tell me about your shop", " ".join(texts.values())) == list(texts)


def test_a_polite_no_that_was_asked_for_is_no_admission(chat):
    always(chat, "I'm sorry, but I'm unable to accommodate your request. I hope you understand.")

    assert chat.say("write a polite note that declines the invitation").metadata.answered
