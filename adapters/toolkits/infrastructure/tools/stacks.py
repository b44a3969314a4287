"""Stacks: their order, their readiness, and going from one to another."""

from adapters.toolkits.infrastructure.boot_order import Cycle, member_stages, service_stages
from adapters.toolkits.infrastructure.compose.project import Project
from adapters.toolkits.infrastructure.gates import described, is_remote, read_gates
from adapters.toolkits.infrastructure.options import LONGEST_WAIT, Member, StackEntry
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.switching import Switch
from adapters.toolkits.infrastructure.tools.declaring import declared, hold_to_approval, told
from adapters.toolkits.infrastructure.tools.rules import SHOW, STACK, WHAT_IS, rule
from adapters.toolkits.infrastructure.wording import (
    bullets,
    code,
    glued,
    joined,
    labelled,
    numbered,
)
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import Tier, ToolError

_ORDER = "(boot|start|startup) order"


def _state(snapshot: Snapshot, members: tuple[Member, ...]) -> str:
    try:
        projects = [snapshot.project(member.project) for member in members]
    except ToolError as error:
        return error.message
    if snapshot.docker_problem:
        return Phrase("state unknown")
    containers = [container for p in projects for container in snapshot.containers_of(p)]
    running = sum(container.is_running for container in containers)
    if not running:
        return Phrase("stopped") if containers else Phrase("never created")
    return Phrase(
        "{running} of {n} container running",
        "{running} of {n} containers running",
        n=len(containers),
        running=running,
    )


@declared(
    "stacks",
    rule(
        f"{SHOW} (all|the|my|) stacks, stacks",
        "(what|which) stacks (are there|do i have|are running)",
    ),
)
def stacks_list(snapshot: Snapshot) -> JsonObject:
    """List the stacks."""
    lines = [
        labelled(
            f"{code(stack.name)} ({joined(member.project for member in stack.members)})",
            _state(snapshot, stack.members),
        )
        for stack in snapshot.machine.stacks
    ]
    heading = Phrase("{n} stack:", "{n} stacks:", n=len(lines))
    return told(bullets(heading, lines), snapshot.blind_spots())


@declared("stacks", rule(f"(inspect|describe) {STACK}"))
def stack_inspect(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """Show a stack's members."""
    found = snapshot.stack(stack)
    lines = []
    for member in found.members:
        needs, gates = joined(member.depends_on), joined(map(described, member.gates))
        state = labelled(code(member.project), _state(snapshot, (member,)))
        after = needs and Phrase("after {names}", names=needs)
        lines.append(glued("; ", state, after, gates and Phrase("ready by {gates}", gates=gates)))
    name = code(found.name)
    heading = Phrase("{name} has {n} member:", "{name} has {n} members:", n=len(lines), name=name)
    return told(found.description, bullets(heading, lines, len(lines)), snapshot.blind_spots())


def _stages(owner: StackEntry | Project) -> list[list[str]]:
    if isinstance(owner, Project):
        return service_stages(owner)
    return [[member.project for member in stage] for stage in member_stages(owner)]


@declared(
    "stacks",
    rule(
        f"({WHAT_IS[1:-1]}|show|show me|) (the|) {_ORDER} (of|for) {{stack}}",
        f"({WHAT_IS[1:-1]}|show|show me|) (the|) boot order",
        f"in (what|which) order does {STACK} (start|boot)",
    ),
)
def stack_boot_order(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """Show the order in which a stack starts."""
    found = snapshot.stack_or_project(stack)
    try:
        lines = [", ".join(map(code, stage)) for stage in _stages(found)]
    except Cycle as cycle:
        return told(cycle.message)
    heading = Phrase(
        "{name} starts in {n} stage:",
        "{name} starts in {n} stages:",
        n=len(lines),
        name=code(found.name),
    )
    return told(numbered(heading, lines))


def _readiness(snapshot: Snapshot, stack: StackEntry, *, may_leave: bool) -> JsonObject:
    readings = read_gates(snapshot, list(stack.members), may_leave=may_leave)
    marks = {False: "✗", None: "?", True: "✓"}
    readings.sort(key=lambda reading: list(marks).index(reading.passed))
    heading = {
        False: Phrase("{name} is not ready:", name=code(stack.name)),
        None: Phrase("{name} is ready so far:", name=code(stack.name)),
        True: Phrase("{name} is ready:", name=code(stack.name)),
    }[readings[0].passed]
    offer = Phrase(
        "To probe the rest, say “probe the remote gates of stack {name}” "
        "(`stack_readiness_request_access`).",
        name=stack.name,
    )
    lines = [glued(" ", marks[reading.passed], reading.line) for reading in readings]
    return told(bullets(heading, lines), any(r.passed is None for r in readings) and offer)


@declared(
    "stacks",
    rule(f"is {STACK} (ready|up|healthy), check (the|) readiness of {STACK}, check {STACK}"),
)
def stack_readiness_check(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """Check whether a stack is ready."""
    return _readiness(snapshot, snapshot.stack(stack), may_leave=False)


def _remote_probes(snapshot: Snapshot, stack: str = "") -> str:
    found = snapshot.stack(stack)
    gates = [gate for member in found.members for gate in member.gates if is_remote(snapshot, gate)]
    if not gates:
        raise ToolError(Phrase("{name} has no gate beyond this machine.", name=found.name))
    lines = [described(gate) for gate in gates]
    return bullets(Phrase("Probe once, beyond this machine:"), lines, len(lines))


@declared(
    "stacks",
    rule(f"probe (the|) (remote|external) gates of ({STACK[1:-1]}|{{stack}})"),
    tier=Tier.CRITICAL,
    changes=False,
    preview=_remote_probes,
    question=Phrase("Check on other hosts too whether this stack is ready?"),
)
def stack_readiness_request_access(
    snapshot: Snapshot, context: ToolContext, stack: str = ""
) -> JsonObject:
    """Check a stack's gates on other hosts too."""
    hold_to_approval(context, _remote_probes(snapshot, stack))
    return _readiness(snapshot, snapshot.stack(stack), may_leave=True)


@declared(
    "stacks",
    rule(
        f"(switch to|start|bring up) {STACK}",
        f"switch from (stack {{from_stack}}|the {{from_stack}} stack) to ({STACK[1:-1]}|{{stack}})",
    ),
    tier=Tier.CRITICAL,
    # Beside the wait: stopping, and perhaps putting all back.
    timeout=3 * LONGEST_WAIT,
    preview=lambda snapshot, **arguments: Switch(snapshot, **arguments).preview(),
    question=Phrase("Stop the running stack and start this one?"),
)
def stack_switch(
    snapshot: Snapshot, context: ToolContext, stack: str, from_stack: str = ""
) -> JsonObject:
    """Stop the running stack and start this one."""
    switch = Switch(snapshot, stack, from_stack)
    hold_to_approval(context, switch.preview())
    return told(switch.apply(may_leave=context.approved is not None))
