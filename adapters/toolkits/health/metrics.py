"""What is measured, in which units, and which figures a body can produce."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from adapters.store.figures import Figure
from core.language.phrases import Phrase

MetricName: TypeAlias = Literal[
    "resting_heart_rate", "heart_rate", "steps", "sleep", "weight", "hrv"
]


@dataclass(frozen=True, slots=True, eq=False)
class Metric:
    name: MetricName
    label: Phrase
    unit: str
    least: float
    most: float
    units: Mapping[str, float]
    """Each spelling of a unit, and how much of ``unit`` it is."""
    decimals: int = 0
    is_total: bool = False
    """A day's readings add up. Those of other metrics are averaged."""

    def is_plausible(self, value: float) -> bool:
        return self.least <= value <= self.most

    def completeness(self, figure: Figure) -> tuple[float, float]:
        """Ranks the figures for one day. The higher wins: a device that lay idle has seen less."""
        return (0 if self.is_total else figure.readings, figure.value * self.units[figure.unit])


def _spelled(*units: tuple[str, float]) -> dict[str, float]:
    return {word: factor for words, factor in units for word in words.split()}


POUND = 0.45359237
_BEATS = _spelled(("bpm count/min beats/min /min beats min", 1))
_TIMES = _spelled(
    ("hours hour hrs hr h std stunden heures horas", 1),
    ("minutes minute mins min m minuten minutos", 1 / 60),
    ("seconds second secs sec s", 1 / 3600),
    ("milliseconds millis ms", 1 / 3_600_000),
)
_MASSES = _spelled(
    ("kg kgs kilo kilos kilogram kilograms", 1),
    ("lb lbs pound pounds", POUND),
    ("st stone stones", 14 * POUND),
    ("g gram grams", 0.001),
)

RESTING = Metric("resting_heart_rate", Phrase("resting heart rate"), "bpm", 20, 160, _BEATS)
HEART_RATE = Metric("heart_rate", Phrase("heart rate"), "bpm", 20, 260, _BEATS)
STEPS = Metric(
    "steps", Phrase("step count"), "steps", 0, 200_000, {"steps": 1, "count": 1}, is_total=True
)
SLEEP = Metric("sleep", Phrase("sleep"), "hours", 1 / 120, 24, _TIMES, decimals=1, is_total=True)
WEIGHT = Metric("weight", Phrase("weight"), "kg", 2, 400, _MASSES, decimals=1)
HRV = Metric("hrv", Phrase("heart rate variability"), "ms", 1, 500, {"ms": 1, "milliseconds": 1})

METRICS: dict[str, Metric] = {m.name: m for m in (RESTING, HEART_RATE, STEPS, SLEEP, WEIGHT, HRV)}
