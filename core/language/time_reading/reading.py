"""Reads a text that is all about time. An unknown word, or two readings, give none.

The given language is tried first. If it cannot read the text, the others must agree.
"""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from core.language.phrases import Phrase
from core.language.time_reading.lexicon import Parsed, parse
from core.language.time_reading.tables import TABLES
from core.language.times import DAY_FIELDS, Unclear, When

CORRECTED = "; "
"""Stands between a time and the answer to a question about it."""
MAX_CHARS = 300

_T = TypeVar("_T")
_CLOCK_FIELDS = frozenset(("clock", "second", "half"))
_ONE_DAY = frozenset(("date", "digits", "days_ahead", "monthday", "place", "next_week"))
_OF_A_DATE = frozenset(("date", "digits", "days_ahead", "weekdays", "next", "next_week"))
_OF_A_PERIOD = _OF_A_DATE - {"digits"} | {"days_ago", "part", "this"}
_CLASH: When = {"clash": True}
# The cheapest reading counts: few pieces, each with the small words that belong to it.
_TIME_COSTS = {"piece": 2, "loose": 3, "bare": 3}
_PERIOD_COSTS = {"piece": 2, "period": 2, "loose": 3, "loose_period": 3}
_STRETCH_COSTS = _TIME_COSTS | _PERIOD_COSTS | {"stretch": 1, "extent": 2}
_CLASH_COST = 2
FILLERS = ("filler", "on", "the", "of", "and")
_MOST_READINGS = 12
_ENDS = frozenset(("until", "end_hour", "length"))
# Each is one word to the lexicon. "3-5" may also be a date, so it is tried last.
_DASHED_CLOCKS = re.compile(r"(?<![\w:.-])(\d\d?:\d\d)-(?=\d)")
_DASHED_FIGURES = re.compile(r"(?<![\w:.-])(\d\d?(?:\.\d\d)?)-(?=\d\d?(?![\d-]))")

_UNREADABLE = Phrase(
    'I cannot read that time. When should it be? Say, for example, "in 20 minutes", '
    '"tomorrow at 9", "on 3 March at 17:00" or "every weekday at 08:30". '
    "I know no end dates or exceptions."
)
_NO_STRETCH = Phrase(
    'I cannot read that time. When should it be? Say, for example, "tomorrow at 9", '
    '"on Friday from 3 to 5" or "3 to 5 March".'
)
_AMBIGUOUS = Phrase(
    'I can read that time in two ways. Please put it another way, such as "in 2 hours", '
    '"at 14:00", "on 3 March" or "every 2 weeks on Monday".'
)
_SEVERAL = Phrase("That names more than one time, and a reminder has one. Which is it?")


def _merged(one: When, other: When) -> When:
    fields = other | one
    for name in one.keys() & other.keys():
        if name == "every" and one[name][1] == other[name][1]:
            # "Every 2 weeks on Mondays".
            fields[name] = max(one[name], other[name])
        elif name == "every" and {one[name], other[name]} == {(1, "days"), (1, "weeks")}:
            # "Every morning on weekdays".
            fields[name] = (1, "weeks")
        elif name == "half" and {one[name], other[name]} == {"exact", "p"}:
            fields[name] = "p"
        elif one[name] != other[name] or name == "bare":
            return _CLASH
    return _CLASH if "clash" in fields else fields


def _checked(fields: When) -> When | None:
    """None where a bare number cannot mean what it was taken for."""
    fields = dict(fields)
    bare, has_weekday = fields.pop("bare", ""), "weekdays" in fields and "every" not in fields
    if bare == "day" and not (has_weekday and ("clock" in fields or "part" not in fields)):
        return None
    # "Every Tuesday at 5 until 8 April".
    if bare == "days" and "every" in fields:
        return None
    if bare == "hour" and "part" not in fields:
        is_day = has_weekday and fields["clock"][0] > 12
        if is_day or fields.keys() & {"date", "digits", "delay"}:
            return None
    # In "until 3 March" the 3 is no hour, and "every Monday to Friday at 9" names no end.
    if fields.keys() >= {"vague", "month", "clock"} or (
        "every" in fields and "clock" in fields.get("until", ())
    ):
        return None
    days = fields.keys() & _ONE_DAY
    return _CLASH if len(days) > 1 and "every" not in fields else fields


