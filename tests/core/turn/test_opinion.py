"""The default model gives its real opinions, and a scripted one writes the answers."""

from dataclasses import replace

import pytest

from adapters.library.reranker import RERANKER
from adapters.models.embedded.starters import DEFAULT_STARTER
from adapters.toolkits.documents import toolkit as documents
from core.errors import ModelUnavailable
from core.identity import Role
from core.turn import by_faq
from core.turn.scope import Models
from tests.adapters.models.calls import opened
from tests.fakes.model_server import Reply
from tests.faq_shop import FaqShop
from tests.understanding import CACHE

pytestmark = [pytest.mark.models, pytest.mark.slow]

STORING = (
    "How should I store my tea?",
    "Keep it in an airtight tin. It stays fresh for 18 months.",
)
POSTAGE = ("How much is postage?", "Postage within Germany is 4.90, and free from 60.")
PAPERS = """# Insurance

Escape of water has an excess of £500. Ring Maeve Donnelly to make a claim.

# Vet

The dog weighed 13.6 kg at the last visit.
"""


class WithOpinions:
    def __init__(self, scripted, real):
        self.scripted, self.real, self.asked = scripted, real, []

    def profile(self):
        return replace(self.scripted.profile(), gives_odds=self.real.profile().gives_odds)

    def stream(self, request):
        self.asked += [request.messages[-1].content] * request.wants_odds
        return (self.real if request.wants_odds else self.scripted).stream(request)


@pytest.fixture(scope="module")
def default_model():
    RERANKER.prepare(CACHE)
    model = opened(model=DEFAULT_STARTER.repo, cache=CACHE).model
    yield model
    model.close()


@pytest.fixture
def shop(house, default_model):
    shop = FaqShop(house, [STORING, POSTAGE])
    shop.add("papers.md", PAPERS, shelf="members")
    house.models = Models(WithOpinions(house.models.main, default_model))
    house.use(documents.build(shop.library, ()))
    return shop


def ask(shop, question, answer):
    shop.house.model.respond = lambda _: Reply(answer)
    return shop.say(question, role=Role.MEMBER, session=question)


def test_a_refused_answer_gives_way_to_its_source_only_if_that_answers(shop):
    burst = ask(shop, "pipe burst, whats the excess", "It is £500, and a plumber comes for free.")
    other = ask(shop, "whats the excess for a stolen phone", "It is £500, and you get a new one.")

    assert "> Escape of water has an excess of £500." in burst.response
    assert not other.metadata.answered
    assert len(asked := shop.house.models.main.asked) == 2
    assert "[PER_1]" in asked[0] and "Maeve" not in "".join(asked)


def test_a_sentence_that_the_model_missed_is_quoted(shop):
    run = ask(shop, "what did the dog weigh at the last visit", "The passage does not say.")

    assert run.response.endswith("> The dog weighed 13.6 kg at the last visit.")


@pytest.fixture
def always_in_doubt(monkeypatch):
    monkeypatch.setattr(by_faq, "_DOUBTFUL", 0)
    monkeypatch.setattr(by_faq, "_BEYOND_DOUBT", 1.1)


def test_the_model_settles_a_doubtful_entry(shop, always_in_doubt):
    keeping = shop.say("how long does loose leaf keep before it goes off", user="ann")
    brewing = shop.say("how hot should the water be for my tea", user="bob")

    assert STORING[1] in keeping.response and not brewing.metadata.answered


def test_a_model_that_fails_leaves_the_match_as_it_was(shop, always_in_doubt, monkeypatch):
    def fail(_request):
        raise ModelUnavailable("It is down.")

    monkeypatch.setattr(shop.house.models.main.real, "stream", fail)

    assert POSTAGE[1] in shop.say("what does the postage cost").response


def test_a_firm_yes_gives_an_unlikely_entry_in_place_of_an_offer(shop, monkeypatch):
    for name, chance in {"SURE": 1.1, "_DOUBTFUL": 1.1, "LIKELY": 0}.items():
        monkeypatch.setattr(by_faq, name, chance)

    postage = shop.say("what does postage cost in germany", user="ann")
    brewing = shop.say("how hot should the water be for my tea", user="bob")

    assert POSTAGE[1] in postage.response and not brewing.metadata.answered


def test_a_callers_price_is_not_given_for_something_else(shop):
    facts = "You answer for a boat hire firm. A rowing boat costs 45 euro an hour."
    shop.house.model.respond = lambda _: Reply("A rowing boat costs 45 euro an hour.")

    boat, parking = (
        shop.say(asked, role=Role.MEMBER, session=asked, instructions=facts)
        for asked in ("how much do you charge for a rowing boat", "how much is your car park")
    )

    assert (boat.metadata.answered, parking.metadata.answered) == (True, False)
