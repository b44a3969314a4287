"""The JSON files of Garmin's data export: daily summaries, sleep, weight and health status."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

from adapters.toolkits.health.metrics import HRV, RESTING, SLEEP, STEPS, WEIGHT, Metric
from adapters.toolkits.health.reading.amounts import Amounts, is_blank
from adapters.toolkits.health.reading.dates import Dates
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.tally import NO_DATE, NO_NUMBER, Tally
from core.errors import FileRefused
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase

GARMIN_NAME = re.compile(r"(?:UDSFile_.*|sleepData|userBioMetrics|healthStatusData)\.json$", re.I)

_STAGES = ("deepSleepSeconds", "lightSleepSeconds", "remSleepSeconds")
_DATED = re.compile(r'"(?:calendarDate|sleepEndTimestampGMT)"\s*:')
_MEASURED = re.compile(
    r'"(?:totalSteps|(?:r|currentDayR)estingHeartRate|sleepEndTimestampGMT|HRV)"'
    r'|"(?:deep|light|rem)SleepSeconds"'
    r'|"weight"\s*:\s*\{'
)
_BETWEEN_DOCUMENTS = re.compile(r"[\s\ufeff\x1a\x00]*")


def is_garmin(name: str, head: str) -> bool:
    if not head.lstrip("\ufeff \t\r\n").startswith(("[", "{")):
        return False
    return bool(_DATED.search(head) and (_MEASURED.search(head) or GARMIN_NAME.search(name)))


def read_garmin(text: TextIO, hints: Hints) -> Tally:
    tally, dates = Tally("garmin", hints), Dates(hints)
    try:
        entries = [entry for document in _documents(text.read()) for entry in _entries(document)]
    except json.JSONDecodeError as error:
        raise FileRefused(
            Phrase("Its JSON is damaged on line {line}.", line=error.lineno)
        ) from None
    except (RecursionError, ValueError):
        raise FileRefused(
            Phrase("Its JSON is nested too deeply, or holds an endless number.")
        ) from None
    for entry in entries:
        dates.observe(_day(entry))
    tally.remarks += filter(None, [dates.settle()])
    for entry in entries:
        moment = dates.read(_day(entry))
        for metric, unit, parts in _figures(entry, dates):
            numbers = [_number(metric, unit, part, hints) for part in parts]
            if moment is None or None in numbers:
                tally.skip(NO_NUMBER if moment else NO_DATE)
            else:
                tally.add(metric, moment.date(), sum(filter(None, numbers)))
                tally.as_of = max(tally.as_of, moment.date().isoformat())
    return tally


def _documents(text: str) -> Iterator[Json]:
    """One, or one on each line."""
    decoder, position = json.JSONDecoder(strict=False), 0
    while (gap := _BETWEEN_DOCUMENTS.match(text, position)) and gap.end() < len(text):
        document, position = decoder.raw_decode(text, gap.end())
        yield document


def _entries(data: Json) -> Iterator[JsonObject]:
    marks = ("calendarDate", "sleepEndTimestampGMT", "totalSteps", "restingHeartRate", "weight")
    if isinstance(data, dict) and any(mark in data for mark in marks):
        yield data
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _entries(item)


def _field(data: Json, name: str) -> Json:
    value = data.get(name) if isinstance(data, dict) else None
    return None if isinstance(value, str) and is_blank(value.strip()) else value


def _universal(stamp: Json) -> str:
    text = "" if stamp is None else str(stamp).strip()
    return f"{text}Z" if re.search(r"T[\d:.]+$", text) else text


def _day(entry: JsonObject) -> str:
    """A night's calendarDate is the day of waking."""
    day = _field(entry, "calendarDate") or _field(entry.get("metaData"), "calendarDate")
    # Older exports wrap it.
    day = _field(day, "date") or day
    # A weighing is repeated in later entries, so its own time counts.
    weighed = _field(entry.get("weight"), "timestampGMT")
    return _universal(weighed) or str(day or _universal(entry.get("sleepEndTimestampGMT"))).strip()


def _figures(entry: JsonObject, dates: Dates) -> Iterator[tuple[Metric, str, list[Json]]]:
    statuses = entry["metrics"] if isinstance(entry.get("metrics"), list) else []
    was_worn = entry.get("includesWellnessData") is not False
    # Beside the day's own, restingHeartRate is the average of seven days.
    own = "currentDayRestingHeartRate"
    resting = _field(entry, own if own in entry else "restingHeartRate")
    for metric, unit, values in (
        (STEPS, "steps", [_field(entry, "totalSteps")] if was_worn else []),
        (RESTING, "bpm", [resting]),
        (WEIGHT, "g", [_field(entry.get("weight"), "weight")]),
        (HRV, "ms", [_field(s, "value") for s in statuses if _field(s, "type") == "HRV"][:1]),
        (SLEEP, "seconds", _sleep(entry, dates)),
    ):
        if parts := [value for value in values if value is not None]:
            yield metric, unit, parts


def _sleep(entry: JsonObject, dates: Dates) -> list[Json]:
    stages = [_field(entry, name) for name in _STAGES]
    # Without stages, a window that was not confirmed is only the usual bedtime from the settings.
    if any(stages) or re.search(
        "UNCONFIRMED|OFF_WRIST", str(entry.get("sleepWindowConfirmationType"))
    ):
        return stages if any(stages) else []
    start = dates.read(_universal(entry.get("sleepStartTimestampGMT")))
    end = dates.read(_universal(entry.get("sleepEndTimestampGMT")))
    awake = entry.get("awakeSleepSeconds")
    if start is None or end is None:
        return []
    return [end.timestamp() - start.timestamp(), -awake if isinstance(awake, int | float) else 0]


def _number(metric: Metric, unit: str, value: Json, hints: Hints) -> float | None:
    if type(value) in (int, float):
        return float(value * metric.units[unit]) if abs(value) < 1e15 else None
    amounts = Amounts(metric, unit, hints)
    amounts.observe(text := str(value).strip(), 0)
    amounts.settle({"."})
    return amount[0] if (amount := amounts.read(text)) else None
