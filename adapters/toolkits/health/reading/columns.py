"""Reads the header row of a CSV file: which columns hold dates, and which hold figures."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from adapters.toolkits.health.metrics import HEART_RATE, HRV, RESTING, SLEEP, STEPS, WEIGHT, Metric
from core.language.words import split_words

_LONGEST_NAME = 80
_NAMES = {
    RESTING: "resting heart rate|resting heartrate|resting hr|rhr|resting pulse|resting|rest hr"
    "|ruhepuls|ruheherzfrequenz|frequence cardiaque repos|frecuencia cardiaca reposo",
    HEART_RATE: "heart rate|heartrate|hr|pulse|puls|herzfrequenz|pouls|frequence cardiaque"
    "|pulso|frecuencia cardiaca|hartslag",
    STEPS: "steps|step|stepcount|steps taken|schritte|pas|pasos|passi|passos|stappen",
    SLEEP: "sleep|asleep|slept|sleep asleep|schlaf|schlafdauer|sommeil|sueno|sonno|sono|slaap",
    WEIGHT: "weight|bodyweight|mass|weight mass|gewicht|korpergewicht|poids|peso",
    HRV: "hrv|heart rate variability|heart rate variability hrv|rmssd|sdnn|hfv",
}
# Words that leave a name's meaning as it is, unlike "max", "deep" or "goal".
_NEUTRAL = """
    hk quantity category type identifier total daily day night nightly overnight avg average mean
    count value body duration time length analysis number of in per au en de hh mm
"""
# What a report calls the figure that stands beside a goal.
_ACHIEVED = (
    "actual tatsachlich ist reel real effettivi effettivo werkelijk dauer duree duracion durata"
)
_ROLES = {
    "date": "date|calendar date|activity date|activity day|sleep day|date of sleep"
    "|measurement date|datum|fecha|data",
    "day": "day|tag|jour|dia",
    "stamp": "timestamp|time stamp|datetime|date time|date and time|recorded at|measured at"
    "|time of measurement|zeitstempel",
    "start": "start|start date|start time|sleep start|bedtime|from",
    "time": "time|zeit|uhrzeit|hora|heure",
    "end": "end|end date|end time|sleep end|wake time|to",
    "type": "type|metric|measure|measurement|data type|record type|variable|typ",
    "value": "value|qty|quantity|amount|reading|wert|valor|valeur",
    "unit": "unit|units|einheit|unidad|unite",
    "device": "source|source name|device",
    "person": "name|patient|patient id|participant|participant id|subject|subject id|user|user id"
    "|person|employee|athlete|player",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split("|")}
# A day may be only a weekday, and a time only the clock's.
_DATE_ROLES = ("date", "stamp", "day", "start", "time", "end")
_DATE_NOISE = {"utc", "gmt", "local", "iso", "yyyy", "yy", "mm", "dd", "hh", "ss"}
# What stands beside steps or weights when they are a body's.
_COMPANIONS = """
    bmi fat muscle bone water hydration waist calories kcal energy distance km miles floors active
    goal note notes comment comments weekday mood sleep heart stress blood systolic diastolic spo2
"""
# A list of workouts names its sport, or times and paces what was done.
_SPORT = """
    activity workout exercise sport training aktivitat aktivitatstyp sportart activite actividad
    attivita atividade activiteit activiteittype
