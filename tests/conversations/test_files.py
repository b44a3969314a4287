"""The conversations load, name tools that exist, and keep to their split."""

from contextlib import ExitStack

import pytest

from bot.cli.evaluation.cases import load_cases
from bot.wiring.specs import TOOLKITS
from tests.conversations import PARTS, WORLDS, part_of
from tests.conversations.__main__ import environment, trials_of


@pytest.mark.parametrize("part", PARTS)
def test_every_world_loads(part):
    cases = [case for world in WORLDS for case in load_cases(world / f"{part}.yaml")]
    with ExitStack() as exits:
        trials = list(trials_of(cases, environment(exits)))

    assert len({case.name for case in cases}) == len(cases) >= 50
    assert {part_of(case.name) for case in cases} == {part}
    assert len(trials) == len(WORLDS)
    for trial in trials:
        tools = trial.config.own_names.union(*(spec.tools for spec in TOOLKITS))
        assert {name for case in trial.cases for name in case.named_tools} <= tools
