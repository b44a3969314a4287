"""Docker's containers, volumes and networks."""

from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.infrastructure.engine import ACT_SECONDS, Container
from adapters.toolkits.infrastructure.naming import named
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import declared, told
from adapters.toolkits.infrastructure.tools.rules import SHOW, rule
from adapters.toolkits.infrastructure.wording import (
    MOST_LINES,
    bullets,
    card,
    clipped,
    code,
    joined,
    labelled,
)
from core.approvals import fenced
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.declaration import Tier, ToolError

MOST_LOG_LINES = 200
_LOG_LINE_CHARS = 300
_LOG_CHARS = 8000


def _ports(container: Container) -> str:
    return joined(f"{host.label}→{own}" for host, own in sorted(container.ports.items()))


def _listed(heading: str, containers: list[Container]) -> JsonObject:
    lines = [
        labelled(code(c.name), c.condition, code(c.image), _ports(c))
        for c in sorted(containers, key=lambda container: not container.is_up)
    ]
    return told(bullets(heading, lines, 2 * MOST_LINES))


@declared(
    "docker",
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
    """List the Docker containers."""
    if snapshot.docker_problem:
        return told(snapshot.docker_problem)
    chosen = [
        c for c in snapshot.containers if state in ("all", "running" if c.is_up else "stopped")
    ]
    count = len(chosen)
    some, none = {
        "all": (
            Phrase("{n} container:", "{n} containers:", n=count),
            Phrase("There are no containers."),
        ),
        "running": (
            Phrase("{n} running container:", "{n} running containers:", n=count),
            Phrase("There are no running containers."),
        ),
        "stopped": (
            Phrase("{n} stopped container:", "{n} stopped containers:", n=count),
            Phrase("There are no stopped containers."),
        ),
    }[state]
    return _listed(some if chosen else none, chosen)


@declared(
    "docker",
    rule("is {container} (up|running|down|healthy), {container} status", by_name_alone=True),
)
def container_inspect(snapshot: Snapshot, container: str) -> JsonObject:
    """Show whether one container runs, and its details."""
    found, *others = alike = snapshot.containers_like(container)
    if others:
        return _listed(Phrase("Several containers match {name}:", name=code(container)), alike)
    project = snapshot.project_of(found)
    details = snapshot.engine.details(found)
    heading = Phrase("The state of {name}: {state}.", name=code(found.name), state=found.condition)
    facts: dict[str, object] = {
        Phrase("Docker says"): found.status,
        Phrase("Failure"): details["failure"] and code(details["failure"]),
        Phrase("Memory"): details["out_of_memory"] and Phrase("It ran out, and was killed."),
        Phrase("Restarts"): details["restarts"],
        Phrase("Restart policy"): details["restart_policy"],
        Phrase("Image"): code(found.image),
        Phrase("Project"): (name := project.name if project else found.compose_name) and code(name),
        Phrase("Ports"): _ports(found),
        Phrase("Networks"): joined(map(code, found.networks)),
        Phrase("Mounts"): joined(map(code, details["mounts"])),
        Phrase("Command"): details["command"] and code(details["command"]),
        Phrase("Variables"): joined(map(code, details["variables"]), 2 * MOST_LINES),
    }
    return told(card(heading, facts))


@declared(
    "docker",
    rule(
        "(show|show me|tail|) (the|) logs (of|for|from) container {container}",
        "(show|show me|tail|) (the|) logs (of|for|from) the {container} (docker|) container",
        "(show|show me|tail) (the|) {container} container logs, docker logs {container}",
    ),
    rule(
        "(show|show me|tail|) (the|) logs (of|for|from) {container}, {container} logs",
        by_name_alone=True,
    ),
)
def container_logs(
    snapshot: Snapshot, container: str, lines: Annotated[int, Field(ge=1, le=MOST_LOG_LINES)] = 20
) -> JsonObject:
    """Show a container's logs."""
    found = snapshot.container_like(container)
    kept: list[str] = []
    room = _LOG_CHARS
    # From the end, since the newest matter most.
    for line in snapshot.engine.logs(found, lines)[::-1]:
        line = line if len(line) <= _LOG_LINE_CHARS else clipped(line, _LOG_LINE_CHARS)
        if (room := room - len(line) - 1) < 0:
            break
        kept.append(line)
    name = code(found.name)
    if not kept:
        return told(Phrase("{name} has printed nothing.", name=name))
    heading = Phrase(
        "The last line of {name}:", "The last {n} lines of {name}:", n=len(kept), name=name
    )
    return told(heading, fenced("\n".join(kept[::-1])))


@declared(
    "docker",
    rule(
        "restart container {container}, docker restart {container}",
        "restart the {container} (docker|) container",
    ),
    rule("restart {container}", by_name_alone=True),
    tier=Tier.RESTRICTED,
    timeout=2 * ACT_SECONDS,
    question=Phrase("Restart this container?"),
)
def container_restart(snapshot: Snapshot, container: str) -> JsonObject:
    """Restart one container."""
    found = snapshot.container_to_change(container)
    snapshot.engine.restart(found)
    after = next((c for c in snapshot.engine.containers() if c.id == found.id), None)
    state = after.condition if after else Phrase("gone")
    if after is None or not after.is_running:
        raise ToolError(
            Phrase(
                "{name} was restarted, but did not stay up: {state}.", name=found.name, state=state
            )
        )
    return told(Phrase("Restarted {name}. It is {state}.", name=code(found.name), state=state))


def _one_of(kind: str, wanted: str, rows: list[JsonObject]) -> JsonObject:
    """Finds one by a part of its name too, since Compose puts the project's before it."""
    return named(kind, wanted, rows, lambda r: r["name"], lambda r, word: word in r["name"].lower())


@declared("storage")
def volume_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """Show a Docker volume, and what mounts it."""
    volume = _one_of("volume", name, snapshot.engine.volumes())
    users = joined(code(c.name) for c in snapshot.containers if volume["name"] in c.volumes)
    facts: dict[str, object] = {
        Phrase("Mounted by"): users or Phrase("no container"),
        Phrase("Path"): volume["path"] and code(volume["path"]),
        Phrase("Driver"): volume["driver"],
    }
    return told(card(Phrase("Volume {name}:", name=code(volume["name"])), facts))


@declared("storage")
def network_inspect(snapshot: Snapshot, name: str) -> JsonObject:
    """Show a Docker network, and its containers."""
    network = _one_of("network", name, snapshot.engine.networks())
    name = network["name"]
    members = (
        f"{code(c.name)} {c.networks[name]}".strip()
        for c in snapshot.containers
        if name in c.networks
    )
    facts: dict[str, object] = {
        Phrase("Containers"): joined(members, MOST_LINES) or Phrase("no container"),
        Phrase("Subnets"): joined(network["subnets"]),
        Phrase("Driver"): network["driver"],
        Phrase("Reach"): network["internal"] and Phrase("internal only"),
    }
    return told(card(Phrase("Network {name}:", name=code(name)), facts))
