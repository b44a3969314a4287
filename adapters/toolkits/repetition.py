"""A repetition as a rule and in words, and the moment at which it next falls due."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

from dateutil.rrule import rrulestr

from adapters.store.reminders import Recurrence
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import Unclear, When

FREQUENCIES = {"days": "DAILY", "weeks": "WEEKLY", "months": "MONTHLY", "years": "YEARLY"}
_SHORTEST_MONTH = 28
WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_WORKING_DAYS = (0, 1, 2, 3, 4)
_PLACES = {
    1: Phrase("first"),
    2: Phrase("second"),
    3: Phrase("third"),
    4: Phrase("fourth"),
    -1: Phrase("last"),
}


def next_after(moment: float, recurrence: Recurrence, zone: ZoneInfo, last: float) -> float:
    """An hour that the clocks skip is taken an hour later; one that they repeat, the first time."""
    if recurrence.seconds:
        return last + ((moment - last) // recurrence.seconds + 1) * recurrence.seconds
    stamps = (local.replace(tzinfo=zone).timestamp() for local in rrulestr(recurrence.rule))
    return next(stamp for stamp in stamps if stamp > moment)


def split_repetition(text: str, language: Language) -> tuple[str, When]:
    """The words without their repetition, and that. Any other time stays in them."""
    rest, words = language.split_time(text)
    try:
        when = language.read_time(words) if words else {}
    except Unclear:
        return text, {}
    return (rest, when) if "every" in when else (text, {})


def every_in_words(n: float, unit: str) -> Phrase:
    one, several = {
        "seconds": (
            Phrase("every second"),
            Phrase("every {n:g} second", "every {n:g} seconds", n=n),
        ),
        "minutes": (
            Phrase("every minute"),
            Phrase("every {n:g} minute", "every {n:g} minutes", n=n),
        ),
        "hours": (Phrase("every hour"), Phrase("every {n:g} hour", "every {n:g} hours", n=n)),
        "days": (Phrase("every day"), Phrase("every {n:g} day", "every {n:g} days", n=n)),
        "weeks": (Phrase("every week"), Phrase("every {n:g} week", "every {n:g} weeks", n=n)),
        "months": (Phrase("every month"), Phrase("every {n:g} month", "every {n:g} months", n=n)),
        "years": (Phrase("every year"), Phrase("every {n:g} year", "every {n:g} years", n=n)),
    }[unit]
    return one if n == 1 else several


def repeat_pattern(fields: When, start: date, language: Language) -> tuple[str, Phrase]:
    """The RRULE's parts, and the same in words."""
    (count, unit), weekdays = fields["every"], fields.get("weekdays")
    frequency, every = f"FREQ={FREQUENCIES[unit]}", every_in_words(count, unit)
    days = weekdays or (start.weekday(),)
    codes = ",".join(WEEKDAY_CODES[day] for day in days)
    names = [language.day(start + timedelta(day - start.weekday()), "Monday") for day in days]
    if unit == "weeks" or (weekdays and (count, unit) == (1, "days")):
        named = Phrase("weekday") if days == _WORKING_DAYS else ", ".join(names)
        weekly = Phrase("every {days}", days=named)
        label = weekly if count == 1 else Phrase("{every} on {days}", every=every, days=named)
        return f"FREQ=WEEKLY;BYDAY={codes}", label
    if place := fields.get("place"):
        label = Phrase("{every} on the {nth} {day}", every=every, nth=_PLACES[place], day=names[0])
        return f"{frequency};BYDAY={place:+}{codes[:2]}", label
    if weekdays or ("monthday" in fields and unit != "months"):
        raise Unclear(Phrase('On which days? Say, for example, "the first Monday of every month".'))
    if unit == "days":
        return frequency, every
    day = 31 if fields.get("monthday") == -1 else fields.get("monthday", start.day)
    if not 1 <= day <= 31:
        raise ValueError
    # The last of these that the month has: the 31st is the 30th in April.
    candidates = ",".join(map(str, range(min(day, _SHORTEST_MONTH), day + 1)))
    parts = f"{frequency};BYMONTHDAY={candidates};BYSETPOS=-1"
    if unit == "years":
        named = language.day(date(2000, start.month, day), "2 January")
        label = Phrase("{every} on {days}", every=every, days=named)
        return f"{parts};BYMONTH={start.month}", label
    label = Phrase("{every} on day {day}", every=every, day=day)
    shorter = Phrase("{days} (or the last of a shorter month)", days=label)
    return parts, shorter if day > _SHORTEST_MONTH else label
