"""The finder, as Sordino converts and runs it."""

import pytest

from adapters.finder.model import MODEL, AnswerFinder, finder
from adapters.finder.training.sections import replies, sections
from core.checking.relevance import relevance
from core.errors import SetupError
from tests.understanding import CACHE

TRIP = (
    "Dear parents,\nOn 18 March the class visits the museum. The trip costs £14.50, to be paid\n"
    "through the office. Please send a raincoat."
)


@pytest.fixture(scope="module")
def real():
    MODEL.prepare(CACHE)
    return finder(CACHE)


@pytest.mark.models
@pytest.mark.parametrize("message", ["how much is the school trip", "Was kostet der Ausflug?"])
def test_it_points_at_the_sentence_that_answers(real, message):
    found = relevance(real, message, TRIP)

    assert found.odds > 0 > relevance(real, "how much are school dinners", TRIP).odds
    assert TRIP[slice(*found.span())] == "The trip costs £14.50, to be paid\nthrough the office."


@pytest.mark.models
@pytest.mark.parametrize("text", ["", "\ud800", "Thank you. " * 20_000, "x" * 200_000], ids=len)
def test_any_text_is_read_as_far_as_it_fits(real, text):
    start, end = relevance(real, "how much is it " * 1000, text).span(before=1, after=1)

    assert 0 <= start <= end <= len(text)


def test_no_turn_waits_for_its_download(tmp_path):
    with pytest.raises(SetupError, match="has not arrived"):
        AnswerFinder(tmp_path).find("how much", ["Five."])


def test_every_line_of_its_training_texts_has_both_kinds_of_message():
    lines = [*replies(), *(line for section in sections() for line in section.lines)]

    assert len(lines) > 20_000
    assert all(all([line.text, *line.fitting, *line.missing]) for line in lines)
