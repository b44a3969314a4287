"""A worker keeps a large vault in memory, and never trusts it further than the database."""

import gc

import pytest
from sqlalchemy import update

from adapters.store import vaults
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import expire
from adapters.store.tables import vault_entries
from adapters.store.turns import Turns
from core.privacy.known import KnownValues
from core.privacy.vault import Entry
from tests.fakes.model_wire import Reply

COUNT = 40
FIRST = "guest1@example.com"


def fill(house, **sender):
    house.say(" ".join(f"guest{n}@example.com" for n in range(1, COUNT + 1)), **sender)
    house.say("/clear", **sender)


def restored(house, placeholder):
    house.model.script(Reply(placeholder))
    return house.say("Which was it?").response


def is_in_memory(value):
    gc.collect()
    return any(type(thing) is Entry and thing.value == value for thing in gc.get_objects())


def test_a_turn_neither_decrypts_nor_indexes_the_whole_vault(each_house, monkeypatch):
    house, work = each_house, []
    fill(house)
    keyring = house.database.keyring
    opened, learned = keyring.open, KnownValues.add
    monkeypatch.setattr(keyring, "open", lambda sealed: work.append(1) or opened(sealed))
    monkeypatch.setattr(KnownValues, "add", lambda *args: work.append(1) or learned(*args))

    assert restored(house, "[EMAIL_1]") == FIRST
    assert len(work) < COUNT / 2


def test_two_workers_each_catch_up_with_the_other(each_house):
    house = each_house
    fill(house)
    one = house.runner
    house.use()
    other = house.runner

    for number in range(COUNT + 1, COUNT + 5):
        house.say(f"Also new{number}@example.com")
        house.runner = one if house.runner is other else other
        assert restored(house, f"[EMAIL_{number}]") == f"new{number}@example.com"


def test_a_turn_that_was_never_stored_leaves_nothing_behind(house, monkeypatch):
    fill(house)
    house.send("Write to lost@example.com", session="default")
    finish = Turns.finish

    def hand_over(turns, claim, _result):
        monkeypatch.setattr(Turns, "finish", finish)
        turns.hand_over([claim])
        return False

    monkeypatch.setattr(Turns, "finish", hand_over)
    house.work()
    house.use()

    assert restored(house, f"[EMAIL_{COUNT + 1}]") == "lost@example.com"


def erase(house):
    Inquiry(house.database, FIRST).erase()


def let_expire(house):
    with house.database.write() as connection:
        this = vault_entries.c.value_key == vaults.Vaults(house.database).value_key(FIRST)
        connection.execute(update(vault_entries).where(this).values(used_at=0))
    expire(house.database, {"standard": 86_400})


@pytest.mark.parametrize("remove", [erase, let_expire])
def test_a_value_that_is_gone_does_not_come_back(each_house, remove):
    fill(each_house)

    remove(each_house)

    # Under instructions nothing is refused, and a placeholder without a value becomes a line.
    each_house.model.script(Reply("[EMAIL_1] and [EMAIL_2]"))
    run = each_house.say("Which were they?", instructions="Be brief.")
    assert run.response == "____ and guest2@example.com"


def test_an_erased_vault_leaves_the_workers_memory(house):
    house.say("My key is only.here@example.com")
    fill(house)
    house.runner.drop_stale_vaults()
    assert is_in_memory("only.here@example.com")

    house.say("/forget confirm", session="other")
    house.runner.drop_stale_vaults()

    assert not is_in_memory("only.here@example.com")


def test_the_vault_that_was_used_longest_ago_makes_room(house, monkeypatch):
    monkeypatch.setattr(vaults, "_MOST_HELD_BYTES", COUNT * 4000)
    for user in ("early", "late"):
        house.say(f"My key is {user}@example.com", user=user)
        fill(house, user=user)

    assert (is_in_memory("early@example.com"), is_in_memory("late@example.com")) == (False, True)
