"""The tools that only look: at real sockets, processes and files, and at the fake engine."""

import json
import os
import socket
import sys

import pytest

from adapters.toolkits.infrastructure.snapshot import Machine
from adapters.toolkits.infrastructure.spec import ALWAYS, SPEC
from adapters.toolkits.infrastructure.toolkit import build, check
from core.identity import Role
from core.language.english.language import English
from core.language.phrases import Phrase
from core.tools.declaration import OutcomeUnknown, Tier
from tests.adapters.toolkits.infrastructure.site import publishing


def test_tools_come_with_their_settings_and_building_asks_nothing_of_docker(site):
    site.stack("shop", "db")
    tools = site.toolkit().tools
    bare = build(Machine([], [], {"DOCKER_HOST": site.engine.url})).tools

    assert [tool.name for tool in bare] == list(ALWAYS)
    assert (len(tools), {tool.name for tool in tools}) == (27, set(SPEC.tools))
    assert all(t.role == Role.OPERATOR and SPEC.specialist.owns(t) for t in tools)
    assert {tool.name: tool.tier for tool in tools if tool.tier != Tier.OPEN} == {
        "container_restart": Tier.RESTRICTED,
        "prepare_project": Tier.CRITICAL,
        "stack_switch": Tier.CRITICAL,
        "stack_readiness_request_access": Tier.CRITICAL,
    }
    assert site.engine.requests == []


def test_a_process_is_found_by_its_port_and_its_secrets_are_not(site, port, listen):
    pid = listen(port, "--password", "open sesame", "plain-from-env", API_TOKEN="plain-from-env")

    owner = site.call("find_port_owner", port=port)
    process = site.call("process_inspect", pid=pid)

    assert f"(pid {pid})" in owner
    assert "on TCP, this machine only" in owner
    assert process.endswith(f"- Ports: {port}")
    assert f"{port} --password (hidden) (hidden)`\n" in process
    assert f"(pid {os.getpid()})" in process
    assert f"(pid {pid})" in site.call("processes_list", name=str(port), by="cpu")
    assert "No process matches" in site.call("processes_list", name="open sesame")
    assert "sesame" not in owner


def test_udp_is_seen_and_a_container_stands_in_for_its_proxy(site, port, listen, tmp_path):
    (proxy := tmp_path / "docker-proxy").symlink_to(os.path.realpath(sys.executable))
    listen(port, program=proxy)
    site.engine.compose(
        site.write("shop/compose.yaml", publishing(f"{port}:1")), "db", ports={port: 1}
    )
    with socket.socket(type=socket.SOCK_DGRAM) as udp:
        udp.bind(("127.0.0.1", port + 1))
        listing, datagrams = site.call("list_ports"), site.call("find_port_owner", port=port + 1)

    assert f"- **{port}** container `shop-db-1`\n" in listing
    assert f"(pid {os.getpid()})" in datagrams
    assert "on UDP" in datagrams
    assert site.call("find_port_owner", port=port) == (
        f"Port {port} is used by container `shop-db-1` (`alpine:3`, project `shop`), "
        "on TCP, all addresses.\n\nDeclared by `shop/db`."
    )
    assert site.call("detect_port_conflicts") == "No port conflicts in 1 project."


def test_a_free_port_is_neither_held_nor_declared(site, port, listen):
    listen(port)
    site.engine.add("cache", ports={port + 1: 1})
    site.write("a/compose.yaml", publishing(f"{port + 2}:1") + "    profiles: [rare]\n")

    assert site.call("find_free_port", port=port).startswith(f"Port {port + 3} is free")
    assert site.call("find_port_owner", port=port + 3) == f"Nothing is using port {port + 3}."


