"""Reading a change back from the server, so that its confirmation says what is really there."""

from collections.abc import Sequence

from adapters.toolkits.calendar.events import DAY, Calendar, Event, Period, series_in
from adapters.toolkits.calendar.wording import guarded_line
from core.language.phrases import Phrase
from core.language.times import zone_label
from core.tools.context import ToolContext
from core.tools.declaration import OutcomeUnknown, ToolError

_MOST_CLASHES = 3


def stored(context: ToolContext, calendar: Calendar, url: str, wanted: Period) -> Event:
    """The occurrence that is nearest to the wanted one. A later "that" means it."""
    near = Period(wanted.start - DAY, wanted.end + DAY)
    try:
        found = series_in(calendar.server.read(url), calendar)
        events = (event for series in found for event in series.events(near) or ())
        event = min(events, key=lambda one: abs(one.period.start - wanted.start))
    except (ToolError, ValueError):
        raise OutcomeUnknown("The server took the change, but does not show it.") from None
    context.enclosures.bookmark = event.key
    return event


def clashes(context: ToolContext, event: Event, around: Sequence[Event]) -> Phrase | None:
    others = [
        other
        for other in around
        if other.is_busy
        and other.series.uid != event.series.uid
        and other.period.overlaps(event.period)
    ]
    if event.is_all_day or not others:
        return None
    lines = "\n".join(f"- {guarded_line(context, other)}" for other in others[:_MOST_CLASHES])
    return Phrase("It overlaps with:\n{events}", events=lines)


def zone_note(context: ToolContext, event: Event) -> Phrase | None:
    """For someone whose own zone is not known."""
    if (
        event.is_all_day
        or context.profile().time_zone
        or (context.origin and context.origin.request.zone)
    ):
        return None
    return Phrase("Time zone: {zone}.", zone=zone_label(context.default_zone))
