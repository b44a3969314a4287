"""Which days a question means, whatever a small model passes."""

from datetime import date, timedelta

import pytest

from adapters.toolkits.health.periods import period_for, span
from core.language.english.language import ENGLISH
from core.tools.declaration import ToolError

TODAY = date(2026, 3, 18)
KNOWN = {TODAY - timedelta(days=back) for back in range(1, 1500)}


@pytest.mark.parametrize(
    ("request_", "days", "end_date", "expected"),
    [
        ("my pulse last week", 1, "2023-03-15", "from 11 Mar to 17 Mar 2026"),
        ("my pulse", 7, "2023-03-15", "from 11 Mar to 17 Mar 2026"),
        ("my pulse", 7, "YYYY-MM-DD", "from 11 Mar to 17 Mar 2026"),
        ("my pulse", 2, "2026-02-02", "from 1 Feb to 2 Feb 2026"),
        ("over the past two weeks", 7, "", "from 4 Mar to 17 Mar 2026"),
        ("in the last 30 days", 7, "", "from 16 Feb to 17 Mar 2026"),
        ("last week's daily steps, in the morning", 1, "", "from 11 Mar to 17 Mar 2026"),
        ("since early March", 3, "2023-03-03", "from 1 Mar to 3 Mar 2026"),
        ("in March last year", 3, "2025-03-03", "from 1 Mar to 3 Mar 2025"),
        ("yesterday", 7, "", "on 17 Mar 2026"),
        ("last night", 7, "", "on 18 Mar 2026"),
        ("this week", 7, "", "from 16 Mar to 18 Mar 2026"),
        ("in November", 7, "2023-11-01", "from 1 Nov to 30 Nov 2025"),
        ("in February 2024", 7, "", "from 1 Feb to 29 Feb 2024"),
        ("in 2025", 7, "", "from 1 Jan to 31 Dec 2025"),
        ("on March 3", 1, "2023-03-03", "on 3 Mar 2026"),
        ("for 2023-03-03", 1, "2023-03-03", "on 3 Mar 2023"),
        ("the week before last week", 7, "8 days ago", "from 4 Mar to 10 Mar 2026"),
        ("", 3, "2023-03-15", "from 13 Mar to 15 Mar 2023"),
        ("on Monday", 1, "Monday", "on 16 Mar 2026"),
        ("mein Puls gestern", 1, "yesterday", "on 17 Mar 2026"),
        ("mein Puls im November", 7, "in November", "from 1 Nov to 30 Nov 2025"),
    ],
)
def test_the_users_words_outrank_the_models_dates(request_, days, end_date, expected):
    period, _ = period_for(request_, days, end_date, TODAY, KNOWN, ENGLISH)
    assert span(period.first, period.last, ENGLISH) == expected


def test_an_unreadable_date_that_matters_is_asked_about():
    with pytest.raises(ToolError) as refusal:
        period_for("at Easter", 1, "Easter", TODAY, KNOWN, ENGLISH)
    assert "Which days" in refusal.value.message
