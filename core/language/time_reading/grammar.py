"""The grammar of times, for all languages. Its words are the roles that a table spells.

The rules end in these kinds, whose values are each a `When`:

    piece         a part of a time, wherever it stands: "tomorrow", "at 9", "every weekday"
    loose         the same, but only among other words about time: "Fri", "evening", "on 15"
    bare          a number alone, which may be an hour or a day
    period        in a reminder it says what and not when: "the bill for last month"
    loose_period  a period only as the whole text: "now"
    stretch       a start with its end: "from 3 to 5", "3 to 5 March"
    amount        a length whose direction is in a verb: "an hour" in "postpone it an hour"
    extent        an end or a length, whose start is another piece: "until Friday", "for 2 hours"
    step          counted from the days just spoken of: "the day after"
    own           the time by which a thing is named: "du 14" in "le rendez-vous du 14"
"""

from collections.abc import Callable
from typing import Any

from core.language.time_reading.chart import Found, Rule
from core.language.time_reading.figures import EARLIEST_WRITTEN_HOUR, clock
from core.language.times import DAY_FIELDS, DAYS_IN, When

UNITS = ("seconds", "minutes", "hours", "days", "weeks", "months", "years")
_DAILY, _WEEKLY, _MONTHLY = ({"every": (1, unit)} for unit in ("days", "weeks", "months"))


def _same(m: Found) -> Any:
    return m["x"]


def _both(m: Found) -> When | None:
    return m["x"] | m["y"] if m["x"].keys().isdisjoint(m["y"]) else None


def _always(value: object) -> Callable[[Found], object]:
    return lambda _: value


def _longer_first(m: Found) -> list[tuple[float, str]] | None:
    is_ordered = UNITS.index(m["span"][1]) > UNITS.index(m["length"][0][1])
    return [m["span"], *m["length"]] if is_ordered else None


def _hours_and_minutes(m: Found) -> list[tuple[float, str]] | None:
    fits = m["span"][1] == "hours" and 5 <= m["number"] < 60
    return [m["span"], (m["number"], "minutes")] if fits else None


def _shift(m: Found) -> list[tuple[float, str]] | None:
    if m.keys() & {"minus", "earlier", "ago"}:
        return [(-count, unit) for count, unit in m["length"]]
    return list(m["length"]) if m.keys() & {"plus", "later"} else None


_LENGTHS = (
    Rule("number", "x=digits|spelled", _same),
    Rule("count", "x=number", _same),
    Rule("count", "one", _always(1)),
    Rule("fraction", "count? half", lambda m: 0.5 if m.get("count", 1) == 1 else None),
    Rule("fraction", "count? quarter", lambda m: n / 4 if (n := m.get("count", 1)) < 4 else None),
    Rule("count", "number and fraction", lambda m: m["number"] + m["fraction"]),
    Rule("span", "count dash? unit", lambda m: (m["count"], m["unit"])),
    Rule("span", "fraction of|dash? one? unit", lambda m: (m["fraction"], m["unit"])),
    Rule("span", "span and fraction", lambda m: (m["span"][0] + m["fraction"], m["span"][1])),
    Rule("length", "span", lambda m: [m["span"]]),
    Rule("length", "span comma? and? length", _longer_first),
    Rule("length", "span and? number", _hours_and_minutes),
    Rule("piece", "in about? length from_now?", lambda m: {"delay": m["length"]}),
    Rule("piece", "length from_now|later", lambda m: {"delay": m["length"]}),
    Rule("shift", "plus|minus|later|earlier|ago? by? length later|earlier|ago?", _shift),
)


def _moved(fields: When, minutes: int) -> When:
    hour, minute = divmod(fields["clock"][0] * 60 + fields["clock"][1] + minutes, 60)
    if "half" in fields:
        return fields | {"clock": (hour % 24 if hour < 0 else hour, minute)}
    return {"clock": (hour or 12, minute)}


