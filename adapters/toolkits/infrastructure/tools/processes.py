"""This machine's processes."""

import time
from datetime import timedelta
from typing import Annotated, Literal

from pydantic import Field

from adapters.toolkits.infrastructure import host
from adapters.toolkits.infrastructure.snapshot import Snapshot
from adapters.toolkits.infrastructure.tools.declaring import declared, told
from adapters.toolkits.infrastructure.tools.rules import SHOW, WHAT_IS, rule
from adapters.toolkits.infrastructure.wording import bullets, card, clipped, code, joined, size
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

_MOST_LISTED = 15


@declared(
    "processes",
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
    """List the processes that use most memory or CPU."""
    wanted = name.casefold().strip()
    own = [
        p for p in snapshot.processes if p.memory and wanted in f"{p.name} {p.command}".casefold()
    ]
    if not own:
        return told(Phrase("No process matches {name}.", name=code(name)))
    busy = host.cpu_percents([process.pid for process in own]) if by == "cpu" else {}
    own.sort(key=lambda process: (-busy.get(process.pid, 0), -process.memory))
    lines = [
        f"{code(p.name)} (pid {p.pid}): {f'{busy.get(p.pid, 0):.0f}% CPU, ' * bool(busy)}"
        + size(p.memory)
        for p in own
    ]
    order = "CPU" if by == "cpu" else Phrase("memory")
    heading = Phrase("Processes, by {order}:", order=order)
    if wanted:
        heading = Phrase("Processes matching {name}, by {order}:", name=code(name), order=order)
    return told(bullets(heading, lines, _MOST_LISTED))


@declared("processes")
def process_inspect(snapshot: Snapshot, pid: Annotated[int, Field(ge=1, lt=2**31)]) -> JsonObject:
    """Show one process."""
    if not (process := host.process(pid)):
        raise ToolError(Phrase("There is no process with pid {pid}.", pid=pid))
    parent = host.process(process.parent) if process.parent else None
    age = timedelta(seconds=max(0, round(time.time() - process.started)))
    facts: dict[str, object] = {
        Phrase("Command"): process.command and code(clipped(process.command, 400)),
        Phrase("Status"): process.status,
        Phrase("Runs as"): process.user and code(process.user),
        Phrase("Running for"): process.started and str(age),
        Phrase("Memory"): size(process.memory),
        Phrase("Parent"): parent and f"{code(parent.name)} (pid {parent.pid})",
        Phrase("Ports"): joined(one.binding.label for one in snapshot.listeners if one.pid == pid),
    }
    return told(card(Phrase("Process {pid} is {name}:", pid=pid, name=code(process.name)), facts))
