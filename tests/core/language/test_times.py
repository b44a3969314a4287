"""Words for a time, said on Wednesday 5 March 2025 at 14:00 in Vancouver."""

from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adapters.toolkits.repetition import next_after
from adapters.toolkits.timing import resolve
from core.language.english.language import ENGLISH
from core.language.times import Unclear

read_time, split = ENGLISH.read_time, ENGLISH.split_time
ZONE = ZoneInfo("America/Vancouver")
NOW = datetime(2025, 3, 5, 14, tzinfo=ZONE).timestamp()


def moments(words, count=1, now=NOW):
    timing = resolve(read_time(words), now, ZONE, ENGLISH)
    found = [timing.first]
    while len(found) < count:
        found.append(next_after(found[-1], timing.recurrence, timing.zone, found[-1]))
    return found


def local(moment):
    return f"{datetime.fromtimestamp(moment, ZONE):%y-%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("tomorrow at 9", "25-03-06 09:00"),
        ("Tomorrow 9", "25-03-06 09:00"),
        ("tomorrow", "25-03-06 09:00"),
        ("tomorrow evening at 7", "25-03-06 19:00"),
        ("at 5", "25-03-05 17:00"),
        ("today at 9", "25-03-05 21:00"),
        ("at 9am", "25-03-06 09:00"),
        ("tomorrow at 6p", "25-03-06 18:00"),
        ("tomorrow 6P", "25-03-06 18:00"),
        ("tomorrow at 7:15a", "25-03-06 07:15"),
        ("7:15p", "25-03-05 19:15"),
        ("at 630p", "25-03-05 18:30"),
        ("at 1130am", "25-03-06 11:30"),
        ("at 05:30", "25-03-06 05:30"),
        ("12 am", "25-03-06 00:00"),
        ("12 p.m. tomorrow", "25-03-06 12:00"),
        ("tonight at 1", "25-03-06 01:00"),
        ("at midnight", "25-03-06 00:00"),
        ("tomorrow at a quarter to nine", "25-03-06 08:45"),
        ("in 20 minutes", "25-03-05 14:20"),
        ("twenty-five minutes", "25-03-05 14:25"),
        ("in an hour and a half", "25-03-05 15:30"),
        ("in 1h30m", "25-03-05 15:30"),
        ("in half an hour", "25-03-05 14:30"),
        ("in 3 days at 10", "25-03-08 10:00"),
        ("in a week", "25-03-12 14:00"),
        ("in 168 hours", "25-03-12 15:00"),
        ("Wednesday at 10", "25-03-12 10:00"),
        ("next Monday at noon", "25-03-10 12:00"),
        ("Friday next week", "25-03-14 09:00"),
        ("on March 3rd at 9:15 p.m.", "26-03-03 21:15"),
        ("Friday, 7 March 2025 17:00", "25-03-07 17:00"),
        ("on 24.12. at 18:00", "25-12-24 18:00"),
        ("12/24/2025", "25-12-24 09:00"),
        ("29 February", "28-02-29 09:00"),
        ("the 15th", "25-03-15 09:00"),
        ("2025-03-06T05:00", "25-03-06 05:00"),
        ("2025-03-06T17:00:00Z", "25-03-06 09:00"),
        ("2025-03-06T18:00:00.000+01:00", "25-03-06 09:00"),
        ("tomorrow at 12 New York time", "25-03-06 09:00"),
        ("6 March at 19:00 UTC+2", "25-03-06 09:00"),
        ("tomorrow at 5; pm", "25-03-06 17:00"),
        ("today at 9am; tomorrow", "25-03-06 09:00"),
        ("on 3/4 at 10; 3 April", "25-04-03 10:00"),
        ("whenever; in 5 minutes", "25-03-05 14:05"),
    ],
)
def test_a_time_is_resolved_in_the_persons_zone(words, meant):
    assert local(*moments(words)) == meant


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("", "When?"),
        ("at 9", "09:00 or 21:00"),
        ("tomorrow at 5", "05:00 or 17:00"),
        ("every day at 6:30", "06:30 or 18:30"),
        ("today", "At what time"),
        ("today at 9am", "has passed"),
        ("2024-01-01T09:00", "has passed"),
        ("on 3/4", "3 April or March 4"),
        ("next Friday", "7 March 2025 or Friday 14 March"),
        ("Monday 7 March", "is Friday"),
        ("30 February", "no such date"),
        ("at 25:00", "no such date or time"),
        ("in 99999 years", "no such date"),
        ("in 11 years", "at most 10 years"),
        ("at 9am and 5pm", "more than one time"),
        ("every 5 minutes", "at most every 15 minutes"),
        ("every day at 9 until Friday", "cannot read"),
        ("tomorrow at 9 IST", "cannot read"),
    ],
)
def test_what_is_unclear_or_past_is_asked_about(words, asked):
    with pytest.raises(Unclear) as raised:
        moments(words)
    assert asked in raised.value.question


