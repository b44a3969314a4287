"""Stacks: their order, their readiness, and going from one to another."""

from adapters.toolkits.infrastructure.boot_order import Cycle, member_stages, service_stages
from adapters.toolkits.infrastructure.gates import described, is_remote, read_gates
from adapters.toolkits.infrastructure.options import LONGEST_WAIT, Member, StackEntry
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.switching import Switch
from adapters.toolkits.infrastructure.tools.declaring import (
    SHOW,
    STACK,
    WHAT_IS,
    declared,
    hold_to_approval,
    rule,
    told,
)
from adapters.toolkits.infrastructure.wording import bullets, code, counted, joined, numbered
from core.jsontypes import JsonObject
from core.tools.context import ToolContext
from core.tools.declaration import Tier, ToolError

_ORDER = "(boot|start|startup) order"


def _state(snapshot: Snapshot, members: tuple[Member, ...]) -> str:
    try:
        projects = [snapshot.project(member.project) for member in members]
    except ToolError as error:
        return error.message
    if snapshot.docker_problem:
        return "state unknown"
    containers = [container for p in projects for container in snapshot.containers_of(p)]
    running = sum(container.is_running for container in containers)
    if not containers:
        return "never created"
    return f"{running} of {counted(len(containers), 'container')} running" if running else "stopped"


@declared(
    "stacks",
    "(which|what) stacks (are|do|can|exist|is), (configured|defined|available|running) stacks",
    rule(
        f"{SHOW} (all|the|my|) stacks, stacks",
        "(what|which) stacks (are there|do i have|are running)",
    ),
)
def stacks_list(snapshot: Snapshot) -> JsonObject:
    """All stacks that are configured."""
    lines = [
        f"{code(stack.name)} ({joined(member.project for member in stack.members)}): "
        + _state(snapshot, stack.members)
        for stack in snapshot.machine.stacks
    ]
    return told(bullets(f"{counted(len(lines), 'stack')}:", lines), snapshot.blind_spots())


@declared(
    "stacks",
    "(inspect|describe) (the|) stack, stack (members|details|consist|contain), in stack,"
    " {stack} stack, stack {stack}",
    rule(f"(inspect|describe) {STACK}"),
)
def stack_inspect(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """One stack's members and gates."""
    found = snapshot.stack(stack)
    lines = [
        f"{code(member.project)}: {_state(snapshot, (member,))}"
        + (f"; after {joined(member.depends_on)}" if member.depends_on else "")
        + (f"; ready by {joined(map(described, member.gates))}" if member.gates else "")
        for member in found.members
    ]
    heading = f"{code(found.name)} has {counted(len(lines), 'member')}:"
    return told(found.description, bullets(heading, lines, len(lines)), snapshot.blind_spots())


def _boot_order(snapshot: Snapshot, wanted: str) -> tuple[str, list[list[str]]]:
    """Of a stack, or failing that of a project's services."""
    try:
        stack = snapshot.stack(wanted)
    except ToolError as no_stack:
        try:
            project = snapshot.project(wanted)
        except ToolError:
            raise no_stack from None
        return project.name, service_stages(project)
    return stack.name, [[member.project for member in stage] for stage in member_stages(stack)]


@declared(
    "stacks",
    f"{_ORDER}, (boot|startup) sequence, (starts|boots|start|boot) first in, dependency cycle",
    rule(
        f"({WHAT_IS[1:-1]}|show|show me|) (the|) {_ORDER} (of|for) {{stack}}",
        f"({WHAT_IS[1:-1]}|show|show me|) (the|) boot order",
        f"in (what|which) order does {STACK} (start|boot)",
    ),
)
def stack_boot_order(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """What starts before what."""
    try:
        name, stages = _boot_order(snapshot, stack)
    except Cycle as cycle:
        return told(cycle.message)
    lines = [", ".join(map(code, stage)) for stage in stages]
    return told(numbered(f"{code(name)} starts in {counted(len(lines), 'stage')}:", lines))


def _readiness(snapshot: Snapshot, stack: StackEntry, *, may_leave: bool) -> JsonObject:
    readings = read_gates(snapshot, list(stack.members), may_leave=may_leave)
    verdicts = {reading.passed for reading in readings}
    verdict = "not ready" if False in verdicts else "ready" + " so far" * (None in verdicts)
    marks = {False: "✗", None: "?", True: "✓"}
    readings.sort(key=lambda reading: list(marks).index(reading.passed))
    lines = [f"{marks[reading.passed]} {reading}" for reading in readings]
    offer = f"To probe the rest, say “probe the remote gates of stack {stack.name}”"
    more = f"{offer} (`stack_readiness_request_access`)." * (None in verdicts)
    return told(bullets(f"{code(stack.name)} is {verdict}:", lines), more)


@declared(
    "stacks",
    """stack (is|) (ready|healthy|readiness|health), readiness (check|gates|probe), health gates,
    stack up (yet|and), gates (pass|passing), is {stack} (ready|up|healthy)""",
    rule(f"is {STACK} (ready|up|healthy), check (the|) readiness of {STACK}, check {STACK}"),
)
def stack_readiness_check(snapshot: Snapshot, stack: str = "") -> JsonObject:
    """Whether its gates pass."""
    return _readiness(snapshot, snapshot.stack(stack), may_leave=False)


def _remote_probes(snapshot: Snapshot, stack: str = "") -> str:
    found = snapshot.stack(stack)
    gates = [gate for member in found.members for gate in member.gates if is_remote(snapshot, gate)]
    if not gates:
        raise ToolError(f"{found.name} has no gate beyond this machine. Use stack_readiness_check.")
    lines = [described(gate).replace("`", "") for gate in gates]
    return bullets("Probe once, beyond this machine:", lines, len(lines))


@declared(
    "stacks",
    "(remote|external) (gates|probes|readiness), probe (the|) (remote|external|beyond)",
    rule(f"probe (the|) (remote|external) gates of ({STACK[1:-1]}|{{stack}})"),
    tier=Tier.CRITICAL,
    changes=False,
    preview=_remote_probes,
)
def stack_readiness_request_access(
    snapshot: Snapshot, context: ToolContext, stack: str = ""
) -> JsonObject:
    """Probe gates on other hosts too."""
    hold_to_approval(context, _remote_probes(snapshot, stack))
    return _readiness(snapshot, snapshot.stack(stack), may_leave=True)


@declared(
    "stacks",
    """(switch|swap|change) (the|to|to the|over to|) stacks, stack switch, (start|boot|bring up)
    (the|) stack, stack instead, (start|bring up|switch to|switch over to|switch from) {stack},
    (start|bring up|switch to) the {stack} stack""",
    rule(
        f"(switch to|start|bring up) {STACK}",
        f"switch from (stack {{from_stack}}|the {{from_stack}} stack) to ({STACK[1:-1]}|{{stack}})",
    ),
    tier=Tier.CRITICAL,
    # Beside the wait: stopping, and perhaps putting all back.
    timeout=3 * LONGEST_WAIT,
    preview=lambda snapshot, **arguments: Switch(snapshot, **arguments).preview(),
)
def stack_switch(
    snapshot: Snapshot, context: ToolContext, stack: str, from_stack: str = ""
) -> JsonObject:
    """Stop the running stack and start this one."""
    switch = Switch(snapshot, stack, from_stack)
    hold_to_approval(context, switch.preview())
    return told(switch.apply(may_leave=context.approved is not None))
