"""A period's figures in words, with all the arithmetic done."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean, linear_regression
from typing import Literal, TypeAlias

from adapters.store.figures import Figure, Series
from adapters.toolkits.health.metrics import HEART_RATE, SLEEP, STEPS, WEIGHT, Metric
from adapters.toolkits.health.periods import Period, span
from core.language.phrases import Phrase
from core.language.ports import Language

Resolution: TypeAlias = Literal["summary", "daily", "weekly", "monthly"]

MAX_VALUES = 31
_FEWEST_FOR_A_TREND = 3
# A change by less than this share of the average is noise.
_STEADY = {WEIGHT: 0.005, STEPS: 0.1, SLEEP: 0.05}
_STEADY_OTHERWISE = 0.03
_UNITS = {
    "steps": Phrase("steps"),
    "hours": Phrase("hours"),
    "bpm": Phrase("bpm"),
    "kg": Phrase("kg"),
    "ms": Phrase("ms"),
}
_TRENDS = {
    "steady": Phrase("The trend was steady."),
    "rising": Phrase("The trend was rising."),
    "falling": Phrase("The trend was falling."),
}


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def coverage(metric: Metric, days: Collection[date], language: Language) -> str:
    count = language.say(Phrase("{n:,} day", "{n:,} days", n=len(days)))
    covered = language.say(span(min(days), max(days), language))
    return f"{capitalised(language.say(metric.label))}: {count} {covered}."


@dataclass(frozen=True, slots=True, repr=False)
class Daily:
    """One figure for each day that has any, the oldest first, all in one unit."""

    metric: Metric
    unit: str
    figures: dict[date, Figure]
    language: Language

    @classmethod
    def of(cls, metric: Metric, series: Series, language: Language) -> "Daily":
        best: dict[date, Figure] = {}
        for (day, _), figure in sorted(series.items()):
            best[day] = max(best.get(day, figure), figure, key=metric.completeness)
        unit = best[max(best)].unit
        for day, figure in best.items():
            if (factor := metric.units[figure.unit] / metric.units[unit]) != 1:
                value, lowest, highest = (amount * factor for amount in figure[:3])
                best[day] = Figure(value, lowest, highest, figure.readings, unit, figure.as_of)
        return cls(metric, unit, best, language)

    def within(self, period: Period) -> dict[date, float]:
        return {day: figure.value for day, figure in self.figures.items() if day in period}

    def rounded(self, value: float) -> float:
        return round(value, self.metric.decimals or None)

    def number(self, value: float) -> str:
        return self.language.number(self.rounded(value))

    def unit_name(self) -> str:
        return self.language.say(_UNITS.get(self.unit, self.unit))

    def amount(self, value: float) -> str:
        return f"{self.number(value)} {self.unit_name()}"

    def span(self, period: Period) -> Phrase:
        return span(period.first, period.last, self.language)


def describe(daily: Daily, period: Period, today: date) -> str:
    values, metric = daily.within(period), daily.metric
    mean, last = fmean(values.values()), max(values)
    sentences: list[str] = [_average(daily, period, daily.amount(mean))]
    if len(values) > 1 and metric is STEPS:
        total = daily.amount(sum(values.values()))
        sentences.append(Phrase("That is {amount} in total.", amount=total))
    if len(values) > 1 and metric is WEIGHT:
        sentences.append(Phrase("The latest was {amount}.", amount=daily.amount(values[last])))
    sentences.append(_range(daily, values))
    if len(values) < period.days:
        sentences.append(
            Phrase("There is data for {some} of the {all} days.", some=len(values), all=period.days)
        )
    if metric is STEPS and (last == today or daily.figures[last].as_of.startswith(str(last))):
        sentences.append(Phrase("The last day may be incomplete."))
    sentences += [_TRENDS.get(trend(daily, period), ""), _comparison(daily, period, mean)]
    return " ".join(map(daily.language.say, filter(None, sentences)))


def _average(daily: Daily, period: Period, amount: str) -> Phrase:
    metric, days = daily.metric, list(daily.within(period))
    if len(days) == 1:
        period = Period(days[0], 1)
    elif metric is STEPS:
        amount = Phrase("{amount} a day", amount=amount)
    elif metric is SLEEP:
        amount = Phrase("{amount} a night", amount=amount)
    values = {"metric": metric.label, "amount": amount, "period": daily.span(period)}
    if len(days) == 1 and metric is not HEART_RATE:
        return Phrase("Your {metric} was {amount} {period}.", **values)
    return Phrase("Your {metric} averaged {amount} {period}.", **values)


def _range(daily: Daily, values: dict[date, float]) -> str:
    ends = list(values.values())
    if daily.metric is HEART_RATE:
        ends = [end for day in values for end in daily.figures[day][1:3]]
    low, high = daily.number(min(ends)), daily.number(max(ends))
    return "" if low == high else Phrase("It ranged from {low} to {high}.", low=low, high=high)


def _comparison(daily: Daily, period: Period, mean: float) -> str:
    earlier = daily.within(period.before())
    if period.days == 1 or not earlier:
        return ""
    change = daily.rounded(mean) - daily.rounded(fmean(earlier.values()))
    if not daily.rounded(change):
        return Phrase("The average is the same as in the {days} days before.", days=period.days)
    # No adjective after the unit: "ms lower" is masked as a woman's name.
    values = {"amount": daily.amount(abs(change)), "days": period.days}
    if change > 0:
        return Phrase("The average is up by {amount} from the {days} days before.", **values)
    return Phrase("The average is down by {amount} from the {days} days before.", **values)


def trend(daily: Daily, period: Period) -> str:
    """Whether a straight line through the period's days rises or falls."""
    values = daily.within(period)
    if len(values) < _FEWEST_FOR_A_TREND:
        return "too few days to tell"
    days = [day.toordinal() for day in values]
    change = linear_regression(days, list(values.values())).slope * (days[-1] - days[0])
    if abs(change) <= _STEADY.get(daily.metric, _STEADY_OTHERWISE) * fmean(values.values()):
        return "steady"
    return "rising" if change > 0 else "falling"


def breakdown(daily: Daily, period: Period, resolution: Resolution) -> dict[str, float]:
    """Averages by day, week, month or year: coarser than asked for, if they would be too many."""
    words = daily.language.day
    labels = {
        "daily": lambda day: words(day, "Mon 2 Jan" if period.days < 366 else "2 Jan 2006"),
        "weekly": lambda day: f"week of {words(day - timedelta(days=day.weekday()), '2 Jan 2006')}",
        "monthly": lambda day: words(day, "Jan 2006"),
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
