"""Moving and rewording reminders, and what is recorded when nothing is changed."""

import re

import pytest

from adapters.embedding.model import Embedder
from adapters.store.reminders import Reminders
from bot.config.settings import settings_from
from core.identity import Identity, Role
from core.language.ports import Previous
from core.messages import Inbound, Request
from core.tools.context import ToolContext
from core.tools.declaration import ToolError
from tests.adapters.toolkits.reminders.test_reminders import Diary


@pytest.fixture
def diary(house):
    return Diary(house)


def change(
    diary, previous="", role=Role.MEMBER, quote="", said="", name="change_reminder", **arguments
):
    """As a model would call it."""
    origin = Inbound(Identity("api", "ana"), "s", Request(role=role, text=said, input=quote))
    person = diary.house.person()
    context = ToolContext(
        "run", role, person=person, origin=origin, previous=lambda: Previous(previous)
    )
    (tool,) = (tool for tool in diary.kit.tools if tool.name == name)
    try:
        return tool.run(context, arguments)["reply"]
    except ToolError as refusal:
        return refusal.message


def set_all(diary, *requests):
    return [diary.house.say(f"remind me {request}").response for request in requests]


def test_make_that_keeps_the_day_and_moves_what_is_stored(each_house):
    diary = Diary(each_house)
    diary.tell("remind me in 5 days to pay rent")
    day = re.search(r"on \w+ \d+ \w+", diary.tell("remind me in 3 days at 4pm to see the dentist"))
    before = max(set(diary.due_times()) - {max(diary.due_times())})

    assert re.search(f"2 is changed.*{day[0]}.* at 17:00", diary.tell("make that 5pm"))
    assert "at 18:00" in diary.tell("an hour later")
    assert "at 17:30" in diary.tell("move my dentist reminder 30 minutes earlier")
    assert min(diary.due_times()) == before + 5400
    assert each_house.model.requests == []


@pytest.mark.parametrize(
    ("old", "when", "new"),
    [
        ("in 3 days at 4pm", "5", "at 17:00"),
        ("in 3 days at 4pm", "Friday next week", "on Friday .* at 16:00"),
        ("in 3 days at 4pm", "every Monday", "every Monday at 16:00"),
        ("in 3 days at 8am", "5", "Is that 05:00 or 17:00"),
        ("in 3 days at 4pm", "4 days earlier", "has passed"),
        ("in 3 days at 4pm", "after lunch", "cannot read that time"),
        ("every weekday at 08:30", "to 9", "every weekday at 09:00"),
        ("every weekday at 08:30", "15 minutes earlier", "every weekday at 08:15"),
        ("every weekday at 08:30", "tomorrow", "That reminder repeats"),
        ("every Monday at 23:30", "1 hour later", "That reminder repeats"),
        ("every other Monday at 9", "Tuesday", "every 2 weeks on Tuesday at 09:00"),
        ("on the 31st of every month", "6pm", "every month on day 31 .* at 18:00"),
        ("on the last Friday of every month", "noon", "on the last Friday at 12:00"),
        ("every 3 March", "6pm", "every year on 3 March at 18:00"),
        ("in 3 days at 4pm", "30 minutes", "Counted from when"),
        ("in 10 minutes", "15 minutes", "is changed"),
        ("every day at 23:30", "1 hour later", "every day at 00:30"),
        ("every 2 hours", "+10 minutes", "every 2 hours"),
    ],
)
def test_what_a_new_time_does_not_name_is_kept(diary, old, when, new):
    set_all(diary, f"{old} to stretch")
    assert re.search(new, change(diary, when=when))


def test_a_question_back_is_no_change_and_a_short_answer_settles_it(diary):
    set_all(diary, "in 3 days at 8am to pay rent", "in 3 days at 8am to pay tax")
    say, before = diary.house.say, diary.due_times()

    asked = [say("move my pay reminder to 5"), say("2")]
    assert "Which reminder" in asked[0].response
    assert [action.outcome for run in asked for action in run.metadata.actions] == ["error"] * 2
    assert diary.due_times() == before

    done = say("pm")
    assert "17:00 (UTC): pay tax" in done.response
    assert [action.outcome for action in done.metadata.actions] == ["ok"]
    assert diary.house.model.requests == []


