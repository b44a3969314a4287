"""A table's rows as lines that can be understood alone, since a passage holds only a few."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise, zip_longest

from adapters.library.readers.reading import (
    MAX_TABLE_CHARACTERS,
    PASSAGE_CHARACTERS,
    Outline,
    ParsedDocument,
    check_length,
    is_question,
    one_line,
)

_LONGEST_LABEL = 120
# With more in its other columns, an entry could grow too long to count as one.
_LONGEST_BESIDE = 3000
_ROWS_ABOVE_HEADER = 20
# An amount, a date or an address, but not a year: columns are often named after those.
_VALUE = re.compile(r"(?!(?:19|20)\d\d$)[^\w]*\d[\d\W]*|\S+@\S+\.\w+")
_QUESTIONS = re.compile(
    r"q|questions?|fragen?|preguntas?|perguntas?|domand[ae]|vraag|вопрос|问题|質問"
)
_ANSWERS = re.compile(r"a|answers?|antwo+r[td](?:en)?|r[eéi]s?p[ou]\w+|ответ|答案|回答")


Rows = dict[int, list[str]]
"""By their numbers, without the empty ones."""


@dataclass(slots=True)
class Hidden:
    """What a sheet's author hid. What is only filtered out or folded away is not among it."""

    rows: set[int] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    """From 0."""

    def taken_from(self, rows: Rows) -> Rows:
        shown = {
            number: [cell for n, cell in enumerate(row) if n not in self.columns]
            for number, row in rows.items()
            if number not in self.rows
        }
        return {number: row for number, row in shown.items() if any(row)}


def add_sheet(reading: ParsedDocument, rows: Rows, name: str, hidden: Hidden) -> None:
    """A sheet may hold several tables, one below the other, and begin in any column."""
    # The tables are found first, or the gap of a hidden row could begin a new one.
    for table in map(_flush_left, filter(None, map(hidden.taken_from, _tables(rows)))):
        if add_entries(outline := Outline(reading), list(table.values())):
            outline.finish()
        else:
            add_rows(reading, table, f"sheet {name}, ")


def _flush_left(rows: Rows) -> Rows:
    margin = min(next(n for n, cell in enumerate(row) if cell) for row in rows.values())
    return {number: row[margin:] for number, row in rows.items()} if margin else rows


def _tables(rows: Rows) -> Iterator[Rows]:
    """A new one begins after an empty row, with a header that has figures or dates below it."""
    table: Rows = {}
    for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
        block = {number: rows[number] for _, number in run}
        top = list(_flush_left(block).values())[:_ROWS_ABOVE_HEADER]
        header = _header(top, least_width=2)
        pairs = () if header is None else zip(top[header], top[header + 1], strict=False)
        if table and any(
            name and _VALUE.match(cell) and not _VALUE.match(name) for name, cell in pairs
        ):
            yield table
            table = {}
        table |= block
    yield from filter(None, [table])


def add_rows(reading: ParsedDocument, rows: Rows, place: str = "") -> None:
    """As many as fit a passage stay together, and their numbers are its location."""
    groups: list[dict[int, str]] = []
    size = PASSAGE_CHARACTERS
    for number, line in zip(rows, as_lines(list(rows.values()), has_header=True), strict=True):
        if line and size + len(line) > PASSAGE_CHARACTERS:
            groups.append({})
            size = 0
        if line:
            groups[-1][number], size = line, size + len(line) + 2
    for group in groups:
        first, last = min(group), max(group)
        location = f"row {first}" if first == last else f"rows {first} to {last}"
        reading.add("\n\n".join(group.values()), place + location)


def add_table(outline: Outline, table: Sequence[Sequence[str]], *, has_header: bool) -> None:
    if not add_entries(outline, table):
        outline.block("\n\n".join(as_lines(table, has_header=has_header)))


def add_entries(outline: Outline, table: Sequence[Sequence[str]]) -> bool:
    """False, and nothing is added, unless one column holds questions and another their answers."""
    rows = [row for row in table if any(map(str.strip, row))]
    if not (columns := _faq_columns(rows)):
        return False
    asked, answered, header = columns
    names = [] if header is None else [one_line(name) for name in rows[header]]
    for number, row in enumerate(rows):
        if names and [one_line(cell) for cell in row] == names:
            continue
        is_entry = len(row) > max(asked, answered) and row[asked].strip() and row[answered].strip()
        if is_entry and number >= (header or 0):
            pairs = enumerate(zip_longest(names[: len(row)], map(one_line, row), fillvalue=""))
            others = (pair for n, pair in pairs if pair[1] and n not in (asked, answered))
            beside = "; ".join(": ".join(filter(None, pair)) for pair in others)
            if len(beside) > _LONGEST_BESIDE:
                outline.block(beside)
                beside = ""
            outline.entry(row[asked], row[answered], beside)
        else:
            outline.block(" | ".join(filter(None, map(one_line, row))))
    return True


