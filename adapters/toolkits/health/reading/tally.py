"""Adds one file's readings up to a figure for each day. Only walks are kept singly, to merge."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from adapters.store.figures import Figure, Series
from adapters.toolkits.health.metrics import POUND, SLEEP, STEPS, WEIGHT, Metric
from adapters.toolkits.health.reading.hints import Hints
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_DEVICE_DAYS = 300_000
MAX_SLEEP_PERIODS = 300_000
NO_DATE = Phrase("no readable date")
NO_NUMBER = Phrase("no readable number")
UNKNOWN_UNIT = Phrase("an unknown unit")

ONLY_WORKOUTS = Phrase(
    "It lists workouts, and one workout's steps and pulse are not the day's. "
    "Import the full export, or a CSV of daily figures."
)
_IMPLAUSIBLE = Phrase("an implausible value")
_EARLIEST = date(1971, 1, 1)
_SAME_NIGHT_SECONDS = 3 * 3600
_ALL_DEVICES = "\0"
_MARK_BYTES = 8
_REMEMBERED_BYTES = 2000 * _MARK_BYTES


@dataclass(slots=True)
class _Day:
    """As one device saw it."""

    lowest: float
    highest: float
    total: float = 0
    readings: int = 0
    moments: bytearray = field(default_factory=bytearray)

    def is_repeat(self, moment: str) -> bool:
        mark = hash(moment).to_bytes(_MARK_BYTES, signed=True)
        if mark in self.moments:
            return True
        self.moments += mark
        del self.moments[:-_REMEMBERED_BYTES]
        return False


class Tally:
    def __init__(self, kind: str, hints: Hints) -> None:
        self.kind, self.as_of = kind, ""
        self.remarks: list[str] = []
        # Somewhere it is tomorrow already.
        self._latest = datetime.now(hints.zone).date() + timedelta(days=1)
        self._days: dict[tuple[Metric, date, str], _Day] = {}
        self._asleep: defaultdict[str, list[tuple[float, float, date]]] = defaultdict(list)
        self._sleep_periods = 0
        self._walks: dict[date, array[float]] = {}
        """Start, end and steps of each, one after the other."""
        self._weighed = (date.min, WEIGHT.unit)
        self._skipped: Counter[str] = Counter()
        self._first_line: dict[str, int] = {}

    def skip(self, reason: str, line: int = 0) -> None:
        self._skipped[reason] += 1
        self._first_line.setdefault(reason, line)

    def add(
        self,
        metric: Metric,
        day: date,
        value: float,
        *,
        device: str = "",
        moment: str = "",
        unit: str = "",
        line: int = 0,
        span: tuple[datetime, datetime] | None = None,
    ) -> None:
        """The value is in the metric's own unit. A total without a moment is the whole day's."""
        if not _EARLIEST <= day <= self._latest:
            return self.skip(Phrase("a date in the future or before 1971"), line)
        if not metric.is_plausible(value):
            return self.skip(_IMPLAUSIBLE, line)
        if (seen := self._days.get((metric, day, device))) is None:
            if len(self._days) >= MAX_DEVICE_DAYS:
                raise FileRefused(
                    Phrase("It holds more than {most:,} daily figures.", most=MAX_DEVICE_DAYS)
                )
            seen = self._days[metric, day, device] = _Day(value, value)
        if metric.is_total and seen.is_repeat(moment):
            seen.total = seen.total if moment else max(seen.total, value)
            return self.skip(Phrase("a time or day that is listed twice"), line)
        if (
            metric is STEPS
            and span
            and (began := span[0].timestamp()) < (ended := span[1].timestamp())
        ):
            self._walks.setdefault(day, array("d")).extend((began, ended, value))
        seen.total += value
        seen.readings += 1
        seen.lowest, seen.highest = min(seen.lowest, value), max(seen.highest, value)
        if metric is WEIGHT and day >= self._weighed[0]:
            is_imperial = WEIGHT.units.get(unit) in (POUND, 14 * POUND)
            self._weighed = (day, "lb" if is_imperial else WEIGHT.unit)
        return None

    def add_sleep(self, start: datetime, end: datetime, device: str, line: int = 0) -> None:
        began, ended, periods = start.timestamp(), end.timestamp(), self._asleep[device]
        if not 0 <= ended - began <= SLEEP.most * 3600:
            return self.skip(_IMPLAUSIBLE, line)
        if periods and periods[-1][1] == began:
            began = periods.pop()[0]
        elif (count := self._sleep_periods + 1) > MAX_SLEEP_PERIODS:
            raise FileRefused(
                Phrase("It holds more than {most:,} periods of sleep.", most=MAX_SLEEP_PERIODS)
            )
        else:
            self._sleep_periods = count
        return periods.append((began, ended, end.date()))

    def close(self) -> dict[str, Series]:
        """A day's figure is that of the device that saw most, or of all devices' walks merged."""
        for device, periods in self._asleep.items():
            for woke, day, seconds in _nights(periods):
                self.add(SLEEP, day, seconds / 3600, device=device, moment=str(woke))
        devices = Counter(day for metric, day, _ in self._days if metric is STEPS)
        for day, walks in self._walks.items():
            if devices[day] > 1:
                steps = round(_merged(zip(walks[::3], walks[1::3], walks[2::3], strict=True)))
                self._days[STEPS, day, _ALL_DEVICES] = _Day(steps, steps, steps, len(walks) // 3)
        best: dict[tuple[Metric, date], Figure] = {}
        for (metric, day, _), seen in self._days.items():
            if metric.is_total and not metric.is_plausible(seen.total):
                self.skip(_IMPLAUSIBLE)
                continue
            figure = self._figure(metric, seen)
            rival = best.get((metric, day), figure)
            best[metric, day] = max(figure, rival, key=metric.completeness)
        found: defaultdict[str, Series] = defaultdict(dict)
        for (metric, day), figure in best.items():
            found[metric.name][day, self.kind] = figure
        return found

    def _figure(self, metric: Metric, seen: _Day) -> Figure:
        mean = seen.total / seen.readings
        amounts = [seen.total] * 3 if metric.is_total else [mean, seen.lowest, seen.highest]
        unit = self._weighed[1] if metric is WEIGHT else metric.unit
        value, lowest, highest = (round(amount / metric.units[unit], 3) for amount in amounts)
        return Figure(value, lowest, highest, seen.readings, unit, self.as_of)

    def skipped(self) -> list[str]:
        """A sentence on the skipped entries, if there are any."""
        listed = ""
        for reason, count in self._skipped.items():
            entry = Phrase("{count:,} with {reason}", count=count, reason=reason)
            if line := self._first_line[reason]:
                entry = Phrase("{entry} (first on line {line})", entry=entry, line=line)
            listed = Phrase("{one}; {other}", one=listed, other=entry) if listed else entry
        return [Phrase("Entries skipped: {entries}.", entries=listed)] if listed else []


def _merged(walks: Iterable[tuple[float, float, float]]) -> float:
    """Each walk adds what it has over the steps already counted in its time.

    The shortest go first, since they tell best when the steps were taken.
    """
    walks = sorted(walks, key=lambda walk: walk[1] - walk[0])
    edges = sorted({edge for start, end, _ in walks for edge in (start, end)})
    places, counted = {edge: n for n, edge in enumerate(edges)}, [0.0] * len(edges)
    for start, end, steps in walks:
        first, last = places[start], places[end]
        if (more := steps - sum(counted[first:last])) > 0:
            for n in range(first, last):
                counted[n] += more * (edges[n + 1] - edges[n]) / (end - start)
    return sum(counted)


def _nights(periods: list[tuple[float, float, date]]) -> Iterator[tuple[float, date, float]]:
    """Each sleep's end, day of waking and length. Overlapping periods count once."""
    periods.sort()
    (until, _, day), seconds = periods[0] if periods else (0.0, 0.0, date.min), 0.0
    for start, end, ends_on in periods:
        if start - until > _SAME_NIGHT_SECONDS:
            if seconds:
                yield until, day, seconds
            seconds = 0
        if end > until:
            seconds += end - max(start, until)
            until, day = end, ends_on
    if seconds:
        yield until, day, seconds
