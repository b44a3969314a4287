"""The grammar of English times: pieces such as "tomorrow", "every weekday" and "last week"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from core.language.english.dates import MONTHS, NUMBERS, WEEKDAYS
from core.language.english.zones import spoken_zone
from core.language.times import DAYS_IN, PARTS, When

_PLACES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}

_TO_TWELVE = "|".join(NUMBERS)
_COUNTS: dict[str, float] = {
    **NUMBERS,
    "fifteen": 15,
    "twenty": 20,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    "sixty": 60,
    "ninety": 90,
    "a": 1,
    "an": 1,
    "other": 2,
    "half a": 0.5,
    "half an": 0.5,
    "a half": 0.5,
    "a couple of": 2,
    "a quarter of an": 0.25,
}
_UNITS = {
    "seconds": "seconds?|secs?|s",
    "minutes": "minutes?|mins?|m",
    "hours": "hours?|hrs?|h",
    "days": "days?|d",
    "weeks": "weeks?|wks?|w",
    "months": "months?",
    "years": "years?|yrs?",
}
_PERIOD_DAYS = {"night": 1, "fortnight": 14} | {unit[:-1]: days for unit, days in DAYS_IN.items()}
_FEASTS = {
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "christmas": (12, 25),
    "new years eve": (12, 31),
    "new years day": (1, 1),
    "new year": (1, 1),
    "halloween": (10, 31),
}
_ADVERBS = {"hourly": "hours", "daily": "days", "weekly": "weeks", "monthly": "months"}

_COUNT = (
    rf"\d{{1,5}}(?:\.\d{{1,2}})? ?|(?:twenty|thirty|forty|fifty)[ -](?:{_TO_TWELVE}) "
    rf"|(?:{'|'.join(sorted(_COUNTS, key=len, reverse=True))}) "
)
_UNIT = rf"(?:{'|'.join(_UNITS.values())})(?![a-z])"
_LENGTH = re.compile(rf"({_COUNT})(and a half )?({_UNIT})( and a half(?! {_UNIT}))?")
_ONE_LENGTH = rf"(?:{_COUNT})(?:and a half )?{_UNIT}(?: and a half(?! {_UNIT}))?"
LENGTHS = rf"{_ONE_LENGTH}(?:,? ?(?:and )?{_ONE_LENGTH}){{0,3}}"
_WEEKDAY = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)"
_WEEKDAYS = rf"{_WEEKDAY}(?:(?:,? (?:and|&|to|through) |, ?| ?[-–/] ?){_WEEKDAY}\b){{0,6}}"
_MONTH = rf"(?P<month>{'|'.join(f'{m}|{m[:3]}' for m in MONTHS).lower()}|sept)"
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?:,? (?P<year>20\d\d))?"
_PART = "|".join(PARTS)
_AT = r"(?:(?:at(?: about| around)?|around) |@ ?)"
_HOUR = rf"(?P<hour>\d{{1,2}}|{_TO_TWELVE})"
_HALF = r"(?P<half>[ap])\.? ?m\.?"
_OF_MONTH = r" of (?P<every>every|each|the) month"
_SOME_DAYS = rf"(?:(?P<count>[1-9]\d{{0,3}}|{_TO_TWELVE}) )?(?P<unit>{'|'.join(_PERIOD_DAYS)})s?"
_YEARS = "year['’]?s"
_OFFSET = r"(?:utc|gmt) ?[+−-]\d{1,2}(?::?\d\d)?"


@dataclass(frozen=True, slots=True, repr=False)
class Piece:
    start: int
    end: int
    fields: When


def _count(words: str) -> float:
    if words[0].isdigit():
        return float(words)
    return _COUNTS.get(words.strip()) or sum(_COUNTS[word] for word in re.findall("[a-z]+", words))


def _unit(word: str) -> str:
    return next(unit for unit, spellings in _UNITS.items() if re.fullmatch(spellings, word))


def lengths_in(words: str) -> list[tuple[float, str]]:
    return [(_count(n) + 0.5 * bool(a or b), _unit(u)) for n, a, u, b in _LENGTH.findall(words)]


def _delay(m: re.Match[str]) -> When:
    return {"delay": lengths_in(m[0])}


def _weekdays(words: str) -> tuple[int, ...]:
    starts = [name[:3].lower() for name in WEEKDAYS]
    days = [starts.index(word[:3]) for word in re.findall(rf"\b{_WEEKDAY}\b", words)]
    if len(days) == 2 and re.search(r"[-–]| to | through ", words):
        days = [(days[0] + step) % 7 for step in range((days[1] - days[0]) % 7 + 1)]
    return tuple(sorted(set(days)))


def _on_weekdays(m: re.Match[str]) -> When:
    lead, fields = m["lead"] or "", {"weekdays": _weekdays(m["days"])}
    if lead.startswith(("every", "each")) or "days" in m["days"]:
        return fields | {"every": (2 if "other" in lead else 1, "weeks")}
    return fields | ({"next": True} if lead == "next" else {})


def _month(word: str) -> int:
    return int(word) if word.isdigit() else [n[:3].lower() for n in MONTHS].index(word[:3]) + 1


def _date(m: re.Match[str]) -> When:
    fields: When = {"date": (int(m["year"] or 0), _month(m["month"]), int(m["day"]))}
    return fields | ({"every": (1, "years")} if m[0].startswith(("every", "each")) else {})


def _clock(m: re.Match[str]) -> When:
    given = m.groupdict()
    hour = int(_count(m["hour"]))
    fields: When = {"clock": (hour, int(given.get("minute") or 0))}
    if second := int(given.get("second") or 0):
        fields["second"] = second
    if half := given.get("half"):
        return fields | {"half": half}
    is_exact = m["hour"].startswith("0") or hour > 12 or given.get("exact") is not None
    return fields | ({"half": "exact"} if is_exact else {})


def _about_the_hour(m: re.Match[str]) -> When:
    hour, minutes = int(_count(m["hour"])), 30 if "half" in m[0] else 15
    clock = (hour - 1 or 12, 45) if " to " in m[0] else (hour, minutes)
    return {"clock": clock}


def _stamp(m: re.Match[str]) -> When:
    return _date(m) | _clock(m) | ({"zone": "UTC"} if m["zone"] == "z" else _offset(m["zone"]))


def _offset(text: str | None) -> When:
    if not text:
        return {}
    minutes = int(text[1:3]) * 60 + int(text[3:].lstrip(":") or 0)
    return {"utc_offset": -minutes if text[0] == "-" else minutes}


def _monthly(m: re.Match[str], **fields: object) -> When:
    return fields | ({"every": (1, "months")} if m["every"] or m[0].startswith("e") else {})


def _zone(m: re.Match[str]) -> When:
    return {"zone": zone} if (zone := spoken_zone(m["zone"])) else {}


def _days(m: re.Match[str]) -> int:
    return int(_count(m["count"] or "1")) * _PERIOD_DAYS[m["unit"]]


def _month_of_year(m: re.Match[str]) -> When:
    fields = {"month": _month(m["month"]), "year": int(m["year"] or 0)}
    return fields if m["lead"] else fields | {"vague": True}


_Read: TypeAlias = Callable[[re.Match[str]], When]
_GRAMMAR: tuple[tuple[str, _Read], ...] = (
    (rf"(?:in|after) (?:about |another )?{LENGTHS}(?:['’]? time| from now)?", _delay),
    (rf"{LENGTHS} (?:from now|later)", _delay),
    (
        r"(?:on |at )?(?P<year>20\d\d)-(?P<month>\d\d)-(?P<day>\d\d)(?P<exact>[t ])(?P<hour>\d\d):"
        r"(?P<minute>\d\d)(?::(?P<second>[0-5]\d)(?:\.\d+)?)?(?P<zone>z|[+-]\d\d(?::?\d\d)?)?"
        r"(?! ?[ap]\.?m)",
        _stamp,
    ),
    (r"(?:on )?(?P<year>20\d\d)[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)", _date),
    (rf"(?:on |every |each )?(?:the )?{_DAY} (?:of )?{_MONTH}{_YEAR}", _date),
    (rf"(?:on |every |each )?{_MONTH}\.? (?:the )?{_DAY}(?! ?[ap]\.?m\b){_YEAR}", _date),
    (
        r"(?:on |(?=\d+[./]\d+[./]\d))(\d\d?)[./](\d\d?)(?:[./](20\d\d|\d\d)|\.)?",
        lambda m: {"digits": (int(m[1]), int(m[2]), 2000 + int(m[3]) % 100 if m[3] else 0)},
    ),
    (
        rf"(?:(?:on )?the |every )({'|'.join(_PLACES)}) ({_WEEKDAY})(?:{_OF_MONTH})?",
        lambda m: _monthly(m, place=_PLACES[m[1]], weekdays=_weekdays(m[2])),
    ),
    (
        rf"(?:(?:on )?the |every )?(\d\d?)(?:st|nd|rd|th)(?: day)?(?:{_OF_MONTH})?",
        lambda m: _monthly(m, monthday=int(m[1])),
    ),
    (
        rf"(?:(?:on )?the |every )(first|last)(?: day|(?= of))(?:{_OF_MONTH})?",
        lambda m: _monthly(m, monthday=_PLACES[m[1]]),
    ),
    (
        r"(?:every|each) (?:week ?day|work(?:ing)? ?day|business day)s?|(?:on )?weekdays",
        lambda _: {"every": (1, "weeks"), "weekdays": (0, 1, 2, 3, 4)},
    ),
    (
        r"(?:every|each) weekend|(?:on |at )?weekends",
        lambda _: {"every": (1, "weeks"), "weekdays": (5, 6)},
    ),
    (rf"(?:every|each) ({_PART})", lambda m: {"every": (1, "days"), "part": m[1]}),
    (
        rf"(?:every|each|once an?) ({_COUNT})?({_UNIT})",
        lambda m: {"every": (_count(m[1] or "1"), _unit(m[2]))},
    ),
    (r"every half[ -]hour", lambda _: {"every": (30, "minutes")}),
    (r"everyday", lambda _: {"every": (1, "days")}),
    ("|".join([*_ADVERBS, "yearly"]), lambda m: {"every": (1, _ADVERBS.get(m[0], "years"))}),
    (
        rf"(?:(?P<lead>every other|every|each|on|next|this coming|this) )?(?P<days>{_WEEKDAYS})",
        _on_weekdays,
    ),
    (r"next week", lambda _: {"next_week": True}),
    (r"(?:the )?day after tomorrow", lambda _: {"days_ahead": 2}),
    (r"tomorrow|tomm?orr?ow|tmrw?", lambda _: {"days_ahead": 1}),
    (r"yesterday", lambda _: {"days_ahead": -1}),
    (r"(?:later )?today", lambda _: {"days_ahead": 0}),
    (r"tonight", lambda _: {"days_ahead": 0, "part": "night"}),
    (rf"this ({_PART})", lambda m: {"days_ahead": 0, "part": m[1]}),
    (rf"(?:in the |at )?({_PART})s?", lambda m: {"part": m[1]}),
    (rf"{_AT}?(?:12 )?(?:noon|midday)", lambda _: {"clock": (12, 0), "half": "exact"}),
    (rf"{_AT}?(?:12 )?midnight", lambda _: {"clock": (24, 0), "half": "exact"}),
    (rf"{_AT}?(?:half past|(?:a )?quarter (?:past|to)) {_HOUR}", _about_the_hour),
    (rf"{_AT}?{_HOUR}(?:[:.]?(?P<minute>\d\d))? ?{_HALF}", _clock),
    # "6p" and "7:15a". A bare "4a" is as likely a flat or a seat.
    (rf"(?:{_AT}|(?=\d\d?:))(?P<hour>\d\d?)(?:[:.]?(?P<minute>\d\d))?(?P<half>[ap])", _clock),
    (rf"{_AT}?{_HOUR}:(?P<minute>\d\d)(?::(?P<second>[0-5]\d))?", _clock),
    (rf"{_AT}{_HOUR}(?P<exact>h)(?P<minute>\d\d)?", _clock),
    (rf"{_AT}?{_HOUR} o['’]? ?clock", _clock),
    (rf"{_AT}{_HOUR}(?:\.(?P<minute>\d\d))?", _clock),
    (r"(?P<half>[ap])\.?m\.?", lambda m: {"half": m["half"]}),
    (rf"(?P<zone>{_OFFSET}|utc|gmt|[ep][sd]?t|[cm]dt|mst|bst|ces?t|jst|ae[sd]t)", _zone),
    (r"(?P<zone>[a-z]+(?:/[a-z_-]+){1,2}|[^\W\d]+(?: [^\W\d]+)? time)", _zone),
)
# In a reminder these say what and not when: "pay the bill for last month".
_PERIODS: tuple[tuple[str, _Read], ...] = (
    (r"(?:the )?last night|^now$", lambda _: {"days_ahead": 0}),
    (rf"(?:the )?(?:last|past) {_SOME_DAYS}", lambda m: {"last_days": _days(m)}),
    (rf"{_SOME_DAYS} ago", lambda m: {"days_ago": _days(m)}),
    (r"this (week|month|year)|^week$", lambda m: {"this": m[1] or "week"}),
    (
        rf"({'|'.join(_FEASTS).replace('years', _YEARS)}){_YEAR}",
        lambda m: {"date": (int(m["year"] or 0), *_FEASTS[re.sub("['’]", "", m[1])])},
    ),
    (r"(?:this )?weekend", lambda _: {"this": "weekend"}),
    (r"next weekend", lambda _: {"this": "weekend", "next": True}),
    (rf"(?P<lead>(?:in|during|for) )?{_MONTH}{_YEAR}", _month_of_year),
    (r"(?:in|during|for) (20\d\d)(?!-)", lambda m: {"year": int(m[1])}),
    (r"20\d\d", lambda m: {"year": int(m[0]), "vague": True}),
)
_VAGUE = (
    r"\d[\w:./]*|ago|before|earlier|previous|prior|since|until|ending|easter"
    r"|summer|winter|spring|autumn"
)
_ENDS = r"(?![\w'’/]|[:.]\d)"
_START = re.compile(r"(?<![\w'’:/.-])[\w@]")


@cache
def _patterns(with_periods: bool) -> list[tuple[re.Pattern[str], _Read]]:
    """Of two readings with one length, the earlier in this list counts."""
    grammar = (*_PERIODS, *_GRAMMAR, (_VAGUE, lambda _: {"vague": True}))
    chosen = grammar if with_periods else _GRAMMAR
    return [(re.compile(rf"(?:{source}){_ENDS}"), read) for source, read in chosen]


def pieces_in(text: str, *, with_periods: bool = False) -> list[Piece]:
    """The pieces in order, the longest reading of each. The text has single spaces."""
    patterns = _patterns(with_periods)
    # Letter by letter, since lower() may change a text's length.
    lowered = "".join(letter.lower()[0] for letter in text)
    pieces: list[Piece] = []
    for word in _START.finditer(lowered):
        if pieces and word.start() < pieces[-1].end:
            continue
        matches = ((pattern.match(lowered, word.start()), read) for pattern, read in patterns)
        found = [Piece(m.start(), m.end(), f) for m, read in matches if m and (f := read(m))]
        if found:
            pieces.append(max(found, key=lambda piece: piece.end))
    return pieces
