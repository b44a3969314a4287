"""Answering from an FAQ, through the real library, understanding and turn."""

import pytest

from adapters.library.matching import matcher
from core.errors import SetupError
from core.identity import Role
from core.routing.specialists import Specialist
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.faq_shop import FaqShop, as_markdown
from tests.understanding import UNDERSTANDING

pytestmark = pytest.mark.models

POSTAGE = ("How much is postage?", "Postage within Germany is 4.90, and free from 60.")
ABROAD = ("Do you ship abroad?", "We ship to Austria and the Netherlands for 9.90.")
RETURNS = ("Can I return something?", "Pots within 30 days. Live plants cannot be returned.")
DAMAGED = ("My plant arrived damaged. What now?", "Yes, we replace it. Send us a photo.")
CARDS = ("Do you take cards?", "Yes, we take Visa and Mastercard.")
HOURS = ("When is the shop open?", "Tuesday to Saturday, 10 to 18. We are closed on Mondays.")
CONTACT = (
    "How can I reach you?",
    "Ring +49 30 901820, or write to [us](https://fern.example/contact?to=ann@fern.example).",
)
ENTRIES = [POSTAGE, ABROAD, RETURNS, DAMAGED, CARDS, HOURS, CONTACT]
VAGUE = "a question about shipping"


@pytest.fixture
def shop(house):
    return FaqShop(house, ENTRIES)


def cited(run):
    return [source.location for source in run.metadata.sources]


def shown(entry):
    return "**{}**\n\n{}".format(*entry)


@pytest.mark.parametrize(
    ("text", "entry"),
    [
        ("whats the delivry charge", POSTAGE),
        ("are you open on monday", HOURS),
        ("i dont like the fern i got, can i send it back", RETURNS),
        ("the leaves were all broken when i opened the box", DAMAGED),
    ],
)
def test_a_match_is_answered_in_the_owners_words_under_its_question(shop, model, text, entry):
    run = shop.say(text)

    assert (run.response, cited(run)) == (shown(entry), [entry[0]])
    assert run.metadata.answered
    assert model.requests == []


def test_the_question_itself_gets_the_answer_alone(shop):
    assert shop.say("do you take cards").response == CARDS[1]


def test_a_yes_never_stands_alone_as_the_answer_to_another_question(shop):
    assert not shop.say("can i pay with klarna").response.startswith("Yes")


@pytest.mark.parametrize("text", ["do you price match?", "are you hiring", "who won the cup"])
def test_what_the_faq_lacks_gets_no_answer_and_no_source(shop, model, text):
    run = shop.say(text)

    assert (run.metadata.answered, cited(run), model.requests) == (False, [], [])


def test_a_doubt_is_offered_as_a_numbered_list_without_sources(shop):
    run = shop.say(VAGUE)

    offered = run.metadata.suggestions
    assert {POSTAGE[0], ABROAD[0]} <= set(offered)
    assert run.response.endswith("\n".join(f"{n}. {q}" for n, q in enumerate(offered, 1)))
    assert (run.metadata.answered, cited(run)) == (False, [])


@pytest.mark.parametrize("reply", ["2", "#2", "the second one", "die zweite", "la segunda", None])
def test_an_offered_question_is_picked_by_number_by_place_or_by_itself(shop, reply):
    second = shop.say(VAGUE).metadata.suggestions[1]

    run = shop.say(reply or second)

    assert cited(run) == [second]
    assert run.response.endswith(dict(ENTRIES)[second])


def test_an_offer_can_be_turned_down_or_ignored(shop):
    shop.say(VAGUE)
    declined = shop.say("none of those").metadata
    shop.say(VAGUE)

    assert (declined.answered, declined.suggestions, declined.model) == (False, [], None)
    assert cited(shop.say("what time do you close on saturday?")) == [HOURS[0]]


def test_a_close_second_is_offered_below_the_answer(shop):
    run = shop.say("what does it cost to send it abroad")

    assert run.response == f"{shown(ABROAD)}\n\nYou can also ask:\n\n1. {POSTAGE[0]}"
    assert (cited(run), run.metadata.suggestions) == ([ABROAD[0]], [POSTAGE[0]])
    assert shop.say("1").response == shown(POSTAGE)


def test_a_follow_up_keeps_its_subject(shop):
    shop.say("how much is postage")

    assert shop.say("and to austria?").response.startswith(shown(ABROAD))


