import pytest

from adapters.store import keys
from adapters.store.keyring import Unreadable
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.retention import FAREWELL_SECONDS, expire
from adapters.store.tables import metadata
from adapters.store.turns import LeaseLost
from core.errors import Erased, SetupError
from core.privacy.vault import Entry, Vault, VaultChanges
from core.turn.state import Progress

PHONE = Entry("PHONE", "+45 32 12 34 56", "[PHONE_1]")
DAY = 86_400


def raw(store, query):
    with store.database.read() as connection:
        return [tuple(row) for row in connection.exec_driver_sql(query)]


def test_no_column_is_readable(store):
    store.answer("my-words", PHONE, user="my-name", session="my-session", dedupe_key="my-id")

    stored = str([raw(store, f"SELECT * FROM {name}") for name in metadata.tables])

    assert "my-words" in store.decrypted()
    assert "my-" not in stored
    assert PHONE.value not in stored


def test_after_a_rotation_only_the_new_secret_and_key_read(store, monkeypatch):
    monkeypatch.setattr(keys, "_BATCH", 2)
    for user in ("a", "b", "c"):
        accepted = store.answer("hi", PHONE, user=user)
    old_keyring = store.database.keyring

    assert keys.rotate(store.database, "new") == 12

    with pytest.raises(SetupError):
        keys.unlock(store.database, ["secret"])
    keys.unlock(store.database, ["new"])
    assert store.claim(store.accept("again", user="c")).turn.vault == (PHONE,)
    assert store.inbox.run(accepted.run.run_id).response == "re: hi"
    for (sealed,) in raw(store, "SELECT entry FROM vault_entries"):
        with pytest.raises(Unreadable):
            old_keyring.open(sealed)


def test_a_damaged_value_does_not_stop_a_rotation(store):
    accepted = store.answer("hi", PHONE)
    with store.database.write() as connection:
        connection.exec_driver_sql("UPDATE runs SET request = substr(request, 1, 20)")

    keys.rotate(store.database, "new")

    keys.unlock(store.database, ["new"])
    assert sorted(store.database.keyring.keys) == [0, 2]
    assert store.inbox.run(accepted.run.run_id).response == "re: hi"


def test_an_interrupted_rotation_loses_nothing(store, monkeypatch):
    store.answer("my-words", PHONE)
    reseal = keys._reseal

    def interrupted(database, table):
        if table.name == "runs":
            raise KeyboardInterrupt
        return reseal(database, table)

    monkeypatch.setattr(keys, "_reseal", interrupted)
    with pytest.raises(KeyboardInterrupt):
        keys.rotate(store.database, "new")

    keys.unlock(store.database, ["new"])
    assert "my-words" in store.decrypted()


def test_forget_leaves_only_its_confirmation_and_that_not_for_long(store):
    store.answer("my-words", PHONE, user="my-name", channel="socket")
    in_flight = store.claim(store.accept("my-other", user="my-name", session="other"))

    forget = store.answer("/forget", effect="forget", user="my-name")

    with pytest.raises(LeaseLost):
        store.turns.save(in_flight, Progress(), VaultChanges((PHONE,)))
    for reply in ("re: /forget", str(Erased())):
        (parcel,) = store.outbox.claim(["push"], 10)
        assert (parcel.address, parcel.run.response) == ({"to": "my-name"}, reply)
        store.outbox.delivered(parcel)
    assert store.inbox.run(forget.run.run_id).finished
    assert "my-" not in store.decrypted()
    store.pass_time(FAREWELL_SECONDS + 1)
    expire(store.database, {})
    assert store.rows() == {"erasures": 1}


def test_a_message_behind_forget_is_answered_afresh_and_others_keep_theirs(store):
    store.answer("before", PHONE)
    store.answer("theirs", PHONE, user="bob")
    forget, after = store.accept("/forget"), store.accept("after")

    assert store.finish(store.claim(forget), effect="forget")

    turn = store.claim(after).turn
    assert (turn.request.text, turn.history, turn.vault) == ("after", (), ())
    assert store.claim(store.accept("more", user="bob")).turn.vault == (PHONE,)


def test_old_data_expires_by_its_class_even_in_a_living_conversation(store):
    store.answer("kept", user="operator")
    store.answer("gone", PHONE, user="idle", retention="short")
    store.answer("gone", PHONE, user="active", retention="short")
    store.pass_time(20 * DAY)
    store.answer("recent", user="active")
    store.pass_time(20 * DAY)

    expire(store.database, {"short": 30 * DAY})

    assert store.rows() == dict.fromkeys(
        ("persons", "identities", "conversations", "runs", "outbox"), 2
    )
    assert "gone" not in store.decrypted()


def test_a_value_is_found_in_any_spelling_and_not_inside_another(store):
    store.answer("call", PHONE)
    waiting = store.accept("Write to KIM@example.com", user="bob")
    store.accept("Write to joakim@example.com, jo.kim@example.com, kim@example.com.au", user="cy")

    (found,) = Inquiry(store.database, "+4532-123456").mentions
    assert found.table == "vault_entries"
    (found,) = Inquiry(store.database, "kim@example.com").mentions
    assert found.run == waiting.run.run_id


def test_erasing_a_value_ends_the_runs_that_need_it_and_fences_those_that_read_it(store):
    store.answer("call", PHONE, channel="socket")
    reading = store.claim(first := store.accept("what was the number?"))
    needing, _ = store.accept(f"ring {PHONE.value}"), store.accept("untouched")

    Inquiry(store.database, PHONE.value).erase()

    with pytest.raises(LeaseLost):
        store.finish(reading, PHONE)
    (told,) = store.outbox.claim(["push"], 10)
    assert (told.run.run_id, told.run.error.code) == (needing.run.run_id, "erased")
    for text in ("what was the number?", "untouched"):
        claim = store.claim(first)
        assert (claim.turn.request.text, claim.turn.vault) == (text, ())
        assert store.finish(claim) == (text != "untouched")
    assert "34 56" not in store.decrypted()


def test_the_number_of_an_expired_placeholder_is_not_given_out_again(store):
    claim = store.claim(store.accept("old", retention="short"))
    vault = Vault()
    vault.placeholder_for("EMAIL", "old@example.com")
    store.turns.save(claim, Progress(), vault.changes())
    store.finish(claim)
    store.pass_time(2 * DAY)
    store.answer("recent")
    expire(store.database, {"short": DAY})

    turn = store.claim(store.accept("new")).turn

    assert (turn.vault, turn.vault_numbers) == ((), {"EMAIL": 1})
    assert Vault(numbers=turn.vault_numbers).placeholder_for("EMAIL", "new") == "[EMAIL_2]"
