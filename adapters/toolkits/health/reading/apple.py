"""Apple Health's export.xml, streamed."""

import math
import re
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any, TextIO

from lxml import etree

from adapters.toolkits.health.metrics import HEART_RATE, HRV, RESTING, SLEEP, STEPS, WEIGHT
from adapters.toolkits.health.reading.dates import Dates
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.tally import NO_DATE, NO_NUMBER, UNKNOWN_UNIT, Tally
from core.errors import FileRefused
from core.language.phrases import Phrase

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
# After so many the parser reports no more, whatever they are.
_MOST_REPORTED = 100
# Apps write attributes with spaces in their names, and values with bare quotes, & and <.
_BAD_TAG = re.compile(
    rb"""<([A-Za-z]++)(?=\s)
    (?!(?:\s++[A-Za-z_][\w.:-]*+\s*+=\s*+(?:"(?:[^<&"]++|&\#?\w++;)*+"|'[^<&']*+'))*+\s*+/?>)
    .{0,100000}?>(?=\s*+(?:</?[A-Za-z]++[\s/>]|<!|\Z))""",
    re.VERBOSE | re.DOTALL,
)
_TYPE = re.compile(rb'\stype="(\w+)"')


def is_apple(head: str) -> bool:
    return head.lstrip("\ufeff \t\r\n").startswith("<") and _ROOT.search(head) is not None


def is_asleep(stage: str) -> bool:
    return "asleep" in stage.lower()


def read_apple(text: TextIO, hints: Hints) -> Tally:
    records, line = _parsed(_chunks(text), hints, _MOST_REPORTED)
    if line:
        # Looking at every tag doubles the time, so it is only done where one is at fault.
        records, still = _parsed(map(_mended, _chunks(text)), hints, math.inf)
        if still or records.lost >= max(records.taken, 1):
            raise _damaged(still or line)
    if not records.is_complete:
        raise FileRefused(Phrase("The export breaks off before its end. Export or copy it again."))
    if records.was_in_bed and not records.was_asleep:
        records.tally.remarks.append(
            Phrase("It holds only time in bed, which is not counted as sleep.")
        )
    return records.tally


def _chunks(text: TextIO) -> Iterator[bytes]:
    """Each ends with a line, and so between two tags."""
    text.seek(0)
    chunk = text.read(_CHUNK_CHARS)
    root = _ROOT.search(chunk)
    assert root
    # The DTD is often broken. Without it, no entity is defined that could expand or be fetched.
    chunk = "\n" * chunk.count("\n", 0, root.start()) + chunk[root.start() :]
    while chunk:
        yield (chunk + text.readline(_CHUNK_CHARS)).encode().translate(None, _CONTROLS)
        chunk = text.read(_CHUNK_CHARS)


def _parsed(chunks: Iterator[bytes], hints: Hints, most_harmless: float) -> tuple["_Records", int]:
    """With the line of the first fault, at which it stops, or zero."""
    records = _Records(hints)
    # lxml's stubs ask for handlers of text and comments, which would only cost time.
    target: Any = records
    parser = etree.XMLParser(target=target, recover=True, resolve_entities=False, no_network=True)
    while not records.is_complete and (chunk := next(chunks, None)):
        try:
            parser.feed(chunk)
        except etree.XMLSyntaxError as error:
            return records, error.lineno or 1
        for count, fault in enumerate(parser.feed_error_log, start=1):
            is_harmful = fault.level_name == "FATAL" and fault.type_name not in _HARMLESS
            if is_harmful or count >= most_harmless:
                return records, fault.line
    return records, 0


def _mended(chunk: bytes) -> bytes:
    """Of a tag that is not XML only the name and type stay, and it is marked as damaged."""

    def emptied(tag: re.Match[bytes]) -> bytes:
        kind, end = _TYPE.search(tag[0]), b"/>" if tag[0].endswith(b"/>") else b">"
        lines = b"\n" * tag[0].count(b"\n")
        return b'<%b damaged="%b"%b%b' % (tag[1], kind[1] if kind else b"", lines, end)

    return _BAD_TAG.sub(emptied, chunk)


def _damaged(line: int | None) -> FileRefused:
    return FileRefused(
        Phrase("The export's XML is damaged on line {line}. Export or copy it again.", line=line)
    )


class _Records:
    """The parser's target: no tree is built."""

    def __init__(self, hints: Hints) -> None:
        self.tally, self._dates = Tally("apple", hints), Dates(hints)
        self.is_complete = self.was_in_bed = self.was_asleep = False
        self.taken = self.lost = 0

    def start(self, tag: str, fields: Mapping[str, str]) -> None:
        if tag == "Record" and fields.get("type") in _METRICS:
            self.taken += 1
            self._take(fields)
        elif "damaged" in fields and tag == "Record":
            self.lost += fields["damaged"] in _METRICS
            self.tally.skip(Phrase("damaged XML"))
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
        span = (start, end) if metric is STEPS and (end := self._moment(ended)) else None
        return self.tally.add(
            metric, start.date(), amount, device=device, moment=moment, unit=unit, span=span
        )

    def _take_sleep(self, start: datetime, end: datetime | None, stage: str, device: str) -> None:
        if not is_asleep(stage):
            self.was_in_bed = True
        elif end is None:
            self.tally.skip(NO_DATE)
        else:
            self.was_asleep = True
            self.tally.add_sleep(start, end, device)
