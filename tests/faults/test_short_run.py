"""Each kind of fault once, and proof that the suite can fail."""

import pytest

from tests.faults.trial import Trial

SMALL = {"messages": 40, "users": 18, "rate": 12}


# Processes restart many times, and each start shares the cores with the load.
@pytest.mark.timeout(900)
def test_no_message_is_lost_doubled_or_reordered_under_every_kind_of_fault(tmp_path):
    verdict, faults = Trial(faults=13, **SMALL | {"rate": 6}).run(tmp_path)

    assert set(faults.count) == set(faults.kinds())
    assert verdict.seen["tool calls"] > 10
    assert verdict.broken == {}


def test_nothing_is_lost_in_a_power_cut_on_sqlite(tmp_path):
    verdict, _ = Trial("sqlite", faults=1, kinds=("cut_power",), **SMALL).run(tmp_path)

    assert verdict.seen["tool calls"] > 10
    assert verdict.broken == {}


def test_without_the_fence_a_frozen_worker_answers_twice(tmp_path):
    trial = Trial(faults=3, kinds=("freeze_worker",), without="fence", settle_seconds=3, **SMALL)

    assert trial.run(tmp_path)[0].broken["answered twice"] > 0


def test_without_the_dedupe_a_repeat_is_stored_twice(tmp_path):
    trial = Trial(faults=0, without="dedupe", settle_seconds=3, **SMALL)

    assert trial.run(tmp_path)[0].broken["stored twice"] > 0
