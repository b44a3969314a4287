"""When a stored reminder is due: in words, the next time, and after the clock was set back."""

import re
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta

from adapters.store.reminders import Recurrence, Reminder
from adapters.toolkits.repetition import next_after
from adapters.toolkits.timing import in_words
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import zone_label

# A clock that is set back by less must not make the same 09:00 come twice.
_SMALL_CORRECTION_SECONDS = 2 * 3600


def due_in_words(reminder: Reminder, language: Language) -> str:
    zone, say = reminder.plan.zone, language.say
    label = say(Phrase("your time")) if reminder.plan.hides_zone else zone_label(zone)
    return f"{say(in_words(reminder.due_at, ZoneInfo(zone), language))} ({label})"


def next_due(reminder: Reminder, now: float) -> float | None:
    plan, zone = reminder.plan, ZoneInfo(reminder.plan.zone)
    if (recurrence := plan.recurrence) is None:
        return None
    if recurrence.rule and plan.is_relative:
        recurrence = _begun_by(recurrence, datetime.fromtimestamp(now, zone))
    return next_after(now, recurrence, zone, reminder.due_at)


def _begun_by(recurrence: Recurrence, now: datetime) -> Recurrence:
    """Moves a rule's start into the past, in case it was set while the clock was ahead."""
    if not (parts := re.fullmatch(r"DTSTART:(\w+)(\n.*;INTERVAL=(\d+))", recurrence.rule)):
        raise ValueError
    begins, interval = datetime.fromisoformat(parts[1]), int(parts[3]) or 1
    by_days = re.search("DAILY|WEEKLY", parts[2])
    while begins > now.replace(tzinfo=None):
        begins -= relativedelta(weeks=interval) if by_days else relativedelta(years=interval)
    return replace(recurrence, rule=f"DTSTART:{begins:%Y%m%dT%H%M%S}{parts[2]}")


def recounted(reminder: Reminder, now: float, set_back: float) -> float:
    """When a reminder is due, after the clock was set back."""
    plan = reminder.plan
    if plan.recurrence is None:
        return reminder.due_at - set_back * plan.is_relative
    is_small = plan.recurrence.rule and set_back < _SMALL_CORRECTION_SECONDS
    if is_small or not (plan.is_relative or reminder.has_fired):
        return reminder.due_at
    return next_due(reminder, now) or reminder.due_at