def _about_the_hour(m: Found) -> When:
    is_before = m.keys() & {"to", "less_minutes", "without"}
    return _moved(m["x"], -m["n"] if is_before else m["n"])


def _by_24_hours(m: Found) -> When:
    is_exact = m["hour"]["clock"][0] >= EARLIEST_WRITTEN_HOUR
    return _moved(m["hour"] | ({"half": "exact"} if is_exact else {}), m.get("minute", 0))


def _minute(m: Found) -> float | None:
    """The word for 1 needs its unit, being an article too: "om 7 uur een briefing"."""
    number: float = m["digits" if "digits" in m else "spelled"]
    return number if number < 60 and m != {"spelled": 1} else None


def _hour_and_minute(m: Found) -> When | None:
    """ "Seven thirty". In "vingt deux" the two are one number."""
    return clock(m["x"], m["n"]) if m["x"] < 24 and 10 <= m["n"] < 60 else None


def _with_half(m: Found) -> When | None:
    half = "a" if m.keys() & {"am", "short_am"} else "p"
    fields: When = m["x"]
    return fields | {"half": half} if half == "p" or fields["clock"][0] <= 12 else None


def _around_noon(m: Found) -> When | None:
    hour, minute = m["x"]["clock"]
    hour += 12 * (hour <= 3)
    return clock(hour, minute, is_exact=True) if 11 <= hour <= 15 else None


def _at_midnight(m: Found) -> When | None:
    return clock(24) if m["x"]["clock"] in ((0, 0), (12, 0), (24, 0)) else None


