"""From a file in the chat to an answer, through the real store and agent."""

import base64
import io
import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from PIL import Image

from adapters.toolkits.health.toolkit import build
from core.identity import Role
from core.toolkit import Received, Toolkit
from tests.adapters.toolkits.health.samples import apple, record, zipped
from tests.fakes.model_server import Reply
from tests.understanding import picker

QUESTION = "What was my resting heart rate last week?"


def day(back):
    return datetime.now(UTC).date() - timedelta(days=back)


def table(metric, values, ended=1):
    """The last value is the latest day's."""
    rows = (f"{day(ended + back)},{value}" for back, value in enumerate(reversed(values)))
    return "\n".join([f"date,{metric}", *rows])


def send(house, content, text="", name="watch.csv", **fields):
    data = content if isinstance(content, bytes) else content.encode()
    return house.say(text, files=[house.upload(name, data)], **fields)


def exported(house, user="ana"):
    return json.loads(base64.b64decode(house.say("/export", user=user).attachments[0].data))[
        "health"
    ]


@pytest.fixture
def home(house):
    house.use(build(house.database))
    return house


@pytest.fixture
def each_home(each_house):
    each_house.use(build(each_house.database))
    return each_house


def test_last_week_is_answered_with_a_chart_and_no_model(home):
    send(home, table("resting_hr", [70] * 7 + [54, 56, "", 58, "", 60, 62]))

    run = home.say(QUESTION)

    assert re.fullmatch(
        r"Your resting heart rate averaged 58 bpm from .* to .*\. It ranged from 54 to 62\. "
        r"There is data for 5 of the 7 days\. The trend was rising\. "
        r"The average is down by 12 bpm from the 7 days before\.",
        run.response,
    )
    assert Image.open(io.BytesIO(base64.b64decode(run.attachments[0].data))).format == "PNG"
    assert home.model.requests == []


def test_an_old_export_answers_with_its_last_days_and_says_so(home):
    send(home, table("resting_hr", [90, *[55] * 7], ended=40))

    answer = home.say(QUESTION).response

    assert f"data ends on {day(40).day} {day(40):%b %Y}" in answer
    assert "averaged 55 bpm" in answer
    assert "There is no resting heart rate data" in ask(home, "My pulse in 2001?")["reply"]


def ask(house, text, metric="resting_heart_rate", **arguments):
    house.model.script(
        Reply(calls=[("query_health", {"metric": metric, **arguments})]), Reply("ok")
    )
    house.say(text)
    return json.loads(house.model.requests[-1]["messages"][-1]["content"])


def test_a_model_gets_computed_figures_even_if_it_invents_a_date(home):
    send(home, table("steps", [1000, 2000, "", 6000]))

    result = ask(home, "Tell me my steps for the past week", "steps", end_date="2023-01-01")

    assert "9,000 steps in total" in result.pop("reply")
    assert result == {
        "average": 3000,
        "unit": "steps",
        "trend": "rising",
        "last_day_covered": str(day(1)),
    }


def test_a_long_breakdown_is_coarsened(home):
    send(home, table("hrv", [40] * 70))
    assert len(ask(home, "My HRV?", "hrv", days=5, resolution="daily")["averages"]) == 5
    assert len(ask(home, "My HRV?", "hrv", days=70, resolution="daily")["averages"]) in (10, 11)


def test_a_newer_export_updates_and_an_older_or_the_same_changes_nothing(each_home):
    morning, evening = (record("StepCount", f"2025-03-12 {h}:00", 1000) for h in (10, 20))
    older, newer = apple(morning, made="2025-03-12 12:00"), apple(morning, evening)

    assert "1 new" in send(each_home, older).response
    assert "1 updated" in send(each_home, zipped({"export.xml": newer})).response
    for again in (newer, older):
        assert "0 new, 0 updated, 1 unchanged" in send(each_home, again).response
    assert [row["value"] for row in exported(each_home)] == [2000]


def test_apple_garmin_and_csv_are_not_added(home):
    send(home, apple(record("StepCount", f"{day(2)} 10:00", 5000)))
    send(home, json.dumps([{"calendarDate": str(day(2)), "totalSteps": 5200}]), name="a.json")
    send(home, table("steps", [4000], ended=2))

    assert "was 5,200 steps" in home.say("How many steps did I take last week?").response


def test_weights_in_two_units_are_told_in_the_latest(home):
    send(home, table("weight_kg", [100], ended=2))
    send(home, table("weight_lb", [219.5]))

    assert "averaged 220 lb" in home.say("What was my weight last week?").response


def test_a_caption_settles_the_date_order(home):
    content = "date,steps\n03/04/2025,900"
    assert '"/health day first"' in send(home, content).response
    assert send(home, content, "/health day first").response == "Step count: 1 day on 3 Apr 2025."


def test_another_csv_goes_on_to_the_next_intake(house):
    house.use(build(house.database), Toolkit(intakes={"documents": lambda *_: Received("kept")}))
    assert send(house, "date,price\n2025-03-12,5").response == "watch.csv: kept"


@pytest.mark.parametrize("asker", [{"user": "bob"}, {"in_group": True}, {"role": Role.GUEST}])
def test_it_reaches_no_other_user_group_or_guest(home, asker):
    send(home, table("resting_hr", [57.125] * 7))
    home.model.script(Reply(calls=[("query_health", {"metric": "resting_heart_rate"})]))

    runs = [home.say(text, session="other", **asker) for text in (QUESTION, "/health")]

    assert not any(request.get("tools") for request in home.model.requests)
    assert "bpm" not in home.sent + runs[0].response
    assert "7 days" not in runs[1].response


def test_nothing_is_readable_at_rest_and_forget_erases_only_ones_own(each_home):
    send(each_home, table("resting_hr", [57.125]))
    send(each_home, table("resting_hr", [61.375]), user="bob")
    for secret in ("57.125", "resting_heart_rate", str(day(1))):
        assert secret in each_home.decrypted()
        assert secret not in each_home.stored()
    assert [row["value"] for row in exported(each_home)] == [57.125]

    each_home.say("/forget confirm")

    assert "57.125" not in each_home.decrypted()
    assert [row["value"] for row in exported(each_home, "bob")] == [61.375]


def test_health_erase_withdraws_the_tool(home):
    send(home, table("steps", [5]))
    assert "query_health" in home.say("/tools").response
    home.say("/health erase")
    assert "query_health" not in home.say("/tools").response


def test_linked_accounts_keep_the_days_of_both(each_home):
    send(each_home, table("steps", [1, 2], ended=2))
    send(each_home, table("steps", [2, 3]), user="bob")

    each_home.say(re.search("`(/link .*)`", each_home.say("/link").response)[1], user="bob")
    each_home.say("/link confirm")

    assert [row["value"] for row in exported(each_home)] == [1, 2, 3]


def test_it_is_called_up_by_health_questions_alone(house):
    tools = build(house.database).tools
    wanted = ("Have I been sleeping enough?", "How much do I weigh?", "Is my pulse going up?")
    others = (
        "What are the steps to install Docker?",
        "Put the laptop to sleep",
        "Check the health of the containers",
        "What is the weight of an elephant?",
        "Get the user's own settings",
    )
    assert [text for text in wanted + others if picker(tools)(text)] == list(wanted)