@pytest.mark.parametrize(
    ("one", "other", "collide"),
    [
        ("P:1", "P:2", True),
        ("P:1", "P:1/udp", False),
        ("P:1/udp", "P:1/udp", True),
        ("127.0.0.1:P:1", "127.0.0.2:P:1", False),
        ("127.0.0.1:P:1", "P:1", True),
        ("127.0.0.1:P:1", "0.0.0.0:P:1", True),
        ("[::1]:P:1", "0.0.0.0:P:1", False),
        ("[::1]:P:1", "[0:0::1]:P:1", True),
        ("P-Q:1-2", "Q:1", True),
        ("P-Q:1", "P:1", False),
        ("P", "P", False),
    ],
)
def test_what_conflicts(site, port, one, other, collide):
    for name, form in ("a", one), ("b", other):
        entry = form.replace("P", str(port)).replace("Q", str(port + 1))
        site.write(f"{name}/compose.yaml", publishing(f'"{entry}"'))

    assert ("`a/db`, `b/db`" in site.call("detect_port_conflicts")) == collide


def test_a_process_or_a_foreign_container_conflicts_but_an_idle_profile_does_not(
    site, port, listen
):
    pid = listen(port)
    site.engine.add("stray", ports={port + 1: 1})
    site.write("a/compose.yaml", publishing(f"{port}:1", f"{port + 1}:2"))
    site.write("idle/compose.yaml", publishing(f"{port}:1") + "    profiles: [rare]\n")
    site.write("hosted/compose.yaml", publishing(f"{port}:1") + "    network_mode: host\n")

    heading, first, second, *_ = site.call("detect_port_conflicts").splitlines()

    assert heading == "2 port conflicts:"
    assert (first.count("`") // 2, first.endswith(f"(pid {pid})")) == (2, True)
    assert second == f"- **{port + 1}**: `a/db`, container `stray`"


def test_without_an_engine_the_rest_works_and_says_so(site, port, listen, refusal):
    site.lose_docker()
    site.write("a/compose.yaml", publishing(f"{port}:1"))
    pid = listen(port)

    for tool, arguments in [
        ("find_port_owner", {"port": port}),
        ("list_ports", {}),
        ("detect_port_conflicts", {}),
        ("project_diagnose", {"project": "a"}),
    ]:
        answer = site.call(tool, **arguments)
        assert f"pid {pid}" in answer
        assert "Docker is not reachable" in answer
    assert "Projects: 1" in site.call("topology_get")
    assert site.call("containers_list") == "Docker is not reachable: no engine answers."
    assert "not reachable" in refusal(site.call, "container_logs", container="a")


@pytest.fixture
def shop(site, port):
    folder = site.write(
        "shop/compose.yaml",
        f"""services:
          db: {{image: "postgres:17", ports: ["{port}:5432", "{port + 1}:1"]}}
          migrate: {{image: "alpine:3"}}
          api:
            image: alpine:3
            environment: ["KEY=${{KEY}}"]
            depends_on: {{db: {{}}, migrate: {{condition: service_completed_successfully}}}}
          web: {{image: "alpine:3", depends_on: [api]}}
          debug: {{image: "alpine:3", profiles: [debug]}}""",
    )
    secrets = ["POSTGRES_PASSWORD=hunter2-db", "URL=postgres://app:p4ss-in-url@db/shop"]
    site.engine.compose(
        folder,
        "db",
        image="postgres:16",
        health="healthy",
        ports={port: 5432},
        volumes=["shop_data"],
        env=secrets,
        command=["postgres", "-c", "ssl_passphrase=in-command"],
        log=["old", "\x1b[32mready\x1b[0m", "tried hunter2-db and p4ss-in-url", "```"],
    )
    site.engine.compose(folder, "migrate", state="exited")
    site.engine.compose(folder, "api", state="exited", exit_code=1)
    site.engine.compose(folder, "gone")
    return site


def test_diagnosis_and_plan_name_each_difference_and_change_nothing(shop, port):
    assert shop.call("project_diagnose", project="the Shop project").splitlines() == [
        "`shop` has 6 problems:",
        "- Not set, and without a default: `KEY`",
        "- `shop-api-1` is not running: exited with code 1",
        f"- `shop-db-1` does not publish port {port + 1}",
        "- `shop-db-1` runs `postgres:16`, not `postgres:17`",
        "- `web` has no container",
        "- `shop-gone-1` belongs to a service that is no longer declared",
    ]
    assert shop.call("project_reconciliation_plan", project="shop").splitlines()[1:5] == [
        "1. Set `KEY` in `.env`.",
        "2. Start `shop-api-1`.",
        "3. Recreate `shop-db-1`: `docker compose up -d db`.",
        "4. Create `web`: `docker compose up -d web`.",
    ]
    inspected = shop.call("project_inspect", project="shop")
    assert f"- `db`: `postgres:17`, running, healthy, {port}→5432, {port + 1}→1" in inspected
    assert "only in profile debug" in inspected
    assert shop.engine.actions == []


def test_docker_s_objects_are_shown_without_their_secrets(shop, port):
    container = shop.call("container_inspect", container="postgres")
    logs = shop.call("container_logs", container="db", lines=3)
    volume = shop.call("volume_inspect", name="data")

    assert container.startswith("The state of `shop-db-1`: running, healthy.")
    assert f"- Project: `shop`\n- Ports: {port}→5432\n" in container
    assert container.endswith("- Variables: `POSTGRES_PASSWORD`, `URL`")
    assert logs.endswith("\n``````\nready\ntried (hidden) and (hidden)\n```\n``````")
    assert "- Mounted by: `shop-db-1`\n" in volume
    assert "`shop-db-1` 172.18.0.2" in shop.call("network_inspect", name="shop")
    assert shop.call("containers_list", state="stopped").startswith("2 stopped containers:")
    for secret in ("hunter2", "p4ss", "in-command", "share-secret"):
        assert secret not in json.dumps([container, logs, volume])


def test_the_graph_links_a_resource_to_its_neighbours(shop, port):
    service = shop.call("resource_inspect", name="shop/db")
    container = shop.call("resource_inspect", name="shop-db-1")
    overview = shop.call("topology_get")

    assert service["part of"] == "project:shop"
    assert (service["runs as"], service["needed by"]) == ("container:shop-db-1", "service:shop/api")
    assert (container["mounts"], container["listens on"]) == (
        "volume:shop_data",
        f"port:{port}/tcp",
    )
    assert "postgres:16" in container["runs"]
    assert shop.call("resource_inspect", name=f"port {port}")["held by"] == "container:shop-db-1"
    assert "- Containers: 2 stopped, 2 running" in overview
    assert "Needs attention: `shop-api-1`." in overview


def test_a_restart_that_docker_does_not_answer_has_an_unknown_outcome(shop, monkeypatch):
    def hang_up(*_, **__):
        raise TimeoutError

    monkeypatch.setattr("docker.APIClient.restart", hang_up)

    with pytest.raises(OutcomeUnknown):
        shop.call("container_restart", container="db")


def test_a_restart_takes_no_guess_and_is_checked(shop, refusal):
    def restart(name):
        return shop.call("container_restart", container=name)

    assert "no container named postgres" in refusal(restart, "postgres")
    assert "no container named" in refusal(restart, "../../version")
    assert restart("db") == "Restarted `shop-db-1`. It is running, healthy."
    assert shop.engine.actions == ["restart shop-db-1"]

    shop.engine.containers["shop-api-1"].on_start = lambda c: setattr(c, "state", "exited")
    assert "did not stay up: exited with code 1" in refusal(restart, "api")


def test_a_container_is_found_by_a_loose_name_and_a_guess_is_never_restarted(site, refusal):
    for name in ("media-jellyfin-1", "immich_server", "immich_redis", "home-assistant"):
        site.engine.add(name)

    def restart(name):
        return site.call("container_restart", container=name)

    assert "`media-jellyfin-1`: running" in site.call("container_inspect", container="jelyfin")
    assert site.call("container_inspect", container="immich").count("running") == 2
    assert refusal(restart, "immich") == "Which one do you mean: immich_redis, immich_server?"
    assert refusal(restart, "the server").endswith("Do you mean immich_server?")
    assert refusal(restart, "jelyfin").endswith("Do you mean media-jellyfin-1?")
    assert site.engine.actions == []
    assert restart("Jellyfin").startswith("Restarted `media-jellyfin-1`")
    assert restart("Home Assistant").startswith("Restarted `home-assistant`")


class Shouting(English):
    """A made-up language that writes every phrase in capitals, and its values as they are."""

    def say(self, phrase):
        if not isinstance(phrase, Phrase):
            return phrase
        return phrase.id.upper().format(
            **{k.upper(): self.say(v) for k, v in phrase.values.items()}
        )


def test_replies_errors_and_previews_pass_through_the_language(site, port, refusal):
    for name in "ab":
        site.write(f"{name}/compose.yaml", publishing(f"{port}:1"))
    site.engine.add("cache", state="exited", exit_code=2)
    site.language = Shouting()

    assert site.call("containers_list") == "1 CONTAINER:\n- `cache`: EXITED WITH CODE 2, `alpine:3`"
    error = refusal(site.call, "container_logs", container="x")
    assert site.language.say(error) == "THERE IS NO CONTAINER NAMED x. THERE ARE: cache."
    assert "AWAY FROM b/db" in site.preview("prepare_project", project="a")
    assert "`a` HAS NO PORT CONFLICT ANY MORE" in site.approve("prepare_project", project="a")


def test_drift_names_variables_and_never_their_values(site):
    service = "services:\n  a: {image: a, environment: [PASSED, 'U=${USED}${LOST}${TUNED:-v4lue}']}"
    site.write("a/compose.yaml", service)
    site.write(
        "a/.env", "USED=v4lue\nPASSED=v4lue\nSTALE=v4lue\nBLANK=\nv4lueOfAPastedKey==\nv4lue !"
    )
    site.write("a/.env.example", "USED=v4lue\nPASSED=\nBLANK=\nLOST=\n# NOTE=\n")
    site.write("tidy/compose.yaml", "services:\n  a: {image: a, env_file: .env}")
    site.write("tidy/.env", "ANY=v4lue")

    assert site.call("config_drift_audit").splitlines() == [
        "Drift in `a`:",
        "- Needed by Compose, but not set: `LOST`",
        "- Empty in `.env`: `BLANK`",
        "- In `.env.example`, but not in `.env`: `LOST`",
        "- In `.env`, but not in `.env.example`: `STALE`",
        "- Used by Compose, but not in `.env.example`: `TUNED`",
        "- In `.env`, but not used by Compose: `BLANK`, `STALE`",
        "- .env, line 6: write NAME=value, and close every quote.",
    ]
    assert site.call("config_drift_audit", project="tidy") == "No config drift in `tidy`."


def test_build_files_are_read_and_not_run(site):
    site.write("a/Makefile", "X := $(shell touch ran)\nup: ## Start it\n\ttouch ran\n")
    site.write("a/compose.yaml", "services:\n  a: {build: {context: api, dockerfile: Own}}")
    site.write("a/api/Own", 'FROM go AS b\nFROM b\nEXPOSE 80\nCMD ["run", "--token", "t0ps3cret"]')

    assert site.call("make_targets_list", project="a") == "`a` has 1 make target:\n- `up`: Start it"
    assert site.call("dockerfile_inspect", project="a").splitlines() == [
        "`api/Own` has 2 stages:",
        "1. `b` from `go`",
        "2. from `b`, exposes 80, sets no user, runs `run --token (hidden)`",
    ]
    assert not list(site.root.rglob("ran"))


def test_the_doctor_names_what_is_wrong(site):
    site.write("a/compose.yaml", "services: [")
    site.stack("lost", "nowhere")
    engine = {"DOCKER_HOST": site.engine.url}

    lines = check([site.root], site.stacks, engine)

    assert [line.verdict for line in lines] == ["ok", "warn", "fail"]
    assert "compose.yaml, line 1" in lines[1].mend
    assert "no project named nowhere" in lines[2].finding
    assert [line.verdict for line in check([site.root / "absent"], [], engine)] == ["ok", "fail"]
    assert "folders.projects" in check([], [], engine)[1].finding
