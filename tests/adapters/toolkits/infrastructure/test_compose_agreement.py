"""Awkward projects, read by Sordino and by the real ``docker-compose config``."""

import json
import subprocess
from pathlib import Path

import pytest

from adapters.toolkits.infrastructure.compose.ports import written
from adapters.toolkits.infrastructure.folders import COMPOSE_FILES, OVERRIDE_FILES
from tests.adapters.toolkits.infrastructure.site import publishing
from tests.servers import require

EVERY_FORM = publishing(
    *('"3000"', "3100", '"3200-3205"', "8000:80", "22:22", '"9090-9091:8080-8081"'),
    *('"8100-9000:80"', "127.0.0.1:8001:8001", '"[::1]:6001:6001"', '"::1:6000:6000"'),
    *("6060:6060/udp", "6060:6060/TCP", "'127.0.0.1::5000'", "0:81", "8000:80", "7/udp"),
    "127.0.0.1:5000-5002:5000-5002/udp",
    '{target: 80, published: "8083-9000"}',
    "{target: 443, published: 8443, host_ip: 127.0.0.2, protocol: udp, mode: host}",
    '{target: "99"}',
)
VARIABLES = publishing(
    *("${SET}:1", "${UNSET:-1002}:2", "${EMPTY:-1003}:3", "${UNSET-1004}:4", "$SET:5"),
    *("${UNSET:-${ALSO_UNSET:-1006}}:6", "${QUOTED}:7", "${EXPORTED}:8", "${DERIVED}:9"),
    *("${SET:+127.0.0.1:}1010:10", "${UNSET:+127.0.0.1:}1011:11", "${WHOLE}", "1${SET}:13"),
    *("${SET:?say so}:14", "${COLON}:15", "${TWICE}:16", "${SPACED}:17", '"${EMPTY-1}:18"'),
    '{target: 19, published: "${UNSET:-1019}"}',
)
DOTENV = """# ports
SET=1001 # the first
EMPTY=
QUOTED="1007" # quoted
export EXPORTED='1008'
NOTE="two lines
SET=9"
DERIVED=${UNSET:-2}${SET}
WHOLE=127.0.0.1:1012:12
COLON: 1015
TWICE=1
TWICE=1016
  SPACED = 1017
"""
ANCHORS = """
x-ports: &ports ["2001:1"]
x-base: &base {image: a, ports: *ports}
x-other: &other {image: b, ports: ["2002:2"], restart: "no"}
services:
  plain: *base
  first: {<<: [*base, *other]}
  own:
    ports: [&one 2003:3]
    <<: *other
  alias: {image: c, ports: [*one]}
"""
PROFILES = """
name: named_project
services:
  always: {image: a, ports: ["1:1"]}
  debug: {image: a, ports: ["2:2"], profiles: [debug]}
  tools: {image: a, ports: ["3:3"], profiles: [tools, more]}
"""
THREE = "services:\n" + "".join(f"  {n}: {{image: a, ports: ['1:1', '2:2']}}\n" for n in "abc")

