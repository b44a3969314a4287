"""A snapshot as nodes and the relations between them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, get_args

from adapters.toolkits.infrastructure.bindings import Binding
from adapters.toolkits.infrastructure.claims import conflicts, held, owners
from adapters.toolkits.infrastructure.compose.project import Project
from adapters.toolkits.infrastructure.engine import Container
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import clipped, joined, labelled, size
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

Kind: TypeAlias = Literal[
    "project", "service", "container", "image", "volume", "network", "port", "process"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
_DETAIL_CHARS = 160


@dataclass(slots=True)
class Node:
    id: str
    type: Kind
    name: str
    status: str
    detail: str
    ports: set[int] = field(default_factory=set)
    """Its ports on the host."""
    inner_ports: set[int] = field(default_factory=set)
    also: set[str] = field(default_factory=set)
    """Other statuses that are true of it: an unhealthy container is running too."""


class Graph:
    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self.nodes: dict[str, Node] = {}
        self._edges: dict[tuple[str, str, str], None] = {}
        if not snapshot.docker_problem:
            self._add_docker_objects()
        for container in snapshot.containers:
            self._add_container(container)
        for project in snapshot.projects:
            self._add_project(project)
        self._add_host()
        for conflict in conflicts(snapshot):
            port = self._port(conflict.claims[0].binding)
            port.also.add(port.status)
            port.status, port.detail = "conflict", owners(conflict.claims).replace("`", "")
            for claim in (claim for claim in conflict.claims if claim.project):
                self.nodes[f"project:{claim.project}"].also.add("conflict")
                self.nodes[f"service:{claim.project}/{claim.service}"].also.add("conflict")

    def neighbours(self, node: Node) -> Iterator[tuple[str, Node]]:
        for source, relation, target in self._edges:
            if target in self.nodes and source == node.id:
                yield relation.partition("/")[0], self.nodes[target]
            elif source in self.nodes and target == node.id:
                yield relation.partition("/")[2], self.nodes[source]

    def _add(self, kind: Kind, name: str, status: str, detail: str = "", key: object = "") -> Node:
        node = Node(f"{kind}:{key or name}", kind, name, status, clipped(detail, _DETAIL_CHARS))
        return self.nodes.setdefault(node.id, node)

    def _link(self, source: Node, relation: str, target: str) -> None:
        """``relation`` is read from the source, and after its slash from the target."""
        self._edges[source.id, relation, target] = None

    def _port(self, binding: Binding) -> Node:
        node = self._add(
            "port", binding.label, "declared", key=f"{binding.port}/{binding.protocol}"
        )
        node.ports.add(binding.port)
        return node

    def _add_docker_objects(self) -> None:
        engine, containers = self._snapshot.engine, self._snapshot.containers
        used = {f"image:{_short(container.image_id)}" for container in containers}
        used |= {f"volume:{name}" for container in containers for name in container.volumes}
        used |= {f"network:{name}" for container in containers for name in container.networks}
        # A socket proxy may let through one of these and refuse another.
        with suppress(ToolError):
            for image in engine.images():
                key = _short(image["id"])
                self._add("image", (image["tags"] or [key])[0], "", size(image["size"]), key)
        with suppress(ToolError):
            for volume in engine.volumes():
                self._add("volume", volume["name"], "", f"driver {volume['driver']}")
        with suppress(ToolError):
            for network in engine.networks():
                self._add("network", network["name"], "", f"driver {network['driver']}")
        for node in self.nodes.values():
            node.status = "used" if node.id in used else "unused"

    def _add_container(self, container: Container) -> None:
        statuses = _statuses(container)
        detail = f"{container.image}, {container.status}"
        node = self._add("container", container.name, statuses[0], detail)
        node.also.update(statuses)
        node.ports.update(binding.port for binding in container.ports)
        node.inner_ports.update(container.ports.values())
        self._link(node, "runs/run by", f"image:{_short(container.image_id)}")
        for name in container.volumes:
            self._link(node, "mounts/mounted by", f"volume:{name}")
        for name in container.networks:
            self._link(node, "attached to/connects", f"network:{name}")

    def _add_project(self, project: Project) -> None:
        detail = labelled(
            Phrase("{n} service", "{n} services", n=len(project.services)),
            joined(project.services),
        )
        containers = self._snapshot.containers_of(project)
        whole = self._add("project", project.name, self._status(containers), detail)
        whole.also.update(["broken"] if project.problems else [])
        for service in project.services.values():
            containers = self._snapshot.containers_of(project, service.name)
            name = f"{project.name}/{service.name}"
            node = self._add(
                "service", name, self._status(containers), service.image or "built here"
            )
            self._link(whole, "has/part of", node.id)
            for container in containers:
                node.also.update(_statuses(container))
                self._link(node, "runs as/created for", f"container:{container.name}")
            for other in service.depends_on:
                self._link(node, "depends on/needed by", f"service:{project.name}/{other}")
            for port in service.published:
                node.inner_ports.update(port.targets)
                for binding in port.bindings:
                    node.ports.add(binding.port)
                    self._link(node, "declares/declared by", (wanted := self._port(binding)).id)
                    wanted.detail = wanted.detail or name
            whole.ports |= node.ports

    def _status(self, containers: list[Container]) -> str:
        if self._snapshot.docker_problem:
            return "unknown"
        if not containers:
            return "missing"
        return "running" if any(container.is_running for container in containers) else "stopped"

    def _add_host(self) -> None:
        # The kernel's threads have no memory of their own.
        for process in (process for process in self._snapshot.processes if process.memory):
            status = "stopped" if process.status == "stopped" else "running"
            node = self._add("process", process.name, status, process.command, process.pid)
            self._link(node, "started by/started", f"process:{process.parent}")
        for claim in held(self._snapshot):
            port = self._port(claim.binding)
            port.status, port.detail = "listening", claim.owner.replace("`", "")
            pid = claim.listener and claim.listener.pid
            owner = f"container:{claim.container.name}" if claim.container else f"process:{pid}"
            if holder := self.nodes.get(owner):
                holder.ports.add(claim.binding.port)
                holder.also.add("listening")
                self._link(holder, "listens on/held by", port.id)


def _short(image_id: str) -> str:
    return image_id.removeprefix("sha256:")[:12]


def _statuses(container: Container) -> list[str]:
    """The most telling first."""
    if not container.is_up:
        return ["stopped", *(["broken"] if container.exit_code not in (None, 0, 143) else [])]
    if container.health == "unhealthy":
        return ["unhealthy", container.state, "broken"]
    is_looping = container.state == "restarting"
    return [container.state, *filter(None, [container.health, "broken" * is_looping])]
