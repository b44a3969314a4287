"""Watches on containers and the weather, and the briefing."""

from dataclasses import replace
from datetime import timedelta

import pytest

from adapters.store.persons import set_profile
from adapters.toolkits.radar import toolkit as radar
from adapters.toolkits.radar.options import RadarOptions
from adapters.toolkits.reminders import toolkit as reminders
from adapters.toolkits.weather import toolkit as weather
from core.identity import Role
from core.toolkit import BriefingPart
from core.tools.context import Profile
from core.tools.declaration import Tier, ToolError
from tests.adapters.toolkits.infrastructure.site import Site
from tests.fakes.docker_engine import FakeDocker
from tests.fakes.open_meteo import FakeOpenMeteo

FEED = b"<rss><channel><title>Blog</title><item><title>Fans</title></item></channel></rss>"


@pytest.fixture
def meteo(watching):
    house = watching.house
    person = house.person()
    with house.database.write() as connection:
        set_profile(house.database, connection, person, Profile("Europe/Paris", "Paris"))
    with FakeOpenMeteo() as meteo:
        watching.use(weather.build(meteo.url, None))
        yield meteo


def test_a_container_that_stops_or_is_removed_is_down(watching, tmp_path):
    with FakeDocker() as engine:
        jellyfin = engine.add("media-jellyfin-1")
        watching.use(Site(tmp_path / "code", engine).toolkit())
        call = ("container_inspect", {"container": "jellyfin"})

        reply = watching.set("tell me if jellyfin goes down", call=call, role=Role.OPERATOR)

        assert reply == (
            "Watch 1 is set: media-jellyfin-1. I check every minute, and tell you when the state "
            'is "down". The state is now "running".'
        )
        assert watching.check() == []
        jellyfin.state = "exited"
        assert 'The state is now "down".' in watching.check()[0]
        jellyfin.state = "running"
        assert "That no longer holds." in watching.check()[0]
        engine.containers.clear()
        engine.add("jellyfin-backup")
        assert 'The state is now "down".' in watching.check()[0]


def test_tomorrow_stays_that_day_and_the_watch_ends_with_it(watching, meteo):
    meteo.codes = (3, 3, 61, 61)
    call = ("get_weather", {"day": "2031-01-01"})

    assert watching.set("tell me if it's going to rain tomorrow", "rain", "rain", call) == (
        "Watch 1 is set: the weather in Paris, Île-de-France, France (Thursday 5 March). "
        'I check every hour, and tell you when the forecast is "rain". '
        'The forecast is now "no rain".'
    )
    meteo.today += timedelta(1)
    assert watching.check() == []
    meteo.codes = (80, 3, 3, 3)
    assert '(Thursday 5 March): The forecast is now "rain".' in watching.check()[0]
    meteo.today += timedelta(1)
    assert watching.check() == []
    assert watching.store.of(watching.house.person()) == {}


def test_a_daily_watch_moves_on_and_warns_of_each_rainy_day(watching, meteo):
    wish = "every evening at 8 tell me if it will rain tomorrow"
    assert "every day at 20:00" in watching.set(wish, "rain", "rain", ("get_weather", {}))

    meteo.today += timedelta(1)

    assert '(Friday 6 March): The forecast is now "rain".' in watching.check()[0]


def test_the_briefing_joins_what_is_set_up_and_names_what_failed(watching, meteo):
    house = watching.house
    meteo.pages["/feed"] = lambda _: (200, FEED)
    feeds = radar.build(house.database, RadarOptions(feeds=[f"{meteo.url}/feed"]))

    def with_part(name, place, write, **policy):
        return replace(
            watching.rack(name, **policy), briefing=(BriefingPart(name, name, place, write),)
        )

    def fail(_context):
        raise ToolError("The server is silent.")

    watching.use(
        feeds,
        weather.build(meteo.url, None),
        with_part("Mail", 20, fail),
        with_part("Calendar", 10, lambda _: "09:00 Dentist", when=lambda c: not c.in_group),
        with_part("Blocked", 5, lambda _: "secret", tier=Tier.BLOCKED),
        with_part("Empty", 6, lambda _: ""),
    )

    run = house.say("brief me")

    calendar, mail, forecast, news = run.response.split("\n\n")
    assert calendar == "**Calendar**\n09:00 Dentist"
    assert mail == "**Mail**\nI could not get this part. The server is silent."
    assert forecast.startswith("**Weather**\nParis, Île-de-France, France:\n- Now: partly cloudy")
    assert news == "**Radar**\n**Blog**\n- Fans"
    assert [source.url for source in run.metadata.sources] == ["https://open-meteo.com/"]
    in_a_group = house.say("what's my day like?", session="family", in_group=True).response
    assert "Dentist" not in in_a_group
    assert "Paris" not in in_a_group
    assert house.model.requests == []


def test_a_briefing_can_be_scheduled_and_says_when_it_has_nothing(watching, meteo):
    house = watching.house
    watching.use(reminders.build(house.database, lambda _: None))

    wish = {"request": "send me a briefing every morning at 7", "when": "7:00 AM"}
    promise = watching.call("schedule_request", "every morning at 7 a briefing", wish)
    house.model.requests.clear()

    assert "every day at 07:00" in promise
    assert promise.splitlines()[0].endswith(": send me a briefing")
    later = house.say("send me a briefing", scheduled=True)
    assert later.response.startswith("There is nothing for a briefing yet.")
    assert house.model.requests == []
