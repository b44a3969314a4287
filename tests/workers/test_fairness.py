"""One person's flood, or one bad message, must not hold up the others."""

import threading

import pytest

from adapters.shares import ON_BEHALF_OF, FairSlots, Share
from adapters.stopping import STOP, StopSignal
from core.errors import Stopped
from tests.servers import eventually
from workers.admission import SUSPECT_FROM_ATTEMPT, Admission


def test_made_up_users_may_fill_a_worker_and_still_leave_room_for_other_credentials():
    admission = Admission(32)
    flood = [admission.admit(f"c{n}", Share("key", f"user{n}"), 1) for n in range(160)]

    assert all(flood[:32]) and not any(flood[32:])
    assert all(admission.admit("c", Share(f"other{n}", "ana"), 1) for n in range(8))
    assert admission.next() is None
    admission.leave(flood[0])
    assert admission.next() == "c32"


def test_a_second_flood_cannot_take_all_the_spare_threads_and_gets_the_next_free_one():
    admission = Admission(32)
    first = [admission.admit(f"a{n}", Share("a", f"user{n}"), 1) for n in range(40)]
    second = [admission.admit(f"b{n}", Share("b", f"user{n}"), 1) for n in range(40)]

    assert sum(map(bool, second)) == 2
    assert admission.admit("c", Share("c", "ana"), 1)
    admission.leave(first[0])
    assert admission.next() == "b2"


def test_one_guests_flood_leaves_room_for_another_guest():
    admission = Admission(32)
    flood = [admission.admit(f"c{n}", Share("guest", "flooder"), 1) for n in range(40)]

    assert flood.count(None) == 8
    assert admission.admit("c", Share("guest", "ana"), 1)


def test_a_dead_workers_turn_goes_ahead_of_the_line():
    admission = Admission(1)
    running = admission.admit("a", Share("key", "ana"), 1)
    admission.admit("b", Share("key", "bo"), 1)
    admission.admit("c", Share("key", "cy"), 2)
    admission.leave(running)

    assert [admission.next(), admission.next(), admission.next()] == ["c", "b", None]


def test_suspects_run_one_at_a_time_beside_the_others():
    admission = Admission(32)
    first = admission.admit("a", Share("key", "ana"), SUSPECT_FROM_ATTEMPT)

    assert admission.admit("b", Share("key", "bo"), SUSPECT_FROM_ATTEMPT) is None
    assert admission.admit("c", Share("key", "cy"), SUSPECT_FROM_ATTEMPT - 1)
    admission.leave(first)
    assert admission.next() == "b"
    assert admission.admit("b", Share("key", "bo"), SUSPECT_FROM_ATTEMPT)


def test_credentials_take_turns_at_a_slot_however_many_users_they_name():
    slots, served, threads = FairSlots(1), [], []

    def call(share):
        ON_BEHALF_OF.set(share)
        with slots.held():
            served.append(share.credential)

    with slots.held():
        for share in [*(Share("flooder", name) for name in "abcd"), Share("other", "ana")]:
            threads.append(threading.Thread(target=call, args=[share]))
            threads[-1].start()
            eventually(lambda: len(slots.seats.waiting) == len(threads))
    for thread in threads:
        thread.join()

    assert served == ["flooder", "other", "flooder", "flooder", "flooder"]


def test_a_stopped_turn_leaves_the_line_and_takes_no_slot():
    slots, signal = FairSlots(1), StopSignal()
    token = STOP.set(signal)
    threading.Thread(target=lambda: (eventually(lambda: slots.seats.waiting), signal.set())).start()

    with slots.held(), pytest.raises(Stopped), slots.held():
        pass
    STOP.reset(token)

    assert slots.seats.take(Share("key", "ana"))
