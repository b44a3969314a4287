"""A second language needs nothing but the port."""

import pickle

from adapters.toolkits.weather import toolkit
from core.identity import Role
from core.language.english.language import English
from core.language.intents import Intent
from core.language.phrases import Phrase
from core.routing.rules import first_match
from core.tools.context import ToolContext
from tests.fakes.open_meteo import FakeOpenMeteo

CATALOGUE = {
    "Weather data by Open-Meteo.com": "Wetterdaten von Open-Meteo.com",
    "Tomorrow, {day}": "Morgen, {day}",
    "light rain": "leichter Regen",
    "{low} to {high} {unit}": "{low} bis {high} {unit}",
    "{chance}% chance of precipitation": "{chance} % Niederschlag",
    "wind up to {speed} {unit}": "Wind bis {speed} {unit}",
}


class LittleGerman(English):
    def say(self, phrase):
        return CATALOGUE[phrase.id].format(**phrase.values)

    def day(self, day, style):
        return f"{day.day}.{day.month}."

    def read_request(self, intent, line, previous):
        is_asked = (intent, line) == (Intent.WEATHER, "Wetter morgen in Paris?")
        return {"place": "Paris", "day": "morgen"} if is_asked else None

    def read_period(self, words):
        return {"days_ahead": 1} if words == "morgen" else None


def test_a_toolkit_reads_and_answers_in_the_language_that_it_is_given():
    german = LittleGerman()
    with FakeOpenMeteo() as meteo:
        (weather,) = toolkit.build(meteo.url, None).tools
        _, arguments = first_match(weather.rules, "Wetter morgen in Paris?", language=german)
        result = weather.run(ToolContext("run", Role.MEMBER, language=german), arguments)

    assert result["reply"].endswith(
        "- Morgen, 5.3.: leichter Regen, 1 bis 11 °C, 5 % Niederschlag, Wind bis 16 km/h"
    )


def test_a_phrase_from_the_process_that_reads_files_keeps_its_id():
    phrase = pickle.loads(pickle.dumps(Phrase("{name} was not read.", name="{a}.csv")))
    assert (phrase, phrase.id) == ("{a}.csv was not read.", "{name} was not read.")
