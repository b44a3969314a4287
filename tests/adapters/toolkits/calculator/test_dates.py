from datetime import datetime

import pytest

from adapters.toolkits.calculator import dates
from core.identity import Identity, Role
from core.messages import Inbound, Request
from core.tools.context import ToolContext
from core.tools.declaration import ToolError


class OnAWednesday(datetime):
    @classmethod
    def now(cls, tz):
        return cls(2026, 3, 18, 12, tzinfo=tz)


@pytest.fixture
def reply(monkeypatch):
    monkeypatch.setattr(dates, "datetime", OnAWednesday)

    def run(day, until="", add="", said=""):
        origin = Inbound(Identity("api", "ana"), "s", Request(role=Role.GUEST, text=said))
        context = ToolContext("run", Role.GUEST, origin=origin)
        return dates.calculate_date.run(context, {"day": day, "until": until, "add": add})["reply"]

    return run


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["Christmas"], "Friday 25 December 2026 is in 282 days (40 weeks and 2 days)."),
        (["since Jan 1st"], "Thursday 1 January 2026 was 76 days"),
        (["14 July 1989"], "Friday 14 July 1989 was 13396 days (36 years, 8 months and 4 days)"),
        (["Friday, March 20, 2026"], "is in 2 days."),
        (["24.12.1999"], "Friday 24 December 1999"),
        (["29 February"], "29 February 2028"),
        (["next wednesday"], "25 March 2026"),
        (["90 days from today"], "Tuesday 16 June 2026"),
        (["45 days ago"], "Sunday 1 February 2026"),
        (["3 March", "18 June"], "is 107 days"),
        (["today", "New Year's Day"], "Friday 1 January 2027 is in"),
        (["1 December", "today"], "Monday 1 December 2025 was 107 days"),
        (["2024-02-01", "2024-03-01", "0 days"], "is 29 days"),
        (["2026-01-31", "", "1 month"], "is Saturday 28 February 2026."),
        (["5 April", "", "30"], "is Tuesday 5 May 2026."),
        (["today", "", "-2 weeks"], "before Wednesday 18 March 2026 is Wednesday 4 March 2026."),
    ],
)
def test_days_are_counted_from_words(reply, arguments, expected):
    assert expected in reply(*arguments)


def test_a_year_that_only_the_model_gave_is_dropped(reply):
    assert "2026 is in" in reply("2023-12-25", said="how many days until christmas")
    assert "2023 was" in reply("2023-12-25", said="which day was christmas 2023")
    assert "2023 was" in reply("2023-12-25", said="how long since my lease began")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["30 February"], "no such date"),
        (["today", "", "99999 years"], "no such date"),
        (["3/4/2026"], "Which is the month"),
        (["today", "", "3 hours"], "whole days"),
        (["today", "", "10 working days"], "Give add"),
        (["Ostern"], "in English"),
    ],
)
def test_nothing_is_guessed(reply, arguments, cause):
    with pytest.raises(ToolError) as refusal:
        reply(*arguments)
    assert cause in refusal.value.message