def _faq_columns(rows: Sequence[Sequence[str]]) -> tuple[int, int, int | None] | None:
    """The questions' column, the answers', and the row of their names."""
    sample = [[one_line(cell) for cell in row] for row in rows[: _ROWS_ABOVE_HEADER * 5]]
    for number, row in enumerate(sample[:_ROWS_ABOVE_HEADER]):
        asked, answered = (
            [n for n, cell in enumerate(row) if names.fullmatch(cell.lower())]
            for names in (_QUESTIONS, _ANSWERS)
        )
        if asked and answered:
            return asked[0], answered[0], number
    columns = list(zip_longest(*sample, fillvalue=""))
    asking = [sum(map(is_question, column)) for column in columns]
    if len(columns) < 2 or max(asking) < max(2, len(sample) / 2):
        return None
    questions = asking.index(max(asking))
    others = (n for n in range(len(columns)) if n != questions)
    answers = max(others, key=lambda n: sum(cell.count(" ") + 1 for cell in columns[n] if cell))
    above = next(n for n, cell in enumerate(columns[questions]) if is_question(cell)) - 1
    is_named = above >= 0 and 0 < len(columns[answers][above].split()) <= 2
    return questions, answers, above if is_named else None


def as_lines(table: Sequence[Sequence[str]], *, has_header: bool) -> Iterator[str]:
    """One for each row, empty for the header. Without ``has_header``, two columns are pairs."""
    rows = [[one_line(cell) for cell in row] for row in table]
    header, size = _header(rows, least_width=2 if has_header else 3), 0
    if header is not None:
        for top in range(max(header - 1, 0), min(header + 1, len(rows) - 2)):
            if names := _stacked(rows[top], rows[top + 1]):
                header, rows[top], rows[top + 1] = top, names, names
                break
    for number, row in enumerate(rows):
        if header is None or number < header:
            line = " | ".join(filter(None, row))
        elif number == header or row == rows[header]:
            line = ""
        else:
            line = labelled(rows[header], row)
        check_length(size := size + len(line), MAX_TABLE_CHARACTERS)
        yield line


def labelled(names: Sequence[str], row: Sequence[str]) -> str:
    pairs = zip_longest(names[: len(row)], row, fillvalue="")
    return "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)


def _stacked(upper: list[str], lower: list[str]) -> list[str] | None:
    """The columns' names, if the upper row names groups of them, as "2025" does "Net", "Gross"."""
    columns = list(zip_longest(upper, lower, fillvalue=""))
    starts = [n for n, (above, _) in enumerate(columns) if above or not n]
    spans = [columns[start:end] for start, end in pairwise([*starts, len(columns)])]
    groups = [span for span in spans if len(span) > 1 and span[0][0]]
    parts = [below for group in groups for _, below in group]
    if len(spans) < 2 or not parts or not all(parts) or any(map(_VALUE.fullmatch, lower)):
        return None
    # A title with a date beside it looks alike, so names must repeat or stand in one row only.
    alone = [len({*span[0]} - {""}) < 2 for span in spans if span not in groups]
    if len(set(parts)) == len(parts) and not (alone and all(alone)):
        return None
    names = ((span[0][0], below) for span in spans for _, below in span)
    return [" ".join(dict.fromkeys(filter(None, pair))) for pair in names]


def _header(rows: list[list[str]], least_width: int) -> int | None:
    """The first row that fills most columns, unless it holds values. A title may be above it."""
    # The corner above the rows' own labels is often empty.
    widths = [
        len(row) if len(row) > 2 and all(row[1:]) else sum(map(bool, row))
        for row in rows[: _ROWS_ABOVE_HEADER * 2]
    ]
    widest = max(widths, default=0)
    needed = max(least_width, widest - max(widest // 4, widest > 3))
    number = next((n for n, width in enumerate(widths) if width >= needed), None)
    if number is None or not any(widths[number + 1 :]):
        return None
    is_data = any(len(cell) > _LONGEST_LABEL or _VALUE.fullmatch(cell) for cell in rows[number])
    return None if is_data else number
