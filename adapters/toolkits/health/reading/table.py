"""CSV: a column for each metric, or a row for each reading with its type, value and unit."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from datetime import MAXYEAR, datetime, time, timedelta
from itertools import islice
from typing import TextIO

from adapters.toolkits.health.metrics import SLEEP, STEPS, WEIGHT
from adapters.toolkits.health.reading.amounts import Amounts, is_blank
from adapters.toolkits.health.reading.apple import is_asleep
from adapters.toolkits.health.reading.columns import Layout, Measure, layout_of, measure_named
from adapters.toolkits.health.reading.dates import Dates
from adapters.toolkits.health.reading.hints import Hints
from adapters.toolkits.health.reading.tally import (
    NO_DATE,
    NO_NUMBER,
    ONLY_WORKOUTS,
    UNKNOWN_UNIT,
    Tally,
)
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_LINE_CHARS = 100_000
_MAX_TITLE_ROWS = 50
_MOST_NAMED = 8
_INVISIBLE = dict.fromkeys((0xFEFF, 0x200B, 0x200E, 0x200F, 0x1A, 0))
_DIGIT = re.compile(r"\d")
_ONLY_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?", re.IGNORECASE)
_SWALLOWED_ROW = re.compile(r"[\r\n]\"?\d+[-/.]\d+[-/.]\d+[^\r\n]*[,;\t|]")
_STAGE = re.compile(r"(?:HKCategoryValueSleepAnalysis)?(?:asleep\D*|in ?bed|awake)", re.IGNORECASE)

_Row = tuple[int, list[str]]


def _cleaned(cell: str) -> str:
    """Without the marks by which a spreadsheet keeps a cell as text."""
    plain = unicodedata.normalize("NFKC", cell).translate(_INVISIBLE)
    return " ".join(plain.split()).lstrip("=").strip("\"'")


def _rows(lines: Iterable[str], separator: str) -> Iterator[_Row]:
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    for cells in reader:
        if reader.line_num > line and any(map(_SWALLOWED_ROW.search, cells)):
            raise csv.Error(line)
        if any(row := [_cleaned(cell) for cell in cells]):
            yield line, row
        line = reader.line_num + 1


def separator_of(head: str, hints: Hints, name: str) -> str | None:
    """None unless the text begins as a table of one person's health figures."""
    lines = [line for line in io.StringIO(head, newline=None) if not line.isspace()]
    has_workouts = False
    for separator in ",;\t|":
        # Line by line, so that a stray quote is reported later and does not hide the header.
        rows = (row for line in lines for _, row in _rows([line], separator))
        for row in islice(rows, _MAX_TITLE_ROWS):
            if (layout := layout_of(row, name)) and layout.lists_workouts:
                has_workouts = True
            elif layout and (layout.measures or layout.is_long):
                return separator if _is_health(layout, list(rows), hints) else None
    if has_workouts and hints.is_health:
        raise FileRefused(ONLY_WORKOUTS)
    return None


def _is_health(layout: Layout, rows: list[list[str]], hints: Hints) -> bool:
    if len({layout.cell(row, "person") for row in rows} - {""}) > 1:
        if hints.is_health:
            raise FileRefused(
                Phrase("It holds the figures of several people. Keep only one person's.")
            )
        return False
    types = {layout.cell(row, "type") for row in rows} - {""} if layout.is_long else set()
    measures = [*layout.measures.values(), *map(measure_named, types)]
    metrics = {measure.metric for measure in measures if measure}
    if hints.is_health or any(name.startswith("HK") for name in types):
        return True
    # Parcels have weights too, and builds have steps.
    is_doubtful = metrics in ({WEIGHT}, {STEPS})
    return bool(metrics) and not (
        is_doubtful and (None in measures or layout.has_foreign_columns())
    )


def read_table(text: TextIO, separator: str, hints: Hints, name: str) -> Tally:
    try:
        return _Table(text, separator, hints, name).read()
    except csv.Error as error:
        where = (
            Phrase(" on line {line}", line=error.args[0]) if isinstance(error.args[0], int) else ""
        )
        raise FileRefused(Phrase("A quotation mark{where} is never closed.", where=where)) from None


