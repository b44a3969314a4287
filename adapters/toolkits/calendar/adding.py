"""Adding an event, and saying what the server has stored."""

import uuid
from collections.abc import Sequence
from contextlib import suppress

from adapters.toolkits.calendar.asked import MAX_CHARS, is_within, length_said, now_for, time_words
from adapters.toolkits.calendar.editing import new_event
from adapters.toolkits.calendar.events import Calendar, Period, moment
from adapters.toolkits.calendar.periods import ENDS, is_open
from adapters.toolkits.calendar.slots import Slot, new_slot
from adapters.toolkits.calendar.sources import Account, gather
from adapters.toolkits.calendar.stored import clashes, stored, zone_note
from adapters.toolkits.calendar.titles import topic
from adapters.toolkits.calendar.wording import day_in_words, guarded_line, paragraphs, quoted
from adapters.toolkits.likeness import Embed
from adapters.toolkits.mentions import without
from adapters.toolkits.sender import said
from core.errors import SordinoError
from core.language.phrases import Phrase
from core.language.times import Unclear
from core.tools.context import ToolContext
from core.tools.declaration import ToolError

_EVENING = ("dinner", "party", "drinks at the pub", "cinema", "concert", "theatre")
_DAYTIME = ("breakfast", "doctor", "work meeting", "school", "train", "repair", "run", "call")
_CLEARLY_EVENING = 0.1
_LATEST_EVENING_HOUR = 10


def _is_for_the_evening(title: str, embed: Embed | None) -> bool:
    """ "Dinner at 8" is not "dentist at 8". The sentence model knows that in every language."""
    with suppress(SordinoError):
        if embed:
            asked, *rows = embed([title, *_EVENING, *_DAYTIME])
            scores = [float(row @ asked) for row in rows]
            return max(scores[: len(_EVENING)]) > max(scores[len(_EVENING) :]) + _CLEARLY_EVENING
    return False


def _calendar(accounts: Sequence[Account], request: str) -> tuple[Calendar, bool]:
    """The one that the request names, or else the first, and whether there are others."""
    writable: list[Calendar] = []
    for account in (one for one in accounts if not (one.entry.is_feed or one.entry.read_only)):
        try:
            writable += [one for one in account.calendars() if one.collection.is_writable]
        except ToolError:
            # The event must not land in another calendar only because its own is down.
            if not writable or is_within(account.entry.name, request):
                raise
    if not writable:
        raise ToolError(Phrase("Nothing was added: I can only read your calendars."))
    # One that is called "Calendar" is not named by "my work calendar".
    asked_for = (one for one in writable if topic(one.name) and is_within(one.name, request))
    return next(asked_for, writable[0]), len(writable) > 1


def add_event(
    context: ToolContext,
    accounts: Sequence[Account],
    embed: Embed | None,
    title: str,
    when: str,
    place: str,
) -> str:
    language, message = context.language, said(context)
    title, place = " ".join(title.split()), " ".join(place.split())
    if max(map(len, (title, when, place))) > MAX_CHARS:
        raise ToolError(
            Phrase(
                "Nothing was added: a title, a time or a place has at most {most} characters.",
                most=MAX_CHARS,
            )
        )
    if not title:
        raise ToolError(Phrase("Nothing was added yet. What should the event be called?"))
    is_given = not message or is_within(place, f"{message} {context.previous().request}")
    # A model fills the place with "none", "calendar", the time or the title.
    is_given = is_given and (bool(topic(place)) or not place.isalpha())
    if not is_given or is_within(place, f"{when} | {title}") or language.read_period(place):
        place = ""
    words = time_words(context, when, title, place)
    # A model may leave the time in the title.
    if is_within(words, title) and topic(rest := language.split_stretches(title)[0]):
        title = title if is_within(words, without(message, title)) else rest
    try:
        fields = language.read_stretch(words)
        is_late = is_open(fields) and fields["clock"][0] <= _LATEST_EVENING_HOUR
        if is_late and _is_for_the_evening(title, embed):
            fields = fields | {"half": "p"}
        if (
            "clock" in fields
            and fields.keys().isdisjoint(ENDS)
            and (length := length_said(context))
        ):
            fields = fields | {"length": length}
        slot = new_slot(fields, now_for(context), language)
    except Unclear as unclear:
        question = Phrase("Nothing was added yet. {question}", question=unclear.question)
        again = {"title": title, "when": words, "place": place}
        raise ToolError(question, {"asks_for": "when", "again": again}) from None

    calendar, is_one_of_several = _calendar(accounts, without(without(message, title), place))
    days = Period(*(moment(one, context.zone()) for one in (slot.period.start, slot.period.end)))
    around = gather(accounts, days)
    for twin in around.events:
        is_same = twin.period == days and twin.title.casefold() == title.casefold()
        if is_same and (twin.series.repeats or not slot.repeat):
            context.enclosures.bookmark = twin.key
            there = Phrase(
                "That is already in your calendar:\n- {event}", event=guarded_line(context, twin)
            )
            return language.say(there)

    # The same for a second attempt at this call, which then finds the event there.
    uid = str(uuid.uuid5(uuid.NAMESPACE_OID, f"{context.run_id} {title.casefold()} {words}"))
    url = f"{calendar.collection.url}{uid}.ics"
    calendar.server.create(url, new_event(uid, title, place, slot))
    event = stored(context, calendar, url, days)
    line = guarded_line(context, event)
    if is_one_of_several:
        done = Phrase("Added to {calendar}:\n- {event}", calendar=quoted(calendar.name), event=line)
    else:
        done = Phrase("Added to your calendar:\n- {event}", event=line)
    repeats = _repeats(context, slot) if event.series.repeats else None
    return paragraphs(
        language,
        done,
        repeats,
        clashes(context, event, around.events),
        *around.problems,
        zone_note(context, event),
    )


def _repeats(context: ToolContext, slot: Slot) -> Phrase | None:
    if not (repeat := slot.repeat):
        return None
    if not repeat.last_day:
        return Phrase("It repeats {every}.", every=repeat.label)
    last = day_in_words(repeat.last_day, now_for(context).date(), context.language)
    return Phrase("It repeats {every}. The last day is {day}.", every=repeat.label, day=last)
