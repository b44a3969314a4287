"""Reminders under a clock that is set, and for people whose zone is not the server's."""

import pytest
from sqlalchemy import func, select, update

from adapters.store.persons import set_profile
from adapters.toolkits.memory import toolkit as memory
from core.toolkit import Toolkit
from core.tools.context import Profile
from tests.adapters.toolkits.reminders.test_reminders import TABLE, Diary
from tests.clock import DAY, HOUR, YEAR, StoreClock

GROUP = -1


@pytest.fixture
def clock(house):
    clock = StoreClock(house.database)
    clock.move(12 * HOUR - clock.now() % DAY)
    return clock


@pytest.fixture
def diary(house):
    return Diary(house, asks_zone=True)


def texts(diary):
    return [text.splitlines()[0] for *_, text in diary.delivered()]


@pytest.mark.parametrize(
    "when",
    [
        "every day at 9 UTC",
        "tomorrow at 9 UTC",
        "every 2 hours",
        "in 2 hours",
        "every year at 9 UTC",
    ],
)
def test_a_year_forward_and_back_loses_no_reminder(diary, clock, when):
    diary.tell(f"remind me {when} to stretch")
    before = diary.due_times()

    clock.move(YEAR + DAY)
    assert texts(diary) == ["Reminder: stretch"]
    clock.move(-YEAR - DAY)

    assert texts(diary) == []
    assert diary.due_times() == pytest.approx(before, abs=1)
    clock.move(before[0] - clock.now() + 1)
    assert texts(diary) == ["Reminder: stretch"]


@pytest.mark.parametrize(
    ("when", "within"),
    [("every day at 9 UTC", DAY), ("every month", 32 * DAY), ("in 20 minutes", HOUR)],
)
def test_one_that_was_set_under_the_wrong_clock_is_worked_out_again(house, clock, when, within):
    diary = Diary(house)
    clock.move(YEAR)
    diary.tell(f"remind me {when} to stretch")
    clock.move(-YEAR)

    assert texts(diary) == []
    assert 0 < diary.due_times()[0] - clock.now() < within


def test_an_hour_back_repeats_no_daily_one_and_silences_no_frequent_one(diary, clock):
    diary.tell("remind me every day at 12:10 UTC to stretch")
    diary.tell("remind me every 15 minutes to drink")
    clock.move(HOUR / 4 + 1)
    assert len(texts(diary)) == 2

    clock.move(-HOUR)
    diary.tick()

    for _ in range(5):
        clock.move(HOUR / 4)
        assert texts(diary) == ["Reminder: drink"]


def test_a_first_day_that_was_named_stays(diary, clock):
    diary.tell("remind me every day starting the day after tomorrow at 9 UTC to stretch")
    before = diary.due_times()
    clock.move(-YEAR)
    diary.tick()
    assert diary.due_times() == before


def test_a_late_one_is_kept_for_a_week_and_comes_once(each_house):
    diary = Diary(each_house)

    def shift(seconds):
        with each_house.database.write() as connection:
            connection.execute(update(TABLE).values(counted_at=TABLE.c.counted_at + seconds))

    diary.tell("remind me in 1 hour to stir")
    assert len(diary.delivered(DAY)) == 1
    assert diary.tell("/reminders") == "You have no reminders."
    shift(HOUR)
    assert texts(diary) == []
    shift(-8 * DAY)
    assert texts(diary) == []
    with each_house.database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(TABLE)) == 0


@pytest.mark.parametrize("answer", ["Tokyo", "I'm in Tokyo", "my time zone is Asia/Tokyo", "UTC+9"])
@pytest.mark.parametrize("chat", [42, GROUP])
def test_an_unknown_zone_is_asked_for_once(diary, answer, chat):
    house = diary.house
    house.use(Toolkit.joined([diary.kit, memory.build(house.database, None)]))
    assert "is set" in diary.tell("remind me in 20 minutes to stir", chat)
    question = diary.tell("Remind me tomorrow at 9 to call", chat)
    assert "Which time zone" in question
    assert diary.tell("Little Snoring", chat) == question

    assert "Reminder 2 is set" in diary.tell(answer, chat)
    assert "Reminder 3 is set" in diary.tell("Remind me tomorrow at 9 to write", chat)

    assert [due % DAY for due in sorted(diary.due_times()) if due % HOUR == 0] == [0, 0]
    assert house.model.requests == []


def test_a_schedule_takes_the_answer_from_a_reply_to_the_question(diary):
    question = diary.tell("every day at 9 tell me a joke", GROUP)
    assert "is set" in diary.tell("Tokyo", GROUP, input=question)


def test_a_group_gets_the_persons_zone_and_is_not_told_which_it_is(diary):
    house, person = diary.house, diary.house.person()
    with house.database.write() as connection:
        set_profile(house.database, connection, person, Profile("Asia/Tokyo"))

    said = ("remind me tomorrow at 9 to call", "/reminders")
    replies = str([house.say(text, in_group=True).response for text in said])

    assert diary.due_times()[0] % DAY == 0
    assert replies.count("at 09:00 (your time)") == 2


def test_the_browsers_zone_comes_before_the_default(diary):
    reply = diary.tell("remind me tomorrow at 9 to call", zone="Asia/Tokyo")
    assert reply.endswith("at 09:00 (Asia/Tokyo): call")


def test_a_program_is_not_asked_and_is_told_the_zone(diary):
    reply = diary.house.say("Remind me tomorrow at 6p to take the bins out").response
    assert "at 18:00 (UTC): take the bins out" in reply
