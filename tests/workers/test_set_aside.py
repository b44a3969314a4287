"""A message that keeps killing its worker."""

import pytest
from sqlalchemy import update

from adapters.store.runs import Runs
from adapters.store.tables import conversations
from adapters.store.turns import Turns
from core.errors import SordinoError
from core.identity import Identity
from core.model import Message, ToolCall
from core.privacy.vault import VaultChanges
from core.runs import Status
from core.turn.state import Progress
from workers.runner import MAX_ATTEMPTS


def die_while_answering(house, times):
    conversation = house.inbox.conversation_of(Identity("api", "ana"), "default")
    for _ in range(times):
        assert Turns(house.database).claim(conversation, 1)
        with house.database.write() as connection:
            connection.execute(update(conversations).values(lease_until=0))


def test_it_is_set_aside_with_a_reply_and_can_be_tried_again(each_house):
    house, runs = each_house, Runs(each_house.database)
    deadly, _ = house.send("deadly"), house.send("harmless")
    die_while_answering(house, MAX_ATTEMPTS)

    house.work()

    [listed] = runs.recent(Status.FAILED)
    assert (listed.run_id, listed.sender, listed.error.code) == (deadly, "api:ana", "interrupted")

    house.inbox.retry(deadly)
    house.work()

    replies = [run.response for _, _, run in house.outbox()]
    assert "set it aside" in replies[0]
    assert replies[1:] == ["echo: harmless", "echo: deadly"]
    assert runs.recent(Status.FAILED) == []
    with pytest.raises(SordinoError, match="has not failed"):
        house.inbox.retry(deadly)


def test_one_that_was_only_unlucky_is_answered(house):
    run_id = house.send("unlucky")
    die_while_answering(house, MAX_ATTEMPTS - 1)

    house.work()

    assert house.inbox.run(run_id).response == "echo: unlucky"


def test_a_turn_that_is_not_admitted_is_left_as_it_was(each_house):
    each_house.send("hello")
    before = each_house.decrypted()
    conversation = each_house.inbox.conversation_of(Identity("api", "ana"), "default")

    assert Turns(each_house.database).claim(conversation, 1, lambda *_: False) is None
    assert each_house.decrypted() == before


def test_its_sender_is_told_of_a_call_that_may_have_taken_effect(house):
    run_id = house.send("pay")
    conversation = house.inbox.conversation_of(Identity("api", "ana"), "default")
    turns, call = Turns(house.database), Message("assistant", "", (ToolCall("c", "pay", "{}"),))
    turns.save(claim := turns.claim(conversation, 1), Progress([call], started="c"), VaultChanges())
    turns.hand_over([claim])
    die_while_answering(house, MAX_ATTEMPTS)

    house.work()

    assert "pay was interrupted, and its outcome is unknown" in house.inbox.run(run_id).notices[0]
