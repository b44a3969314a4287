"""The system toolkit: the clock and the self-diagnostic."""

from pathlib import Path

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class SystemOptions(Options):
    sordino_home: Path


def _build(options: SystemOptions, services: Services) -> Toolkit:
    from adapters.toolkits.system.clock import get_current_datetime
    from adapters.toolkits.system.diagnostic import self_diagnostic

    diagnostic = self_diagnostic(options.sordino_home, services.probes)
    return Toolkit(tools=(get_current_datetime, diagnostic))


SPEC = ToolkitSpec(
    name="system",
    options=SystemOptions,
    build=_build,
    tools=("get_current_datetime", "run_self_diagnostic"),
    specialist=Specialist(
        name="system",
        description="The date and time, arithmetic, and this system's own health.",
        groups=("system", "time", "calculator"),
    ),
)
