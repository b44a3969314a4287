"""Times with an end, in every language."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.language.time_reading.reading import read_stretch
from core.language.time_reading.sentences import find_position, means_a_series, split_stretches
from core.language.times import Unclear

SAID = {
    "en": (
        "Friday from 3 to 5",
        "March 3-5",
        "tomorrow at 3 for 2 hours",
        "next month",
        "all of them",
        "the second one",
    ),
    "de": (
        "Freitag von 3 bis 5",
        "vom 3. bis 5. März",
        "morgen um 3 für 2 Stunden",
        "nächsten Monat",
        "die ganze Serie",
        "den zweiten",
    ),
    "es": (
        "el viernes de 3 a 5",
        "del 3 al 5 de marzo",
        "mañana a las 3 durante dos horas",
        "el mes que viene",
        "todas",
        "el segundo",
    ),
    "fr": (
        "vendredi de 3h à 5h",
        "du 3 au 5 mars",
        "demain à 3h pendant 2 heures",
        "le mois prochain",
        "toute la série",
        "le deuxième",
    ),
    "it": (
        "venerdì dalle 3 alle 5",
        "dal 3 al 5 marzo",
        "domani alle 3 per due ore",
        "il mese prossimo",
        "tutte",
        "il secondo",
    ),
    "nl": (
        "vrijdag van 3 tot 5",
        "van 3 t/m 5 maart",
        "morgen om 3 uur voor 2 uur",
        "volgende maand",
        "de hele reeks",
        "de tweede",
    ),
    "pt": (
        "sexta das 3 às 5",
        "de 3 a 5 de março",
        "amanhã às 3 por 2 horas",
        "próximo mês",
        "toda a série",
        "o segundo",
    ),
    "ru": (
        "в пятницу с 3 до 5",
        "с 3 по 5 марта",
        "завтра в 3 на 2 часа",
        "в следующем месяце",
        "всю серию",
        "вторую",
    ),
}


@pytest.mark.parametrize("code", SAID)
def test_hours_days_and_lengths(code):
    *times, series, second = SAID[code]
    hours, days, lasting, month = (read_stretch(words, code) for words in times)
    assert (hours["weekdays"], hours["clock"], hours["end_hour"]["clock"]) == ((4,), (3, 0), (5, 0))
    assert days == {"date": (0, 3, 3), "until": {"date": (0, 3, 5)}}
    assert lasting == {"days_ahead": 1, "clock": (3, 0), "length": [(2, "hours")]}
    assert month == {"this": "month", "next": True}
    assert split_stretches(f"Xyz {times[0]} xyz", code) == ("Xyz xyz", [times[0]])
    assert (means_a_series(series, code), means_a_series(second, code)) == (True, False)
    assert find_position(second, code) == 2


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "at ten to eleven"),
        ("en", "every Monday to Friday at 9"),
        ("en", "to Friday"),
        ("es", "el 5 a las 3"),
        ("fr", "le 5 à 15h"),
        ("nl", "op 15-1"),
    ],
)
def test_these_name_no_end(code, words):
    assert read_stretch(words, code).keys().isdisjoint(("until", "end_hour", "length"))


@settings(max_examples=150)
@given(st.lists(st.sampled_from(" ".join((*SAID["en"], "- pm ;")).split()), max_size=9))
def test_any_words_are_read_or_asked_about(words):
    text = " ".join(words)
    assert all(split_stretches(text, "en")[1])
    with suppress(Unclear):
        assert read_stretch(text, "en").keys().isdisjoint(("bare", "clash"))
