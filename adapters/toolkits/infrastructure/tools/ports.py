"""Tools that list ports, find their owners and detect conflicts."""

from collections import defaultdict

from adapters.toolkits.infrastructure import claims, host
from adapters.toolkits.infrastructure.bindings import Binding
from adapters.toolkits.infrastructure.claims import Claim
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import PortNumber, declared, told
from adapters.toolkits.infrastructure.tools.rules import SHOW, WHAT_IS, rule
from adapters.toolkits.infrastructure.wording import bullets, clipped, code, glued, joined
from core.jsontypes import JsonObject
from core.language.phrases import Phrase

_MOST_LISTED = 60
_MOST_HOLDERS = 5


def _reach(own: list[Claim]) -> str:
    if any(claim.binding.is_everywhere for claim in own):
        return Phrase("all addresses")
    if all(claim.binding.is_loopback for claim in own):
        return Phrase("this machine only")
    return joined(claim.binding.address for claim in own)


@declared(
    "ports",
    rule(
        f"{SHOW} (all|the|all the|) (open|listening|used|) ports",
        "(open|listening) ports, ports, ports in use",
        f"(what|which) ports are (open|in use|listening|used|taken), {WHAT_IS} listening",
    ),
)
def list_ports(snapshot: Snapshot) -> JsonObject:
    """List the ports in use."""
    by_port: defaultdict[str, list[Claim]] = defaultdict(list)
    for claim in claims.held(snapshot):
        by_port[claim.binding.label].append(claim)
    lines = [
        glued(
            ", ",
            glued(" ", f"**{label}**", claims.owners(own, 3)),
            all(claim.binding.is_loopback for claim in own) and Phrase("local only"),
        )
        for label, own in sorted(by_port.items(), key=lambda item: item[1][0].binding.protocol)
    ]
    heading = Phrase("{n} port in use:", "{n} ports in use:", n=len(lines))
    listing = bullets(heading, lines, _MOST_LISTED) if lines else Phrase("No port is in use.")
    return told(listing, snapshot.blind_spots())


def _holder(snapshot: Snapshot, own: list[Claim]) -> str:
    first, who, started = own[0], own[0].owner, ""
    if container := first.container:
        project = snapshot.project_of(container)
        of_project = project and Phrase("project {name}", name=code(project.name))
        who = glued("", who, " (", glued(", ", code(container.image), of_project), ")")
    elif first.listener and first.listener.pid and (process := host.process(first.listener.pid)):
        command = clipped(process.command, 120)
        started = command and Phrase("started as {command}", command=code(command))
    protocol = Phrase("on {protocol}", protocol=first.binding.protocol.upper())
    return glued(", ", who, started, protocol, _reach(own))


@declared(
    "ports",
    rule(
        "(what is|what's|whats|who is|who's) (using|on|holding|listening on) port {port}",
        "(what|who) (uses|owns|has|holds|runs on|listens on) port {port}",
        "(what is|what's) running on port {port}",
        "(what|which) (process|container|app) (is using|uses|is on|is listening on) port {port}",
        "is port {port} (free|in use|taken|open|used|available|busy)",
        "is (anything|something) (using|on|listening on|running on) port {port}",
        "(what is|what's|whats|who is|who's) (listening on|hogging port|hogging) {port}",
    ),
)
def find_port_owner(snapshot: Snapshot, port: PortNumber) -> JsonObject:
    """Show what uses a port."""
    holders: defaultdict[tuple[str, str], list[Claim]] = defaultdict(list)
    for claim in claims.held(snapshot):
        if claim.binding.port == port:
            holders[claim.owner, claim.binding.protocol].append(claim)
    lines = [_holder(snapshot, own) for own in holders.values()]
    if not lines and host.is_taken(Binding(port)):
        lines = [Claim(Binding(port)).owner]
    if len(lines) > 1:
        answer = bullets(Phrase("Port {port} is used by:", port=port), lines, _MOST_HOLDERS)
    elif lines:
        answer = Phrase("Port {port} is used by {holder}.", port=port, holder=lines[0])
    else:
        answer = Phrase("Nothing is using port {port}.", port=port)
    names = claims.owners(c for c in claims.declared(snapshot.projects) if c.binding.port == port)
    return told(
        answer, names and Phrase("Declared by {names}.", names=names), snapshot.blind_spots()
    )


@declared(
    "ports",
    rule(
        "(find|find me|give me|get me|i need|suggest|pick|) (a free|an unused|an available) port",
        "(find|find me|give me|i need|) a free port (from|near|around|starting at) {port}",
        "(next|) free port, (what|which) port (is free|can i use)",
    ),
)
def find_free_port(snapshot: Snapshot, port: PortNumber = 8000) -> JsonObject:
    """Find a free port, from this one up."""
    free = claims.free_ports(snapshot, port)[0]
    answer = Phrase("Port {port} is free.", port=free)
    if snapshot.machine.roots:
        answer = Phrase("Port {port} is free, and no project declares it.", port=free)
    return told(answer, snapshot.blind_spots()) | {"port": free}


@declared(
    "ports",
    rule(
        "(any|are there|are there any|do i have any|check|check for|find|detect|) port conflicts",
        f"{SHOW} (the|all|) port conflicts, is there a port conflict, any port clashes",
        "(do|are) any ports (conflict|conflicting|clash|clashing), which ports (conflict|clash)",
    ),
)
def detect_port_conflicts(snapshot: Snapshot) -> JsonObject:
    """Find port conflicts."""
    found = claims.conflicts(snapshot)
    notes = snapshot.blind_spots(projects=True)
    if not snapshot.machine.roots:
        return told(
            Phrase("No projects are known, so there is nothing to compare. Set `folders.projects`.")
        )
    if not found:
        where = Phrase("{n} project", "{n} projects", n=len(snapshot.projects))
        if any(project.problems for project in snapshot.projects):
            return told(
                Phrase("No port conflicts in what could be read of {where}.", where=where), notes
            )
        return told(Phrase("No port conflicts in {where}.", where=where), notes)
    # The one that does not run is the cheaper to move.
    project = next(c.project for c in found[0].claims[::-1] if c.project and not c.is_held)
    heading = Phrase("{n} port conflict:", "{n} port conflicts:", n=len(found))
    listing = bullets(heading, [conflict.line for conflict in found])
    offer = Phrase(
        "Say “fix the ports of project {name}”, and I will propose a change.", name=project
    )
    return told(listing, offer, notes) | {"project": project}
