"""Whole turns: rules, the masker, and the filter job."""

import json
import sys
from pathlib import Path

import platformdirs
import pytest

from adapters.detection.detector import load_detector
from adapters.detection.options import DetectionOptions
from core.approvals import Verdict
from core.identity import Role
from tests.adapters.toolkits.infrastructure.site import publishing
from tests.fakes.model_server import Reply

POSTGRES = "show all postgres containers listening on 5432"


@pytest.fixture
def ask(house, site):
    def say(text):
        house.use(site.toolkit())
        return house.say(text, role=Role.OPERATOR)

    return say


def test_common_questions_need_no_model_and_no_member_gets_an_answer(
    ask, house, site, port, listen
):
    pid = listen(port)
    site.write("db/compose.yaml", publishing(f"{port}:${{INNER}}", "1:1"))
    site.write("db/.env", "INNER=1\nSTALE=1")
    site.stack("shop", "db")
    site.engine.add("cache")

    for question, answer in {
        f"What is using port {port}?": f"(pid {pid})",
        "list open ports": f"**{port}**",
        "Which containers are running?": "1 running container:\n- `cache`",
        f"find a free port near {port}": f"Port {port + 1} is free",
        "Any port conflicts?": "1 port conflict:",
        "is there any config drift?": "`STALE`",
        "What's the boot order of the shop stack?": "1. `db`",
    }.items():
        assert answer in ask(question).response
    assert house.model.requests == []

    assert house.say(f"What is using port {port}?", user="bo").response.startswith("echo")
    assert "tools" not in house.model.requests[-1]


def test_a_rule_proposes_and_only_a_yes_changes_the_file(ask, house, site, port):
    for name in ("blog", "shop"):
        path = site.write(f"{name}/compose.yaml", publishing(f"{port}:1")) / "compose.yaml"
    request = ask("any port conflicts").response.split("“")[1].split("”")[0]

    house.decide(ask(request), Verdict.DENIED)
    assert path.read_text() == publishing(f"{port}:1")
    proposed = ask(request)

    assert f"+ {port + 1}:1" in proposed.response
    assert "no port conflict any more" in house.decide(proposed).response
    assert path.read_text() == publishing(f"{port + 1}:1")


def test_a_name_that_fits_two_containers_is_asked_about_without_a_model(ask, house, site):
    for name in ("immich_server", "immich_redis"):
        site.engine.add(name)

    assert ask("docker restart immich").response.endswith("mean: immich_redis, immich_server?")
    assert (site.engine.actions, house.model.requests) == ([], [])


def test_names_that_look_personal_come_back_right(ask, house, site, port, listen, tmp_path):
    cache = Path(platformdirs.user_cache_dir("sordino"))
    house.detector = load_detector(DetectionOptions(), use_model=True, cache=cache)
    names = ["anna-schmidt.dev", "Jenkins", "hugo", "Maria Lopez", "grace_hopper"]
    for name in names:
        folder = site.write(f"{name}/compose.yaml", publishing(f"{port}:1", service="sarah"))
        site.engine.compose(folder, "sarah", image="ghcr.io/john.smith/mariadb:11")
    (program := tmp_path / "oliver").symlink_to(Path(sys.executable).resolve())
    listen(port, "--owner", "Peter Miller", program=program)

    for question, tool, arguments in [
        (f"who is using port {port}", "find_port_owner", {"port": port}),
        ("list containers", "containers_list", {}),
        ("any port conflicts?", "detect_port_conflicts", {}),
        *((f"diagnose project {name}", "project_diagnose", {"project": name}) for name in names),
    ]:
        run = ask(question)
        assert (run.response, run.notices) == (site.call(tool, **arguments), [])
        assert run.metadata.pii_detected
    assert house.model.requests == []


@pytest.fixture
def search(house, site):
    site.engine.add("shop-db", image="postgres:17", ports={5432: 5432})
    site.engine.add("old-db", image="postgres:15", state="exited", exit_code=1)
    site.engine.add("cache", image="redis:7", health="unhealthy", volumes=["ana@example.com"])
    site.engine.volumes.append("forgotten")

    def run(query, with_model=False, role=Role.OPERATOR, **more):
        house.use(site.toolkit(house.models.main if with_model else None))
        return house.say(job="filter", role=role, data={"query": query, **more})

    return run


