"""What keeps the starts of prompts read, apart from llama.cpp itself."""

import threading

from adapters.models.embedded.lull import Lull
from adapters.models.embedded.prompt_slots import PromptSlots
from adapters.models.warming import warm
from tests.adapters.models.calls import opened
from tests.fakes.model_server import FakeModelServer


def slot_of(slots, start):
    with slots.held(start) as slot:
        return slot


def test_a_start_keeps_its_slot_until_it_has_rested_longest():
    slots = PromptSlots(2)

    assert [slot_of(slots, start) for start in "abaacab"] == [0, 1, 0, 0, 1, 0, 1]


def test_calls_at_once_never_share_a_slot():
    slots = PromptSlots(2)

    with slots.held("a") as first:
        assert slot_of(slots, "a") != first


def test_a_lull_begins_only_after_the_last_call():
    lull = Lull(0)
    waiter = threading.Thread(target=lull.wait)
    with lull.broken():
        with lull.broken():
            waiter.start()
        waiter.join(0.05)
        assert waiter.is_alive()
    waiter.join()


def test_a_server_that_may_charge_is_not_warmed():
    with FakeModelServer() as server:
        warm([(opened(base_url=f"{server.url}/v1").model, "You are Max.")]).join()

        assert server.requests == []
