"""The self-diagnostic tool: memory, CPU, disk, database, queue and model."""

from collections.abc import Callable, Sequence
from pathlib import Path

import psutil

from core.checks import Check
from core.identity import Role
from core.routing.rules import Rule
from core.tools.declaration import Reach, Tier, Tool, tool

_RULE = Rule(
    tuple(
        start + name
        for start in ("", "run ", "run a ")
        for name in ("diagnostic", "diagnostics", "self diagnostic", "self-diagnostic", "self test")
    )
)
_CROWDED_PERCENT = 90
_GB = 10**9


def _usage(name: str, percent: float, free: int) -> Check:
    finding = f"{percent:.0f}% used, {free / _GB:.1f} GB free"
    return Check(name, "warn" if percent >= _CROWDED_PERCENT else "ok", finding)


def self_diagnostic(data_folder: Path, probes: Sequence[Callable[[], Check]]) -> Tool:
    """``probes`` check the parts that only the wiring knows: database, queue and model."""

    @tool(tier=Tier.OPEN, reach=Reach.LOCAL, role=Role.OPERATOR, group="system", rules=[_RULE])
    def run_self_diagnostic() -> dict[str, str]:
        """Check this system's memory, CPU, disk, database, queue and model."""
        memory, disk = psutil.virtual_memory(), psutil.disk_usage(str(data_folder))
        busy = psutil.cpu_percent(interval=0.2)
        checks = [
            _usage("memory", memory.percent, memory.available),
            Check("cpu", "ok", f"{busy:.0f}% busy, {psutil.cpu_count()} cores"),
            _usage("disk", disk.percent, disk.free),
            *(probe() for probe in probes),
        ]
        troubled = ", ".join(check.name for check in checks if check.verdict != "ok")
        overall = f"needs attention: {troubled}" if troubled else "healthy"
        return {"overall": overall} | {check.name.lower(): check.finding for check in checks}

    return run_self_diagnostic
