"""Docker's containers, volumes and networks."""

import re
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.infrastructure.engine import ACT_SECONDS, Container
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import (
    SHOW,
    declared,
    rule,
    told,
    without_blanks,
)
from adapters.toolkits.infrastructure.wording import (
    MOST_LINES,
    bullets,
    clipped,
    code,
    counted,
    joined,
    named,
)
from core.approvals import fenced
from core.jsontypes import JsonObject
from core.language.ports import Previous
from core.routing.rules import Rule, first_match
from core.tools.declaration import Tier, ToolError

MOST_LOG_LINES = 200
_LOG_LINE_CHARS = 300
_LOG_CHARS = 8000
_USUAL = "(postgres|mysql|mariadb|redis|nginx|traefik|caddy|mongo|grafana|rabbitmq)"
# What has logs on a server, and nowhere else in life.
_LOGGING = f"""({_USUAL[1:-1]}|container|docker|api|web|db|database|worker|backend|frontend|proxy
    |jellyfin|plex|nextcloud|immich|pihole|homeassistant|vaultwarden|gitea|n8n|ollama)"""
_DOCKER_NAME = re.compile(r"""["'`“]?\w[\w./-]*["'`”]?""")
_OF_GOODS = re.compile(r"shipping|cargo|freight|sea|reefer|food|lunch|plastic|waste", re.IGNORECASE)


def _naming_one(*patterns: str) -> Rule:
    """A rule for "the … container" that takes only a Docker name, and not "shipping"."""
    plain = rule(*patterns)

    def read(line: str, _: Previous) -> dict[str, str] | None:
        found = first_match([plain], line)
        name = found[1]["container"] if found else ""
        is_docker_s = _DOCKER_NAME.fullmatch(name) and not _OF_GOODS.fullmatch(name)
        return {"container": name} if is_docker_s else None

    return Rule(reply=plain.reply, read=read)


def _ports(container: Container) -> str:
    return joined(f"{host.label}→{own}" for host, own in sorted(container.ports.items()))


@declared(
    "docker",
    f"""docker, podman, (running|stopped|exited|unhealthy|crashed) containers, containers (are|is|)
    (running|up|down|stopped|unhealthy|crashed|exited),
    (what|which|my|any) containers, is {_USUAL} (running|up|down)""",
    rule(
        f"{SHOW} (all|the|my|all the|) (docker|) containers, (docker|) containers, docker ps -a",
        "(what|which) containers (are there|do i have|exist)",
    ),
    rule(
        f"{SHOW} (all|the|) running containers, running containers, docker ps",
        "(what|which) (docker|) containers are (running|up)",
        state="running",
    ),
    rule(
        f"{SHOW} (all|the|) (stopped|exited) containers, (any|) stopped containers",
        "(what|which) containers are (stopped|down|not running)",
        state="stopped",
    ),
)
def containers_list(
    snapshot: Snapshot, state: Literal["all", "running", "stopped"] = "all"
) -> JsonObject:
    """All Docker containers."""
    if snapshot.docker_problem:
        return told(snapshot.docker_problem)
    chosen = [
        c for c in snapshot.containers if state in ("all", "running" if c.is_up else "stopped")
    ]
    lines = [
        ", ".join(filter(None, [f"{code(c.name)}: {c.condition}", code(c.image), _ports(c)]))
        for c in sorted(chosen, key=lambda container: not container.is_up)
    ]
    kind = "container" if state == "all" else f"{state} container"
    heading = f"{counted(len(lines), kind)}:" if lines else f"There are no {kind}s."
    return told(bullets(heading, lines, 2 * MOST_LINES))


@declared(
    "docker",
    """docker inspect, (inspect|describe) (the|) container, container (details|status|health|
    restarting|crashing|keeps|unhealthy|healthy|exit|crash|mount), (what|which) image (is|does)""",
)
def container_inspect(snapshot: Snapshot, container: str) -> JsonObject:
    """State, image and mounts of one container."""
    found = snapshot.container(container)
    project = snapshot.project_of(found)
    details = snapshot.engine.details(found)
    return without_blanks(
        {
            "container": found.name,
            "status": found.status,
            "image": found.image,
            "project": project.name if project else found.compose_name,
            "ports": _ports(found),
            "networks": joined(found.networks),
            **details,
            "mounts": joined(details["mounts"]),
            "variables": joined(details["variables"], 2 * MOST_LINES),
        }
    )