# A "marked" time shows by itself that it is one. A "plain" one needs "at" or "pm" for that.
_HOURS = (
    Rule("hour", "number", lambda m: clock(m["number"]) if m["number"] <= 24 else None),
    Rule("hour", "padded", lambda m: clock(m["padded"], is_exact=True)),
    Rule("named_hour", "noon", _always(clock(12, is_exact=True))),
    Rule("named_hour", "midnight", _always(clock(24))),
    Rule("minute", "digits|spelled minutes?", _minute),
    # Not "a half", as in "um 8 Uhr eine halbe Tablette".
    Rule("minute", "half", _always(30)),
    Rule(
        "minute", "count? quarter", lambda m: int(n * 15) if (n := m.get("count", 1)) < 4 else None
    ),
    Rule("few", "number minutes", lambda m: m["number"] if 0 < m["number"] < 60 else None),
    Rule("few", "fraction", lambda m: int(m["fraction"] * 60)),
    Rule("fives", "number", lambda m: m["number"] if m["number"] in (5, 10, 15, 20, 25) else None),
    Rule("half_hour", "half_to hour", lambda m: _moved(m["hour"], -30)),
    Rule("half_hour", "half_past hour", lambda m: _moved(m["hour"], 30)),
    Rule("plain", "x=hour|plain hours_oclock", _same),
    Rule("marked", "x=hour|plain|marked|run_together oclock", _same),
    Rule(
        "marked", "x=marked|plain hours_oclock|h", lambda m: m["x"] if m["x"]["clock"][1] else None
    ),
    Rule("marked", "x=half_hour oclock|hours_oclock?", _same),
    Rule("marked", "x=named_hour", _same),
    Rule("marked", "hour h minute?", _by_24_hours),
    Rule("marked", "x=hour oclock|hours_oclock and_minutes? n=minute", _about_the_hour),
    Rule("marked", "x=named_hour and_minutes? n=minute", _about_the_hour),
    Rule(
        "marked", "x=hour|named_hour oclock|hours_oclock|h? less_minutes n=minute", _about_the_hour
    ),
    Rule(
        "marked",
        "n=few past|to at? x=hour|named_hour|half_hour oclock|hours_oclock?",
        _about_the_hour,
    ),
    Rule(
        "plain",
        "n=fives past|to at? x=hour|named_hour|half_hour oclock|hours_oclock?",
        _about_the_hour,
    ),
    Rule("marked", "without n=few|fives x=hour", _about_the_hour),
    Rule(
        "marked", "few dash? running_hour", lambda m: clock(m["running_hour"] - 1 or 12, m["few"])
    ),
    Rule(
        "plain",
        "x=hour and_minutes n=minute",
        lambda m: _about_the_hour(m) if m["n"] >= 5 else None,
    ),
    Rule("plain", "x=spelled dash? n=spelled", _hour_and_minute),
    Rule("plain", "x=digits n=digits", _hour_and_minute),
    Rule("plain", "hour padded", lambda m: _moved(m["hour"], m["padded"])),
    Rule("any_hour", "x=marked|plain|hour|run_together", _same),
    Rule("clock", "x=marked", _same),
    Rule("clock", "x=any_hour am|pm", _with_half),
    Rule("clock", "x=marked short_am|short_pm", _with_half),
    Rule("clock", "x=any_hour of|filler? noon", _around_noon),
    Rule("clock", "x=any_hour of|filler? the? midnight", _at_midnight),
    Rule("clock", "at about? x=any_hour", _same),
    Rule("clock", "at about? x=any_hour am|pm|short_am|short_pm", _with_half),
    Rule("clock", "at about? x=any_hour of|filler? noon", _around_noon),
    Rule("clock", "at about? x=any_hour of|filler? the? midnight", _at_midnight),
    Rule("clock", "during|filler? noon at x=any_hour", _around_noon),
    Rule("clock", "the|filler x=named_hour", _same),
    Rule("daypart", "during x=part|or_morning", lambda m: {"part": m["x"]}),
    Rule("piece", "x=clock|daypart", _same),
    Rule("piece", "x=plain|hour y=daypart", _both),
    Rule("piece", "part clock", lambda m: {"part": m["part"]} | m["clock"]),
    Rule("piece", "this x=part|or_morning", lambda m: {"days_ahead": 0, "part": m["x"]}),
    Rule("piece", "this noon", _always({"days_ahead": 0} | clock(12, is_exact=True))),
    Rule("loose", "part", lambda m: {"part": m["part"]}),
    Rule("loose", "x=plain", _same),
    Rule("loose", "x=any_hour short_am|short_pm", _with_half),
    # "10 to 11" may be a span of hours.
    Rule("piece", "at? digits through digits am|pm", _always({"vague": True})),
    Rule("loose", "digits through digits", _always({"vague": True})),
    Rule("bare", "hour", lambda m: m["hour"] | {"bare": "hour"}),
    Rule("zone", "city zone_time", lambda m: m["city"]),
    Rule("zone", "zone_of city", lambda m: m["city"]),
    Rule("piece", "zone", lambda m: {"zone": m["zone"]}),
)


def _date(m: Found) -> When:
    return {"date": (m.get("of_year", 0), m["x"], m["n"])}


def _listed(m: Found) -> tuple[int, ...] | None:
    return None if m["x"] in m["weekdays"] else tuple(sorted((m["x"], *m["weekdays"])))


def _range(m: Found) -> tuple[int, ...]:
    return tuple(sorted((m["x"] + step) % 7 for step in range((m["y"] - m["x"]) % 7 + 1)))


def _on_weekdays(m: Found) -> When:
    days = m["weekdays"] if "weekdays" in m else (m["x"],)
    return {"weekdays": days} | ({"next": True} if "next" in m else {})


def _of_a_month(m: Found) -> When:
    fields = {"place": m["n"], "weekdays": (m["x"],)} if "x" in m else {"monthday": m["n"]}
    return fields | (_MONTHLY if m.keys() & {"every", "monthly"} else {})


def _with_part(m: Found) -> When | None:
    """After a day, "Morgen" is its morning."""
    fields: When = m["piece"]
    is_day = fields.keys() & {"weekdays", "days_ahead", "date"} and "part" not in fields
    return fields | {"part": m["x"]} if is_day and "clock" not in fields else None