"""
_IN_WORKOUTS = (STEPS, HEART_RATE, HRV)
_KIND = "type name title typ tipo d de di"
_OF_A_WORKOUT = re.compile(r"\b(?:(?:moving|elapsed) time|pace|laps?|cadence|aerobic te)\b")


class Measure(NamedTuple):
    metric: Metric
    unit: str


@lru_cache(maxsize=256)
def measure_named(name: str) -> Measure | None:
    if len(name) > _LONGEST_NAME:
        return None
    neutral = _NEUTRAL.split()
    words = [word for word in split_words(name) if word not in neutral]
    for metric, names in _NAMES.items():
        units = [word for word in words if word in metric.units and word != "steps"]
        rest = [word for word in words if word not in units]
        if metric is HRV and len(rest) > 1:
            rest = [word for word in rest if word not in ("rmssd", "sdnn")]
        # "Min" is a minimum, except in "count/min" and for sleep.
        is_minimum = metric is not SLEEP and units.count("min") > name.lower().count("/min")
        if not is_minimum and any(sorted(rest) == sorted(n.split()) for n in names.split("|")):
            return Measure(metric, units[0] if units else "")
    return None


def _role(name: str) -> str | None:
    words = split_words(name[:_LONGEST_NAME])
    return _ROLE_OF.get(" ".join(word for word in words if word not in _DATE_NOISE))


@dataclass(slots=True)
class Layout:
    names: list[str]
    when: int
    roles: dict[str, int]
    measures: dict[int, Measure]
    """Empty in the long form, where each row names its own."""

    @property
    def is_long(self) -> bool:
        return not self.measures and {"type", "value"} <= self.roles.keys()

    @property
    def has_clock_first(self) -> bool:
        return self.when == 0 == self.roles.get("time")

    @property
    def lists_workouts(self) -> bool:
        """A workout's steps and pulse are not the day's. A diary may name a sport as well."""
        if not self.measures or any(m.metric not in _IN_WORKOUTS for m in self.measures.values()):
            return False
        names = [split_words(name[:_LONGEST_NAME]) for name in self.names]
        sport, kind = set(_SPORT.split()), set(_KIND.split())
        sports = [name for name in names if sport & set(name) and set(name) <= sport | kind]
        is_timed = bool({"start", "time", "end"} & self.roles.keys()) or any(
            "duration" in name for name in names
        )
        return (
            any(len(name) > 1 for name in sports)
            or (is_timed and bool(sports))
            or any(_OF_A_WORKOUT.search(" ".join(name)) for name in names)
        )

    def cell(self, row: list[str], role: str) -> str:
        index = self.roles.get(role, len(row))
        return row[index] if index < len(row) else ""

    def unread(self) -> list[str]:
        used = {self.when, *self.roles.values(), *self.measures}
        return [name for index, name in enumerate(self.names) if name and index not in used]

    def has_foreign_columns(self) -> bool:
        companions = set(_COMPANIONS.split())
        return any(companions.isdisjoint(split_words(name)) for name in self.unread())


def _subject(title: str) -> Measure | None:
    """The metric that a title such as "Steps (1)" or "Sleep Score 7 Days" begins with."""
    words = [word for word in split_words(title[:_LONGEST_NAME]) if not word.isdigit()]
    beginnings = (" ".join(words[:count]) for count in range(len(words), 0, -1))
    return next(filter(None, map(measure_named, beginnings)), None)


def _report_columns(row: list[str], file_name: str, measures: dict[int, Measure]) -> bool:
    """Whether it is a report as Garmin Connect exports one. Its own column is added to measures.

    The dates stand under a title or under nothing, and only that or the file's name says what
    a column such as "Actual" or "Duration" holds.
    """
    is_titled = 0 not in measures and any(map(str.isdigit, split_words(row[0])))
    subject = _subject(row[0] if is_titled else "" if row[0] else PurePath(file_name).stem)
    if subject and all(subject.metric is not other.metric for other in measures.values()):
        plain = {*_NEUTRAL.split(), *_ACHIEVED.split()}
        for index, name in enumerate(row):
            words = set(split_words(name))
            if index and words and words <= plain and _role(name) in (None, "value"):
                measures[index] = subject
                break
    return bool(subject and measures)


def layout_of(row: list[str], file_name: str) -> Layout | None:
    """None if the row is no header of dated rows."""
    roles: dict[str, int] = {}
    measures: dict[int, Measure] = {}
    for index, name in enumerate(row):
        if role := _role(name):
            roles.setdefault(role, index)
        elif (measure := measure_named(name)) and all(
            measure.metric is not other.metric for other in measures.values()
        ):
            measures[index] = measure
    if "value" in roles and "person" in roles and not measures:
        # Beside a bare value, "name" is the name of what was measured.
        roles.setdefault("type", roles["person"])
        roles = {role: i for role, i in roles.items() if role != "person" or i != roles["type"]}
    dated = [roles[role] for role in _DATE_ROLES if role in roles]
    is_report = roles.keys().isdisjoint(("date", "stamp")) and _report_columns(
        row, file_name, measures
    )
    if is_report or (not dated and measures and not row[0]):
        dated = [0]
    return Layout(row, dated[0], roles, measures) if dated and len(row) > 1 else None
