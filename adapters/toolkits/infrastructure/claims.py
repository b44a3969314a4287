"""Port conflicts: which ports are in use or declared, and which of those collide."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from adapters.toolkits.infrastructure import host
from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT, Binding
from adapters.toolkits.infrastructure.compose.ports import Port
from adapters.toolkits.infrastructure.compose.project import Project
from adapters.toolkits.infrastructure.engine import Container
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import MOST_NAMES, code, joined, labelled
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

# What listens on a container's behalf. Without root, its name is not seen at all.
_FORWARDERS = ("docker-proxy", "dockerd", "com.docker", "vpnkit", "rootless", "pasta", "gvproxy")


@dataclass(frozen=True, slots=True)
class Claim:
    """A port that a process or container holds, or that a Compose file declares."""

    binding: Binding
    project: str = ""
    service: str = ""
    port: Port | None = None
    """The Compose entry, if it is declared."""
    container: Container | None = None
    listener: host.Listener | None = None

    @property
    def is_held(self) -> bool:
        return bool(self.container or self.listener)

    def is_same_entry(self, other: "Claim") -> bool:
        """Whether both are one line of a file that two projects include."""
        if not (self.port and other.port and self.port.place) or self.project == other.project:
            return False
        return (self.service, self.port.place) == (other.service, other.port.place)

    @property
    def owner(self) -> str:
        if self.port:
            name = code(f"{self.project}/{self.service}")
            return Phrase("{name} (running)", name=name) if self.is_held else name
        if self.container:
            return Phrase("container {name}", name=code(self.container.name))
        if self.listener and self.listener.pid:
            return f"{code(self.listener.name)} (pid {self.listener.pid})"
        return Phrase("a process that Sordino may not see")


def owners(claims: Iterable[Claim], most: int = MOST_NAMES) -> str:
    return joined((claim.owner for claim in claims), most)


def held(snapshot: Snapshot) -> list[Claim]:
    """Ports in use. A container's counts once, without the proxy that forwards it."""
    claims = [Claim(binding, container=c) for c in snapshot.containers for binding in c.ports]
    published = {claim.binding.label for claim in claims}
    for listener in snapshot.listeners:
        may_forward = not listener.name or listener.name.startswith(_FORWARDERS)
        if not (may_forward and listener.binding.label in published):
            claims.append(Claim(listener.binding, listener=listener))
    return sorted(claims, key=lambda claim: claim.binding)


def declared(projects: Iterable[Project], *, in_any_profile: bool = False) -> list[Claim]:
    return [
        Claim(binding, project.name, service.name, port)
        for project in projects
        for service in project.services.values()
        if service.is_active or in_any_profile
        for port in service.published
        for binding in port.bindings
    ]


@dataclass(frozen=True, slots=True)
class Conflict:
    claims: tuple[Claim, ...]

    @property
    def line(self) -> str:
        return labelled(f"**{self.claims[0].binding.label}**", owners(self.claims))

    def involves(self, project: Project) -> bool:
        return any(claim.project == project.name for claim in self.claims)


def conflicts(snapshot: Snapshot, changed: Iterable[Project] = ()) -> list[Conflict]:
    """Each of ``changed`` stands in for the project of its name."""
    projects = {project.name: project for project in (*snapshot.projects, *changed)}.values()
    by_port: defaultdict[str, list[Claim]] = defaultdict(list)
    for claim in sorted(declared(projects), key=lambda claim: claim.binding.port):
        by_port[claim.binding.label].append(claim)
    for holder in held(snapshot):
        if holder.binding.label in by_port:
            _add_holder(by_port[holder.binding.label], holder, snapshot)
    rivals = (tuple(c for c in claims if rivals_of(c, claims)) for claims in by_port.values())
    return [Conflict(claims) for claims in rivals if claims]


def _add_holder(claims: list[Claim], holder: Claim, snapshot: Snapshot) -> None:
    """A service's own container fulfils its claim, and is no rival."""
    if (container := holder.container) and (project := snapshot.project_of(container)):
        for index, claim in enumerate(claims):
            is_own = (claim.project, claim.service) == (project.name, container.service)
            if is_own and claim.binding.clashes_with(holder.binding):
                claims[index] = replace(claim, container=container)
                return
    claims.append(holder)


def rivals_of(claim: Claim, claims: Iterable[Claim]) -> list[Claim]:
    """The claims that collide with this one. Two that both hold the port do not."""
    return [
        other
        for other in claims
        if other is not claim
        and not (claim.is_held and other.is_held)
        and not claim.is_same_entry(other)
        and claim.binding.clashes_with(other.binding)
    ]


def free_ports(
    snapshot: Snapshot, start: int, count: int = 1, protocol: str = "tcp", but: Collection[int] = ()
) -> range:
    """The first ``count`` in a row that nobody holds or declares, in any protocol or profile."""
    claims = [*held(snapshot), *declared(snapshot.projects, in_any_profile=True)]
    taken = {claim.binding.port for claim in claims}.union(but)
    first = start
    for port in range(start, HIGHEST_PORT + 1):
        if port in taken or host.is_taken(Binding(port, protocol)):
            first = port + 1
        elif port - first + 1 == count:
            return range(first, port + 1)
    raise ToolError(Phrase("No port is free from {port} on.", port=min(start, HIGHEST_PORT)))
