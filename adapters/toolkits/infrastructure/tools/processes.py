"""This machine's processes."""

import time
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.infrastructure import host
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import (
    SHOW,
    WHAT_IS,
    declared,
    rule,
    told,
    without_blanks,
)
from adapters.toolkits.infrastructure.wording import bullets, clipped, code, joined, size
from core.jsontypes import JsonObject
from core.tools.declaration import ToolError

_MOST_LISTED = 15


@declared(
    "processes",
    """(running|top|heaviest|biggest|zombie|python|node|java|background) processes, htop, ps aux,
    processes (are|is|) (running|using|eating|hogging), which process (is|has|uses),
    (eating|hogging|most|using|up) (the|all the|all my|my|) (cpu|ram),
    (eating|hogging|using) (the|all the|the most) memory""",
    rule(
        f"{SHOW} (all|the|) (running|top|) processes, (top|running) processes",
        "(what|which) processes are running",
        f"{WHAT_IS} (using|eating) (the most|all the) (memory|ram)",
    ),
    rule(f"{WHAT_IS} (using|eating|hogging) (the most|all the|the|my) cpu", by="cpu"),
)
def processes_list(
    snapshot: Snapshot, name: str = "", by: Literal["memory", "cpu"] = "memory"
) -> JsonObject:
    """The heaviest running programs, or those of one name."""
    wanted = name.casefold().strip()
    own = [
        p for p in snapshot.processes if p.memory and wanted in f"{p.name} {p.command}".casefold()
    ]
    if not own:
        return told(f"No process matches {code(name)}.")
    busy = host.cpu_percents([process.pid for process in own]) if by == "cpu" else {}
    own.sort(key=lambda process: (-busy.get(process.pid, 0), -process.memory))
    lines = [
        f"{code(p.name)} (pid {p.pid}): {f'{busy.get(p.pid, 0):.0f}% CPU, ' * bool(busy)}"
        + size(p.memory)
        for p in own
    ]
    matching = f" matching {code(name)}" if wanted else ""
    heading = f"Processes{matching}, by {'CPU' if by == 'cpu' else by}:"
    return told(bullets(heading, lines, _MOST_LISTED))


def _age(seconds: float) -> str:
    for unit, length in (("days", 86400), ("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{seconds // length:.0f} {unit}"
    return f"{max(seconds, 0):.0f} seconds"


@declared("processes", "pid, process id, (inspect|parent) (the|) process, command line of")
def process_inspect(snapshot: Snapshot, pid: Annotated[int, Field(ge=1, lt=2**31)]) -> JsonObject:
    """Details of one pid."""
    if not (process := host.process(pid)):
        raise ToolError(f"There is no process with pid {pid}.")
    parent = host.process(process.parent) if process.parent else None
    return without_blanks(
        {
            "pid": pid,
            "program": process.name,
            "command": clipped(process.command, 400),
            "status": process.status,
            "runs_as": process.user,
            "running_for": process.started and _age(time.time() - process.started),
            "memory": size(process.memory),
            "parent": parent and f"{parent.name} (pid {parent.pid})",
            "ports": joined(one.binding.label for one in snapshot.listeners if one.pid == pid),
        }
    )
