"""One person's flood, or one bad message, must not hold up the others."""

import threading

from adapters.models.slots import ON_BEHALF_OF, Slots
from tests.servers import eventually
from workers.admission import SUSPECT_FROM_ATTEMPT, Admission


def test_a_flood_leaves_threads_for_others_and_goes_on_as_its_own_turns_end():
    admission = Admission(32)
    flood = [admission.admit(f"c{n}", "flooder", 1) for n in range(32)]

    assert flood.count(None) == 4
    assert all(admission.admit("c", f"other{n}", 1) for n in range(4))
    assert admission.leave(flood[0]) == ["c28"]
    assert admission.leave(flood[1]) == ["c29"]


def test_all_that_was_put_off_is_woken_when_the_last_turn_ends():
    admission = Admission(2)
    seat, *refused = [admission.admit(name, "ana", 1) for name in "abc"]

    assert refused == [None, None]
    assert admission.leave(seat) == ["b", "c"]
    assert admission.admit("b", "ana", 1)


def test_suspects_run_one_at_a_time_beside_the_others():
    admission = Admission(32)
    first = admission.admit("a", "ana", SUSPECT_FROM_ATTEMPT)

    assert admission.admit("b", "bo", SUSPECT_FROM_ATTEMPT) is None
    assert admission.admit("c", "cy", SUSPECT_FROM_ATTEMPT - 1)
    assert admission.leave(first) == ["b"]
    assert admission.admit("b", "bo", SUSPECT_FROM_ATTEMPT)


def test_people_take_turns_at_the_model():
    slots, served, threads = Slots(), [], []

    def call(person):
        ON_BEHALF_OF.set(person)
        with slots.held(1):
            served.append(person)

    with slots.held(1):
        for person in ["flooder"] * 4 + ["other"]:
            threads.append(threading.Thread(target=call, args=[person]))
            threads[-1].start()
            eventually(lambda: sum(map(len, slots._waiting.values())) == len(threads))
    for thread in threads:
        thread.join()

    assert served == ["flooder", "other", "flooder", "flooder", "flooder"]