_DAYS = (
    Rule("numbered", "digits nth", lambda m: m["digits"]),
    Rule("ordinal", "digits nth_dot", lambda m: m["digits"]),
    Rule("ordinal", "x=numbered", _same),
    Rule("monthday", "x=number|ordinal", lambda m: m["x"] if 1 <= m["x"] <= 31 else None),
    Rule("place", "x=ordinal", lambda m: m["x"] if 1 <= m["x"] <= 4 else None),
    Rule("place", "last", _always(-1)),
    Rule("of_year", "comma? of? year years?", lambda m: m["year"]),
    Rule("monthly", "of? every|the? months", _always(True)),
    Rule("date", "n=monthday dot|dash? of? x=month|short_month dot? of_year?", _date),
    Rule("date", "x=month|short_month dot? the? n=monthday of_year?", _date),
    Rule("date", "x=short_date dot", _same),
    Rule("piece", "on? the? x=date", _same),
    Rule("piece", "on x=short_date|dashed_date", _same),
    Rule("piece", "x=short_date comma? y=clock", _both),
    Rule("loose", "x=short_date", _same),
    Rule("piece", "day", lambda m: {"days_ahead": m["day"]}),
    Rule("piece", "on? the? n=numbered days?", _of_a_month),
    Rule("piece", "on the? n=ordinal days?", _of_a_month),
    Rule("piece", "on|every? the? n=monthday days|of_the_month? monthly", _of_a_month),
    Rule(
        "piece",
        "on|every? the? n=place days|of_the_month monthly?",
        lambda m: _of_a_month(m) if m["n"] < 0 else None,
    ),
    Rule(
        "piece", "on the? monthday comma? clock", lambda m: {"monthday": m["monthday"]} | m["clock"]
    ),
    Rule("piece", "every? n=monthday of_the_month", _of_a_month),
    Rule("loose", "every on n=monthday", _of_a_month),
    Rule("loose", "on the? n=monthday", _of_a_month),
    Rule("loose", "the n=ordinal days?", _of_a_month),
    # "Second" alone is no date.
    Rule("loose", "n=ordinal", lambda m: _of_a_month(m) if m["n"] > 2 else None),
    Rule("bare", "monthday", lambda m: {"monthday": m["monthday"], "bare": "day"}),
    Rule("piece", "on|every? the? n=place x=weekday|short_weekday monthly", _of_a_month),
    Rule("piece", "on? the n=place x=weekday", lambda m: _of_a_month(m) if m["n"] > 0 else None),
    Rule(
        "piece",
        "on? the? n=place x=weekday of|within? month",
        lambda m: _of_a_month(m) | {"month": m["month"]},
    ),
    Rule("weekdays", "x=weekday|short_weekday", lambda m: (m["x"],)),
    Rule("several", "x=weekday|short_weekday through|dash y=weekday|short_weekday", _range),
    Rule("several", "x=weekday|short_weekday comma|slash? and? on|the? weekdays", _listed),
    Rule("habit", "weekly", lambda m: (m["weekly"],)),
    Rule("habit", "x=weekly through|dash y=weekly|weekday", _range),
    Rule("habit", "x=weekly comma|slash? and? on|the? weekdays", _listed),
    Rule("weekdays", "x=several|habit", _same),
    Rule("piece", "on|the? this|next? x=weekday", _on_weekdays),
    Rule("piece", "on|the? x=weekday next|this", _on_weekdays),
    Rule("piece", "on|this|next x=short_weekday", _on_weekdays),
    Rule(
        "piece",
        "short_weekday dot? comma? y=clock|date",
        lambda m: {"weekdays": (m["short_weekday"],)} | m["y"],
    ),
    Rule("loose", "x=short_weekday next?", _on_weekdays),
    Rule("piece", "the? next weeks", _always({"next_week": True})),
    Rule("piece", "the? weeks next", _always({"next_week": True})),
)


