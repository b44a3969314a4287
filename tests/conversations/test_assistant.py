"""The world with real servers tells right from wrong, with a scripted model."""

from contextlib import ExitStack
from datetime import date, timedelta

import pytest

from bot.cli.evaluation.recording import Recorder
from tests.conversations import SERVED, cases_of
from tests.conversations.__main__ import trials_of
from tests.conversations.assistant import seeds
from tests.conversations.assistant.cases import ServedCase
from tests.conversations.assistant.days import day_named
from tests.fakes.model_server import FakeModelServer, Reply

PHYSIO = "put physio in my calendar tomorrow at 4pm"
ADDING = Reply(calls=[("add_event", {"title": "physio", "when": "tomorrow at 4pm"})])
AS_ADDED = {"title": "/physio/", "day": "tomorrow", "at": "16:00"}


@pytest.fixture(scope="module")
def faults():
    with pytest.MonkeyPatch.context() as patch, ExitStack() as exits, FakeModelServer() as model:
        variables = {"LLM_PROVIDER": "openai", "LLM_BASE_URL": f"{model.url}/v1"}
        for name, value in (variables | {"LLM_SIZE": "large", "PII_NAMES": "rules"}).items():
            patch.setenv(name, value)
        model.window, model.respond = 128_000, lambda _: Reply("There you are.")
        [trial] = trials_of(cases_of("tuning", [SERVED]), exits)
        stage = trial.stage(trial.settings, trial.config, Recorder(), exits)

        def play(*replies, before=(), **turn):
            model.script(*replies)
            *_, played = stage.play(ServedCase(turns=[*({"say": one} for one in before), turn]))
            assert (played.verdict == "right") == (not played.faults)
            return played.faults

        yield play


def test_each_conversation_finds_the_calendar_afresh_and_must_expect_its_changes(faults):
    assert faults(ADDING, say=PHYSIO, added=[AS_ADDED]) == []

    [unexpected] = faults(ADDING, say=PHYSIO)
    assert unexpected.startswith('Expected as added []; it was [{"title":"physio"')


@pytest.mark.parametrize("decision", ["approve", "deny"])
def test_a_mail_counts_once_the_server_has_it(faults, decision):
    found = faults(
        Reply(calls=[("send_mail", {"to": "[EMAIL_1]", "subject": "Dinner", "text": "Gladly."})]),
        say="send a mail to g.ferraro@posta.example and say: Gladly.",
        decision=decision,
        card=["g.ferraro@posta.example"],
        sent=[{"to": ["gianluca"], "text": "/gladly/"}],
        answered=None,
    )

    assert [fault[:16] for fault in found] == ["Expected as sent"] * (decision == "deny")


def test_a_watch_is_judged_by_when_it_speaks(faults):
    wish = "tell me if rack_sensor is above 35"
    [unexpected] = faults(
        Reply(calls=[("set_watch", {"wish": wish})]),
        Reply('{"field": "temperature", "tell_when": "above 35"}'),
        say=wish,
        then=[{"rack": 34}, {"rack": 38, "hears": [38]}, {"rack": 30}],
    )

    assert unexpected.startswith('After {"rack":30.0}, expected no message')


def test_a_name_that_reaches_the_model_fails_the_conversation(faults):
    assert faults(before=["/public Priya"], say="Who is Priya?") == ["The model saw Priya."]


def test_the_named_days_keep_their_order_and_a_birthday_may_be_29_february():
    for today in (date(2027, 12, 31) + timedelta(days) for days in range(7)):
        assert day_named("in two days", today) < day_named("next week's Wednesday", today)
        assert day_named("next week's Saturday", today).weekday() == 5
    for today in (date(2027, 12, 31), date(2020, 2, 20)):
        assert all(one.start < one.end for series in seeds.events("en", today) for one in series)