@pytest.mark.parametrize(
    ("words", "days", "hour"),
    [
        ("every weekday at 08:30", "25-03-06 25-03-07 25-03-10", "08:30"),
        ("08:30 every day", "25-03-06 25-03-07 25-03-08 25-03-09 25-03-10", "08:30"),
        ("every other Monday at 7pm", "25-03-10 25-03-24 25-04-07", "19:00"),
        ("on Mondays and Thursdays", "25-03-06 25-03-10 25-03-13", "09:00"),
        ("every Fri-Mon", "25-03-07 25-03-08 25-03-09 25-03-10 25-03-14", "09:00"),
        ("the 31st of every month", "25-03-31 25-04-30 25-05-31", "09:00"),
        ("every month on the first Monday", "25-04-07 25-05-05", "09:00"),
        ("every 29 February", "28-02-29 29-02-28", "09:00"),
    ],
)
def test_a_recurrence_keeps_its_local_hour_across_a_clock_change(words, days, hour):
    expected = [f"{day} {hour}" for day in days.split()]
    assert list(map(local, moments(words, len(expected)))) == expected


def test_the_skipped_hour_comes_an_hour_later_on_that_day_only():
    found = moments("every day at 02:30", 5)[2:]
    assert list(map(local, found)) == ["25-03-08 02:30", "25-03-09 03:30", "25-03-10 02:30"]


def test_the_name_of_today_alone_means_next_week():
    early = datetime(2025, 3, 5, 6, tzinfo=ZONE).timestamp()
    assert local(*moments("Wednesday", now=early)) == "25-03-12 09:00"
    assert local(*moments("Wednesday at 10", now=early)) == "25-03-05 10:00"


def test_the_doubled_hour_comes_once():
    found = moments("every day at 01:30", 2, datetime(2024, 11, 2, 12, tzinfo=ZONE).timestamp())
    assert list(map(local, found)) == ["24-11-03 01:30", "24-11-04 01:30"]
    assert found[1] - found[0] == 25 * 3600


def test_an_interval_keeps_its_beat_after_many_missed_times():
    timing = resolve(read_time("every 2 hours"), NOW, ZONE, ENGLISH)
    assert next_after(NOW + 9 * 3600, timing.recurrence, ZONE, timing.first) == NOW + 10 * 3600


_WORDS = """every other at in on the of and a half next last first day days week month year hours
    minutes 0 1 5 9 12 24 31 99999 1.5 0th 31st 3/4 0/0 13/13/25 9:30 00:00 24:00 pm am night
    morning today tomorrow Monday weekdays February UTC 2025-02-30 2026-01-01T10:00+99:00 ; İ ٣
    twenty quarter to""".split()  # noqa: SIM905


@settings(max_examples=500)
@given(st.lists(st.sampled_from(_WORDS), max_size=6).map(" ".join) | st.text(max_size=20))
def test_any_words_give_times_ahead_or_a_question(words):
    for when in (words, split(" ".join(words.split()))[1]):
        with suppress(Unclear):
            timing = resolve(read_time(when), NOW, ZONE, ENGLISH)
            assert timing.first > NOW
            if timing.recurrence:
                assert moments(when, 2)[1] > timing.first


@pytest.mark.parametrize(
    ("words", "parts"),
    [
        ("tomorrow at 7:15a to defrost the car", ("defrost the car", "tomorrow at 7:15a")),
        ("tomorrow 6p to take the bins out", ("take the bins out", "tomorrow 6p")),
        ("tomorrow to book seat 7a", ("book seat 7a", "tomorrow")),
    ],
)
def test_a_short_am_or_pm_is_a_time_and_a_seat_is_not(words, parts):
    assert split(words) == parts
