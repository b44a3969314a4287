"""The iCalendar text of a new event, and of a changed one. All that is not changed stays."""

from collections.abc import Callable
from copy import deepcopy
from datetime import UTC, date, datetime, timedelta, tzinfo

import icalendar

from adapters.toolkits.calendar.events import DAY, Event, moment
from adapters.toolkits.calendar.parsing import parsed
from adapters.toolkits.calendar.slots import Slot
from adapters.toolkits.repetition import WEEKDAY_CODES
from core.language.phrases import Phrase
from core.tools.declaration import ToolError

_ZONE_YEARS = timedelta(days=20 * 365)
_TOO_INTRICATE = Phrase(
    "I cannot move this whole series that way. Name one day of it, or use your calendar program."
)


def new_event(uid: str, title: str, place: str, slot: Slot) -> bytes:
    part = icalendar.Event.new(uid=uid, summary=title, location=place or None)
    _set_times(part, slot, slot.period.start)
    if repeat := slot.repeat:
        rule = icalendar.vRecur.from_ical(repeat.rule)
        if last := repeat.last_day:
            end = moment(last + DAY, slot.period.start.tzinfo) - timedelta(seconds=1)
            rule["UNTIL"] = [last if slot.is_all_day else end.astimezone(UTC)]
        part.add("RRULE", rule)
    calendar = icalendar.Calendar(version="2.0", prodid="-//Sordino//EN")
    calendar.add_component(part)
    return _text(calendar, slot.period.start.date())


def with_one_moved(event: Event, slot: Slot) -> bytes:
    calendar, master, part = _parts(event)
    if part is None:
        assert master
        part = deepcopy(event.part)
        _set(part, "RECURRENCE-ID", _repeat_id(event, master))
        calendar.add_component(part)
    _set_times(part, slot, part.start)
    _count_change(part)
    return _text(calendar, min(slot.period.start, event.period.start).date())


def with_one_removed(event: Event) -> bytes | None:
    """None if nothing is left."""
    calendar, master, part = _parts(event)
    calendar.subcomponents = [one for one in calendar.subcomponents if one is not part]
    if master and master is not part:
        master.add("EXDATE", _repeat_id(event, master))
        _count_change(master)
    return _text(calendar, event.period.start.date()) if calendar.events else None


def with_all_moved(event: Event, slot: Slot) -> bytes:
    """As far as this occurrence moves on the wall clock. Exceptions stay exceptions."""
    calendar, master, exception = _parts(event)
    if not master or exception or "RDATE" in master or slot.is_all_day != event.is_all_day:
        raise ToolError(_TOO_INTRICATE)
    zone, first = event.period.start.tzinfo, master.start
    old, new = (_like(first, one.period.start, zone) for one in (event, slot))

    def moved(value: date) -> date:
        return _like(first, value, zone) + (new - old)

    for rule in master.rrules:
        _move_rule(rule, old, new, moved)
    if skipped := [moved(one) for one in master.exdates]:
        _set(master, "EXDATE", skipped)
    for part in calendar.events:
        if part is not master:
            _set(part, "RECURRENCE-ID", moved(part.RECURRENCE_ID))
        _count_change(part)
    master.pop("DURATION", None)
    _set(master, "DTSTART", moved(first))
    _set(master, "DTEND", moved(first) + (slot.period.end - slot.period.start))
    return _text(calendar, moment(first, zone).date())


def _move_rule(rule: icalendar.vRecur, old: date, new: date, moved: Callable[[date], date]) -> None:
    chosen = {name for name in rule if name.startswith("BY")}
    if chosen & {"BYHOUR", "BYMINUTE"}:
        raise ToolError(_TOO_INTRICATE)
    if old.toordinal() != new.toordinal():
        if rule["FREQ"] != ["WEEKLY"] or chosen - {"BYDAY"} or len(rule.get("BYDAY", ())) > 1:
            raise ToolError(_TOO_INTRICATE)
        rule["BYDAY"] = [WEEKDAY_CODES[new.weekday()]]
    for last in rule.get("UNTIL", ()):
        if not isinstance(last, datetime):
            rule["UNTIL"] = [last + timedelta(new.toordinal() - old.toordinal())]
        else:
            rule["UNTIL"] = [_like(last, moved(last), last.tzinfo)]


def _parts(
    event: Event,
) -> tuple[icalendar.Calendar, icalendar.Event | None, icalendar.Event | None]:
    """The stored text, its main event, and the one that stands for this occurrence alone."""
    calendar, zone = parsed(event.series.resource.text)[0], event.period.start.tzinfo
    master = next((part for part in calendar.events if "RECURRENCE-ID" not in part), None)
    wanted = moment(event.part.RECURRENCE_ID, zone)
    for part in calendar.events:
        if "RECURRENCE-ID" in part and moment(part.RECURRENCE_ID, zone) == wanted:
            if "RANGE" in part["RECURRENCE-ID"].params:
                raise ToolError(Phrase("Only your calendar program can change that event."))
            return calendar, master, part
    return calendar, master, None if event.series.repeats else master


def _repeat_id(event: Event, master: icalendar.Event) -> date:
    return _like(master.start, event.part.RECURRENCE_ID, event.period.start.tzinfo)


def _like(model: date, value: date, zone: tzinfo | None) -> date:
    """The value in the model's form: a date, a floating time, or a time in the model's zone."""
    if not isinstance(model, datetime):
        return value.date() if isinstance(value, datetime) else value
    if not isinstance(value, datetime):
        return datetime.combine(value, model.timetz())
    local = moment(value, zone)
    return local.astimezone(model.tzinfo) if model.tzinfo else local.replace(tzinfo=None)


def _set(part: icalendar.Event, name: str, value: object) -> None:
    part.pop(name, None)
    part.add(name, value)


def _set_times(part: icalendar.Event, slot: Slot, before: date) -> None:
    start = slot.period.start
    model = start.date() if slot.is_all_day else before if isinstance(before, datetime) else start
    for name in ("DURATION", "X-MICROSOFT-CDO-ALLDAYEVENT"):
        part.pop(name, None)
    _set(part, "DTSTART", _like(model, start, start.tzinfo))
    _set(part, "DTEND", _like(model, slot.period.end, start.tzinfo))


def _count_change(part: icalendar.Event) -> None:
    """Other programs take the higher number for the newer version."""
    part.sequence += 1
    for name in ("DTSTAMP", "LAST-MODIFIED"):
        _set(part, name, datetime.now(UTC))


def _text(calendar: icalendar.Calendar, day: date) -> bytes:
    calendar.add_missing_timezones(first_date=day - 7 * DAY, last_date=day + _ZONE_YEARS)
    return bytes(calendar.to_ical())
