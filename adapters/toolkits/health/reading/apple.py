"""Apple Health's export.xml, streamed."""

import re
from collections.abc import Mapping
from datetime import datetime
from typing import Any, TextIO

from lxml import etree

from adapters.toolkits.health.metrics import HEART_RATE, HRV, RESTING, SLEEP, STEPS, WEIGHT
from adapters.toolkits.health.reading.dates import Dates
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.tally import NO_DATE, NO_NUMBER, UNKNOWN_UNIT, Tally
from core.errors import FileRefused

_ROOT = re.compile(r"<HealthData[\s>/]")
_CHUNK_CHARS = 2**18
_CONTROLS = bytes(code for code in range(32) if code not in b"\t\n\r")
_METRICS = {
    "HKQuantityTypeIdentifierHeartRate": HEART_RATE,
    "HKQuantityTypeIdentifierRestingHeartRate": RESTING,
    "HKQuantityTypeIdentifierStepCount": STEPS,
    "HKQuantityTypeIdentifierBodyMass": WEIGHT,
    "HKQuantityTypeIdentifierHeartRateVariabilitySDNN": HRV,
    "HKCategoryTypeIdentifierSleepAnalysis": SLEEP,
}
# Faults that cost no record. Some versions of iOS write a workout's attribute twice.
_HARMLESS = {"ERR_ATTRIBUTE_REDEFINED", "ERR_UNDECLARED_ENTITY", "ERR_INVALID_CHAR"}


def is_apple(head: str) -> bool:
    return head.lstrip("\ufeff \t\r\n").startswith("<") and _ROOT.search(head) is not None


def is_asleep(stage: str) -> bool:
    return "asleep" in stage.lower()


def read_apple(text: TextIO, hints: Hints) -> Tally:
    records = _Records(hints)
    # lxml's stubs ask for handlers of text and comments, which would only cost time.
    target: Any = records
    parser = etree.XMLParser(target=target, recover=True, resolve_entities=False, no_network=True)
    chunk = text.read(_CHUNK_CHARS)
    root = _ROOT.search(chunk)
    assert root
    # The DTD is often broken. Without it, no entity is defined that could expand or be fetched.
    chunk = "\n" * chunk.count("\n", 0, root.start()) + chunk[root.start() :]
    try:
        while chunk and not records.is_complete:
            parser.feed(chunk.encode().translate(None, _CONTROLS))
            chunk = text.read(_CHUNK_CHARS)
    except etree.XMLSyntaxError as error:
        raise _damaged(error.lineno) from None
    for fault in parser.feed_error_log:
        if fault.level_name == "FATAL" and fault.type_name not in _HARMLESS:
            raise _damaged(fault.line)
    if not records.is_complete:
        raise FileRefused("The export breaks off before its end. Export or copy it again.")
    if records.was_in_bed and not records.was_asleep:
        records.tally.remarks.append("It holds only time in bed, which is not counted as sleep.")
    return records.tally


def _damaged(line: int | None) -> FileRefused:
    return FileRefused(f"The export's XML is damaged on line {line}. Export or copy it again.")


class _Records:
    """The parser's target: no tree is built."""

    def __init__(self, hints: Hints) -> None:
        self.tally, self._dates = Tally("apple", hints), Dates(hints)
        self.is_complete = self.was_in_bed = self.was_asleep = False

    def start(self, tag: str, fields: Mapping[str, str]) -> None:
        if tag == "Record" and fields.get("type") in _METRICS:
            self._take(fields)
        elif tag == "ExportDate" and (made := self._moment(fields.get("value", ""))):
            self.tally.as_of = f"{made:%Y-%m-%d %H:%M}"

    def end(self, tag: str) -> None:
        if tag == "HealthData":
            self.is_complete = True

    def close(self) -> None:
        pass

    def _moment(self, text: str) -> datetime | None:
        """As written: the offset is the phone's."""
        try:
            if text[-5:-4] in ("+", "-"):
                return datetime.fromisoformat(text)
        except ValueError:
            pass
        return self._dates.read(text.strip())

    def _take(self, fields: Mapping[str, str]) -> None:
        metric, value = _METRICS[fields["type"]], fields.get("value", "")
        began, ended = fields.get("startDate", ""), fields.get("endDate", "")
        device, unit = fields.get("sourceName", ""), fields.get("unit", metric.unit).lower()
        if (start := self._moment(began)) is None:
            return self.tally.skip(NO_DATE)
        if metric is SLEEP:
            return self._take_sleep(start, self._moment(ended), value, device)
        if unit not in metric.units:
            return self.tally.skip(UNKNOWN_UNIT)
        try:
            number = float(value.replace(",", ".") if metric is not STEPS else value)
        except ValueError:
            return self.tally.skip(NO_NUMBER)
        amount, moment = number * metric.units[unit], began + ended + value
        return self.tally.add(metric, start.date(), amount, device=device, moment=moment, unit=unit)

    def _take_sleep(self, start: datetime, end: datetime | None, stage: str, device: str) -> None:
        if not is_asleep(stage):
            self.was_in_bed = True
        elif end is None:
            self.tally.skip(NO_DATE)
        else:
            self.was_asleep = True
            self.tally.add_sleep(start, end, device)
