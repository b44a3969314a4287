"""The reminders toolkit: reminders and scheduled requests."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class RemindersOptions(Options):
    sordino_timezone: str | None = None


def _build(options: RemindersOptions, services: Services) -> Toolkit:
    from adapters.toolkits.reminders.toolkit import build

    return build(
        services.database,
        services.wake,
        embed=services.library.embed,
        asks_zone=options.sordino_timezone is None,
        private_address=services.private_address,
        language_of=services.language_of,
    )


SPEC = ToolkitSpec(
    name="reminders",
    options=RemindersOptions,
    build=_build,
    tools=(
        "set_reminder",
        "schedule_request",
        "list_reminders",
        "change_reminder",
        "cancel_reminder",
    ),
    specialist=Specialist(
        name="reminders",
        description="Sets, lists, changes and cancels reminders and scheduled requests.",
        groups=("reminders",),
    ),
)
