import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.checking.figures import KnownFigures, figures_in, is_among
from core.checking.sentences import sentences


def unknown(read, answer):
    known, figures = KnownFigures([read]), list(figures_in(answer))
    derived = known.derived_from(figures)
    return [one.written for one in figures if not (known.hold(one) or is_among(one, derived))]


@pytest.mark.parametrize(
    ("read", "answer"),
    [
        ("Postage is 4.90 EUR.", "Das kostet 4,90 €, also €4.9."),
        ("A deposit of 1,850 pounds.", "1850, 1.850 oder 1 850"),
        ("Total: 1234.5", "1.234,50 €"),
        ("Open from 9:00 to 17:30.", "From 9 am to 5:30 p.m."),
        ("Open from 9 to 17.", "Until 5pm."),
        ("expected: 2027-01-04", "On 4 January, January 4th, le 4 janvier 2027, 04.01.2027"),
        ("Ends on 31 March 2027.", "до 31 марта"),
        ("temperature: 21.46", "About 21 degrees, or 21.5."),
        ("Tea is 4.90, and a pot 12.", "4.90 and 12 make 16.90."),
        ("See https://www.shop.example/returns/.", "See [the form](https://shop.example/returns)."),
        ("Version 1.2.3", "It runs 1.2.3."),
        ("", "1. Ask [PER_12].\n2) Wait [3]."),
    ],
)
def test_another_spelling_of_a_figure_is_known(read, answer):
    assert unknown(read, answer) == []


@pytest.mark.parametrize(
    ("read", "answer", "invented"),
    [
        ("Postage is 4.90 EUR.", "It is 4.95, or 90.", ["4.95", "90"]),
        ("Set for 16:00.", "Set for 17:00, which is 5 pm.", ["17:00", "5 pm"]),
        ("At 09:00.", "At 9 pm.", ["9 pm"]),
        ("Ends on 31 March 2027.", "On 31 May 2027.", ["31"]),
        ("https://shop.example/returns", "https://shop.example/return", None),
        ("greentea.example", "https://tea.example", None),
        ("help@shop.co.uk", "help@shop.co", None),
        ("Postage is free.", "$49. That includes shipping.", ["49"]),
        ("Write to us.", "help@shop.example", None),
        ("Version 1.2.3", "Version 1.2.4", ["1.2.4"]),
    ],
)
def test_a_figure_that_was_not_read_is_unknown(read, answer, invented):
    assert unknown(read, answer) == (invented or [answer])


TEXTS = st.lists(st.sampled_from([*"0123456789.,:-/ \n?٣²", "pm", "May ", "Dr", "```", "A"])).map(
    "".join
)


@given(TEXTS)
def test_a_text_holds_its_own_figures(text):
    assert unknown(f"x {text}", f"x {text}".replace("\n", "\nx ")) == []


@given(TEXTS)
def test_sentences_lose_nothing(text):
    assert "".join(sentences(text)) == text
