"""Readiness gates: the TCP, HTTP and container checks of a stack's members."""

import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from urllib.parse import urlsplit

from adapters.toolkits.infrastructure.diagnosis import has_finished
from adapters.toolkits.infrastructure.engine import Container
from adapters.toolkits.infrastructure.options import Gate, Member
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.wording import code, glued, joined, labelled
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

PROBE_SECONDS = 3
_AT_ONCE = 64


@dataclass(frozen=True, slots=True)
class GateResult:
    member: str
    gate: Gate
    passed: bool | None
    """None if it lies beyond this machine and was not probed."""
    finding: str

    @property
    def line(self) -> str:
        return labelled(glued(", ", code(self.member), described(self.gate)), self.finding)


def described(gate: Gate) -> str:
    if gate.docker is True:
        return Phrase("its containers")
    if gate.docker:
        return Phrase("container {name}", name=code(gate.docker))
    host, port = gate.address
    place = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    if not gate.http:
        return f"TCP {code(port if host == 'localhost' else place)}"
    # Without the password and the query, which may hold a token.
    url = urlsplit(gate.http)
    return code(f"{url.scheme}://{place}{url.path}")


def gates_of(member: Member) -> tuple[Gate, ...]:
    return member.gates or (Gate(docker=True),)


def is_remote(snapshot: Snapshot, gate: Gate) -> bool:
    return not gate.docker and not snapshot.machine.is_local(gate.address[0])


def read_gates(snapshot: Snapshot, members: list[Member], *, may_leave: bool) -> list[GateResult]:
    """``may_leave`` allows probes beyond this machine."""

    def probe(name: str, gate: Gate) -> GateResult:
        if is_remote(snapshot, gate) and not may_leave:
            return GateResult(name, gate, None, Phrase("beyond this machine, not probed"))
        return GateResult(name, gate, *(_http(gate) if gate.http else _tcp(gate)))

    gates = [(member.project, gate) for member in members for gate in gates_of(member)]
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        probes = [None if gate.docker else pool.submit(probe, name, gate) for name, gate in gates]
        return [
            asked.result() if asked else GateResult(name, gate, *_docker(snapshot, name, gate))
            for (name, gate), asked in zip(gates, probes, strict=True)
        ]


def _tcp(gate: Gate) -> tuple[bool, str]:
    try:
        socket.create_connection(gate.address, PROBE_SECONDS).close()
    except (OSError, UnicodeError) as error:
        is_refused = isinstance(error, ConnectionRefusedError)
        return False, Phrase("refused") if is_refused else Phrase("no answer")
    return True, Phrase("open")


def _http(gate: Gate) -> tuple[bool, str]:
    import httpx2

    # A redirect or a proxy would take the probe to a host that nobody has approved.
    try:
        with httpx2.stream(
            "GET", gate.http or "", timeout=PROBE_SECONDS, follow_redirects=False, trust_env=False
        ) as response:
            status = response.status_code
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        is_untrusted = "CERTIFICATE" in str(error)
        return False, Phrase("untrusted certificate") if is_untrusted else Phrase("no answer")
    passed = status == gate.status if gate.status else status < 400
    return passed, Phrase("answered {status}", status=status)


def is_ready(container: Container) -> bool:
    return container.is_running and container.health in ("", "healthy")


def _docker(snapshot: Snapshot, member: str, gate: Gate) -> tuple[bool, str]:
    try:
        snapshot.require_docker()
        project = snapshot.project(member)
        if isinstance(gate.docker, str):
            own = snapshot.containers_of(project, gate.docker)
            groups = {gate.docker: own or [snapshot.container(gate.docker)]}
        else:
            groups = {s.name: snapshot.containers_of(project, s.name) for s in project.active}
    except ToolError as error:
        return False, error.message
    faults: list[str] = [
        Phrase("{name} has never been created", name=code(name))
        for name in groups
        if not groups[name]
    ]
    faults += [
        labelled(code(c.name), c.condition)
        for containers in groups.values()
        for c in containers
        if not (is_ready(c) or has_finished(project, c))
    ]
    if not groups:
        return False, Phrase("it declares no services")
    return not faults, joined(faults) or Phrase("up")