class _Table:
    """Reads the file twice: a later row may show how the first is meant."""

    def __init__(self, text: TextIO, separator: str, hints: Hints, name: str) -> None:
        self._text, self._separator, self._hints, self._name = text, separator, hints, name
        self._tally, self._dates = Tally("csv", hints), Dates(hints)
        self._amounts: dict[Measure, Amounts] = {}
        self._unread: dict[str, None] = {}
        self._has_workouts = False

    def read(self) -> Tally:
        for line, row, layout in self._body():
            self._dates.observe(_when(layout, row), line)
            self._dates.observe(layout.cell(row, "end"), line)
            for measure, cell in self._figures(layout, row):
                if measure.unit in ("", *measure.metric.units) and _fits(layout, row):
                    if measure not in self._amounts:
                        self._amounts[measure] = Amounts(*measure, self._hints)
                    self._amounts[measure].observe(cell, line)
        marks = {mark for amounts in self._amounts.values() for mark in amounts.marks}
        remarks = [self._dates.settle(), *(a.settle(marks) for a in self._amounts.values())]
        if names := [name[:40] for name in self._unread]:
            named = ", ".join(names[:_MOST_NAMED])
            more = Phrase("Not read: {names} and more.", names=named)
            remarks.append(
                more if names[_MOST_NAMED:] else Phrase("Not read: {names}.", names=named)
            )
        if self._has_workouts:
            remarks.append(Phrase("A table of workouts was not read."))
        self._tally.remarks += filter(None, remarks)
        for line, row, layout in self._body():
            self._take(line, row, layout)
        return self._tally

    def _lines(self) -> Iterator[str]:
        self._text.seek(0)
        while line := self._text.readline(MAX_LINE_CHARS + 1):
            if len(line) > MAX_LINE_CHARS:
                raise FileRefused(
                    Phrase("A line is longer than {most:,} characters.", most=MAX_LINE_CHARS)
                )
            yield line

    def _body(self) -> Iterator[tuple[int, list[str], Layout]]:
        """Some apps write several tables into one file, each with its own header."""
        layout, day = None, ""
        for line, row in _rows(self._lines(), self._separator):
            is_dated = layout is not None and _DIGIT.search(_when(layout, row))
            if not is_dated and (header := layout_of(row, self._name)):
                layout = header
                if header.lists_workouts:
                    header.measures = {}
                    self._has_workouts = True
                self._leave(header.unread() if header.measures or header.is_long else [])
            elif layout and is_dated and layout.has_clock_first and not any(row[1:]):
                # Garmin's report of weights gives each day a row, above those of its times.
                day = row[0]
            elif layout and day and _ONLY_CLOCK.fullmatch(row[0]):
                yield line, [f"{day} {row[0]}", *row[1:]], layout
            elif layout and (is_dated or not _took_units(layout, row)):
                yield line, row, layout

    def _leave(self, names: list[str]) -> None:
        if len(self._unread) <= _MOST_NAMED:
            self._unread |= dict.fromkeys(names)

    def _figures(self, layout: Layout, row: list[str]) -> list[tuple[Measure, str]]:
        cells = [(measure, row[i]) for i, measure in layout.measures.items() if i < len(row)]
        if layout.is_long and (name := layout.cell(row, "type")):
            if measure := measure_named(name):
                cells = [(measure, layout.cell(row, "value"))]
            else:
                self._leave([name])
        unit = layout.cell(row, "unit").lower()
        is_for_all = len(layout.measures) < 2 and not is_blank(unit)
        return [
            (m._replace(unit=unit) if is_for_all or unit in m.metric.units else m, cell)
            for m, cell in cells
            if not is_blank(cell)
        ]

    def _take(self, line: int, row: list[str], layout: Layout) -> None:
        if not _fits(layout, row):
            return self._tally.skip(Phrase("more cells than the header has"), line)
        if (start := self._dates.read(_when(layout, row))) is None:
            return self._tally.skip(NO_DATE, line)
        end, device = self._dates.read(layout.cell(row, "end")), layout.cell(row, "device")
        clock = layout.cell(row, "time") + layout.cell(row, "start") + layout.cell(row, "end")
        moment = f"{start} {clock}" if clock or start.time() != time.min else ""
        for measure, cell in self._figures(layout, row):
            if measure.metric is SLEEP and end and _STAGE.fullmatch(cell):
                if is_asleep(cell):
                    self._tally.add_sleep(start, end, device, line)
            elif measure not in self._amounts:
                self._tally.skip(UNKNOWN_UNIT, line)
            elif (amount := self._amounts[measure].read(cell)) is None:
                self._tally.skip(NO_NUMBER, line)
            else:
                value, unit = amount
                at = end or _waking(layout, start, value) if measure.metric is SLEEP else start
                facts = {"device": device, "moment": moment, "unit": unit}
                span = (start, end) if end else None
                self._tally.add(measure.metric, at.date(), value, line=line, span=span, **facts)
        return None


def _when(layout: Layout, row: list[str]) -> str:
    return row[layout.when] if layout.when < len(row) else ""


def _fits(layout: Layout, row: list[str]) -> bool:
    """An unquoted 72,5 in a file of commas pushes every later cell into the wrong column."""
    return not any(row[len(layout.names) :])


def _waking(layout: Layout, start: datetime, hours: float) -> datetime:
    is_bedtime = layout.when == layout.roles.get("start") and start.year < MAXYEAR
    return start + timedelta(hours=hours) if is_bedtime and SLEEP.is_plausible(hours) else start


def _took_units(layout: Layout, row: list[str]) -> bool:
    """A second header row may hold the units."""
    given = {i: row[i].strip("()[]").lower() for i in layout.measures if i < len(row)}
    units = {i: unit for i, unit in given.items() if unit in layout.measures[i].metric.units}
    layout.measures |= {i: layout.measures[i]._replace(unit=unit) for i, unit in units.items()}
    return bool(units)
