"""The manual toolkit: searches Sordino's own documentation."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


def _build(_options: Options, _services: Services) -> Toolkit:
    from adapters.toolkits.manual.toolkit import build

    return build()


SPEC = ToolkitSpec(
    name="manual",
    options=Options,
    build=_build,
    tools=("search_manual",),
    specialist=Specialist(
        name="manual",
        description="How Sordino itself is set up and used.",
        groups=("docs",),
        shortcuts=("search your manual", "check your manual"),
    ),
)
