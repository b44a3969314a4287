"""Which requests a rule answers, and the names that the tools know."""

import threading
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from adapters.toolkits.infrastructure import known_names
from adapters.toolkits.infrastructure.spec import SPEC
from adapters.toolkits.infrastructure.toolkit import BLUEPRINTS
from core.routing.rules import SLOT, first_match
from tests.servers import eventually

EVERYDAY = """this is important; write a report on imports; my project at work is late;
    a stack of books; hello; thanks, that helps; what's the weather in Port Elizabeth?;
    is port wine sweet?; port this function to Rust; which ports does the cruise stop at?;
    my passport expires soon; how big is a shipping container?; put the soup in a container;
    turn up the volume; how do I grow my professional network?; what is the hiring process?;
    how do plants process light?; list my projects for this year; what's a good tech stack?;
    make me a list; I want to restart my diet; log my weight; show my sleep logs for last week;
    am I free on Monday?; remind me to call Ann; are you ready?; what time is it?;
    how do I resolve a conflict at work?; what is continental drift?;
    what are you listening to?; where is my parcel?; refund my order;
    search my notes for the project meeting; switch the lights off;
    who is the owner of the shop?; the USB port is loose; check my health;
    run a self diagnostic; what services do you offer?; stack the chairs;
    is Port Talbot in Wales?; summarise this file; use the image I sent;
    show me the logs of my workouts; the latest logs from my diary; recent logs for my sleep;
    project plan for my wedding; prepare my project presentation; request access to the wiki;
    find the owner of this dog; list of sales targets; make a list of sales targets; order boots;
    find a port in Spain; how do I detect conflicts in a team?; check my readiness for the exam"""


NOT_THE_WHOLE_REQUEST = """restart the shipping container; restart the timer for the soup container;
    show me the logs of the freight container; show the cargo container logs;
    restart container web tomorrow at 5; restart jellyfin if it is down; don't restart jellyfin;
    restart the server; restart server; restart media; restart jellyfin and plex;
    how do I restart jellyfin; is the shop up; is plex up to date; who's listening on spotify;
    what is using port 80 on my router; what's the boot order of my pc; is the pancake stack ready;
    inspect the science project; start the shop stack in an hour; fix the ports of my laptop"""


def each(texts):
    return [" ".join(text.split()) for text in texts.split(";")]


@pytest.fixture
def tools(site):
    site.write("shop/compose.yaml", "services: {db: {image: a}}")
    site.stack("shop", "shop")
    for name in ("media-jellyfin-1", "immich_server", "web", "api", "shop-db-1"):
        site.engine.add(name)
    site.engine.add("plex", state="exited")
    tools = {tool.name: tool for tool in site.toolkit().tools}
    eventually(lambda: tools["project_inspect"].known_names(None))
    return tools


@pytest.fixture
def rules(tools):
    return [rule for tool in tools.values() for rule in tool.rules]


@pytest.mark.parametrize(
    ("text", "tool", "slots"),
    [
        ("What is using port 5432?", "find_port_owner", {"port": "5432"}),
        ("who’s on port 80", "find_port_owner", {"port": "80"}),
        ("Is port 3000 free?", "find_port_owner", {"port": "3000"}),
        ("what's listening on 8080?", "find_port_owner", {"port": "8080"}),
        ("Which ports are open?", "list_ports", {}),
        ("list all containers, please", "containers_list", {}),
        ("Restart the jellyfin container.", "container_restart", {"container": "jellyfin"}),
        ("please restart the web docker container", "container_restart", {"container": "web"}),
        ("restart container shop-db-1", "container_restart", {"container": "shop-db-1"}),
        ("show me the logs of the api container", "container_logs", {"container": "api"}),
        ("show the shop-db-1 container logs", "container_logs", {"container": "shop-db-1"}),
        ("restart jellyfin", "container_restart", {"container": "jellyfin"}),
        ("Is Plex up?", "container_inspect", {"container": "Plex"}),
        ("jellyfin logs", "container_logs", {"container": "jellyfin"}),
        ("whats hogging 8080", "find_port_owner", {"port": "8080"}),
        ("whats hogging port 8080", "find_port_owner", {"port": "8080"}),
        ("docker ps", "containers_list", {}),
        ("Find me a free port", "find_free_port", {}),
        ("are there any port conflicts?", "detect_port_conflicts", {}),
        ("check for config drift in the shop project", "config_drift_audit", {"project": "shop"}),
        ("boot order for shop", "stack_boot_order", {"stack": "shop"}),
        ("switch to the shop stack", "stack_switch", {"stack": "shop"}),
    ],
)
def test_a_rule_takes_the_usual_wordings(rules, text, tool, slots):
    rule, found = first_match(rules, text)

    assert (rule.tool, found) == (tool, slots)


def test_a_rule_fires_only_when_the_whole_message_is_its_request(rules):
    texts = each(EVERYDAY) + each(NOT_THE_WHOLE_REQUEST)

    assert [text for text in texts if first_match(rules, text)] == []


def test_no_phrase_is_shadowed_by_another_tool_s(rules):
    blanks = {"port": "80", "container": "plex", "project": "shop"}
    for name, blueprint in BLUEPRINTS.items():
        for phrase in (phrase for wordings in blueprint.wordings for phrase in wordings.phrases):
            text = SLOT.sub(lambda slot: blanks.get(slot[1], "shop"), phrase)
            found = first_match(rules, text)
            assert (found and found[0].tool) == name, phrase


def test_each_tool_has_examples_and_no_rule_gives_one_to_a_tool_that_changes(tools, rules):
    examples = YAML(typ="safe").load(Path(known_names.__file__).with_name("examples.yaml"))

    assert examples.keys() == {*SPEC.tools, "none"}
    for name, by_language in examples.items():
        texts = "".join(by_language.values()).splitlines()
        taken = {found[0].tool for text in texts if (found := first_match(rules, text))}
        assert len(by_language) == 8
        assert not any(tools[other].changes for other in taken - {name})


def test_tools_know_the_names_that_they_can_act_on(tools):
    containers = tools["container_restart"].known_names(None)

    assert {"media-jellyfin-1", "jellyfin", "immich", "plex"} <= containers
    assert not {"server", "media", "1"} & containers
    assert tools["project_diagnose"].known_names(None) == {"shop", "db"}
    assert tools["stack_switch"].known_names(None) == {"shop"}


def test_the_old_names_are_given_while_docker_is_asked_for_new_ones(tools, site, monkeypatch):
    names, answer, gate = tools["container_logs"].known_names, site.engine.answer, threading.Event()
    monkeypatch.setattr(site.engine, "answer", lambda *request: gate.wait() and answer(*request))
    monkeypatch.setattr(known_names, "FRESH_SECONDS", 0)
    site.engine.add("sonarr")

    assert ("plex" in names(None), "sonarr" in names(None)) == (True, False)
    gate.set()
    eventually(lambda: "sonarr" in names(None))
