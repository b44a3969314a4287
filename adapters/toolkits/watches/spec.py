"""The watches toolkit: watches, and the morning briefing."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


def _build(_options: Options, services: Services) -> Toolkit:
    from adapters.toolkits.watches.toolkit import build

    return build(
        services.database,
        services.act_for,
        services.wake,
        services.private_address,
        services.library.embed,
        services.is_answering,
    )


SPEC = ToolkitSpec(
    name="watches",
    options=Options,
    build=_build,
    tools=("set_watch", "list_watches", "cancel_watch", "get_briefing"),
    specialist=Specialist(
        name="watches",
        description="Tells the user when something happens, and gives the morning briefing.",
        groups=("watches", "briefing"),
    ),
)
