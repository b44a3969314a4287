"""The conversations load, and name tools that exist."""

from contextlib import ExitStack

import pytest

from adapters.language.catalogues import SPOKEN
from bot.wiring.specs import TOOLKITS
from tests.conversations import PARTS, cases_of
from tests.conversations.__main__ import trials_of


@pytest.mark.parametrize("part", PARTS)
def test_every_world_loads(part):
    cases = cases_of(part)
    with ExitStack() as exits:
        trials = list(trials_of(cases, exits))

    assert len({case.name for case in cases}) == len(cases) >= 50
    assert sum(len(trial.cases) for trial in trials) == len(cases)
    for trial in trials:
        tools = trial.config.own_names.union(*(spec.tools for spec in TOOLKITS))
        assert {name for case in trial.cases for name in case.named_tools} <= tools


def test_every_language_has_the_same_ten_situations():
    cases = cases_of("languages")
    situations = {case.name.rpartition(" ")[0] for case in cases}

    assert len(situations) == 10
    assert {(case.name, case.language) for case in cases} == {
        (f"{situation} ({code})", code) for situation in situations for code in SPOKEN
    }
