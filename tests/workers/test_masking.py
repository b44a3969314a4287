"""What reaches the model, and what comes back, through the real queue, store and agent."""

import json
import re

import pytest
from sqlalchemy import update

from adapters.store.database import new_id
from adapters.store.kept_values import kept_values, kept_values_of
from adapters.store.retention import expire
from adapters.store.tables import runs, vault_entries
from adapters.toolkits.reminders import toolkit as reminders
from core.identity import Identity, Role
from core.messages import Inbound, Request
from core.toolkit import Toolkit
from core.tools.declaration import Reach, Tier, Tool
from tests.adapters.toolkits.memory.test_memory import Embeddings
from tests.adapters.toolkits.memory.test_memory import toolkit as memory
from tests.fakes.model_wire import Reply

DAY = 86_400


def lookup(result):
    """A toolkit whose one tool gives this result, all of it private."""
    tool = Tool(
        *("lookup", "Finds orders.", {"type": "object"}, lambda *_: result),
        *(Tier.OPEN, Reach.LOCAL, Role.MEMBER),
        keywords=("order",),
        private_fields=tuple(result),
    )
    return Toolkit(tools=(tool,))


def look_up(house, answer="Found.", **sender):
    house.model.script(Reply(calls=[("lookup", {})]), Reply(answer))
    return house.say("Find my order", **sender)


def test_all_of_a_private_field_is_masked(house):
    accounts = {"zebra-fund": 5, "name": ""}
    house.use(lookup({"pregnant": True, "accounts": accounts, "tumour": None, "debts": []}))

    run = look_up(house, "[ID_1], [ID_2]")
    result = json.loads(house.model.requests[-1]["messages"][-1]["content"])
    house.say("What is the name of zebra-fund?")

    assert result == {
        "pregnant": "[ID_1]",
        "accounts": {"[ID_2]": "[ID_3]", "[ID_4]": "[ID_5]"},
        "tumour": "[ID_6]",
        "debts": "[ID_7]",
    }
    assert run.response == "true, zebra-fund"
    assert house.model.requests[-1]["messages"][-1]["content"].endswith("name of [ID_2]?")


@pytest.mark.parametrize("value", ["zebra-fund", "742"])
def test_a_fact_keeps_its_masked_values_in_another_session(each_house, value):
    house = each_house
    house.use(lookup({"id": value}), memory.build(house.database, Embeddings()))
    look_up(house)
    house.model.script(Reply(calls=[("remember_fact", {"fact": "my locker is [ID_1]"})]))
    house.say("Please remember this as my locker")

    recalled = house.say("Which is my locker?", session="other")
    house.say("What do you remember about me?", session="third")
    house.say("Thanks", session="third")

    assert value in recalled.response
    assert "locker is [ID_1]" in json.dumps(house.model.requests[-1])
    assert value not in house.sent


def test_a_reminder_keeps_its_masked_values_in_another_session(house):
    house.use(lookup({"id": "zebra-fund"}), reminders.build(house.database, lambda _: None))
    look_up(house)
    house.say("Remind me in 2 hours to top up zebra-fund")

    assert "zebra-fund" in house.say("List my reminders", session="other").response
    house.say("Thanks", session="other")

    assert "top up [ID_1]" in house.sent
    assert "zebra" not in house.sent


def test_kept_values_last_as_long_as_a_text_holds_them(each_house):
    house = each_house
    house.use(memory.build(house.database, Embeddings()))
    house.say("Remember that my dentist is dr@example.com")
    house.say("Remember that my vet is vet@example.com")
    house.say("Forget that")
    with house.database.write() as connection:
        connection.execute(update(kept_values).values(seen_at=0))

    expire(house.database, {})

    person = house.person()
    with house.database.read() as connection:
        assert [one.value for one in kept_values_of(connection, person).values()] == [
            "dr@example.com"
        ]


def test_only_the_whole_name_is_public_and_only_until_clear(house):
    def asked(text):
        house.say(text)
        return house.model.requests[-1]["messages"][-1]["content"]

    house.say("/public Angela Merkel")
    assert "Angela Merkel" in asked("Who is Dr. Angela Merkel?")
    assert "Angela" not in asked("My daughter Angela has epilepsy")

    house.say("/clear")

    assert not re.search("Angela|Merkel", asked("Who is Dr. Angela Merkel?"))
    house.say("/public Angela Merkel")
    assert "Angela Merkel" in asked("Who is Dr. Angela Merkel?")


@pytest.mark.parametrize(
    "source", ["nowhere", "server", "person", "browser", "language", "another person"]
)
def test_a_bare_phone_number_is_masked_in_the_zones_or_languages_country(house, source):
    zone = "Europe/Copenhagen"
    facts = memory.build(house.database, Embeddings())
    house.use(facts, time_zone=zone if source == "server" else "UTC")
    if "person" in source:
        house.say(f"My time zone is {zone}", user="ana" if source == "person" else "bob")
    told = {"browser": {"zone": zone}, "language": {"language": "da"}}.get(source, {})

    house.say("Try her on 20345678", **told)

    assert ("20345678" in house.sent) == (source in ("nowhere", "another person"))


def test_compact_json_with_a_link_is_restored_string_by_string(house):
    answer = '{"url":"https://example.com/a","to":["[EMAIL_1]"],"q":"example.net/?e=[EMAIL_1]"}'
    house.model.script(Reply(answer))

    run = house.say("Rewrite this as JSON: ann@example.com")

    assert json.loads(run.response) == {
        "url": "https://example.com/a",
        "to": ["ann@example.com"],
        "q": "example.net/?e=[EMAIL_1]",
    }
    # Or a renderer would take the address for a part of the link.
    assert '/a", "to"' in run.response


def serve(house, job, data):
    request = Request(role=Role.MEMBER, job=job, data=data)
    inbound = Inbound(Identity("vault", "v"), "", request, retention="vault")
    run_id = house.inbox.accept(inbound, new_id()).run.run_id
    house.work()
    return house.inbox.run(run_id)


def test_a_vault_expires_whole_and_unknown_placeholders_are_named(house):
    masked = serve(house, "mask", "ann@example.com").output
    with house.database.write() as connection:
        connection.execute(update(vault_entries).values(used_at=0))
        connection.execute(update(runs).values(finished_at=0))
    serve(house, "mask", "bob@example.com")
    expire(house.database, {"vault": DAY})

    run = serve(house, "unmask", {"to": masked, "cc": "[EMAIL_9] or [PER_1]"})

    assert run.output == {"to": "ann@example.com", "cc": "[EMAIL_9] or [PER_1]"}
    assert run.notices == [
        "Not restored, because the vault does not hold them: [EMAIL_9], [PER_1]."
    ]
