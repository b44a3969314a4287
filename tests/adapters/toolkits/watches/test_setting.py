import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adapters.language.catalogues import SPOKEN
from adapters.models.options import ModelOptions
from adapters.models.providers import open_model
from adapters.store import watches
from adapters.toolkits.reminders import toolkit as reminders
from adapters.toolkits.repetition import split_repetition
from adapters.toolkits.watches.conditions import choices, holds, thresholds_in
from core.approvals import Verdict
from core.language.known import Languages
from core.tools.declaration import Reach, Tier, ToolError
from core.tools.results import MAX_VALUES, observation_of
from core.turn.scope import Models
from tests.fakes.model_server import Reply
from tests.understanding import CACHE

RACK = "check the rack every 15 minutes and tell me only above 35"


def offered(request):
    """The fields and tests that the grammar of a request lets a model write."""
    options = request["response_format"]["json_schema"]["schema"]["anyOf"]
    return {
        field: option["properties"]["tell_when"]["enum"]
        for option in options
        for field in option["properties"]["field"]["enum"]
    }


def test_a_watch_is_said_back_with_its_present_reading(watching):
    assert watching.set(RACK, "temperature", "above 35") == (
        "Watch 1 is set: rack status. I check every 15 minutes, and tell you when the "
        "temperature is above 35. The temperature is now 31.5."
    )
    choice = offered(watching.house.model.requests[2])
    assert choice["temperature"] == ["above 35", "below 35", "reaches 35"]
    assert choice.keys() == watching.reading.keys()


def test_one_that_holds_already_says_so_and_not_again(watching):
    reply = watching.set("tell me if the rack is above 30", "temperature", "above 30")

    assert reply.endswith("So that holds already. I will tell you when it no longer does.")
    assert watching.check() == []


def with_a_small_model(watching, *toolkits, **more):
    house = watching.house
    options = ModelOptions(cache=CACHE, base_url=f"{house.model.url}/v1", size="small")
    house.models = Models(open_model(options).model)
    house.use(watching.toolkit, watching.rack(), *toolkits, tool_mode="schema", **more)
    return house


def test_a_small_model_is_not_asked_to_copy_the_wish(watching):
    house = with_a_small_model(watching, languages=Languages(SPOKEN, "de"))
    steps = [
        {"tool": "rack_status", "arguments": {}},
        {"field": "temperature", "tell_when": "above 35.5"},
    ]
    house.model.script(*(Reply(json.dumps(step)) for step in steps))

    run = house.say("set_watch: Prüfe bitte alle 15 Minuten, ob das Rack wärmer als 35,5 Grad ist")

    assert run.response == (
        "Überwachung 1 ist eingerichtet: rack status. Ich prüfe alle 15 Minuten und melde mich, "
        "wenn „temperature“ über 35,5 liegt. „temperature“ ist jetzt: 31,5."
    )
    assert len(house.model.requests) == 2


def test_a_reminder_in_the_same_message_is_set_too_and_is_no_part_of_the_watch(watching):
    house = with_a_small_model(watching, reminders.build(watching.house.database, lambda _: None))
    steps = [
        {"tool": "set_reminder", "arguments": {"text": "call mum", "when": "every day at 17:00"}},
        {"tool": "rack_status", "arguments": {}},
        {"field": "temperature", "tell_when": "above 35"},
    ]
    house.model.script(*(Reply(json.dumps(step)) for step in steps))

    run = house.say("remind me every day at 17:00 to call mum and warn me if the rack is above 35")

    assert "I will remind you every day at 17:00" in run.response
    assert "Watch 1 is set: rack status. I check every 5 minutes" in run.response
    assert "above 35" not in json.dumps(house.model.requests[0])
    assert "mum" not in json.dumps(house.model.requests[1:])


def test_the_rule_for_schedules_leaves_a_watch_alone(watching):
    house = with_a_small_model(watching, reminders.build(watching.house.database, lambda _: None))
    steps = [
        {"tool": "rack_status", "arguments": {}},
        {"field": "temperature", "tell_when": "above 30"},
    ]
    house.model.script(*(Reply(json.dumps(step)) for step in steps))

    run = house.say("every hour check the rack, only tell me if its over 30")

    assert run.response.startswith("Watch 1 is set: rack status. I check every hour")
    assert "every day at 07:00" in house.say("every morning at 7 send me a briefing").response
    assert (
        "remind you" in house.say("remind me at 17:00 to read the server rack's sensors").response
    )
    assert len(house.model.requests) == 2


