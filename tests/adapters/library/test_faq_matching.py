"""The parts of matching a message with an FAQ's entries."""

import numpy as np
import pytest
from platformdirs import user_cache_path

from adapters.embedding.model import VERSION, Embedder
from adapters.library.matching.picks import pick
from adapters.library.matching.signals import Signals, chances
from adapters.library.matching.spelling import Vocabulary, respelt
from adapters.library.matching.topics import WEIGHTS, Stock, Topics

EMBED = Embedder(user_cache_path("sordino")).embed


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Any WARRENTY?", "any warranty"),
        ("какая гарантея", "какая гарантия"),
        ("plant", "plant"),
        ("cost of a hammock", "cost of a hammock"),
    ],
)
def test_only_a_near_miss_of_a_known_word_is_respelt(typed, read):
    assert respelt(typed, Vocabulary(["warranty plan coat", "гарантия"])) == read


def test_the_shipped_weights_belong_to_the_stock_and_the_sentence_model():
    stock = Stock()

    with np.load(WEIGHTS) as weights:
        assert weights["ridge"].shape == (len(stock.wordings), len(stock.is_topic))
        assert weights["embedder"] == VERSION


def test_rivals_share_a_chance_and_poor_entries_leave_it_to_none():
    assert chances(np.array([5.0, 5.0])).max() < 0.5 < chances(np.array([5.0, -5.0])).max()
    assert chances(np.array([-5.0, -5.0])).sum() < 0.02


@pytest.mark.models
@pytest.mark.parametrize(
    "message", ["", "???", "12345", "\ud800", "🌿" * 5000, "x" * 100_000], ids=len
)
def test_any_message_gives_finite_signals(message):
    with np.load(WEIGHTS) as weights:
        signals = Signals(Topics(Stock(), weights["vectors"], weights["ridge"]), EMBED)

    assert np.isfinite(signals.of(message, [("Open?", "Yes."), ("?", "1")])).all()


@pytest.mark.models
@pytest.mark.parametrize(
    ("reply", "count", "picked"),
    [
        ("1.", 3, 1),
        ("the 3rd", 3, 3),
        ("le premier", 3, 1),
        ("второй", 3, 2),
        ("de laatste", 2, 2),
        ("ja", 1, 1),
        ("nope", 2, 0),
        ("yes", 2, None),
        ("3", 2, None),
        ("the third one", 2, None),
        ("10480", 3, None),
        ("2 ferns to austria", 3, None),
        ("do you sell second hand pots", 3, None),
    ],
)
def test_a_reply_picks_an_offered_question_only_if_that_is_all_it_says(reply, count, picked):
    assert pick(reply, count, EMBED) == picked
