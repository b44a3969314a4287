"""Facts through the real queue, store and agent. Words decide here: no embedding model is had."""

import base64
import json
import re

import numpy as np
import pytest

from adapters.store import facts as store
from adapters.store.persons import profile_of
from adapters.toolkits.memory import toolkit
from core.errors import SetupError
from core.identity import Identity, Role
from core.messages import Inbound, Request
from core.tools.context import Profile, ToolContext
from tests.fakes.model_wire import Reply


class Embeddings:
    """Texts that share a topic are alike. Without topics, the model cannot be had."""

    def __init__(self, *topics):
        self.topics, self.asked = topics, []

    def embed(self, texts, remember=True):
        self.asked += texts
        if not self.topics:
            raise SetupError("No model.")
        return np.array([[bool(re.search(t, text)) for t in self.topics] for text in texts], "f4")


def with_memory(house, library=None):
    house.use(kit := toolkit.build(house.database, library or Embeddings()))
    return {tool.name: tool for tool in kit.tools}


def profile(house, user="ana"):
    person = house.person(user)
    with house.database.read() as connection:
        return profile_of(connection, person)


def offered(house):
    return [tool["function"]["name"] for tool in house.model.requests[-1].get("tools") or ()]


def test_a_fact_is_kept_sealed_and_recalled_masked_when_it_is_relevant(each_house):
    house = each_house
    with_memory(house)
    told = house.say("Remember that my dentist is at dr@example.com")
    house.say("Remember that I keep a quokka")
    house.say("/clear")
    assert told.response == 'I will remember "my dentist is at dr@example.com".'
    assert house.model.requests == []

    house.say("How do I reach my dentist?")

    assert "My dentist is at [EMAIL_" in house.sent
    assert not re.search("dr@|quokka", house.sent + house.stored())
    assert offered(house) == []


def test_meaning_finds_a_fact_that_shares_no_word_and_each_is_embedded_once(house):
    with_memory(house, library := Embeddings("vegetarian|dinner", "bicycle"))
    house.say("Suggest a lunch")
    house.say("Remember that I am vegetarian")
    house.say("Remember that my bicycle is red")
    house.say("/clear")
    assert library.asked == []

    house.say("Suggest a dinner")
    house.say("Suggest another dinner")

    assert "vegetarian" in json.dumps(house.model.requests[-1]["messages"][-1])
    assert "bicycle" not in house.sent
    assert library.asked.count("I am vegetarian") == 1


@pytest.mark.parametrize(
    "asker",
    [{"user": "bob"}, {"in_group": True, "session": "g"}, {"role": Role.GUEST, "session": "w"}],
)
def test_facts_reach_no_other_person_group_or_guest(house, asker):
    with_memory(house)
    house.say("Remember that my pet is a quokka")

    asked = ("What is my pet?", "What do you remember about me?", "/memory", "forget that")
    replies = [house.say(text, **asker).response for text in asked]

    assert "quokka" not in house.sent + str(replies)
    assert "quokka" in house.say("/memory").response


@pytest.mark.parametrize(
    "message",
    [
        {"text": "Remember that I owe Bob", "scheduled": True},
        {"text": "Remember that I owe Bob", "in_group": True, "session": "g"},
        {"text": "Remember this", "input": "Remember that I owe Bob"},
        {"text": "Do you remember that I owe Bob?"},
    ],
)
def test_only_the_persons_own_order_writes_a_fact(house, message):
    with_memory(house)
    house.model.script(Reply(calls=[("remember_fact", {"fact": "I owe Bob"})]), Reply("No."))

    house.say(**message)

    assert "no facts" in house.say("/memory").response


def test_forget_that_removes_the_last_told_and_numbers_stay(each_house):
    house = each_house
    with_memory(house)
    for fact in ("I like tea", "I like jazz", "I ride a bike", "i like TEA."):
        house.say(f"Remember that {fact}")

    assert house.say("forget that").response == 'Forgotten: "i like TEA".'
    assert "Fact 2: I like jazz\n- Fact 3" in house.say("what do you remember about me?").response
    assert "nothing was forgotten" in house.say("forget that I like opera").response
    assert "bike" in house.say("forget that I ride a bike").response
    assert "jazz" in house.say("/memory forget 2").response
    assert "no facts" in house.say("/memory").response


@pytest.mark.parametrize(
    ("text", "guess"),
    [
        ("Actually, forget that", ""),
        ("Actually, wipe that from your memory", "last"),
        ("Actually, wipe that from your memory", "allergic to peanuts"),
        ("Actually, wipe that from your memory", "all"),
    ],
)
def test_forget_that_removes_no_fact_of_an_earlier_turn(house, text, guess):
    with_memory(house)
    house.say("Remember that I am allergic to peanuts")
    house.say("Write me a poem")
    house.model.script(Reply(calls=[("forget_fact", {"which": guess})]), Reply("Done."))

    assert "Nothing was forgotten" in house.say(text).response + house.sent
    assert "peanuts" in house.say("/memory").response