def test_a_number_that_the_user_did_not_write_is_refused(watching):
    model = [Reply(calls=[("rack_status", {})])]
    model.append(Reply('{"field": "temperature", "tell_when": "above 40"}'))

    reply = watching.call("set_watch", "tell me if the rack is hot", {"wish": "above 40"}, *model)

    assert reply.startswith("Nothing was set. I did not understand")
    assert watching.store.of(watching.house.person()) == {}


@pytest.mark.parametrize(
    ("code", "wish", "minutes", "numbers"),
    [
        ("en", "check every 15 minutes, and tell me above 15", 15, [15]),
        ("en", "every 2 minutes, tell me if it is under -18.5 or over 1,850", 2, [-18.5, 1850]),
        ("de", "prüfe alle 10 Minuten, ob es über 1.850 liegt", 10, [1850]),
        ("es", "revisa cada 5 minutos y avísame por encima de 35,5", 5, [35.5]),
        ("fr", "vérifie toutes les 10 minutes et préviens-moi au-dessus de 35", 10, [35]),
        ("it", "controlla ogni minuto il rack e avvisami sopra i 20", 1, [20]),
        ("nl", "controleer elk kwartier het rack, meld boven de 12", 15, [12]),
        ("pt", "verifica a cada meia hora e avisa acima de 10", 30, [10]),
        ("ru", "проверяй стойку каждые 15 минут и сообщи, если выше 35", 15, [35]),
    ],
)
def test_the_interval_is_no_threshold_in_any_language(code, wish, minutes, numbers):
    language = SPOKEN[code]
    rest, when = split_repetition(wish, language)
    count, unit = when["every"]

    assert count * {"minutes": 1, "hours": 60}[unit] == minutes
    assert thresholds_in(rest, language.number(0.5)[1]) == numbers


@pytest.mark.parametrize(
    "policy", [{"changes": True}, {"tier": Tier.CRITICAL}, {"confirm": lambda *_: "Sure?"}]
)
def test_only_a_tool_that_reads_without_a_human_can_be_watched(watching, policy):
    watching.use(watching.rack(**policy))

    assert watching.set(RACK, call=None).startswith("Nothing was set. None of my tools can")
    assert watching.reads == 0


def test_personal_data_leaves_only_after_its_owner_has_allowed_that(watching):
    house, call = watching.house, ("rack_status", {"shelf": "[EMAIL_1]"})
    watching.use(watching.rack(reach=Reach.EXTERNAL, destination="racks.example"))
    wish = "tell me if the rack of ann@example.com is above 35"

    refusal = watching.set(wish, call=call)
    assert "It would send personal data to racks.example." in refusal
    assert watching.reads == 0

    house.model.script(Reply(calls=[call]), Reply("It is warm."))
    house.decide(house.say("rack_status for ann@example.com"), Verdict.ALLOWED)
    assert "is set: rack status (ann@example.com)" in watching.set(
        wish, "temperature", "above 35", call
    )
    assert "ann@example.com" not in house.sent + house.stored()

    watching.set("tell me if the top rack is above 35", "temperature", "above 35")
    house.say("/clear", session="other")
    assert watching.check() == []
    house.say("/clear")
    reads = watching.reads
    (ended,) = watching.check()
    assert "It has ended. You had allowed sending personal data to racks.example" in ended
    assert (list(watching.store.of(house.person())), watching.reads) == ([2], reads + 1)


def test_a_private_field_can_be_watched_and_the_model_does_not_read_it(watching):
    watching.reading = {"tenant": "Quorvath", "debt": 4711}
    watching.use(watching.rack(private_fields=("tenant", "debt")))

    reply = watching.set("tell me if the rack's debt is above 5000", "debt", "above 5000")

    assert "4,711" in reply
    assert not any(value in watching.house.sent for value in ("Quorvath", "4711", "4,711"))
    assert len(watching.check(debt=6000)) == 1


def test_a_masked_number_is_not_offered_as_a_threshold(watching):
    watching.set("tell +1 202 555 0143 if the rack is above 35", "temperature", "above 35")

    choice = offered(watching.house.model.requests[2])

    assert choice["temperature"] == ["above 35", "below 35", "reaches 35"]