@declared(
    "docker",
    f"""(docker|container|{_USUAL[1:-1]}) logs, logs (of|for|from) (the|my|our|) {_LOGGING},
    tail (the|) logs, container (printed|print|output), lines of (the|) logs,
    {{project}} logs, logs (of|for|from|) (the|) {{project}}""",
    rule(
        "(show|show me|tail|) (the|) logs (of|for|from) container {container}",
        "docker logs {container}",
    ),
    _naming_one(
        "(show|show me|tail|) (the|) logs (of|for|from) the {container} (docker|) container",
        "(show|show me|tail) (the|) {container} container logs",
    ),
)
def container_logs(
    snapshot: Snapshot, container: str, lines: Annotated[int, Field(ge=1, le=MOST_LOG_LINES)] = 20
) -> JsonObject:
    """A container's last output."""
    found = snapshot.container(container)
    kept: list[str] = []
    room = _LOG_CHARS
    # From the end, since the newest matter most.
    for line in snapshot.engine.logs(found, lines)[::-1]:
        line = line if len(line) <= _LOG_LINE_CHARS else clipped(line, _LOG_LINE_CHARS)
        if (room := room - len(line) - 1) < 0:
            break
        kept.append(line)
    if not kept:
        return told(f"{code(found.name)} has printed nothing.")
    heading = f"The last {counted(len(kept), 'line')} of {code(found.name)}:"
    return told(heading, fenced("\n".join(kept[::-1])))


@declared(
    "docker",
    f"""(restart|reboot|bounce) (the|) (container|{_USUAL[1:-1]}), docker restart,
    restart {{project}}""",
    rule("restart container {container}, docker restart {container}"),
    _naming_one("restart the {container} (docker|) container"),
    tier=Tier.RESTRICTED,
    timeout=2 * ACT_SECONDS,
)
def container_restart(snapshot: Snapshot, container: str) -> JsonObject:
    """Restart one container."""
    found = snapshot.container(container, loosely=False)
    snapshot.engine.restart(found)
    after = next((c for c in snapshot.engine.containers() if c.id == found.id), None)
    if after is None or not after.is_running:
        state = after.condition if after else "gone"
        raise ToolError(f"{found.name} was restarted, but did not stay up: {state}.")
    return told(f"Restarted {code(after.name)}. It is {after.condition}.")


def _one_of(kind: str, wanted: str, rows: list[JsonObject]) -> JsonObject:
    """Finds one by a part of its name too, since Compose puts the project's before it."""
    return named(kind, wanted, rows, lambda r: r["name"], lambda r, word: word in r["name"].lower())


@declared(
    "storage",
    """(docker|named|container|inspect|inspect the) volume, volume (is|) mounted,
    (mounts|mounting|uses) (the|) volume""",
)
def volume_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """One Docker volume, and what mounts it."""
    volume = _one_of("volume", name, snapshot.engine.volumes())
    users = joined(c.name for c in snapshot.containers if volume["name"] in c.volumes)
    return {"volume": volume.pop("name"), **volume, "mounted_by": users or "no container"}


@declared(
    "storage",
    """(docker|bridge|compose|overlay|container|inspect|inspect the) network, default network,
    containers (are|) (on|in|attached to|connected to) (the|) network""",
)
def network_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """One Docker network: subnet and attached containers."""
    network = _one_of("network", name, snapshot.engine.networks())
    name = network.pop("name")
    members = (f"{c.name} {c.networks[name]}" for c in snapshot.containers if name in c.networks)
    attached = joined(map(str.strip, members), MOST_LINES) or "none"
    return without_blanks({"network": name, **network, "containers": attached})
