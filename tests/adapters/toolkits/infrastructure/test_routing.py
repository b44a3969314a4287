"""Which tools a request calls up, among all 27, and which requests a rule answers."""

import pytest

from adapters.toolkits.infrastructure.options import StackEntry
from adapters.toolkits.infrastructure.spec import SPEC
from adapters.toolkits.infrastructure.toolkit import build
from core.routing.retrieval import Retriever
from core.routing.rules import SLOT, first_match

WORDINGS = {
    "topology_get": """give me an overview of this machine;
        what's running on my server right now?; show me how my infrastructure fits together;
        which compose projects do I have?""",
    "resource_inspect": """what depends on the service shop/db?; inspect the resource shop-db-1;
        what is connected to the container cache?; who uses the image postgres:17?""",
    "project_inspect": """which services does shop have?; what's in the compose file of blog?;
        inspect the shop project for me; which ports does the blog project publish?""",
    "project_diagnose": """why won't the shop project start?; diagnose the blog project please;
        what's wrong with the shop project?; docker compose up fails for blog""",
    "project_reconciliation_plan": """make a reconciliation plan for shop;
        dry run for project blog; what would it take to make shop match its compose file?;
        reconcile the blog project""",
    "config_drift_audit": """is my .env out of date?; which env vars are missing in shop?;
        compare .env and .env.example in blog; has the configuration drifted?""",
    "list_ports": """which ports are open on this box?; what's listening right now?;
        show me the listening ports; what would netstat say?""",
    "find_port_owner": """something is hogging port 3001, what is it?; who took port 8081?;
        EADDRINUSE on 4000, why?; why is port 5432 busy?; what holds port 7777?""",
    "find_free_port": """I need an unused port for a new app; which port can I use for grafana?;
        give me a spare port above 9000; next available port after 3000""",
    "detect_port_conflicts": """do any of my projects use the same port?;
        are there clashing ports?; look for port collisions; do two projects claim one port?""",
    "containers_list": """what is running in docker?; are any containers down?;
        is postgres running?; show me the unhealthy containers""",
    "container_inspect": """inspect the web container;
        why does the api container keep restarting?; which image is the db container on?;
        is the cache container healthy?""",
    "container_logs": """show me the logs of the api container; what do the nginx logs say?;
        last 50 lines of logs from shop-db-1; tail the logs for worker;
        show me the logs of jellyfin; get the latest logs from blog; the logs of my nginx;
        I need the logs of the billing container; show the logs for shop-db-1""",
    "container_restart": """can you restart the api container?; restart nginx;
        bounce the container cache; docker restart web now; restart my billing container now""",
    "volume_inspect": """who mounts the volume pgdata?;
        where is the docker volume shop_data stored?; inspect the pgdata volume""",
    "network_inspect": """which containers are on the network shop_default?;
        what's the subnet of the docker network proxy?; inspect the backend network""",
    "processes_list": """what's eating all the memory?; which processes are using the most cpu?;
        are any python processes running?; show me the heaviest processes""",
    "process_inspect": """what is pid 4242?; tell me about the process with pid 77;
        inspect process 1234; what's the parent process of 880?""",
    "make_targets_list": """what make targets does shop have?; what's in the Makefile of blog?;
        which make commands are there in api?""",
    "dockerfile_inspect": """what does the Dockerfile of shop expose?;
        which base image does api use?; how many build stages does blog have?""",
    "stacks_list": """which stacks do we have?; what stacks are configured?;
        show me the available stacks""",
    "stack_inspect": """inspect the shop stack please; what does the shop stack consist of?;
        which members does the shop stack have?""",
    "stack_boot_order": """in what order does the shop stack boot?; what starts first in shop?;
        give me the startup sequence of shop; is there a dependency cycle in shop?""",
    "stack_readiness_check": """is the shop stack ready yet?; run the readiness check for shop;
        do the health gates of shop pass?; is the shop stack up yet?""",
    "stack_readiness_request_access": """probe the remote gates too;
        check the external gates of shop as well;
        request access for the readiness probe of shop""",
    "prepare_project": """fix that port conflict; move blog to a free port;
        give blog another port; prepare the blog project;
        resolve the port clash between shop and blog""",
    "stack_switch": """switch to the shop stack now; stop blog and start the shop stack;
        switch stacks from blog to shop; bring up the shop stack instead""",
}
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


def each(texts):
    return [" ".join(text.split()) for text in texts.split(";")]


@pytest.fixture(scope="module")
def tools(tmp_path_factory):
    folders = [tmp_path_factory.mktemp(name, numbered=False) for name in ("shop", "blog", "api")]
    for folder in folders:
        (folder / "compose.yaml").touch()
    stacks = [StackEntry(name="shop", members=["api"])]
    return build(folders, stacks, {"DOCKER_HOST": f"unix://{folders[0]}/absent.sock"}, None).tools


@pytest.fixture(scope="module")
def offers(tools):
    retriever = Retriever(tools)
    return lambda texts: {t: [tool.name for tool in retriever.pick(t, tools)] for t in each(texts)}


@pytest.fixture(scope="module")
def phrases(tools):
    return [rule for tool in tools for rule in tool.rules]


@pytest.mark.parametrize("name", SPEC.tools)
def test_each_tool_is_offered_for_its_wordings(offers, name):
    assert {text: got for text, got in offers(WORDINGS[name]).items() if name not in got} == {}


def test_everyday_requests_get_no_tool_and_no_rule(offers, phrases):
    assert {text: got for text, got in offers(EVERYDAY).items() if got} == {}
    assert [text for text in each(EVERYDAY) if first_match(phrases, text)] == []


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
        ("restart container shipping", "container_restart", {"container": "shipping"}),
        ("show me the logs of the api container", "container_logs", {"container": "api"}),
        ("show the shop-db-1 container logs", "container_logs", {"container": "shop-db-1"}),
        ("docker ps", "containers_list", {}),
        ("Find me a free port", "find_free_port", {}),
        ("are there any port conflicts?", "detect_port_conflicts", {}),
        ("check for config drift in the shop project", "config_drift_audit", {"project": "shop"}),
        ("boot order for shop", "stack_boot_order", {"stack": "shop"}),
        ("switch to the shop stack", "stack_switch", {"stack": "shop"}),
    ],
)
def test_a_rule_takes_the_usual_wordings(phrases, text, tool, slots):
    rule, found = first_match(phrases, text)

    assert (rule.tool, found) == (tool, slots)


def test_a_container_of_goods_gets_no_rule(phrases):
    texts = """restart the shipping container; restart the timer for the soup container;
        show me the logs of the freight container; show the cargo container logs"""

    assert [text for text in each(texts) if first_match(phrases, text)] == []


def test_no_phrase_is_shadowed_by_another_tool_s(phrases):
    for rule in phrases:
        for phrase in rule.phrases:
            assert first_match(phrases, SLOT.sub("x", phrase))[0].tool == rule.tool, phrase