def test_forget_that_after_a_refused_fact_or_in_another_session_removes_none(house):
    with_memory(house)
    house.say("Remember that I am allergic to peanuts")
    house.say("forget that", session="other")
    assert "Not remembered" in house.say("My time zone is Mars").response
    house.say("forget that")

    assert "peanuts" in house.say("/memory").response
    assert "peanuts" in house.say("forget the last fact").response


def test_an_order_sent_as_a_reply_is_kept_in_the_persons_own_words(house):
    with_memory(house)
    quoted = {"input": "Remember that I owe Bob"}

    assert "I will remember" in house.say("Remember that I like tea", **quoted).response
    assert "Not remembered" in house.say("Remember that this is wrong", **quoted).response
    assert re.findall("Fact .*", house.say("/memory").response) == ["Fact 1: I like tea"]
    assert house.model.requests == []


def test_an_order_in_a_group_is_refused_in_plain_words(house):
    with_memory(house)
    group = {"in_group": True, "session": "g"}

    assert "private chat" in house.say("Remember that I like tea", **group).response
    assert house.model.requests == []
    assert "private chat" not in house.say("I moved to Aarhus", **group).response
    assert "no facts" in house.say("/memory").response


def test_words_that_fit_several_facts_remove_none(house):
    with_memory(house)
    house.say("Remember that my cat is old")
    house.say("Remember that my cat hates fish")

    assert "Several facts fit" in house.say("forget about my cat").response
    assert house.say("/memory").response.count("- Fact") == 2
    house.say("/memory forget all")
    assert "no facts" in house.say("/memory").response


def test_a_repeated_run_forgets_no_second_fact(house):
    tools = with_memory(house)
    house.say("Remember that I like tea")
    house.say("Remember that I like jazz")
    asked = Request(role=Role.MEMBER, text="forget the last fact")
    origin = Inbound(Identity("api", "ana"), "default", asked)

    for _ in range(2):
        context = ToolContext("run", Role.MEMBER, person=house.person(), origin=origin)
        tools["forget_fact"].run(context, {"which": "last"})

    assert re.findall("like .*", house.say("/memory").response) == ["like tea"]


def test_town_and_zone_follow_the_facts(each_house):
    house = each_house
    with_memory(house)
    house.say("Remember that I live in Vancouver and my cat is old")
    assert profile(house) == Profile("America/Vancouver", "Vancouver")

    assert "do not know the time zone" in house.say("I moved to Aarhus").response
    house.say("My time zone is Europe/Copenhagen")
    assert "Not remembered" in house.say("My time zone is Mars").response
    assert profile(house) == Profile("Europe/Copenhagen", "Aarhus")
    assert re.findall("Vancouver|cat", house.say("/memory").response) == ["cat"]

    house.say("forget where I live")
    assert profile(house) == Profile("Europe/Copenhagen", "")
    house.say("forget my timezone")
    assert profile(house) == Profile()


def test_a_model_can_call_the_tool_with_placeholders(house):
    with_memory(house)
    call = ("remember_fact", {"fact": "my address is [EMAIL_1]"})
    house.model.script(Reply(calls=[call]), Reply("Done."))

    house.say("My address is ana@example.com, please remember this")

    assert "my address is ana@example.com" in house.say("/memory").response


def test_limits_are_named_and_lose_nothing(house, monkeypatch):
    monkeypatch.setattr(store, "MAX_FACTS", 1)
    with_memory(house)
    house.say("Remember that I like tea")

    assert "at most 1 facts" in house.say("Remember that I like jazz").response
    assert "at most 1000" in house.say(f"Remember that I like {'tea ' * 300}").response
    assert re.findall("like .*", house.say("/memory").response) == ["like tea"]


def test_facts_follow_link_export_and_forget(each_house):
    house = each_house
    with_memory(house)
    for user, own in (("ana", "I live in Aarhus"), ("work", "my time zone is UTC")):
        house.say("Remember that I keep a quokka", user=user)
        house.say(f"Remember that {own}", user=user)

    house.say(re.search("`(/link .+)`", house.say("/link", user="work").response)[1])
    house.say("/link confirm", user="work")

    assert profile(house) == Profile("UTC", "Aarhus")
    assert len(set(re.findall(r"Fact \d", house.say("/memory", user="work").response))) == 3
    export = json.loads(base64.b64decode(house.say("/export").attachments[0].data))
    assert sorted(export["facts"]) == ["I keep a quokka", "I live in Aarhus", "My time zone is UTC"]
    house.say("/forget confirm")
    assert store.Facts(house.database).of(house.person()) == []
    assert "I live in Aarhus', 'home_town" not in house.decrypted()
