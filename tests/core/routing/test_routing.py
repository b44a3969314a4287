import pytest

from adapters.toolkits.system.clock import get_current_datetime
from core.approvals import Verdict
from core.identity import Role
from core.routing.rules import Rule
from core.routing.specialists import Pin, Specialist
from core.tools.declaration import Tier, ToolError
from tests.fakes.model_server import FakeModelServer, Reply

HEALTH = Specialist("health", "Body data.", "Be calm.", groups=("health",))
RESEARCH = Specialist("research", "The web.", groups=("web",), shortcuts=("search online",))
PIRATE = Specialist("pirate", "Sea talk.", "Talk like a pirate.")
BOTH = "What was my heart rate, and search online whether that is normal"


@pytest.fixture
def team(chat):
    chat.add_tool("pulse", lambda arguments: {"bpm": 58}, group="health", keywords=("heart rate",))
    chat.add_tool("web", group="web", keywords=("news",))
    chat.specialists += [HEALTH, RESEARCH, PIRATE]
    return chat


@pytest.fixture
def other():
    with FakeModelServer() as server:
        server.models = ["other-model"]
        yield server


def offered(chat, request=-1):
    return [tool["function"]["name"] for tool in chat.model.requests[request].get("tools", ())]


def test_a_rule_answers_through_the_guard_without_a_model(chat):
    chat.add_tool(result=lambda arguments: {"to": {"town": "Aarhus"}})
    chat.rules.append(Rule(("where is the order of {q}",), "lookup", reply="{q}: {to.town}"))

    run = chat.say("Please, WHERE is the order of a@example.com?")

    assert (run.response, chat.calls) == ("a@example.com: Aarhus", [{"q": "a@example.com"}])
    assert (run.metadata.agent, run.metadata.model, chat.model.requests) == ("rules", None, [])
    assert chat.audited == [["lookup", {"q": "[EMAIL_1]"}, "ok", ""]]
    chat.say("thanks")
    assert "a@example" not in chat.sent


@pytest.mark.parametrize(
    ("text", "agent"),
    [
        ("What time is it in Tokyo?", "rules"),
        ("what’s the date", "rules"),
        ("Do you know what time is it good to call?", "general"),
        ("What time is it in Tokyo and when does the shop open?", "general"),
        ("What time is it in Atlantis?", "general"),
    ],
)
def test_a_rule_takes_only_a_whole_request_that_it_can_answer(chat, text, agent):
    chat.tools.append(get_current_datetime)

    assert chat.say(text).metadata.agent == agent


def test_a_rule_whose_call_fails_leaves_the_error_to_the_model(chat):
    def fail(arguments):
        raise ToolError("Closed today.")

    chat.add_tool(result=fail)
    chat.rules.append(Rule(("status",), "lookup"))

    chat.say("status")

    assert "Closed today" in chat.last_messages[-1]["content"]
    assert len(chat.calls) == 1


def test_a_rule_neither_skips_an_approval_nor_outranks_a_role(chat):
    chat.add_tool(tier=Tier.CRITICAL)
    chat.rules.append(Rule(("reset",), "lookup", {"q": "all"}, "Reset."))

    assert chat.say("reset", role=Role.GUEST).metadata.agent == "general"
    assert (chat.say("reset").status, chat.calls) == ("awaiting_approval", [])
    assert chat.decide(Verdict.APPROVED).response == "Reset."
    assert chat.calls == [{"q": "all"}]


@pytest.mark.parametrize(
    ("text", "agent", "tools"),
    [
        ("my heart rate?", "health", ["pulse"]),
        ("Search online for llamas", "research", ["web"]),
        ("ask the pirate about rum", "pirate", []),
        ("Any news? Don't search online.", "general", []),
        ("news, without searching online", "general", []),
        ("do not ask health for my heart rate", "general", []),
        ("hi", "general", []),
    ],
)
def test_words_pick_the_specialist(team, text, agent, tools):
    run = team.say(text)

    assert (run.metadata.agent, offered(team), len(team.model.requests)) == (agent, tools, 1)


def test_a_named_agent_gets_all_its_tools_in_any_language_and_a_pin_outranks_it(team):
    team.say("Mikä on sykkeeni?", agent="Health")
    assert offered(team) == ["pulse"]
    assert "Be calm." in team.last_messages[0]["content"]
    assert team.say("hi", agent="nobody").error.code == "unknown_agent"

    team.pins.append(Pin("pirate", channel="telegram"))
    run = team.say("search online for my heart rate", agent="health", via="telegram")
    assert (run.metadata.agent, offered(team)) == ("pirate", [])