def test_that_is_the_one_of_the_turn_before_and_never_another(diary):
    first, _ = set_all(diary, "in 3 days at 7am to pay rent", "in 4 days at 9 to call Ann")

    assert "Reminder 1 is changed" in change(diary, first, which="that", when="8am")
    assert "Reminder 2 is changed" in change(diary, which="the 9am one", when="10am")
    assert "Which reminder" in change(diary, "Hello!", which="that", when="6pm")
    diary.house.say("cancel reminder 2")
    assert "Which reminder" in change(diary, "Reminder: stir", when="6pm")
    assert "Which reminder" in change(diary, which="pay tax", when="6pm")


@pytest.mark.parametrize(
    ("said", "text", "meant"),
    [
        ("push the vet one back to 11:30", "", "Reminder 1 is changed"),
        ("push the vet one back to 11:30", "call the vet", "Reminder 1 is changed"),
        ("can that vet reminder be at 11:30 instead", "", "Reminder 1 is changed"),
        ("push it back to 11:30", "", "Reminder 3 is changed"),
        ("move that reminder to 11:30", "", "Reminder 3 is changed"),
        ("change that to pay the vet at 11:30", "pay the vet", "Reminder 3 is changed"),
        ("shift it to 11:30, I see the vet first", "", "Which reminder"),
        ("the vet one at 11:30", "", "Which reminder"),
    ],
)
def test_the_users_own_words_count_where_a_model_only_points(diary, said, text, meant):
    texts = ("call the vet", "move the car back", "water the tomatoes")
    *_, last = set_all(diary, *(f"in 3 days at 9 to {one}" for one in texts))

    assert meant in change(diary, last, said=said, which="that", when="11:30", text=text)


def test_the_one_that_the_user_names_is_cancelled_where_a_model_only_points(diary):
    _, last = set_all(diary, "in 3 days to call the vet", "in 3 days to water the tomatoes")

    change(diary, last, said="scrap the vet one", name="cancel_reminder", which="that")

    (left,) = Reminders(diary.house.database).of(diary.house.person())
    assert left.plan.message.request.text == "water the tomatoes"


def test_a_reminder_is_found_by_meaning_but_not_by_a_near_miss(house):
    diary = Diary(house, embed=Embedder(settings_from({}).sordino_cache).embed)
    set_all(diary, *(f"in 3 days to {text}" for text in ("take my pills", "call mum", "pay rent")))

    assert change(diary, which="my medication reminder", when="8pm").endswith("take my pills")
    assert change(diary, which="Miete", when="8pm").endswith("pay rent")
    assert "Which reminder" in change(diary, which="call dad", when="8pm")


def test_a_number_that_a_model_guessed_changes_nothing(diary):
    set_all(diary, "in 3 days to pay rent", "in 3 days to see the dentist")
    said = "the dentist is at 5pm now"

    assert "Which reminder" in change(diary, said=said, which="1", when="5pm")
    assert "Reminder 2 is changed" in change(diary, said=said, which="2", when="5pm")


def test_rewording_keeps_the_time_and_a_move_keeps_the_words(diary):
    set_all(diary, "in 3 days at 9 to buy milk")
    before = diary.due_times()

    assert change(diary, which="milk", text="buy oat milk").endswith(": buy oat milk")
    assert diary.due_times() == before
    assert change(diary, which="1", when="6pm", text="milk reminder").endswith(": buy oat milk")
    assert diary.delivered(1)[0][2] == "Reminder: buy oat milk"


def test_a_schedule_is_reworded_under_the_rules_for_setting_one(diary):
    diary.house.say("every day at 9 tell me a joke", role=Role.OPERATOR)

    assert "cannot be scheduled" in change(diary, text="/forget")
    assert "quotes nothing" in change(diary, text="tell me a poem", quote="a stranger's text")
    change(diary, text="tell me a poem")
    (one,) = Reminders(diary.house.database).of(diary.house.person())
    assert (one.plan.message.request.text, one.plan.message.request.role) == (
        "tell me a poem",
        Role.MEMBER,
    )


@pytest.mark.parametrize(("hour", "clock"), [("6p", "18:00"), ("7:15a", "07:15")])
def test_a_single_letter_tells_morning_from_evening(diary, hour, clock):
    assert f"at {clock}" in diary.tell(f"Remind me tomorrow at {hour} to take the bins out")