def _every(m: Found) -> When:
    count, unit = m.get("span") or (2 if "other" in m else m.get("ordinal", 1), m["unit"])
    is_part_of_an_hour = unit == "hours" and count % 1
    return {"every": (count * 60, "minutes") if is_part_of_an_hour else (count, unit)}


def _weekly(m: Found) -> When:
    return {"every": (2 if m.keys() & {"other", "n"} else 1, "weeks"), "weekdays": m["x"]}


_REPETITIONS = (
    Rule("piece", "every other|ordinal? unit", _every),
    Rule("piece", "every|every_few span", _every),
    Rule("piece", "every x=part|or_morning", lambda m: _DAILY | {"part": m["x"]}),
    Rule("piece", "every other? x=weekdays", _weekly),
    # "Every second Monday" has both of these meanings, so it is asked about.
    Rule("piece", "every n=place x=weekday", _of_a_month),
    Rule("piece", "every n=place x=weekdays", lambda m: _weekly(m) if m["n"] == 2 else None),
    Rule("piece", "every n=ordinal", lambda m: _of_a_month(m) if m["n"] != 2 else None),
    Rule("piece", "every date", lambda m: m["date"] | {"every": (1, "years")}),
    Rule("piece", "every workday", _always(_WEEKLY | {"weekdays": (0, 1, 2, 3, 4)})),
    Rule("piece", "every weekend|weekends", _always(_WEEKLY | {"weekdays": (5, 6)})),
    Rule("piece", "on|the|filler? weekends", _always(_WEEKLY | {"weekdays": (5, 6)})),
    Rule("piece", "on|the? x=habit", _weekly),
    Rule("piece", "on? several", lambda m: {"weekdays": m["several"]}),
    Rule("piece", "piece x=part|or_morning", _with_part),
)


def _last_days(m: Found) -> When | None:
    count, unit = m.get("span") or (m.get("number", 1), m["unit"])
    days = int(count * DAYS_IN.get(unit, 0))
    return {"days_ago" if "ago" in m else "last_days": days} if days else None


def _month(m: Found) -> When:
    fields = {"month": m["x"], "year": m.get("of_year", 0)}
    return fields if "within" in m else fields | {"vague": True}


_PERIODS = (
    Rule("period", "the? last_night", _always({"days_ahead": 0})),
    Rule("period", "the? last span|unit", _last_days),
    Rule("period", "the? number last unit", _last_days),
    Rule("period", "the? span|unit last", _last_days),
    Rule("period", "span ago", _last_days),
    Rule("period", "ago span", _last_days),
    Rule(
        "period",
        "this unit",
        lambda m: {"this": m["unit"][:-1]} if m["unit"] in UNITS[4:] else None,
    ),
    Rule("period", "this? weekend", _always({"this": "weekend"})),
    Rule("period", "next weekend", _always({"this": "weekend", "next": True})),
    Rule("period", "weekend next", _always({"this": "weekend", "next": True})),
    Rule("period", "feast of_year?", lambda m: {"date": (m.get("of_year", 0), *m["feast"])}),
    Rule("loose", "feast of_year?", lambda m: {"date": (m.get("of_year", 0), *m["feast"])}),
    Rule("period", "within? x=month of_year?", _month),
    Rule("period", "within x=short_month of_year?", _month),
    Rule(
        "period",
        "within year years?",
        lambda m: {"year": m["year"]} if m["year"] // 100 == 20 else None,
    ),
    Rule(
        "period",
        "year",
        lambda m: {"year": m["year"], "vague": True} if m["year"] // 100 == 20 else None,
    ),
    Rule("loose_period", "now", _always({"days_ahead": 0})),
    Rule("loose_period", "weeks", _always({"this": "week"})),
)


def _a_day(m: Found) -> When | None:
    fields: When = m["x"]
    is_one = len(fields.get("weekdays", ())) < 2 and fields.keys() <= DAY_FIELDS - {"delay"}
    return fields if is_one else None


def _hours(m: Found) -> When:
    return {**m["x"], "end_hour": m["y"]}


