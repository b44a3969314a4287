from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.store.persons import set_profile
from adapters.toolkits.weather import toolkit
from adapters.toolkits.weather.days import days_meant
from adapters.toolkits.weather.open_meteo import OpenMeteo
from core.identity import Identity, Role
from core.language.english.dates import WEEKDAYS
from core.language.english.language import ENGLISH
from core.messages import Inbound, Request
from core.routing.rules import first_match
from core.runs import Source
from core.tools.context import Profile, ToolContext
from core.tools.declaration import ToolError
from tests.fakes.open_meteo import FakeOpenMeteo
from tests.understanding import picker

PARIS = "Paris, Île-de-France, France:"
TOMORROW = (
    "- Tomorrow, Thursday 5 March: light rain, 1 to 11 °C, 5% chance of precipitation, "
    "wind up to 16 km/h"
)


@pytest.fixture
def meteo():
    with FakeOpenMeteo() as meteo:
        yield meteo


@pytest.fixture
def weather(meteo):
    return toolkit.build(meteo.url, None).tools[0]


@pytest.fixture
def ask(weather):
    return lambda **given: weather.run(ToolContext("run", Role.MEMBER), given)["reply"]


def test_the_usual_question_is_answered_with_no_model_and_with_its_source(house, meteo):
    house.use(toolkit.build(meteo.url, None))

    for text in ("What's the weather in Paris tomorrow?", "weather tomorrow in paris"):
        run = house.say(text)
        assert (run.response, run.metadata.sources) == (
            f"{PARIS}\n{TOMORROW}",
            [Source(title="Weather data by Open-Meteo.com", url="https://open-meteo.com/")],
        )
    assert house.model.requests == []


def test_without_a_place_it_is_the_home_town_but_never_in_a_group(house, meteo):
    house.use(toolkit.build(meteo.url, None))
    assert house.say("weather").response.startswith("For which town?")
    person = house.person()
    with house.database.write() as connection:
        set_profile(house.database, connection, person, Profile(home_town="Paris"))

    assert house.say("will it rain tomorrow?").response == f"{PARIS}\n{TOMORROW}"
    assert house.say("weather for tomorrow").response == f"{PARIS}\n{TOMORROW}"
    assert house.say("weather", session="g", in_group=True).response.startswith("For which town?")


def test_an_ambiguous_place_is_asked_about_and_each_candidate_settles_it(ask, meteo):
    question = ask(place="Springfield", day="tomorrow")

    labels = [line[2:] for line in question.splitlines() if line.startswith("- ")]
    assert [label.split(", ")[1] for label in labels] == ["Missouri", "Illinois", "New Jersey"]
    assert not any("forecast" in request.path for request in meteo.received)
    for label in labels:
        assert ask(place=f"{label} tomorrow").startswith(f"{label}:\n- Tomorrow")


def test_the_reply_to_which_one_is_understood(house, meteo):
    house.use(toolkit.build(meteo.url, None))
    house.say("weather in Springfield on Friday in Celsius")

    answer = house.say("The one in Illinois.").response

    assert answer.startswith(
        "Springfield, Illinois, United States:\n- Friday 6 March: clear sky, 2"
    )
    assert house.model.requests == []


@pytest.mark.parametrize(
    ("place", "label"),
    [
        ("Limerick Ireland", "Limerick, Munster, Ireland"),
        ("limerick,ireland", "Limerick, Munster, Ireland"),
        ("Limerick in the U.S.A.", "Limerick, Pennsylvania, United States"),
        ("Paris TX", "Paris, Texas, United States"),
        ("Springfield New Jersey", "Springfield, New Jersey, United States"),
        ("New York", "New York, United States"),
        ("New York City", "New York, United States"),
        ("Roma", "Roma, Lazio, Italy"),
        ("Roma, Texas", "Roma, Texas, United States"),
        ("Warszawa", "Warszawa, Mazowieckie, Poland"),
        ("Warszawa Polska", "Warszawa, Mazowieckie, Poland"),
        ("Warszawa, Mazowieckie, Poland", "Warszawa, Mazowieckie, Poland"),
        ("Warszawa, Ohio", "Warszawa, Ohio, United States"),
        ("Москва", "Москва, Russia"),
    ],
)
def test_a_place_is_found_as_people_name_it(ask, place, label):
    assert ask(place=place).startswith(f"{label}:")


def test_a_city_with_its_english_name_costs_one_search(ask, meteo):
    ask(place="Warsaw")

    assert sum("search" in request.path for request in meteo.received) == 1


@pytest.mark.parametrize("place", ["Nowhere", "Paris, Ireland", "Paris in July", "a&count=1", ","])
def test_no_other_place_is_given_for_one_that_is_not_found(ask, place):
    with pytest.raises(ToolError) as failure:
        ask(place=place)
    assert "No such place" in failure.value.message


