"""A table's rows as lines that can be understood alone, since a passage holds only a few."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from adapters.library.readers.reading import Outline, check_length, is_question, one_line

_LONGEST_LABEL = 120
_ROWS_ABOVE_HEADER = 20
# An amount, a date or an address, but not a year: columns are often named after those.
_VALUE = re.compile(r"(?!(?:19|20)\d\d$)[^\w]*\d[\d\W]*|\S+@\S+\.\w+")
_QUESTIONS = re.compile(
    r"q|questions?|fragen?|preguntas?|perguntas?|domand[ae]|vraag|вопрос|问题|質問"
)
_ANSWERS = re.compile(r"a|answers?|antwo+r[td](?:en)?|r[eéi]s?p[ou]\w+|ответ|答案|回答")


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
    for number, row in enumerate(rows):
        if header is None or number < header:
            line = " | ".join(filter(None, row))
        elif number == header or row == rows[header]:
            line = ""
        else:
            pairs = zip_longest(rows[header][: len(row)], row, fillvalue="")
            line = "; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs if cell)
        check_length(size := size + len(line))
        yield line


def _header(rows: list[list[str]], least_width: int) -> int | None:
    """The first row that fills most columns, unless it holds values. A title may be above it."""
    widths = [sum(map(bool, row)) for row in rows[: _ROWS_ABOVE_HEADER * 2]]
    widest = max(widths, default=0)
    needed = max(least_width, widest - max(widest // 4, widest > 3))
    number = next((n for n, width in enumerate(widths) if width >= needed), None)
    if number is None or not any(widths[number + 1 :]):
        return None
    is_data = any(len(cell) > _LONGEST_LABEL or _VALUE.fullmatch(cell) for cell in rows[number])
    return None if is_data else number
