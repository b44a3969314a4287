"""The memory toolkit: keeps facts about a user."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


def _build(_options: Options, services: Services) -> Toolkit:
    from adapters.toolkits.memory.toolkit import build

    return build(services.database, services.library)


SPEC = ToolkitSpec(
    name="memory",
    options=Options,
    build=_build,
    tools=("remember_fact", "forget_fact", "list_facts"),
    specialist=Specialist(
        name="memory",
        description="Remembers, lists and forgets facts about the user.",
        groups=("memory",),
    ),
)
