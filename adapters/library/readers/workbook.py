"""XLSX, sheet by sheet. A cell is read with what its format shows: a unit, a percentage, a date."""

import re
import warnings
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import BinaryIO

import openpyxl
from lxml import etree
from lxml.etree import _Element as Element
from openpyxl.utils import range_boundaries

from adapters.library.readers.package import Package, name_of, value_of
from adapters.library.readers.reading import MAX_TABLE_CHARACTERS, ParsedDocument, linked
from adapters.library.readers.tables import Hidden, Rows, add_sheet
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_ROWS = 200_000
_MOST_COLUMNS = 16_384
_TOLD_ROWS = 1_000
# In a format: quoted or escaped text, a currency, or else what takes no part in the number.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^-\]]*)[^\]]*\]|([$€£¥₹₽])|\[[^\]]*\]|[_*].')


def read(file: BinaryIO, on_progress: Callable[[float], object]) -> ParsedDocument:
    package, reading = Package(file), ParsedDocument(most_characters=MAX_TABLE_CHARACTERS)
    relations = package.relations(main := package.main_part())
    entries = package.xml(main).iter("{*}sheet")
    parts = {entry.get("name"): relations.get(value_of(entry, "id")) for entry in entries}
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
    if not book.sheetnames:
        raise FileRefused(Phrase("It is in Excel's strict format. Save it as a usual workbook."))
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    expected, done, uncomputed = sum(sheet.max_row or 0 for sheet in sheets), 0, 0
    for sheet in sheets:
        # Some programs state a size that is too small.
        sheet.reset_dimensions()
        rows: Rows = {}
        for number, row in enumerate(sheet.iter_rows(), start=1):
            cells = ["" if c.value is None else shown(c.value, c.number_format or "") for c in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows[number], done = cells, done + 1
                if done > MAX_ROWS:
                    raise FileRefused(
                        Phrase("A workbook holds at most {most:,} rows. Split it.", most=MAX_ROWS)
                    )
                if done % _TOLD_ROWS == 0:
                    on_progress(done / max(expected, done + _TOLD_ROWS))
        hidden = Hidden()
        if part := parts.get(sheet.title):
            uncomputed += _complete(rows, hidden, package, part.target)
        add_sheet(reading, rows, sheet.title, hidden)
    if uncomputed:
        reading.caveats.append(
            Phrase("Some formulas have no result yet. Open and save it in a spreadsheet program.")
        )
    return reading


def _complete(rows: Rows, hidden: Hidden, package: Package, part: str) -> int:
    """Adds what openpyxl does not stream: merges, links, what is hidden. Counts empty formulas."""
    relations, uncomputed = package.relations(part), 0
    tags = ("{*}col", "{*}row", "{*}autoFilter", "{*}mergeCell", "{*}hyperlink")
    number, last = 0, max(rows, default=0)
    with package.archive.open(part) as xml:
        for _, element in etree.iterparse(xml, tag=tags, resolve_entities=False):
            if (name := name_of(element)) == "col" and _is_hidden(element):
                end = min(int(element.get("max")), _MOST_COLUMNS)
                hidden.columns.update(range(max(int(element.get("min")), 1) - 1, end))
            elif name == "autoFilter":
                _keep_filtered(hidden, element)
            elif name == "row":
                number = int(float(element.get("r", number + 1)))
                if _is_hidden(element):
                    hidden.rows.add(number)
                formulas = (formula.getparent() for formula in element.iter("{*}f"))
                uncomputed += sum(c.get("t") != "str" and not c.findtext("{*}v") for c in formulas)
                element.clear()
            if name not in ("mergeCell", "hyperlink"):
                continue
            left, top, _, bottom = (edge or 1 for edge in range_boundaries(element.get("ref")))
            if not (text := "".join(rows.get(top, [])[left - 1 : left])):
                continue
            if link := relations.get(value_of(element, "id")):
                rows[top][left - 1] = linked(text, link.target)
            for below in filter(None, map(rows.get, range(top + 1, min(bottom, last) + 1))):
                below += [""] * (left - len(below))
                below[left - 1] = below[left - 1] or text
    for table in (r.target for r in relations.values() if r.kind == "table"):
        for element in package.xml(table).iter("{*}autoFilter") if table in package.names else ():
            _keep_filtered(hidden, element)
    return uncomputed


def _is_hidden(line: Element) -> bool:
    return line.get("hidden") in ("1", "true") and line.get("outlineLevel", "0") == "0"


def _keep_filtered(hidden: Hidden, auto_filter: Element) -> None:
    """Excel marks the rows that a filter leaves out in the same way as hidden ones."""
    if auto_filter.find("{*}filterColumn") is not None and (cells := auto_filter.get("ref")):
        _, top, _, bottom = range_boundaries(cells)
        hidden.rows = {n for n in hidden.rows if not (top or 1) <= n <= (bottom or n)}


def shown(value: object, number_format: str) -> str:
    """Dates are written as in ISO 8601, and numbers with a point, whatever the author's country."""
    digits, unit = _parsed(number_format)
    match value:
        case bool():
            return str(value).upper()
        case datetime() if "y" in digits and "d" not in digits:
            return f"{value:%B %Y}"
        case datetime() if value.time() != time.min:
            return value.isoformat(" ", "seconds").removesuffix(":00")
        case date():
            return value.isoformat()[:10]
        case time():
            return value.isoformat("seconds").removesuffix(":00")
        case timedelta():
            minutes, seconds = divmod(round(abs(value).total_seconds()), 60)
            sign = "-" * (value.days < 0)
            return f"{sign}{minutes // 60}:{minutes % 60:02}:{seconds:02}".removesuffix(":00")
        case int() | float():
            number = value * 100 if "%" in digits else value
            text = str(number) if isinstance(number, int) else f"{number:.15g}"
            if digits.rstrip().endswith(","):
                # It is shown in thousands or millions, which its words say.
                return text
            if (places := re.search(r"\.(0+)(?![#0e])", digits)) and abs(number) < 1e15:
                text = f"{number:.{len(places[1])}f}"
            elif not digits.strip("0 "):
                # A postcode or an article number keeps its leading zeros.
                text = text.zfill(digits.count("0"))
            return f"{text}{'%' * ('%' in digits)} {unit}".rstrip()
    return str(value)


@lru_cache(maxsize=1024)
def _parsed(number_format: str) -> tuple[str, str]:
    """Of a format's first section: its signs for the value, and its words."""
    first = number_format.partition(";")[0]
    words = "".join("".join(found) for found in _LITERAL.findall(first))
    return _LITERAL.sub("", first).lower(), " ".join(words.strip("-() ").split())
