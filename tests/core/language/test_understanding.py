import pytest

from adapters.embedding.classifier import classifier
from adapters.embedding.training.examples import tool_examples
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
        ("Restart db; what time is it?", False),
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


@pytest.mark.parametrize(
    ("text", "small_talk", "follow_up"),
    [
        ("Thanks again!", True, False),
        ("Fine, and you?", True, False),
        ("vielen lieben Dank", True, False),
        ("and last week?", False, True),
        ("thanks, and tomorrow?", False, True),
        ("what about Bob?", False, True),
        ("et pour l'Espagne ?", False, True),
        ("а в субботу?", False, True),
        ("the third one", False, True),
        ("Hello, is it good weather tomorrow?", False, False),
        ("do you take amex?", False, False),
        ("android phones in stock?", False, False),
        ("ducks?", False, True),
    ],
)
def test_small_talk_and_follow_ups_are_told_apart(text, small_talk, follow_up):
    meaning = read(text, Previous("4.90.", request="how much is postage"))
    assert (meaning.is_small_talk, meaning.is_follow_up) == (small_talk, follow_up)


@pytest.mark.parametrize("text", ["and when's it due?", "and how many square metres is the place"])
def test_a_whole_question_that_opens_with_and_stays_with_the_user_s_affairs(text):
    meaning = read(text, Previous("950.", request="how much is my rent"))
    assert (meaning.kind, meaning.is_follow_up, meaning.repeats) == ("own_affairs", True, False)


def test_a_chain_of_follow_ups_keeps_its_subject_and_its_kind():
    earlier = ("who was Kant?", "how much is postage", "thanks")
    meaning = read("and Italy?", Previous("9.90.", request="and to austria?", earlier=earlier))
    assert meaning.query == "how much is postage and to austria? and Italy?"
    assert meaning.kind == "own_affairs"


@pytest.mark.parametrize("text", ["ok", "Giovanni Rossi", "10480", "👍"])
def test_the_language_does_not_flip_on_a_word_or_a_name(text):
    assert read(text, Previous("Ja.", request="Habt ihr morgen geöffnet?")).language == "de"


def test_the_language_follows_a_whole_sentence():
    previous = Previous("Ja.", request="Habt ihr morgen geöffnet?")
    assert read("¿Cuánto cuesta el envío a Madrid?", previous).language == "es"


@pytest.mark.parametrize(
    ("text", "points"),
    [("remind me of this at 5", True), ("merk dir das", True), ("weather in Rome", False)],
)
def test_a_request_may_point_at_the_input(text, points):
    assert read(text).points_at_input is points


def test_the_classifier_knows_every_tool_that_ships_examples():
    """After adding a tool to an examples.yaml, run adapters/embedding/training."""
    assert {tool for tool, _, _ in tool_examples()} == set(classifier().labels["tool"])


def test_a_whole_question_follows_up_only_where_it_needs_the_last_subject():
    previous = Previous("On 24 July.", request="when do we go to the cottage")
    assert read("how much was the deposit", previous).is_follow_up
    assert not read("when is the car insurance due", previous).is_follow_up


@pytest.mark.parametrize("text", ["later", "what can you do"])
def test_what_may_be_small_talk_is_not_taken_for_a_request(text):
    assert read(text).kind in ("small_talk", "remark")
