"""Putting a planned move or cancellation to its owner, and carrying it out."""

from collections.abc import Sequence

from adapters.toolkits.calendar.events import Period, moment
from adapters.toolkits.calendar.planning import Change
from adapters.toolkits.calendar.slots import Slot
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.stored import clashes, stored, zone_note
from adapters.toolkits.calendar.wording import (
    MOST_PEOPLE,
    guarded_line,
    in_words,
    paragraphs,
    quoted,
)
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import hold_to_confirmed


def approval_text(context: ToolContext, change: Change) -> str | None:
    return _question(context, change) if change.needs_approval else None


def _question(context: ToolContext, change: Change) -> str:
    event, language = change.event, context.language
    line = guarded_line(context, event)
    if change.slot:
        new = in_words(context, _local(context, change.slot))
        asked = Phrase("Move this event?\n- {event}\n\nNew time: {time}", event=line, time=new)
    else:
        asked = Phrase("Cancel this event?\n- {event}", event=line)
    people = [
        quoted(f"{name} ({address})" if name else address) for address, name in event.others.items()
    ]
    more = ["…"] * (len(people) > MOST_PEOPLE)
    told = Phrase(
        "These people may be notified: {people}", people=", ".join(people[:MOST_PEOPLE] + more)
    )
    return paragraphs(language, asked, change.extent, told if people else None)


def _local(context: ToolContext, slot: Slot) -> Period:
    return Period(*(moment(one, context.zone()) for one in (slot.period.start, slot.period.end)))


def carry_out(context: ToolContext, accounts: Sequence[Account], change: Change) -> str:
    # What was approved must still be the plan, also if that would need no approval by now.
    is_asked = context.approved is not None or change.needs_approval
    hold_to_confirmed(context, _question(context, change) if is_asked else None)
    old, language = change.event, context.language
    calendar, resource = old.series.calendar, old.series.resource
    if change.slot is None:
        calendar.server.replace(resource, change.text)
        done = Phrase("Cancelled:\n- {event}", event=guarded_line(context, old))
        return paragraphs(language, done, change.extent)
    wanted = _local(context, change.slot)
    around = gather(accounts, wanted)
    calendar.server.replace(resource, change.text)
    new = stored(context, calendar, resource.url, wanted)
    done = Phrase(
        "Moved:\n- {event}\n\nBefore: {time}",
        event=guarded_line(context, new),
        time=in_words(context, old.period),
    )
    clash = clashes(context, new, around.events)
    return paragraphs(
        language, done, change.extent, clash, *around.problems, zone_note(context, new)
    )
