import pytest

from core.language.english.requests import has_second_request
from core.language.ports import Previous
from tests.understanding import UNDERSTANDING

read = UNDERSTANDING.read


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("What is the weather in St. Louis?", True),
        ("Hi! Remind me at 9 a.m. to call Dr. Lee. Thanks!", True),
        ("Restart db. Show its logs", False),
        ("Restart db, and then show its logs", False),
        ("Restart db; who are you?", False),
        ("Restart db. " + "It is slow. " * 200, False),
    ],
)
def test_a_second_request_is_noticed(text, is_one):
    assert read(text).is_one_request is is_one


def test_a_message_is_split_into_its_requests():
    assert read("Restart db and then\nshow its logs!").requests == ("Restart db", "show its logs")


def test_one_request_may_list_several_things():
    meaning = read("Show the weather in Paris, Rome")
    assert meaning.is_one_request
    assert not meaning.is_about_one_thing


def test_free_text_may_hold_a_list_but_no_request():
    assert not has_second_request("buy bread and milk and write to Ann", is_task=True)
    assert has_second_request("buy bread and tell me the time", is_task=True)
    assert has_second_request("I like tea and write a poem", is_task=False)


def test_a_follow_up_is_searched_with_the_request_before_it():
    previous = Previous("Sunny.", request="Weather in Rome?")
    assert read("and tomorrow?", previous).query == "Weather in Rome? and tomorrow?"
    assert read("Restart db", previous).query == "Restart db"


def test_an_answer_follows_up_only_a_question_that_was_asked_instead_of_a_call():
    assert read("Rome", Previous("Which town?")).is_follow_up
    assert not read("thanks", Previous("Which town?")).is_follow_up
    assert not read("Rome", Previous("Sunny. Anything else?", "get_weather")).is_follow_up