def test_without_a_model_the_parser_makes_the_plan(search):
    output = search(POSTGRES).output

    assert output["plan"] == {
        "terms": ["postgres"],
        "resource_types": ["container"],
        "ports": [5432],
        "statuses": [],
        "excluded_terms": [],
        "match": "all",
    }
    assert (output["mode"], output["matched_node_ids"]) == ("deterministic", ["container:shop-db"])
    assert output["fallback_reason"] == "FILTER_LLM_MODEL is not set."
    assert output["nodes"] == [
        {"id": "container:shop-db", "type": "container", "name": "shop-db", "status": "running"}
        | {"detail": "postgres:17, Up 2 hours", "ports": [5432]}
    ]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("containers that are not running", ["container:old-db"]),
        ("running containers except redis", ["container:shop-db"]),
        ("unhealthy", ["container:cache"]),
        ("unused volumes", ["volume:forgotten"]),
        ("postgres 15 containers", ["container:old-db"]),
        ("failed redis or postgres containers", ["container:cache", "container:old-db"]),
    ],
)
def test_a_plan_is_applied_to_the_graph(search, query, found):
    assert search(query).output["matched_node_ids"] == found


@pytest.mark.parametrize(
    "query",
    [
        *("which program uses port 5432", "is port 5432 taken?", "which process has port 5432"),
        *("127.0.0.1:5432", "[::1]:5432", "http://localhost:5432/health", "nas:5432", ":5432"),
    ],
)
def test_a_port_in_use_never_reads_as_free(search, query):
    assert "port:5432/tcp" in search(query).output["matched_node_ids"]


def test_a_word_that_names_nothing_is_no_filter_unless_it_is_the_only_one(search):
    left_out, elsewhere = search("unused volumes, kindly").output, search("redis on 5432").output

    assert left_out["matched_node_ids"] == ["volume:forgotten"]
    assert "kindly" in left_out["notice"]
    assert (elsewhere["matched_node_ids"], "Something else" in elsewhere["notice"]) == ([], True)
    absent = search("quokka").output
    assert (absent["matched_node_ids"], absent["notice"]) == (
        [],
        "Nothing here is called “quokka”.",
    )


def test_an_empty_query_matches_everything_and_asks_no_model(search, house):
    kinds = {node["type"] for node in search(" ", with_model=True).output["nodes"]}

    assert kinds == {"container", "image", "volume", "network", "port", "process"}
    assert search(POSTGRES, with_model=True, use_ai=False).output["fallback_reason"] is None
    assert house.model.requests == []


def test_the_model_plans_on_masked_text(search, house):
    house.model.script(Reply(json.dumps({"terms": ["[EMAIL_1]"], "resource_types": ["volume"]})))

    output = search("the disk of ana@example.com", with_model=True).output

    assert (output["mode"], output["plan"]["terms"]) == ("ai", ["ana@example.com"])
    assert output["matched_node_ids"] == ["volume:ana@example.com"]
    assert "ana@" not in house.sent
    assert "shop-db" not in house.sent


def test_what_the_query_rules_out_is_taken_from_the_model_s_plan(search, house):
    plan = {"terms": ["redis", "kindly"], "resource_types": ["container"], "statuses": ["running"]}
    house.model.script(Reply(json.dumps(plan)))

    output = search("kindly, containers not running, except redis", with_model=True).output

    assert (output["mode"], output["matched_node_ids"]) == ("ai", ["container:old-db"])
    assert output["plan"]["not_understood"] == ["kindly"]


@pytest.mark.parametrize(
    "reply",
    [
        Reply(status=500),
        Reply("Sure!"),
        Reply('{"resource_types": ["pod"]}'),
        Reply('{"terms": ["[PER_9]"]}'),
        Reply('{"ports": [54]}'),
        Reply("{}"),
    ],
)
def test_a_failing_model_gets_one_try(search, house, reply):
    house.model.script(reply)

    output = search(POSTGRES, with_model=True).output

    assert (output["mode"], output["matched_node_ids"]) == ("deterministic", ["container:shop-db"])
    assert output["fallback_reason"].startswith("The model")
    assert len(house.model.requests) == 1


def test_a_member_and_an_overlong_query_are_refused(search, site):
    assert search("", role=Role.MEMBER).error.code == "forbidden"
    assert search("a" * 1001).error.code == "message_too_long"
    assert site.engine.requests == []
