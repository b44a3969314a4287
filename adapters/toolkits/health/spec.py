"""The health toolkit: imports a user's health data, and answers from it."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


def _build(_options: Options, services: Services) -> Toolkit:
    from adapters.toolkits.health.toolkit import build

    return build(services.database)


SPEC = ToolkitSpec(
    name="health",
    options=Options,
    build=_build,
    tools=("query_health",),
    specialist=Specialist(
        name="health",
        description="The user's own heart rate, steps, sleep and weight.",
        groups=("health",),
    ),
    upload_purposes=("health",),
)