def test_in_another_language_one_is_cancelled_by_its_wish_or_as_that(watching):
    watching.house.use(watching.toolkit, watching.rack(), languages=Languages(SPOKEN, "de"))
    watching.set("melde, wenn der Keller über 35 hat", "temperature", "above 35")
    watching.set("melde, wenn der Dachboden unter 5 hat", "temperature", "below 5")

    def cancel(text, which):
        return watching.call("cancel_watch", text, {"which": which}, session="other")

    assert "nichts beendet" in cancel("beende die Überwachung", "die Überwachung")
    assert "Überwachung 2" in cancel("lass das mit dem Dachboden", "dem Dachboden")
    assert "nichts beendet" in cancel("lass das mit der Heizung", "Heizung")
    cancel("hör damit auf", "das")
    assert watching.store.of(watching.house.person()) == {}


def test_nothing_is_set_if_it_cannot_be_read_or_is_too_often(watching):
    assert "once a minute" in watching.set("check the rack every 10 seconds", call=None)
    watching.reading = ToolError("The rack is silent.")
    assert watching.set(RACK).startswith("Nothing was set. The rack is silent.")
    assert watching.house.say("/watches").response == "You have no watches here."


def test_the_same_watch_again_replaces_the_first_and_there_is_a_limit(watching, monkeypatch):
    monkeypatch.setattr(watches, "MAX_WATCHES", 1)
    watching.set(RACK, "temperature", "above 35")

    again = watching.set(RACK.replace("15", "5"), "temperature", "above 35")

    assert again.startswith("Watch 1 is set: rack status. I check every 5 minutes")
    assert "which is the most" in watching.set(RACK, "temperature", "below 35")


def test_they_are_listed_and_cancelled_by_number_or_in_words(watching):
    say = watching.house.say
    for shelf in ("cellar", "attic", "garage"):
        call = ("rack_status", {"shelf": shelf})
        watching.set(f"tell me if the {shelf} rack is above 35", "temperature", "above 35", call)

    assert say("my watches").response.splitlines()[1] == (
        "- Watch 2: rack status (attic). I check every 5 minutes, and tell you when the "
        "temperature is above 35."
    )
    assert say("/watches", user="bob").response == "You have no watches here."
    for unclear in ("/watches cancel", "/watches cancel 7", "/watches cancel the rack"):
        assert say(unclear).response.startswith("Nothing was cancelled. Which watch")
    # The model's number is a guess, and the user's words are not.
    by_words = watching.call("cancel_watch", "stop watching the attic", {"which": "1"})
    assert by_words.startswith("Cancelled:\n- Watch 2")
    assert say("/watches cancel 3").response.startswith("Cancelled:\n- Watch 3")
    assert say("/watches cancel the boiler").response.startswith("Nothing was cancelled.")
    assert list(watching.store.of(watching.house.person())) == [1]


def test_neither_a_models_all_nor_the_number_of_a_rack_cancels_the_wrong_ones(watching):
    house = watching.house
    house.use(watching.toolkit, watching.rack(), languages=Languages(SPOKEN, "en"))
    for shelf in ("7", "1", "8", "9"):
        call = ("rack_status", {"shelf": shelf})
        watching.set(f"tell me if rack {shelf} is above 35", "temperature", "above 35", call)

    def left_after(text, which):
        watching.call("cancel_watch", text, {"which": which})
        return list(watching.store.of(house.person()))

    assert left_after("stop watching rack 1", "rack 1") == [1, 3, 4]
    assert left_after("stop watching the boiler", "all") == [1, 3, 4]
    assert house.say("3").response.startswith("Cancelled:\n- Watch 3")
    house.say("/language de")
    assert left_after("lösche bitte alle Überwachungen", "alle Überwachungen") == []


def test_a_group_neither_lists_private_watches_nor_watches_a_private_tool(watching):
    group = {"session": "family", "in_group": True}
    watching.use(watching.rack(when=lambda context: not context.in_group))
    watching.set(RACK, "temperature", "above 35")

    assert "None of my tools" in watching.set(RACK, call=None, **group)
    for text in ("/watches", "/watches cancel 1"):
        assert watching.house.say(text, **group).response == "You have no watches here."


_LEAVES = st.none() | st.booleans() | st.integers(-(10**400), 10**400) | st.floats() | st.text()
_KEYS = st.sampled_from(["id", "name", "a.b", ""])
_RESULTS = st.recursive(_LEAVES, lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner))


def test_every_condition_on_any_result_can_be_tested(watching):
    tool = replace(watching.rack().tools[0])

    @given(_RESULTS)
    def check(result):
        seen = observation_of(tool, {}, result)
        assert len(seen.values) <= MAX_VALUES
        for name, tests in choices(seen, [35]).items():
            for condition in tests.values():
                if condition.test not in ("new", "changes", "judged"):
                    assert holds(condition, seen.values[name]) in (True, False)

    check()
