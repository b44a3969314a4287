import pytest

from core.language.intents import Intent
from core.language.ports import Previous
from core.language.reminder_words import read

JUST_SET = Previous(tool="set_reminder", result={"number": 3})


@pytest.mark.parametrize(
    ("code", "line", "text", "when"),
    [
        ("de", "Erinnere mich bitte um 9 Uhr an den Zahnarzt.", "den Zahnarzt", "um 9 Uhr"),
        ("de", "morgen um 8 erinner mich daran, Jo anzurufen", "Jo anzurufen", "morgen um 8"),
        ("es", "recuérdame en media hora que apague el horno", "apague el horno", "en media hora"),
        ("fr", "Rappelle-moi de payer le loyer lundi à 10h stp", "payer le loyer", "lundi à 10h"),
        ("it", "ricordami di chiamare la banca alle 15", "chiamare la banca", "alle 15"),
        (
            "nl",
            "herinner me er morgen om 9 uur aan om Jo te bellen",
            "Jo te bellen",
            "morgen om 9 uur",
        ),
        ("pt", "me lembra de tomar o remédio às 22h", "tomar o remédio", "às 22h"),
        ("ru", "напомни через час купить хлеб", "купить хлеб", "через час"),
    ],
)
def test_a_reminder_is_read_without_the_words_that_ask_for_it(code, line, text, when):
    assert read(Intent.REMIND, line, Previous(), code) == {"text": text, "when": when}


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("de", "erinner mich, wie hoch die Miete ist"),
        ("es", "recuérdame qué tengo mañana"),
        ("fr", "ne me rappelle pas, ou rappelle-moi à 9h de partir"),
        ("ru", "напомни в 9 купить хлеб и скажи погоду"),
    ],
)
def test_other_requests_are_left_to_the_model(code, line):
    assert read(Intent.REMIND, line, Previous(), code) is None


@pytest.mark.parametrize(
    ("code", "line", "when"),
    [
        ("de", "doch lieber um 17 Uhr", "um 17 Uhr"),
        ("fr", "à 18h plutôt", "à 18h"),
        ("pt", "aliás, na sexta", "na sexta"),
        ("ru", "давай в пять вечера", "в пять вечера"),
    ],
)
def test_a_correction_moves_the_reminder_that_was_just_set(code, line, when):
    assert read(Intent.CHANGE_REMINDER, line, JUST_SET, code) == {"which": "3", "when": when}
    assert read(Intent.CHANGE_REMINDER, line, Previous(), code) is None


@pytest.mark.parametrize(("code", "line"), [("de", "und um 17 Uhr"), ("es", "no, gracias")])
def test_an_addition_or_a_no_is_no_correction(code, line):
    assert read(Intent.CHANGE_REMINDER, line, JUST_SET, code) is None
