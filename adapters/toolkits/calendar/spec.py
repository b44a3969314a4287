"""The calendar toolkit: listing, adding, moving and cancelling events, and finding a free time."""

from collections.abc import Iterable

from adapters.toolkits.calendar.options import CalendarOptions
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


def _build(options: CalendarOptions, services: Services) -> Toolkit:
    from adapters.toolkits.calendar.toolkit import build

    return build(services.database, options.calendars, services.library.embed)


def _check(options: CalendarOptions) -> Iterable[Check]:
    if not options.calendars:
        return [Check("Calendar", "ok", "off; calendars: in sordino.yaml switches it on")]
    from adapters.toolkits.calendar.doctor import check

    return check(options.calendars)


SPEC = ToolkitSpec(
    name="calendar",
    options=CalendarOptions,
    build=_build,
    check=_check,
    tools=("list_events", "find_free_time", "add_event", "move_event", "cancel_event"),
    specialist=Specialist(
        name="calendar",
        description="Lists, adds, moves and cancels the events in the user's calendar.",
        groups=("calendar",),
    ),
)
