import pytest

from adapters.toolkits.memory.actions import is_town
from adapters.toolkits.memory.toolkit import REMEMBERING
from core.language.english.language import ENGLISH
from core.language.english.memory import read_forgetting
from core.language.ports import Previous, Statement
from core.language.time_reading.zones import spoken_zone


@pytest.mark.parametrize(
    ("line", "fact"),
    [
        ("Remember that my wife is Ann Lee.", "my wife is Ann Lee"),
        ("remember that I like tea and cake. No sugar!", "I like tea and cake. No sugar"),
        ("Remember: the gate sticks", "the gate sticks"),
        ("remember I’m vegetarian", "I’m vegetarian"),
        ("Can you remember that I hate olives?", "I hate olives"),
        ("Don't forget that my car is red", "my car is red"),
        ("my time zone is CET", "my time zone is CET"),
        ("I moved to Aarhus", "I moved to Aarhus"),
        ("Do you remember that I hate olives?", None),
        ("Remember that I hate olives?", None),
        ("Remember that time we went to Paris", None),
        ("remember to call Ann", None),
        ("Remember that I am vegan and suggest a dinner", None),
        ("I moved to Docker", None),
        ("I moved to a smaller flat", None),
        ("I live in Paris", None),
    ],
)
def test_only_an_order_to_remember_is_one(line, fact):
    assert REMEMBERING.reads(line, Previous(), ENGLISH) == (fact and {"fact": fact})


@pytest.mark.parametrize(
    ("line", "which"),
    [
        ("Forget that.", "that"),
        ("forget the last fact", "last"),
        ("forget that I like tea and cake", "I like tea and cake"),
        ("forget my time zone", "my time zone"),
        ("forget fact 2", "2"),
        ("forget it", None),
        ("forget about it", None),
        ("Forget that, what is the time?", None),
        ("forget that and tell me a joke", None),
        ("did you forget that?", None),
    ],
)
def test_only_an_order_to_forget_is_one(line, which):
    assert read_forgetting(line, Previous()) == (which and {"which": which})


def test_a_town_stands_apart_from_what_was_said_with_it():
    assert ENGLISH.read_statements(
        "I like tea. I live in St. Albans and my cat is old", is_town
    ) == [
        Statement("I live in St. Albans", home_town="St. Albans"),
        Statement("I like tea and my cat is old"),
    ]


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("new york", "America/New_York"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("GMT+2", "Etc/GMT-2"),
        ("UTC-08:00", "Etc/GMT+8"),
        ("UTC+5:30", None),
        ("IST", None),
    ],
)
def test_zones_as_people_name_them(words, zone):
    assert spoken_zone(words) == zone