def test_a_follow_up_and_an_answer_to_a_question_keep_the_tools_and_thanks_does_not(team):
    team.model.script(Reply("For which day?"))
    kept = []
    for text in ("my heart rate", "Monday", "and last week?", "thanks"):
        team.say(text)
        kept.append(offered(team))

    assert kept == [["pulse"], ["pulse"], ["pulse"], []]


def test_a_result_can_call_for_another_tool(chat):
    chat.add_tool(result=lambda arguments: "Moved. Use ask_depot.", keywords=("order",))
    chat.add_tool("ask_depot", description="Asks the depot.")
    chat.model.script(Reply(calls=[("lookup", {})]), Reply(calls=[("ask_depot", {})]))

    chat.say("my order")

    assert (offered(chat, 0), len(chat.calls)) == (["lookup"], 2)


def test_several_specialists_work_in_turn_and_one_answer_is_shown(team):
    team.model.script(
        Reply(calls=[("pulse", {})]), Reply("58."), Reply("Normal."), Reply("58, normal.")
    )

    run = team.say(BOTH)

    assert [offered(team, request) for request in range(4)] == [["pulse"], ["pulse"], ["web"], []]
    asked = team.model.requests[2]["messages"][-1]["content"]
    assert asked.startswith("Found by health: 58.") and asked.endswith(BOTH)
    assert "Found by research: Normal." in team.last_messages[-1]["content"]
    assert "".join(frame.get("delta", "") for frame in team.frames) == run.response == "58, normal."
    assert run.metadata.agent == "orchestrator"
    assert [(s["agent"], s["model"]) for s in run.metadata.specialists] == [
        ("health", "fake-model"),
        ("research", "fake-model"),
    ]


def test_after_an_approval_only_the_remaining_specialists_work(team):
    team.add_tool("buy", group="web", tier=Tier.CRITICAL, changes=False)
    team.model.script(
        Reply(calls=[("pulse", {})]),
        Reply("58."),
        Reply(calls=[("buy", {})]),
        Reply("Fine."),
        Reply("58, fine."),
    )

    assert team.say(BOTH).status == "awaiting_approval"
    assert (team.decide(Verdict.APPROVED).response, len(team.calls)) == ("58, fine.", 2)


def test_synthesis_rewrites_a_single_answer_only_when_it_is_switched_on(team):
    team.options["synthesis"] = True
    team.model.script(Reply(calls=[("pulse", {})]), Reply("58."), Reply("It was 58."))

    assert team.say("my heart rate").response == "It was 58."
    assert team.say("hi").metadata.agent == "general"


def test_a_specialist_has_its_own_model_and_step_cap(team, other):
    team.specialists.append(
        Specialist("health", "d", groups=("health",), max_steps=1, model=team.open(other))
    )
    other.script(Reply(calls=[("pulse", {})]), Reply(calls=[("pulse", {"q": "again"})]))

    run = team.say("my heart rate")

    assert (run.metadata.model, team.model.requests) == ("other-model", [])
    assert (len(team.calls), run.metadata.truncated) == (1, True)
    assert "tools" not in other.requests[2]


@pytest.mark.parametrize(
    ("verdict", "agent"),
    [
        (Reply('{"agent": "research"}'), "research"),
        (Reply("eh"), "health"),
        (Reply(status=500), "health"),
    ],
)
def test_the_router_model_decides_only_what_is_unclear_and_may_fail(team, other, verdict, agent):
    team.other_models["router"] = team.open(other)
    other.respond = lambda body: verdict
    team.say("hello")
    team.say("my heart rate")
    assert other.requests == []

    run = team.say("Wie schlägt das Herz von a@example.com?")

    assert run.metadata.agent == agent
    assert len(other.requests) == 1
    assert other.requests[0]["messages"][-1]["content"].endswith("[EMAIL_1]?")


def test_the_fallback_takes_over_in_mid_turn_without_repeating_a_call(team, other):
    team.other_models["fallback"] = team.open(other)
    team.model.script(Reply(calls=[("pulse", {})]))
    team.model.respond = lambda body: Reply(status=429, headers={"Retry-After": "600"})

    run = team.say("my heart rate")

    assert (run.response, run.metadata.model) == ("echo: my heart rate", "other-model")
    assert (len(team.model.requests), len(team.calls)) == (2, 1)