def test_two_questions_get_both_entries(shop):
    run = shop.say("what does shipping cost and what are your opening hours?")

    assert run.response == f"{shown(POSTAGE)}\n\n{shown(HOURS)}"
    assert cited(run) == [POSTAGE[0], HOURS[0]]


def test_the_answer_is_shown_whole_and_masked_in_history(shop, house):
    assert shop.say("what is your phone number").response == shown(CONTACT)
    shop.say("thanks a lot!")

    assert "How can I reach you?" in house.sent
    assert "901820" not in house.sent
    assert "ann@fern" not in house.sent


@pytest.mark.parametrize(
    ("size", "text"), [("large", "whats the delivery charge"), ("small", "Was kostet der Versand?")]
)
def test_a_capable_model_or_another_language_gets_the_entry_as_a_passage(shop, house, size, text):
    shop.open(size=size)

    assert shop.say(text).metadata.model
    assert POSTAGE[1] in house.sent
    assert HOURS[1] not in house.sent


def test_another_document_is_read_before_anything_is_admitted(shop, house):
    shop.add("calathea.md", "# Calathea\n\nA calathea needs shade, and water twice a week.")

    shop.say("how often does a calathea need water?")

    assert "twice a week" in house.sent


def test_a_member_gets_a_sure_entry_and_else_the_model(shop):
    assert shop.say("what are your opening hours?", Role.MEMBER).response == shown(HOURS)
    assert shop.say("why is the sky blue?", Role.MEMBER).metadata.model


@pytest.mark.parametrize("fields", [{"instructions": "Translate it."}, {"input": "A letter."}])
def test_a_callers_job_is_not_answered_from_the_faq(shop, fields):
    assert shop.say(CARDS[0], Role.MEMBER, **fields).metadata.model


def test_a_tool_that_is_asked_for_comes_first(shop):
    asked = []

    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.GUEST, examples=["Where is my parcel?"])
    def track_parcel() -> str:
        """Tell where the customer's parcel is."""
        asked.append(True)
        return "In Kassel."

    shop.add("orders.md", as_markdown([("Where is my order?", "See the e-mail."), POSTAGE]))
    shop.open(Toolkit(tools=(track_parcel,)))

    assert "See the e-mail." not in shop.say("Where is my parcel?").response
    assert asked


def test_what_the_agents_instructions_may_answer_is_left_to_the_model(chat, shop):
    told = "Be brief. There is free parking behind the shop."
    chat.specialists = [Specialist("shop", "Helps customers.", instructions=told)]
    chat.toolkit = Toolkit(faq=matcher.FaqMatcher(shop.library))
    chat.options["understanding"] = UNDERSTANDING
    chat.open = lambda _: shop.house.models.main

    def is_left_to_the_model(text):
        return bool(chat.say(text, role=Role.GUEST, agent="shop").metadata.model)

    assert not is_left_to_the_model("Do you price match?")
    assert is_left_to_the_model("Where can I leave my car?")


def test_an_entry_is_given_only_to_its_audience(shop):
    staff = [("What is the staff discount?", "Use the code MOSS."), ("Who locks up?", "Ben.")]
    shop.add("staff.md", as_markdown(staff), shelf="members")

    guest = shop.say(staff[0][0])

    assert "staff" not in guest.response
    assert "MOSS" not in guest.response
    assert shop.say(staff[0][0], Role.MEMBER, user="ben").response == staff[0][1]


def test_an_edited_entry_is_answered_as_it_now_stands(shop):
    shop.say(CARDS[0])
    shop.add("faq.md", as_markdown([POSTAGE, (CARDS[0], "No, only cash.")]))

    assert shop.say("can i pay by credit card").response.endswith("No, only cash.")


def test_an_entry_in_two_documents_does_not_compete_with_itself(shop):
    shop.add("copy.md", as_markdown(ENTRIES))

    assert shop.say("are you open on monday").response == shown(HOURS)


def test_of_a_large_faq_only_what_the_search_finds_is_compared(shop, monkeypatch):
    monkeypatch.setattr(matcher, "MOST_COMPARED", 2)

    assert shop.say("are you open on monday").response == shown(HOURS)


def test_without_the_sentence_model_only_the_very_question_is_answered(shop, monkeypatch):
    def embed(*_, **__):
        raise SetupError("The sentence model cannot be downloaded.")

    monkeypatch.setattr(shop.library, "embed", embed)

    assert shop.say(CARDS[0]).response == CARDS[1]
    assert shop.say("are you open on monday").metadata.model
