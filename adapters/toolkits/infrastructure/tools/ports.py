"""Tools that list ports, find their owners and detect conflicts."""

from collections import defaultdict

from adapters.toolkits.infrastructure import claims, host
from adapters.toolkits.infrastructure.bindings import Binding
from adapters.toolkits.infrastructure.claims import Claim
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import (
    SHOW,
    WHAT_IS,
    PortNumber,
    declared,
    rule,
    told,
)
from adapters.toolkits.infrastructure.wording import bullets, clipped, code, counted, joined
from core.jsontypes import JsonObject

_USUAL_PORTS = "(22|80|443|3000|3306|5000|5173|5432|6379|8000|8080|8443|9000|9090|11434|27017)"
_MOST_LISTED = 60
_MOST_HOLDERS = 5


def _reach(own: list[Claim]) -> str:
    if any(claim.binding.is_everywhere for claim in own):
        return "all addresses"
    if all(claim.binding.is_loopback for claim in own):
        return "this machine only"
    return joined(claim.binding.address for claim in own)


@declared(
    "ports",
    """(listening|tcp|udp|exposed|published|network) ports, ports in use, open ports (on|here),
    (which|what|all) ports are (open|in use|used|listening), (list|show|any) (the|all|) open ports,
    (what is|what's|anything) listening, listening sockets, netstat, lsof""",
    rule(
        f"{SHOW} (all|the|all the|) (open|listening|used|) ports",
        "(open|listening) ports, ports, ports in use",
        f"(what|which) ports are (open|in use|listening|used|taken), {WHAT_IS} listening",
    ),
)
def list_ports(snapshot: Snapshot) -> JsonObject:
    """All TCP and UDP ports in use."""
    by_port: defaultdict[str, list[Claim]] = defaultdict(list)
    for claim in claims.held(snapshot):
        by_port[claim.binding.label].append(claim)
    lines = [
        f"**{label}** {joined(map(str, own), 3)}"
        + ", local only" * all(claim.binding.is_loopback for claim in own)
        for label, own in sorted(by_port.items(), key=lambda item: item[1][0].binding.protocol)
    ]
    heading = f"{counted(len(lines), 'port')} in use:" if lines else "No port is in use."
    return told(bullets(heading, lines, _MOST_LISTED), snapshot.blind_spots())


def _holder(snapshot: Snapshot, own: list[Claim]) -> str:
    first, binding = own[0], own[0].binding
    about = ""
    if container := first.container:
        project = snapshot.project_of(container)
        about = f" ({code(container.image)}{f', project {code(project.name)}' if project else ''})"
    elif first.listener and first.listener.pid and (process := host.process(first.listener.pid)):
        about = f", started as {code(clipped(process.command, 120))}" if process.command else ""
    return f"{first}{about}, on {binding.protocol.upper()}, {_reach(own)}"


@declared(
    "ports",
    f"""(using|on|has|holds|owns|hogging|blocking|occupying|took|grabbed|bound to|bind to) port,
    (port|is on|what's on|listening on|running on|bind to) {_USUAL_PORTS}, why is port, EADDRINUSE,
    port (owner|is taken|is busy|is already|already), address already in use""",
    rule(
        "(what is|what's|whats|who is|who's) (using|on|holding|listening on) port {port}",
        "(what|who) (uses|owns|has|holds|runs on|listens on) port {port}",
        "(what is|what's) running on port {port}",
        "(what|which) (process|container|app) (is using|uses|is on|is listening on) port {port}",
        "is port {port} (free|in use|taken|open|used|available|busy)",
        "is (anything|something) (using|on|listening on|running on) port {port}",
        "(what is|what's|who is|who's) listening on {port}",
    ),
)
def find_port_owner(snapshot: Snapshot, port: PortNumber) -> JsonObject:
    """What is using one port."""
    holders: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims.held(snapshot):
        if claim.binding.port == port:
            holders[str(claim), claim.binding.protocol].append(claim)
    lines = [_holder(snapshot, own) for own in list(holders.values())[:_MOST_HOLDERS]]
    lines += [f"and {len(holders) - _MOST_HOLDERS} more"] * (len(holders) > _MOST_HOLDERS)
    if len(lines) > 1:
        answer = bullets(f"Port {port} is used by:", lines)
    elif lines or host.is_taken(Binding(port)):
        answer = f"Port {port} is used by {lines[0] if lines else Claim(Binding(port))}."
    else:
        answer = f"Nothing is using port {port}."
    wanting = joined(str(c) for c in claims.declared(snapshot.projects) if c.binding.port == port)
    return told(answer, wanting and f"Declared by {wanting}.", snapshot.blind_spots())


@declared(
    "ports",
    """(free|unused|available|spare|vacant|unoccupied) (tcp|) port, port (that is|that's|is) (free|
    available|unused), port (can|could|should) (i|we) use, port (nobody|nothing) (uses|is using)""",
    rule(
        "(find|find me|give me|get me|i need|suggest|pick|) (a free|an unused|an available) port",
        "(find|find me|give me|i need|) a free port (from|near|around|starting at) {port}",
        "(next|) free port, (what|which) port (is free|can i use)",
    ),
)
def find_free_port(snapshot: Snapshot, port: PortNumber = 8000) -> JsonObject:
    """An unused port, from this one upwards."""
    free = claims.free_ports(snapshot, port)[0]
    unclaimed = ", and no project declares it" * bool(snapshot.machine.roots)
    return told(f"Port {free} is free{unclaimed}.", snapshot.blind_spots()) | {"port": free}


@declared(
    "ports",
    """ports (conflict|clash|collision|collide|overlap), (conflicting|clashing|colliding|duplicate)
    ports, same port, (claim|want|over) (one|a|the same) port""",
    rule(
        "(any|are there|are there any|do i have any|check|check for|find|detect|) port conflicts",
        f"{SHOW} (the|all|) port conflicts, is there a port conflict, any port clashes",
        "(do|are) any ports (conflict|conflicting|clash|clashing), which ports (conflict|clash)",
    ),
)
def detect_port_conflicts(snapshot: Snapshot) -> JsonObject:
    """Ports that are claimed twice."""
    found = claims.conflicts(snapshot)
    notes = snapshot.blind_spots(projects=True)
    if not snapshot.machine.roots:
        return told(
            "No projects are known, so there is nothing to compare. Set `folders.projects`."
        )
    if not found:
        is_partial = any(project.problems for project in snapshot.projects)
        where = "what could be read of " * is_partial + counted(len(snapshot.projects), "project")
        return told(f"No port conflicts in {where}.", notes)
    # The one that does not run is the cheaper to move.
    project = next(c.project for c in found[0].claims[::-1] if c.project and not c.is_held)
    listing = bullets(f"{counted(len(found), 'port conflict')}:", [str(c) for c in found])
    offer = f"Say “fix the ports of project {project}”, and I will propose a change."
    return told(listing, offer, notes) | {"project": project}
