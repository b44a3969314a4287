"""Limits and leases after the clock was set back, which leaves stored times in the future."""

import pytest

from adapters.store.clock_jumps import ClockJumps
from adapters.store.duties import Duty
from adapters.store.inbox import Inbox
from adapters.store.limits import Allowances, SenderLimits, reserve_pace
from adapters.store.presence import Presence, census
from core.errors import Throttled

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400


def test_limits_recover_at_once_and_still_hold(store):
    store.inbox = Inbox(store.database, SenderLimits(per_minute=1))
    allowances = Allowances(store.database)
    store.accept("before")
    allowances.charge("sessions", "192.0.2.1", per_hour=1)
    reserve_pace(store.database, "refund", pace=30, longest_wait=1)

    store.pass_time(-HOUR)

    store.accept("after")
    allowances.charge("sessions", "192.0.2.1", per_hour=1)
    assert reserve_pace(store.database, "refund", pace=30, longest_wait=1) == pytest.approx(0)
    with pytest.raises(Throttled):
        store.accept("too many")
    assert reserve_pace(store.database, "refund", pace=30, longest_wait=1) is None


def test_what_a_dead_process_held_is_taken_over(store):
    store.claim(held := store.accept("held"))
    unclaimed = store.accept("its wake-up was lost", user="bo")
    Duty(store.database, "polling").claim()
    Presence(store.database, is_worker=True).announce()

    store.pass_time(-YEAR)

    assert set(store.turns.stranded(60, 10)) == {held.conversation_id, unclaimed.conversation_id}
    assert store.claim(held).attempts == 2
    assert Duty(store.database, "polling").claim()
    assert census(store.database).workers == 0


def test_a_jump_ahead_is_doubted_for_a_day():
    clock = ClockJumps()

    assert clock.recent_gain(1000, 0) == 0
    assert clock.recent_gain(1300 + YEAR, 300) == YEAR
    assert clock.recent_gain(1600 + YEAR + DAY, 600 + DAY) == 0
