"""The sentence model and the entailment model, as Sordino converts and runs them."""

import numpy as np
import pytest

from adapters.embedding.model import Embedder
from adapters.encoders import Encoder, Published
from adapters.entailment import judge
from adapters.recent import Recent
from core.errors import SetupError
from tests.fakes.hub import FakeHub
from tests.understanding import CACHE


def test_the_text_that_was_used_longest_ago_is_dropped():
    recent, worked_out = Recent(2), []
    for text in "abacab":
        recent.get(text, worked_out.append)

    assert worked_out == list("abcb")


def test_a_message_is_encoded_once_whatever_is_indexed_meanwhile(monkeypatch):
    encoded = []

    def run(_encoder, text, _second):
        encoded.append(text)
        return np.ones(384, np.float32)

    monkeypatch.setattr(Encoder, "run", run)
    elsewhere = CACHE / "unused"
    Embedder(elsewhere).embed(["a message"])
    Embedder(elsewhere).embed([f"passage {n}" for n in range(3000)], remember=False)
    Embedder(elsewhere).embed(["a message"])

    assert encoded.count("a message") == 1


def test_any_text_gets_a_vector_of_unit_length():
    vectors = Embedder(CACHE).embed(["", "\ud800\0", "</s>", "字" * 100_000])

    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)


def test_a_model_that_cannot_be_had_is_named_and_not_asked_for_again_at_once(tmp_path, monkeypatch):
    with FakeHub() as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        model = Published(hub.repo, "main")
        encoder = Encoder(model, tmp_path, most_tokens=8)
        assert not model.was_asked_for(tmp_path)
        for _ in range(2):
            with pytest.raises(SetupError, match=r"has no config\.json"):
                encoder.run("text")
            hub.files["config.json"] = b"{}"

    assert model.was_asked_for(tmp_path)
    assert not model.is_ready(tmp_path)


@pytest.mark.models
def test_the_judge_gives_the_odds_of_the_published_model():
    premise = "We accept Visa, Mastercard and PayPal. We do not offer Klarna or payment by invoice."
    claims = ["You can pay with PayPal.", "Sí, puedes pagar con Klarna.", "Yes, we do price match."]
    entailment = judge.EntailmentJudge(CACHE)

    odds = entailment.weigh(premise, claims)
    (after_a_long_text,) = entailment.weigh(premise + " Thank you." * 5000, claims[:1])

    # As transformers gives them, in 32 bits.
    assert np.array(odds) == pytest.approx(np.array([[0.95, 0.01], [0, 1], [0.03, 0.19]]), abs=0.07)
    assert after_a_long_text.follows > 0.5
    assert "is downloaded" in judge.check(CACHE).finding