PROJECTS = {
    "every form": {"compose.yaml": EVERY_FORM},
    "windows": {"compose.yaml": "\ufeff" + EVERY_FORM.replace("\n", "\r\n")},
    "utf-16": {"compose.yaml": EVERY_FORM.encode("utf-16")},
    "variables": {"docker-compose.yml": VARIABLES, ".env": DOTENV},
    "windows variables": {
        "compose.yml": VARIABLES,
        ".env": "\ufeff" + DOTENV.replace("\n", "\r\n"),
    },
    "anchors": {"docker-compose.yaml": ANCHORS},
    "no profile": {"compose.yaml": PROFILES},
    "a profile": {"compose.yaml": PROFILES, ".env": "COMPOSE_PROFILES=more,x"},
    "a name": {"compose.yaml": PROFILES, ".env": "COMPOSE_PROJECT_NAME=other\nCOMPOSE_PROFILES=*"},
    "override": {
        "compose.yaml": THREE,
        "docker-compose.override.yml": """services:
          a: {ports: ["2:2", "3:3", {target: 1, published: 1}]}
          b: {ports: !override ["4:4"]}
          c: {ports: !reset []}
          d: {image: a, ports: ["5:5"]}""",
    },
    "two documents": {"compose.yaml": f"{THREE}---\nservices:\n  a: {{ports: ['7:7']}}\n"},
    "chosen files": {
        "compose.yaml": THREE,
        "compose.override.yaml": publishing("8:8"),
        "ops/prod.yaml": publishing("9:9"),
        ".env": "COMPOSE_FILE=compose.yaml:ops/prod.yaml",
    },
    "extends": {
        "compose.yaml": """services:
          a: {extends: {file: common/base.yaml, service: web}, ports: ["3:3"]}
          b: {extends: a, ports: ["4:4"]}
          c: {extends: {service: a}, ports: !override ["5:5"]}""",
        "common/base.yaml": """services:
          root: {image: a, ports: ["${P:-1}:1"]}
          web: {extends: root, ports: ["2:2"]}""",
        ".env": "P=11",
    },
    "include": {
        "compose.yaml": """include:
          - db/compose.yaml
          - {path: [web/a.yaml, web/b.yaml], env_file: web.env}\n"""
        + publishing("1:1", service="own"),
        ".env": "OUTER=21",
        "db/compose.yaml": publishing("${OUTER}:2", "${INNER}:3"),
        "db/.env": "OUTER=99\nINNER=31",
        "web/a.yaml": publishing("${WEB}:4", service="web"),
        "web/b.yaml": publishing("5:5", service="web"),
        "web.env": "WEB=41",
    },
}
for names in (COMPOSE_FILES, OVERRIDE_FILES):
    for first in range(len(names) - 1):
        files = {name: publishing(f"{n + 1}:1") for n, name in enumerate(sorted(names[first:]))}
        base = {} if names is COMPOSE_FILES else {"compose.yaml": publishing("9:9")}
        PROJECTS[f"from {names[first]}"] = base | files


def compose_config(folder):
    done = subprocess.run(
        [require("docker-compose"), "config", "--format", "json"],
        cwd=folder,
        env={"HOME": str(folder), "DOCKER_HOST": f"unix://{folder}/no-engine.sock"},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def theirs(service):
    return {
        (p.get("host_ip", ""), p.get("published", "").lstrip("0"), p["target"], p["protocol"])
        for p in service.get("ports", ())
    }


def ours(service):
    return {
        (p.address, str(p.hosts[n]) if p.bindings else written(p.hosts), target, p.protocol)
        for p in service.ports
        for n, target in enumerate(p.targets)
    }


@pytest.mark.parametrize("files", PROJECTS.values(), ids=PROJECTS)
def test_ports_and_the_name_agree_with_compose(site, files):
    for name, content in files.items():
        folder = site.write(f"My.App/{name}", content)

    expected, project = compose_config(folder), site.project("My.App")

    assert project.problems == ()
    assert project.compose_name == expected["name"]
    assert {service.name: ours(service) for service in project.active} == {
        name: theirs(service) for name, service in expected["services"].items()
    }
    assert any(service.ports for service in project.active)


def test_the_documented_override_is_valid_and_leads_the_worker_to_its_services(site):
    repository = Path(__file__).parents[4]
    page = (repository / "docs/infrastructure.md").read_text(encoding="utf-8")
    snippet = page.partition("## A worker in Compose")[2].split("```")[1].removeprefix("yaml")
    site.write("sordino/compose.yaml", (repository / "compose.yaml").read_bytes())
    site.write("sordino/compose.override.yaml", snippet)
    folder = site.write("sordino/.env", "PROJECTS=/srv/code\nDOCKER_GID=999")

    services = compose_config(folder)["services"]

    worker = services["worker"]
    assert (worker["pid"], worker["network_mode"], worker["group_add"]) == ("host", "host", ["999"])
    assert {"/data", "/srv/code", "/var/run/docker.sock"} <= {
        v["target"] for v in worker["volumes"]
    }
    for name, setting in ("redis", "REDIS"), ("postgres", "DATABASE"), ("ollama", "LLM_BASE"):
        (port,) = services[name]["ports"]
        assert "default" in services[name]["networks"]
        assert f"{port['host_ip']}:{port['published']}" in worker["environment"][f"{setting}_URL"]
    read = site.project("sordino").active
    assert {s.name: ours(s) for s in read} == {n: theirs(s) for n, s in services.items()}
