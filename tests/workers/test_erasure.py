"""Erasing a person or a value: nothing stays, nothing comes back, and nothing else goes."""

import json
import re

import pytest
from sqlalchemy import func, select, update

from adapters.library.index import Library
from adapters.store.documents.records import word_key
from adapters.store.documents.tables import passages
from adapters.store.erasure_log import erasures_after, last_erasure
from adapters.store.facts import Fact, Facts, facts
from adapters.store.handoffs import Handoffs
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.mentions.sought import Sought
from adapters.store.persons import identity_key
from adapters.store.tables import runs
from adapters.toolkits.documents import toolkit as documents
from adapters.toolkits.memory import toolkit as memory
from adapters.toolkits.reminders import toolkit as reminders
from bot.config.settings import settings_from
from core.approvals import DecisionRefused
from core.identity import Identity, Role
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, tool
from tests.desk import ask
from tests.fakes.model_server import Reply

ANN, IBAN = "annika.quist@example.com", "DE89 3704 0044 0532 0130 00"


@tool(tier=Tier.CRITICAL, reach=Reach.LOCAL, role=Role.MEMBER, keywords=["refund"])
def refund(email: str) -> None:
    """Refund an order."""


def furnish(house):
    library = Library(house.database, settings_from({}).sordino_cache)
    house.use(
        memory.build(house.database, library),
        reminders.build(house.database, lambda _: None),
        documents.build(library, []),
        Toolkit(tools=(refund,)),
    )
    return library


def test_forget_lists_what_would_go_and_a_group_is_refused(house):
    Facts(house.database).add(house.person(), [Fact("I keep bees"), Fact("I row")])

    assert "Facts: 2" in house.say("/forget").response
    assert "private chat" in house.say("/forget confirm", in_group=True).response
    house.say("/forget confirm that")

    assert "bees" in house.decrypted()
    assert last_erasure(house.database) == 0


def test_erasure_ends_what_is_queued_in_other_sessions_and_is_logged(each_house):
    furnish(house := each_house)
    queued = house.send("Remember that I keep bees", session="other")
    house.send("/Forget  CONFIRM")

    house.runner.handle(house.inbox.conversation_of(Identity("api", "ana"), "default"))
    house.work()

    assert "bees" not in house.decrypted()
    assert [run.error.code for _, _, run in house.outbox() if run.run_id == queued] == ["erased"]
    number, (logged,) = erasures_after(house.database, 0)
    assert logged.subject_key == identity_key(house.database, Identity("api", "ana"))
    assert erasures_after(house.database, number) == (number, [])
    house.say("/forget confirm")
    assert last_erasure(house.database) > number


def test_a_tools_write_in_flight_stores_nothing_after_an_erasure(house):
    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.MEMBER, keywords=["note"])
    def note() -> None:
        """Note it."""
        Inquiry(house.database, "api:ana").erase()
        Facts(house.database).add(person, [Fact("I keep bees")])

    person = house.person()
    house.use(Toolkit(tools=(note,)))
    house.model.script(Reply(calls=[("note", {})]))
    house.say("note that I keep bees")

    assert "bees" not in house.decrypted()
    assert [run.error.code for _, _, run in house.outbox()] == ["erased"]


def test_a_damaged_row_hinders_neither_export_nor_erasure(house):
    house.say("/export")
    house.say(f"Write to {ANN}")
    with house.database.write() as connection:
        damage = {name: func.zeroblob(40) for name in ("request", "address", "reply")}
        connection.execute(update(runs).filter_by(seq=1).values(damage))

    assert house.say("/export").attachments
    Inquiry(house.database, ANN).erase()
    house.say("/forget confirm")

    assert "api:ana" not in house.decrypted()


def test_a_value_is_found_exported_and_erased_in_every_store_and_the_rest_stays(each_house, rules):
    library, bob = furnish(house := each_house), {"user": "bob"}
    house.say(f"I am ill. Pay {IBAN} and tell {ANN} so. I am sad.", **bob)
    house.say(f"Remember that my dentist is {ANN}", **bob)
    house.say("Remember that my time zone is Europe/Helsinki", **bob)
    house.say(f"Remind me tomorrow at 9 to write to {ANN} about golf", **bob)
    house.say(
        files=[house.upload("club.txt", f"The treasurer is {ANN} this year.".encode())], **bob
    )
    house.say("/export", **bob)
    house.model.script(Reply(calls=[("refund", {"email": "[EMAIL_1]"})]))
    card = house.say(f"Refund {ANN}", user="cy")
    ask(house.database, contact=ANN)
    house.send(files=[house.upload("late.txt", ANN.encode("utf-16"))], user="dee")
    hashes = [word_key(house.database.keyring, "quist"), *house_column(house, facts.c.fact_key)]

    inquiry = Inquiry(house.database, ANN.upper())

    stores = {"runs", "vault_entries", "outbox", "facts", "reminders", "documents", "approvals"}
    assert {found.table for found in inquiry.mentions} >= stores | {
        "handoffs",
        "uploads",
        "kept_values",
    }
    exported = json.dumps(inquiry.export(rules))
    assert f"Pay [IBAN] and tell {ANN} so" in exported
    assert re.findall("3704|am ill|sad|parcel|bob", exported) == []

    inquiry.erase()

    assert "quist" not in house.decrypted()
    assert sum(key in house.stored() for key in hashes) == 1, "only the time zone's key stays"
    assert house_column(house, passages.c.vector) == [None]
    with pytest.raises(DecisionRefused):
        house.decide(card)
    assert "dentist is [erased]" in house.say("/memory", **bob).response
    assert "[erased] about golf" in house.say("/reminders", **bob).response
    assert Handoffs(house.database).recent()[0].handoff.contact == "[erased]"
    house.model.script(Reply("[IBAN_1]"))
    assert house.say("Which account was it?", **bob).response == IBAN
    library.catch_up()
    house.say("Who is the treasurer this year?", **bob)
    assert "treasurer is [erased] this year" in house.sent


def house_column(house, column):
    with house.database.read() as connection:
        return connection.scalars(select(column)).all()


def test_a_name_goes_from_a_title_from_between_two_passages_and_from_their_margins(house):
    furnish(house)
    text = " ".join(["wheat"] * 82 + ["Annika", "Quist"] + ["barley"] * 150)
    house.say(files=[house.upload("annika-quist.txt", text.encode())])
    assert house_column(house, passages.c.content)[0]["text"].endswith("Annika")

    Inquiry(house.database, "Annika Quist").erase()

    assert re.findall("(?i)annika|quist", house.decrypted()) == []
    assert word_key(house.database.keyring, "quist") not in house.stored()
    kept = " ".join(content["text"] for content in house_column(house, passages.c.content))
    assert (kept.count("wheat"), kept.count("barley")) == (82, 150)


@pytest.mark.parametrize(
    ("value", "record", "left"),
    [
        (
            "member",
            {"role": "member", "text": "a Member"},
            {"role": "member", "text": "a [erased]"},
        ),
        ("20345678", {"data": {"id": 20345678}}, {"data": {"id": "[erased]"}}),
        ("Jörg", {"arguments": '{"J\\u00f6rg": 1}'}, {"arguments": '{"[erased]":1}'}),
        ("Kim", {"reasoning": {"text": "Kim?", "signature": "S2ltPw"}}, {}),
    ],
)
def test_a_record_stays_valid_without_the_value(value, record, left):
    assert Sought.value(value).cut(record)[0] == left