@pytest.mark.parametrize(
    ("day", "days"),
    [
        ("", [4]),
        ("Wednesday", [4]),
        ("next wednesday", [11]),
        ("on Monday evening", [9]),
        ("the day after tomorrow", [6]),
        ("this weekend", [7, 8]),
        ("next week", [*range(9, 16)]),
        ("2026-03-10", [10]),
        ("on 10 March", [10]),
        ("next weekend", [14, 15]),
        ("for the week", [*range(4, 11)]),
    ],
)
def test_days_are_counted_from_the_places_own_today(ask, day, days):
    lines = [line for line in ask(place="Paris", day=day).splitlines() if "March" in line]
    assert [int(line.partition(" March")[0].split()[-1]) for line in lines] == days


@pytest.mark.parametrize(("day", "said"), [("2026-05-01", "2026-03-17"), ("soon", "a weekday")])
def test_a_day_that_cannot_be_given_is_explained(ask, day, said):
    with pytest.raises(ToolError) as failure:
        ask(place="Paris", day=day)
    assert said in failure.value.message


@given(st.dates(max_value=date(9000, 1, 1)), st.sampled_from(WEEKDAYS))
def test_a_weekday_is_the_nearest_one_whatever_today_is(today, weekday):
    place, day, _ = ENGLISH.read_place(f"Bad Ems on {weekday}")
    (meant,) = days_meant(
        [ENGLISH.read_period(day)], [today + timedelta(days) for days in range(14)]
    )
    assert (place, f"{meant:%A}") == ("Bad Ems", weekday)
    assert (meant - today).days < 7


def test_another_day_keeps_the_place_and_needs_no_model(house, meteo):
    house.use(toolkit.build(meteo.url, None))
    house.say("weather in Paris")

    assert house.say("and tomorrow?").response == f"{PARIS}\n{TOMORROW}"
    assert house.model.requests == []


@pytest.mark.parametrize("day", ["", "YYYY-MM-DD", "2023-10-05"])
def test_the_users_day_stands_in_for_one_that_a_model_made_up(weather, day):
    request = Request(role=Role.MEMBER, text="do I need a coat in Paris tomorrow")
    context = ToolContext("run", Role.MEMBER, origin=Inbound(Identity("api", "ana"), "s", request))
    assert weather.run(context, {"place": "Paris", "day": day})["reply"].endswith(TOMORROW)


def test_units_follow_the_country_unless_they_are_asked_for(ask):
    assert "Now: partly cloudy, 41 °F" in ask(place="New York")
    assert "10 mph" in ask(place="Paris today in Fahrenheit")
    assert "overcast, 0 to 10 °C" in ask(place="New York", units="celsius")


def test_a_missing_figure_is_not_a_zero(ask, meteo):
    meteo.missing = {"precipitation_probability_max", "weather_code", "wind_speed_10m_max"}
    assert ask(place="Paris", day="friday") == f"{PARIS}\n- Friday 6 March: 2 to 12 °C"


def test_the_public_geocoder_goes_only_with_the_public_service():
    def geocoder(url, given=None):
        return OpenMeteo(url, given).search_url.removesuffix("/v1/search")

    public = "https://api.open-meteo.com/v1/forecast"
    assert geocoder(public) == "https://geocoding-api.open-meteo.com"
    assert geocoder(public, "http://geo.test/") == "http://geo.test"
    assert geocoder("http://meteo.test:8080") == "http://meteo.test:8080"


def test_the_doctor_names_the_setting_to_mend(meteo):
    assert toolkit.build(None, None).tools == ()
    assert "OPEN_METEO_URL" in next(iter(toolkit.check(None, None))).finding
    assert [check.verdict for check in toolkit.check(meteo.url, None)] == ["ok"]
    del meteo.pages["/v1/search"]
    assert [c.mend for c in toolkit.check(meteo.url, None)] == ["Check OPEN_METEO_GEOCODING_URL."]


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("Do I need an umbrella in Cork?", True),
        ("how cold will it be on Sunday", True),
        ("Paris weather?", True),
        ("weather in Paris and my radar", True),
        ("weather stations for sale", True),
        ("how are you today?", False),
    ],
)
def test_the_tool_is_offered_when_it_is_meant(weather, text, offered):
    assert bool(picker([weather])(text)) == offered
    assert first_match(weather.rules, text) is None


@pytest.mark.parametrize("text", ["get the sales forecast", "what temperature do I bake bread at"])
def test_a_near_miss_does_not_count_as_asking_for_it(weather, text):
    assert picker([weather])(text, wanted=True) == []
    assert first_match(weather.rules, text) is None
