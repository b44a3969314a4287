"""How often a watch is checked, by its owner's words or else by what it looks at."""

from zoneinfo import ZoneInfo

from adapters.store.reminders import Recurrence
from adapters.store.watches import Plan
from adapters.toolkits.repetition import every_in_words, next_after
from adapters.toolkits.timing import SECONDS, resolve
from core.language.phrases import Phrase
from core.language.ports import Language
from core.language.times import Unclear, When

LEAST_SECONDS = 60
_MOST_SECONDS = 366 * 86_400


def recurrence_of(
    when: When, now: float, zone: ZoneInfo, language: Language
) -> tuple[Recurrence, ZoneInfo]:
    """Raises Unclear."""
    count, unit = when["every"]
    if unit not in SECONDS:
        timing = resolve(when, now, zone, language)
        assert timing.recurrence
        return timing.recurrence, timing.zone
    if not LEAST_SECONDS <= count * SECONDS[unit] <= _MOST_SECONDS:
        raise Unclear(Phrase("I check between once a minute and once a year. How often?"))
    return Recurrence(
        language.say(every_in_words(count, unit)), seconds=count * SECONDS[unit]
    ), zone


def next_check(plan: Plan, now: float) -> float:
    """Checks that were missed are not made up for."""
    return next_after(now, plan.recurrence, ZoneInfo(plan.zone), now)
