"""The FIT files of a Garmin watch or scale: all-day heart rate, steps, weight and HRV."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import IO, Any

from adapters.toolkits.health.metrics import HEART_RATE, HRV, RESTING, STEPS, WEIGHT, Metric
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.tally import ONLY_WORKOUTS, Tally
from core.errors import FileRefused
from core.language.phrases import Phrase

_EPOCH = datetime(1989, 12, 31, tzinfo=UTC)
_WORKOUTS = ("activity", "workout", "course")
# FIT's numbers for the activities whose cycles are steps: any other, running and walking.
_ON_FOOT = (0, 1, 6)
_CYCLES_FIELD = 3
_DAILY = {
    "monitoring_hr_data": (RESTING, "current_day_resting_heart_rate"),
    "hrv_status_summary": (HRV, "last_night_average"),
    "weight_scale": (WEIGHT, "weight"),
}


def is_fit(start: bytes) -> bool:
    return start[8:12] == b".FIT"


class FitFiles:
    """A watch writes several files a day, so those of one import are added up together."""

    def __init__(self, hints: Hints) -> None:
        self._hints, self._tally = hints, Tally("fit", hints)
        self._steps: defaultdict[date, Counter[int]] = defaultdict(Counter)
        self._daily: dict[tuple[Metric, date], tuple[int, float]] = {}
        self._has_workouts = self.were_seen = False

    def add(self, content: IO[bytes]) -> None:
        import fitdecode

        self.were_seen = True
        try:
            # All of it first, so that a file with a wrong checksum adds nothing.
            readings = list(
                self._readings(fitdecode.FitReader(content, check_crc=fitdecode.CrcCheck.RAISE))
            )
        except (FileRefused, MemoryError):
            raise
        except Exception:  # The decoder also raises errors that are not its own.
            raise FileRefused(Phrase("It is damaged, or cannot be opened.")) from None
        for metric, day, stamp, value, activity in readings:
            if metric is HEART_RATE:
                self._tally.add(metric, day, value)
            elif metric is STEPS:
                # Each activity has a running total for the day.
                self._steps[day][activity] = max(self._steps[day][activity], int(value))
            else:
                self._daily[metric, day] = max(
                    self._daily.get((metric, day), (0, 0)), (stamp, value)
                )
            self._tally.as_of = max(self._tally.as_of, f"{stamp:010}")

    def close(self) -> Tally:
        for day, steps in self._steps.items():
            self._tally.add(STEPS, day, steps.total())
        for (metric, day), (_, value) in self._daily.items():
            self._tally.add(metric, day, value)
        if self._has_workouts and not self._tally.as_of:
            raise FileRefused(ONLY_WORKOUTS)
        return self._tally

    def _readings(self, frames: Any) -> Iterator[tuple[Metric, date, int, float, int]]:
        stamp, offset = 0, None
        for message in (frame for frame in frames if hasattr(frame, "get_raw_value")):
            if message.name == "file_id" and message.get_value("type", fallback="") in _WORKOUTS:
                self._has_workouts = True
                return
            if (short := _number(message, "timestamp_16")) is not None:
                stamp += (short - stamp) & 0xFFFF
            stamp = _number(message, "timestamp") or stamp
            if message.name == "monitoring_info" and (local := _number(message, "local_timestamp")):
                offset = local - stamp
            # What is written at midnight closes the day before.
            moment = _EPOCH + timedelta(seconds=stamp - 1 + (offset or 0))
            day = (moment.astimezone(self._hints.zone) if offset is None else moment).date()
            if message.name == "monitoring":
                if rate := _number(message, "heart_rate"):
                    yield HEART_RATE, day, stamp, rate, 0
                activity, steps = (_number(message, f) for f in ("activity_type", _CYCLES_FIELD))
                if steps and activity is not None and activity in _ON_FOOT:
                    yield STEPS, day, stamp, steps, activity
            elif message.name in _DAILY:
                metric, name = _DAILY[message.name]
                if isinstance(value := message.get_value(name, fallback=0), int | float) and value:
                    yield metric, day, stamp, value, 0


def _number(message: Any, field: str | int) -> int | None:
    value = message.get_raw_value(field, fallback=None)
    return value if isinstance(value, int) else None