def _covers(parsed: Parsed, start: int, costs: dict[str, int], *fillers: str) -> list[When]:
    """The cheapest readings of all the words from ``start`` on."""
    last = len(parsed.words)
    # For each word, the readings from there: the cost, the fields, and whether a filler may lead.
    rest: dict[int, list[tuple[int, When, bool]]] = {last: [(0, {}, False)]}
    for at in reversed(range(start, last)):
        found = [
            (cost + price, _merged(value, fields), kind != "bare")
            for kind, price in costs.items()
            for value, end in parsed.chart[at].get(kind, ())
            for cost, fields, _ in rest[end]
        ]
        for kinds, price in ((("mark",), 0), (("about",), 1)):
            found += [(c + price, f, led) for e in parsed.ends(at, *kinds) for c, f, led in rest[e]]
        for end in parsed.ends(at, *FILLERS, *fillers):
            found += [(cost + 1, fields, True) for cost, fields, led in rest[end] if led]
        found.sort(key=lambda reading: reading[0])
        rest[at] = _distinct(found)[:_MOST_READINGS]
    checked = [(cost, fields) for cost, raw, _ in rest[start] if (fields := _checked(raw))]
    priced = [(cost + _CLASH_COST * (fields == _CLASH), fields) for cost, fields in checked]
    least = min((cost for cost, _ in priced), default=0)
    return _distinct([fields for cost, fields in priced if cost == least])


def _distinct(items: list[_T]) -> list[_T]:
    return [item for n, item in enumerate(items) if item not in items[:n]]


def _attempts(words: str, code: str) -> Iterator[list[Parsed]]:
    yield [parse(words, code)]
    # With English too, since "half eight" may be a model's word for "half acht".
    others = [other for other in TABLES if other != code]
    own_mixed = [parse(words, code, with_english=True)] if code != "en" else []
    yield [*(parse(words, other) for other in others), *own_mixed]
    yield [parse(words, other, with_english=True) for other in others if other != "en"]


def _readings(words: str, code: str, read: Callable[[Parsed], list[_T]]) -> list[_T]:
    if len(words) <= MAX_CHARS:
        for attempt in _attempts(words, code):
            if found := [reading for parsed in attempt for reading in read(parsed)]:
                return _distinct([one for one in found if one != _CLASH] or found)
    return []


def _only(readings: list[_T]) -> _T | None:
    return readings[0] if len(readings) == 1 else None


def _times(parsed: Parsed) -> list[When]:
    if halves := [{"half": half[0]} for half in ("am", "pm") if parsed.to_the_end(0, half)]:
        return halves
    # A model passes the "for" of "an alarm for 7" on with the time.
    for start in (0, *parsed.ends(0, "for")):
        found = _covers(parsed, start, _TIME_COSTS)
        heads = (start, *parsed.ends(start, "about", "of"))
        delays = [{"delay": value} for at in heads for value in parsed.to_the_end(at, "length")]
        # "20 minutes" is a delay, "15 heures" is an hour, and "2 heures" may be either.
        if delays and not any(f.get("half") == "exact" and f["clock"][0] < 24 for f in found):
            # Whoever writes "15h" in an English chat may still mean the hour.
            count, unit = delays[0]["delay"][0]
            found += [{"clock": (count, 0)}] * (unit == "hours" and 12 < count < 24)
            return [*delays, *(f for f in found if f.keys() <= {*_CLOCK_FIELDS, "part"})]
        if found:
            return found
    return []


def _said(words: str, code: str) -> When:
    readings = _readings(words, code, _times)
    if len(readings) > 1:
        raise Unclear(_AMBIGUOUS)
    if not readings or "vague" in readings[0]:
        raise Unclear(_UNREADABLE)
    if readings == [_CLASH]:
        raise Unclear(_SEVERAL)
    return readings[0]


def is_time(words: str, code: str) -> bool:
    """True also where it needs a question."""
    return bool(_readings(words, code, _times))


def _stretches(parsed: Parsed) -> list[When]:
    # "To Friday" is where something moves, and no end.
    for start in (*parsed.ends(0, "for"), 0):
        if found := _covers(parsed, start, _STRETCH_COSTS, "within", "since"):
            return found
    return []


