"""Which language a person's turns use, with the real store and detector of languages."""

import pytest

from adapters.embedding.languages import shown_language
from adapters.language.catalogues import SPOKEN
from core.language.known import Languages
from tests.fakes.model_server import Reply

GERMAN = "Schreib mir bitte ein kurzes Gedicht über den Herbst"
FRENCH = "Écris-moi un petit poème sur l'automne, s'il te plaît"


@pytest.fixture
def house(house):
    house.use(languages=Languages(SPOKEN, "nl", shown_language))
    house.model.respond = lambda _request: Reply("OK.")
    return house


def language(house, text, **fields):
    return house.say(text, **fields).metadata.language


def test_before_a_message_shows_one_the_app_decides_and_then_the_default(house):
    assert house.say("/clear", language="de-CH").response.startswith("Verlauf gelöscht.")
    assert language(house, "ok", user="bo", language="da") == "nl"
    assert language(house, FRENCH, user="cy", language="de") == "fr"


def test_it_follows_a_person_into_other_sessions_and_nobody_else(house):
    assert language(house, GERMAN) == "de"
    assert "Antworte auf Deutsch" in house.sent

    assert language(house, "/help", session="other") == "de"
    assert language(house, "/help", user="bo") == "nl"
    assert language(house, FRENCH) == "fr"


@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "thanks",
        "Mary Elizabeth Johnson",
        "https://example.com/how-to-return-an-order",
        "Übersetze das bitte: The parcel was left with your neighbour this morning.",
        'Was bedeutet "the connection was refused by the remote server"?',
        "Fass das kurz zusammen\nThe meeting was moved to Friday, and the budget is not final yet.",
    ],
)
def test_a_word_a_name_or_a_pasted_text_changes_nothing(house, text):
    house.say(GERMAN)

    assert language(house, text) == "de"


def test_a_chosen_language_holds_until_auto(house):
    assert house.say("/language RU").response.startswith("Теперь")
    assert language(house, GERMAN) == "ru"
    assert language(house, "/language tlh") == "ru"

    house.say("/language auto")
    assert language(house, GERMAN) == "de"


def test_a_group_keeps_its_own_language(house):
    house.say(GERMAN)

    assert language(house, FRENCH, session="group", in_group=True) == "fr"
    assert language(house, "ok", session="group", in_group=True) == "fr"
    assert language(house, "ok") == "de"


def test_a_workflows_message_is_not_remembered(house):
    assert language(house, FRENCH, instructions="Be brief.") == "fr"
    assert language(house, "/help") == "nl"


def test_forget_erases_the_choice(house):
    house.say("/language ru")
    house.say("/forget confirm")

    assert language(house, "/help") == "nl"
