"""The chat's catalogues against the source. ``python -m adapters.language`` adds new texts."""

import re
from datetime import date
from gettext import c2py
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from adapters.language.__main__ import phrases
from adapters.language.catalogues import FILES, SPOKEN
from core.language.phrases import Phrase


@pytest.fixture(scope="module")
def in_source():
    return {text.id for text in phrases() if text.id}


@pytest.fixture(scope="module", params=FILES)
def catalogue(request):
    with FILES[request.param].open("rb") as file:
        return read_po(file)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def typed(text):
    """What a reader is told to type, which is the same in every language."""
    return set(re.findall(r"(?<![\w/}])/[a-z]+|\b[A-Z]+(?:_[A-Z]+)+\b|`[^`]+`", text))


def test_it_has_every_text_of_the_source_and_no_other(catalogue, in_source):
    assert {message.id for message in catalogue if message.id} == in_source


def test_every_text_is_translated_in_each_of_its_forms(catalogue):
    lacking = [
        message.id
        for message in list(catalogue)[1:]
        if message.fuzzy
        or sum(map(bool, forms(message.string)))
        != (catalogue.num_plurals if message.pluralizable else 1)
    ]
    assert lacking == []


def test_placeholders_and_commands_are_kept(catalogue):
    # Russian says 21 with the form of 1, so that form cannot leave its number out.
    may_spell_one = c2py(catalogue.plural_expr)(21) != 0
    for message in list(catalogue)[1:]:
        one, *more = forms(message.id)
        english = more[0] if more else one
        for index, said in enumerate(forms(message.string)):
            spelt = {field for field in fields(english) if field[0] == "n"}
            missing = fields(english) - fields(said)
            assert missing <= (spelt if more and may_spell_one and index == 0 else set()), said
            assert fields(said) <= fields(one) | fields(english), said
            assert typed(said) >= typed(english), said


def test_plurals_and_numbers_follow_the_language():
    days = [SPOKEN["ru"].say(Phrase("{n} day", "{n} days", n=n)) for n in (1, 2, 5, 21)]
    seconds = SPOKEN["de"].say(Phrase("{time:.1f} s", time=1.25))

    assert days == ["1 день", "2 дня", "5 дней", "21 день"]
    assert seconds == "1,2 s"


def test_a_short_date_may_end_a_sentence():
    day = SPOKEN["ru"].day(date(2026, 3, 4), "2 Jan 2006")

    assert SPOKEN["ru"].say(Phrase("{day}. {day}", day=day)) == f"{day} {day}"
