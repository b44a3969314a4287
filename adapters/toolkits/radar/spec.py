"""The radar toolkit: a briefing on what is new in feeds."""

from collections.abc import Iterable
from typing import Annotated

from adapters.fields import InYaml, Options
from adapters.toolkits.radar.options import RadarOptions
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class RadarSettings(Options):
    radar: Annotated[RadarOptions, InYaml("radar")] = RadarOptions()


def _build(options: RadarSettings, services: Services) -> Toolkit:
    from adapters.toolkits.radar.toolkit import build

    return build(services.database, options.radar)


def _check(options: RadarSettings) -> Iterable[Check]:
    from adapters.toolkits.radar.toolkit import check

    return check(options.radar)


SPEC = ToolkitSpec(
    name="radar",
    options=RadarSettings,
    build=_build,
    check=_check,
    tools=("get_radar",),
    specialist=Specialist(
        name="radar", description="A briefing on what is new in feeds.", groups=("radar",)
    ),
)
