import pytest

from core.language.english.reminders import read_cancellation, read_reminder, read_schedule
from core.language.ports import Previous


@pytest.mark.parametrize(
    ("line", "text", "when"),
    [
        ("Remind me tomorrow at 9 to call Ann", "call Ann", "tomorrow at 9"),
        ("remind me to buy milk and eggs in 20 minutes.", "buy milk and eggs", "in 20 minutes"),
        ("Could you remind me to pay tomorrow, please?", "pay", "tomorrow"),
        ("Tomorrow at 9, remind me to call Ann", "call Ann", "Tomorrow at 9"),
        ("set a reminder for 6pm to cook", "cook", "6pm"),
        ("remember to call Ann tomorrow", "call Ann", "tomorrow"),
        ("remind me tomorrow to call Ann at 9", "call Ann", "tomorrow at 9"),
        ("remind me to ask tomorrow about rent at 5pm", "ask about rent", "tomorrow at 5pm"),
        ("remind me at 8pm to book for Friday at 8", "book for Friday at 8", "at 8pm"),
        ("remind me to do the slides for Friday at 5pm", "do the slides for Friday", "at 5pm"),
        ("remind me to take the morning pill at 8am", "take the morning pill", "at 8am"),
        ("remind me to meet Bob at 5 Main Street", "meet Bob at 5 Main Street", ""),
        ("remind me to sit in the sun", "sit in the sun", ""),
        ("remind me in a few minutes to stir", "stir", "in a few minutes"),
        ("remind me daily until Friday to stir", "stir", "daily until Friday"),
        ("remind me to stir every day for 5 days", "stir", "every day for 5 days"),
    ],
)
def test_a_reminder_comes_apart_into_what_and_when(line, text, when):
    assert read_reminder(line, Previous()) == {"text": text, "when": when}


@pytest.mark.parametrize(
    ("line", "when"),
    [
        ("every weekday at 08:30 send my radar", "every weekday at 08:30"),
        ("send my radar every weekday at 8:30", "every weekday at 8:30"),
        ("In 2 hours, please send my radar", "In 2 hours"),
        ("every day until Friday send my radar", "every day until Friday"),
    ],
)
def test_an_order_with_a_time_is_a_schedule(line, when):
    assert read_schedule(line, Previous()) == {"request": "send my radar", "when": when}


@pytest.mark.parametrize(
    "line",
    [
        "remind me what a monad is",
        "remind me of the address",
        "Remind me when my flight is tomorrow",
        "did you remind me to pay tomorrow?",
        "remind me again",
        "remind me at 9am to pay and tell me the weather",
        "remember to be brief",
        "tell me the weather tomorrow at 9",
        "show my steps each day",
        "every day at 7 I run",
        "cancel my order",
        "cancel that",
        "tomorrow at 9",
        "snooze",
    ],
)
def test_other_requests_are_left_alone(line):
    readers = (read_reminder, read_schedule, read_cancellation)
    assert [read(line, Previous()) for read in readers] == [None] * 3