def with_dashes_apart(text: str, *, bare_too: bool = True) -> str:
    text = _DASHED_CLOCKS.sub(r"\1 – ", text)
    return _DASHED_FIGURES.sub(r"\1 – ", text) if bare_too else text


def _stretch(words: str, code: str) -> When:
    for text in dict.fromkeys((with_dashes_apart(words, bare_too=False), with_dashes_apart(words))):
        found = _readings(text, code, _stretches)
        # "For 2 hours" and "15h" may each be a length or an hour.
        if not any(when.keys() & _ENDS and when.keys() - _ENDS for when in found):
            found = _readings(text, code, _times) if len(found) != 1 else found
        if len(found) > 1:
            raise Unclear(_AMBIGUOUS)
        if found and found != [_CLASH] and ("vague" not in found[0] or "month" in found[0]):
            return found[0]
    raise Unclear(_NO_STRETCH)


def read_stretch(words: str, code: str) -> When:
    if len(words) > MAX_CHARS:
        raise Unclear(_NO_STRETCH)
    return _with_corrections(words, code, _stretch)


def read_time(words: str, code: str) -> When:
    if len(words) > MAX_CHARS:
        raise Unclear(_UNREADABLE)
    return _with_corrections(words, code, _said)


def _with_corrections(words: str, code: str, read: Callable[[str, str], When]) -> When:
    """A correction replaces the day or the hour that was said before it."""
    *earlier, last = words.split(CORRECTED)
    if not last.strip():
        raise Unclear(Phrase('When? Say, for example, "in 20 minutes" or "tomorrow at 9".'))
    fields: When = {}
    for part in earlier:
        try:
            fields = _corrected(fields, read(part, code))
        except Unclear:
            fields = {}
    return _corrected(fields, read(last, code))


def _corrected(fields: When, later: When) -> When:
    replaced: set[str] = set()
    if later.keys() & {*DAY_FIELDS, "every"}:
        replaced |= {*DAY_FIELDS, "month", "this"}
    if later.keys() & {"clock", "delay"}:
        replaced |= _CLOCK_FIELDS
    if "half" in later or "delay" in later:
        replaced.add("part")
    if "delay" in later:
        replaced.add("every")
    return {name: value for name, value in fields.items() if name not in replaced} | later


def answered_zone(words: str, code: str) -> str:
    """The zone, if that is all that the last correction says."""
    _, corrected, last = words.rpartition(CORRECTED)
    fields = _said(last, code) if corrected else {}
    return str(fields["zone"]) if fields.keys() == {"zone"} else ""


def read_shift(words: str, code: str) -> list[tuple[float, str]]:
    return _only(_readings(words, code, lambda parsed: parsed.to_the_end(0, "shift"))) or []


def _periods(parsed: Parsed) -> list[When]:
    return _covers(parsed, 0, _PERIOD_COSTS, "within", "for")


def read_period(words: str, code: str) -> When | None:
    when = _only(_readings(words, code, _periods))
    return when if when and when.keys() <= _OF_A_PERIOD else None


def is_period(words: str, code: str) -> bool:
    """In this language alone."""
    return any(when.keys() <= _OF_A_PERIOD for when in _periods(parse(words[:MAX_CHARS], code)))


def _dates(parsed: Parsed) -> list[When]:
    for start in (0, *parsed.ends(0, "limit", "vague", "through")):
        if shifts := parsed.to_the_end(start, "shift"):
            return [{"delay": shift} for shift in shifts]
        found = _covers(parsed, start, _PERIOD_COSTS, "within", "for")
        if found := [f for f in found if f.keys() <= _OF_A_DATE or f.keys() == {"delay"}]:
            return found
    return []


def read_date(words: str, code: str) -> When | None:
    words = re.sub(r"(?<=\d)[Tt]\d\d:\S*$", "", words[: MAX_CHARS + 1].strip())
    when = _only(_readings(words, code, _dates)) or {}
    year = when["date"][0] if "date" in when else when.get("digits", (0, 0, 0))[2]
    # "89" does not say its century.
    return when if when and (not year or str(year) in words) else None
