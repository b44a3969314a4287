"""A period's figures in words, with all the arithmetic done."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean, linear_regression
from typing import Literal, TypeAlias

from adapters.store.figures import Figure, Series
from adapters.toolkits.health.metrics import HEART_RATE, SLEEP, STEPS, WEIGHT, Metric
from adapters.toolkits.health.periods import Period, span, spelled

Resolution: TypeAlias = Literal["summary", "daily", "weekly", "monthly"]

MAX_VALUES = 31
_FEWEST_FOR_A_TREND = 3
# A change by less than this share of the average is noise.
_STEADY = {WEIGHT: 0.005, STEPS: 0.1, SLEEP: 0.05}
_STEADY_OTHERWISE = 0.03


def coverage(metric: Metric, days: Collection[date]) -> str:
    count = "1 day" if len(days) == 1 else f"{len(days):,} days"
    return f"{metric.label.capitalize()}: {count} {span(min(days), max(days))}."


@dataclass(frozen=True, slots=True, repr=False)
class Daily:
    """One figure for each day that has any, the oldest first, all in one unit."""

    metric: Metric
    unit: str
    figures: dict[date, Figure]

    @classmethod
    def of(cls, metric: Metric, series: Series) -> "Daily":
        best: dict[date, Figure] = {}
        for (day, _), figure in sorted(series.items()):
            best[day] = max(best.get(day, figure), figure, key=metric.completeness)
        unit = best[max(best)].unit
        for day, figure in best.items():
            if (factor := metric.units[figure.unit] / metric.units[unit]) != 1:
                value, lowest, highest = (amount * factor for amount in figure[:3])
                best[day] = Figure(value, lowest, highest, figure.readings, unit, figure.as_of)
        return cls(metric, unit, best)

    def within(self, period: Period) -> dict[date, float]:
        return {day: figure.value for day, figure in self.figures.items() if day in period}

    def rounded(self, value: float) -> float:
        return round(value, self.metric.decimals or None)

    def number(self, value: float) -> str:
        return f"{self.rounded(value):,g}" if value < 10**5 else f"{value:,.0f}"

    def amount(self, value: float) -> str:
        return f"{self.number(value)} {self.unit}"


def describe(daily: Daily, period: Period, today: date) -> str:
    values, metric = daily.within(period), daily.metric
    mean, last = fmean(values.values()), max(values)
    if len(values) == 1:
        verb = "averaged" if metric is HEART_RATE else "was"
        sentences = [f"Your {metric.label} {verb} {daily.amount(mean)} {span(last, last)}."]
    else:
        each = {STEPS: " a day", SLEEP: " a night"}.get(metric, "")
        sentences = [f"Your {metric.label} averaged {daily.amount(mean)}{each} {period}."]
    if len(values) > 1 and metric is STEPS:
        sentences.append(f"That is {daily.amount(sum(values.values()))} in total.")
    if len(values) > 1 and metric is WEIGHT:
        sentences.append(f"The latest was {daily.amount(values[last])}.")
    sentences.append(_range(daily, values))
    if len(values) < period.days:
        sentences.append(f"There is data for {len(values)} of the {period.days} days.")
    if metric is STEPS and (last == today or daily.figures[last].as_of.startswith(str(last))):
        sentences.append("The last day may be incomplete.")
    if len(values) >= _FEWEST_FOR_A_TREND:
        sentences.append(f"The trend was {trend(daily, period)}.")
    return " ".join(filter(None, [*sentences, _comparison(daily, period, mean)]))


def _range(daily: Daily, values: dict[date, float]) -> str:
    ends = list(values.values())
    if daily.metric is HEART_RATE:
        ends = [end for day in values for end in daily.figures[day][1:3]]
    low, high = daily.number(min(ends)), daily.number(max(ends))
    return "" if low == high else f"It ranged from {low} to {high}."


def _comparison(daily: Daily, period: Period, mean: float) -> str:
    earlier = daily.within(period.before())
    if period.days == 1 or not earlier:
        return ""
    change = daily.rounded(mean) - daily.rounded(fmean(earlier.values()))
    if not daily.rounded(change):
        return f"The average is the same as in the {period.days} days before."
    # No adjective after the unit: "ms lower" is masked as a woman's name.
    way = f"{'up' if change > 0 else 'down'} by {daily.amount(abs(change))}"
    return f"The average is {way} from the {period.days} days before."


def trend(daily: Daily, period: Period) -> str:
    """Within the period, by a straight line through its days."""
    values = daily.within(period)
    if len(values) < _FEWEST_FOR_A_TREND:
        return "too few days to tell"
    days = [day.toordinal() for day in values]
    change = linear_regression(days, list(values.values())).slope * (days[-1] - days[0])
    if abs(change) <= _STEADY.get(daily.metric, _STEADY_OTHERWISE) * fmean(values.values()):
        return "steady"
    return "rising" if change > 0 else "falling"


def breakdown(daily: Daily, period: Period, resolution: Resolution) -> dict[str, float]:
    """Averages by day, week, month or year: the first from the one asked for that is short."""
    labels = {
        "daily": lambda day: f"{day:%a} {day.day} {day:%b}" if period.days < 366 else spelled(day),
        "weekly": lambda day: f"week of {spelled(day - timedelta(days=day.weekday()))}",
        "monthly": lambda day: f"{day:%b %Y}",
        "yearly": lambda day: f"{day:%Y}",
    }
    groups: defaultdict[str, list[float]] = defaultdict(list)
    for name in list(labels)[list(labels).index(resolution) :]:
        groups.clear()
        for day, value in daily.within(period).items():
            groups[labels[name](day)].append(value)
        if len(groups) <= MAX_VALUES:
            break
    return {label: daily.rounded(fmean(values)) for label, values in groups.items()}
