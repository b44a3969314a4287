import pytest

from adapters.store import keys
from adapters.store.keyring import Unreadable
from adapters.store.retention import FAREWELL_SECONDS, expire
from adapters.store.subjects import Subjects
from adapters.store.tables import metadata
from adapters.store.turns import LeaseLost
from core.errors import Erased, SetupError
from core.privacy.vault import Entry, Vault, VaultChanges
from core.turn import Progress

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


def test_a_value_is_found_in_any_spelling_and_erased(store):
    mention = store.answer("call", PHONE)
    store.answer("unrelated", session="other")
    own = store.answer("hello", user="kim@example.com")
    subjects = Subjects(store.database)

    (found,) = subjects.find("+4532-123456")
    assert (found.conversation_id, found.owner, found.is_own) == (
        mention.conversation_id,
        "api:ana",
        False,
    )
    assert [f.conversation_id for f in subjects.find("kim@example.com")] == [own.conversation_id]

    subjects.erase([found, *subjects.find("kim@example.com")])

    assert "unrelated" in store.decrypted()
    assert [
        word for word in ("re: call", "hello", "+45", "api:kim") if word in store.decrypted()
    ] == []


def test_erasure_restarts_no_run_that_had_begun_and_tells_whoever_waits(store):
    begun = store.claim(accepted := store.accept("begun"))
    store.turns.save(begun, Progress(started="c1"), VaultChanges((PHONE,)))
    store.turns.hand_over([begun])
    store.accept("untouched")
    subjects = Subjects(store.database)

    subjects.erase(subjects.find(PHONE.value))

    (told,) = store.outbox.claim(["push"], 10)
    assert (told.run.run_id, told.run.error.code) == (accepted.run.run_id, "erased")
    claim = store.claim(accepted)
    assert claim.turn.request.text == "untouched"
    assert not store.finish(claim)
    assert "begun" not in store.decrypted()


def test_a_message_that_was_never_masked_is_found(store):
    waiting = store.accept("Write to KIM@example.com")
    store.accept("Write to joakim@example.com", user="bob")

    (found,) = Subjects(store.database).find("kim@example.com")

    assert found.conversation_id == waiting.conversation_id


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