def _from_to(m: Found) -> When:
    return {**m["x"], "until": m["y"]}


def _within_a_month(m: Found) -> When | None:
    """ "3 to 5 March" and "March 3 to 5"."""
    if (named := m["date"].get("date")) is None:
        return None
    first, last = m.get("x", named[2]), m.get("y", named[2])
    days = [{"date": (*named[:2], day)} for day in (first, last)]
    bare = {} if "since" in m else {"bare": "days"}
    return {**days[0], "until": days[1], **bare} if first < last else None


def _two_days(m: Found) -> When | None:
    return {"days_ahead": m["x"], "length": [(2, "days")]} if m["y"] == m["x"] + 1 else None


def _coming(m: Found) -> When | None:
    if m.get("unit") in ("months", "years") and "number" not in m:
        return {"this": m["unit"][:-1], "next": True}
    span = m.get("span") or (m.get("number"), m["unit"])
    return {"days_ahead": 0, "length": [span]} if span[0] and span[1] in DAYS_IN else None


def _step(m: Found) -> When | None:
    count, unit = (1, m["x"]) if isinstance(m["x"], str) else m["x"]
    return {"step": (-count if "earlier" in m else count, unit)} if unit in DAYS_IN else None


_STRETCHES = (
    Rule("edge", "the? x=clock|any_hour", _same),
    Rule("edge", "x=marked hours_oclock", _same),
    Rule("edge", "x=edge y=daypart", _both),
    # Without "from", "ten to three" is an hour.
    Rule("written", "at? digits", lambda m: clock(m["digits"]) if m["digits"] <= 24 else None),
    Rule("written", "x=marked|plain", _same),
    Rule("written", "x=clock", lambda m: m["x"] if "half" in m["x"] else None),
    Rule("one_day", "x=piece|period|short_date", _a_day),
    Rule("one_day", "on|the? x=weekday|short_weekday", _on_weekdays),
    Rule("stamp", "x=piece", lambda m: m["x"] if m["x"].keys() >= {"date", "clock"} else None),
    Rule("moment", "x=one_day|stamp", _same),
    Rule("moment", "x=one_day comma? y=edge", lambda m: _both(m) if len(m["y"]) > 1 else None),
    Rule("moment", "x=one_day comma? y=clock", _both),
    Rule("stretch", "since x=edge until|up_to|dash y=edge", _hours),
    Rule("stretch", "x=written|stamp until|dash y=edge", _hours),
    Rule("stretch", "since x=moment until|up_to|dash the? y=moment", _from_to),
    Rule("stretch", "x=moment until|through|dash the? y=moment", _from_to),
    Rule("stretch", "since? the? x=monthday until|through|dash the? date", _within_a_month),
    Rule("stretch", "since the? x=monthday up_to the? date", _within_a_month),
    Rule("stretch", "x=day and y=day", _two_days),
    Rule("stretch", "since? date until|through|dash the? y=monthday", _within_a_month),
    Rule("stretch", "the? next span|unit", _coming),
    Rule("stretch", "the? span|unit next", _coming),
    Rule("stretch", "the? number next unit", _coming),
    Rule("extent", "until the? y=moment", lambda m: {"until": m["y"]}),
    Rule("extent", "until y=edge", lambda m: {"end_hour": m["y"]}),
    Rule("extent", "lasting about? length", lambda m: {"length": m["length"]}),
    Rule("amount", "by? length", lambda m: {"amount": m["length"]}),
    Rule("extent", "all_day", _always({"all_day": True})),
    Rule("step", "x=span|unit later|following|earlier", _step),
    Rule("step", "following x=unit", _step),
    Rule("step", "next_day", _always({"step": (1, "days")})),
    Rule("own", "of_day n=monthday", _of_a_month),
    Rule("own", "of_hour x=any_hour", _same),
)

RULES = (*_LENGTHS, *_HOURS, *_DAYS, *_REPETITIONS, *_PERIODS, *_STRETCHES)
