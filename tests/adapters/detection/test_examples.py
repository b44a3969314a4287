import pytest

from core.privacy.spans import Detector
from tests.adapters.detection import examples
from tests.adapters.detection.marking import marked_by


@pytest.mark.parametrize("example", examples.ALL, ids=ascii)
def test_rules_alone_mark_exactly_what_is_personal(detector: Detector, example: str) -> None:
    assert marked_by(detector, example) == example


@pytest.mark.parametrize("word", ["will", "mark", "van", "Rose", "may", "paris"])
def test_everyday_words_are_ordinary(detector: Detector, word: str) -> None:
    assert detector.is_ordinary(word)


@pytest.mark.parametrize("word", ["ann", "john", "peter", "okonkwo", "lee"])
def test_names_are_not_ordinary(detector: Detector, word: str) -> None:
    assert not detector.is_ordinary(word)


@pytest.mark.parametrize("filler", ["All is well. ", "x", "200 OK\n"])
def test_a_name_at_the_very_end_of_a_long_text_is_found(detector: Detector, filler: str) -> None:
    text = filler * (100_000 // len(filler)) + " Ann Lee"

    assert detector.find(text)[-1] == (len(text) - 7, len(text), "PER")


@pytest.mark.parametrize("before", ["TOKEN=", '"token": "'])
def test_a_very_long_secret_is_masked_to_its_end(detector: Detector, before: str) -> None:
    text = before + "a1" * 5000

    assert [span[1:] for span in detector.find(text)] == [(len(text), "SECRET")]


def test_an_address_after_a_long_blob_is_found(detector: Detector) -> None:
    text = "QUJD" * 25_000 + " a@b.com"

    assert [text[start:end] for start, end, _ in detector.find(text)] == ["a@b.com"]
