from concurrent.futures import ThreadPoolExecutor

import pytest

from adapters.store.inbox import DuplicateConflict
from adapters.store.turns import LEASE_SECONDS, LeaseLost
from core.errors import ModelTimeout
from core.identity import Identity
from core.model import Message
from core.privacy.vault import Entry, VaultChanges
from core.runs import Run
from core.turn.state import Progress, TurnResult

ANN = Entry("PER", "Ann", "[PER_1]")


def test_one_turn_at_a_time_and_in_order(store):
    first, second = store.accept("one"), store.accept("two")
    assert (first.needs_waking, second.needs_waking) == (True, False)

    claim = store.claim(first)
    assert store.claim(first) is None
    assert store.claim(store.accept("elsewhere", user="bob")) is not None
    assert store.finish(claim, ANN)

    claim = store.claim(first)
    assert (claim.turn.request.text, claim.turn.vault) == ("two", (ANN,))
    assert claim.turn.history == ((Message("user", "one"),),)
    assert not store.finish(claim)
    assert store.claim(first) is None


def test_racing_copies_of_a_first_message_are_one_run(store):
    with ThreadPoolExecutor(8) as pool:
        copies = list(pool.map(lambda _: store.accept("hi", dedupe_key="1"), range(8)))

    assert len({copy.run.run_id for copy in copies}) == 1
    assert store.rows() == {"persons": 1, "identities": 1, "conversations": 1, "runs": 1}


def test_no_message_is_stranded_between_an_arrival_and_a_finish(store):
    answered = []

    def work(accepted):
        while claim := store.claim(accepted):
            answered.append(claim.turn.request.text)
            if not store.finish(claim):
                return

    with ThreadPoolExecutor(4) as pool:
        arrivals = (store.accept(str(number)) for number in range(80))
        wake_ups = [pool.submit(work, accepted) for accepted in arrivals if accepted.needs_waking]

    assert [wake_up.exception() for wake_up in wake_ups] == [None] * len(wake_ups)
    assert answered == [str(number) for number in range(80)]


def test_a_worker_that_lost_its_lease_writes_nothing(store):
    accepted = store.accept("hi")
    late = store.claim(accepted)
    store.turns.save(late, Progress(started="c1"), VaultChanges((ANN,)))
    store.pass_time(LEASE_SECONDS + 1)
    successor = store.claim(accepted)
    assert (successor.turn.progress.started, successor.turn.vault) == ("c1", (ANN,))

    assert store.turns.renew([late.lease, successor.lease]).keys() == {successor.lease}
    with pytest.raises(LeaseLost):
        store.turns.save(late, Progress(), VaultChanges())
    with pytest.raises(LeaseLost):
        store.finish(late)
    store.finish(successor)
    with pytest.raises(LeaseLost):
        store.finish(successor)
    assert store.rows()["outbox"] == 1


def test_a_handed_over_turn_is_free_at_once_and_costs_no_attempt(store):
    accepted = store.accept("hi")

    store.turns.hand_over([store.claim(accepted)])

    assert store.turns.stranded(60, 10) == [accepted.conversation_id]
    assert store.claim(accepted).attempts == 1


def test_the_sweep_finds_dead_workers_at_once_and_lost_wake_ups_in_time(store):
    dead, unclaimed, alive = (store.accept("hi", user=user) for user in ("a", "b", "c"))
    store.answer("done", user="d")
    store.pass_time(1)
    store.claim(dead)
    living = store.claim(alive)
    store.pass_time(LEASE_SECONDS + 1)
    store.turns.renew([living.lease])

    assert store.turns.stranded(60, 10) == [dead.conversation_id]
    assert store.turns.stranded(5, 10) == [unclaimed.conversation_id]
    assert store.turns.stranded(5, 10) == []


def test_a_failure_is_retried_behind_newer_messages_from_where_it_stopped(store):
    repeat = {"dedupe_key": "1", "retry_failed": True}
    first = store.accept("hi", **repeat)
    failed = Run.failed(first.run.run_id, ModelTimeout("Slow."))
    store.turns.finish(store.claim(first), TurnResult(failed, Progress(started="c1")))
    store.accept("newer")

    assert store.accept("hi", dedupe_key="1").run == failed
    with pytest.raises(DuplicateConflict):
        store.accept("other", **repeat)
    assert not store.accept("hi", **repeat).run.finished

    newer = store.claim(first)
    assert (newer.turn.request.text, newer.turn.history) == ("newer", ())
    store.finish(newer)
    assert store.claim(first).turn.progress.started == "c1"


def responses(parcels):
    return sorted(parcel.run.response for parcel in parcels)


def test_replies_leave_in_order_and_a_hopeless_one_frees_the_next(store):
    for text, user in (("1", "ana"), ("2", "ana"), ("3", "bob")):
        store.answer(text, user=user)

    first, other = sorted(store.outbox.claim(["push"], 10), key=lambda parcel: parcel.id)
    assert (responses([first, other]), first.address) == (["re: 1", "re: 3"], {"to": "ana"})
    store.outbox.delivered(other)
    store.outbox.postpone(first, 30)
    assert store.outbox.claim(["push"], 10) == []

    store.pass_time(31)
    (again,) = store.outbox.claim(["push"], 10)
    store.outbox.postpone(again, None)
    assert responses(store.outbox.claim(["push"], 10)) == ["re: 2"]


def test_another_gateway_goes_on_after_the_last_part_sent(store):
    store.answer("long")
    (dead,) = store.outbox.claim(["push"], 10)
    store.outbox.advance(dead, 2)
    store.pass_time(60)

    (successor,) = store.outbox.claim(["push"], 10)

    assert successor.parts_sent == 2
    assert not store.outbox.advance(dead, 3)


def test_a_socket_is_owed_its_own_replies_until_it_acknowledges_them(store):
    waiting = store.answer("waiting", channel="socket")
    store.answer("pushed")
    store.answer("theirs", user="bob", channel="socket")
    unfinished = store.accept("unfinished", channel="socket")

    def owed():
        return [reply.run_id for reply in store.outbox.owed_to(Identity("api", "ana"), "socket")]

    assert owed() == [waiting.run.run_id, unfinished.run.run_id]
    assert responses(store.outbox.claim(["push"], 10)) == ["re: pushed"]
    store.outbox.acknowledged(waiting.run.run_id, "socket")
    assert owed() == [unfinished.run.run_id]
