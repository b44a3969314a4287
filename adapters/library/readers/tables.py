"""A table's rows as lines that can be understood alone, since a passage holds only a few."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from adapters.library.readers.reading import check_length, one_line

_LONGEST_LABEL = 120
_ROWS_ABOVE_HEADER = 20
# An amount, a date or an address, but not a year: columns are often named after those.
_VALUE = re.compile(r"(?!(?:19|20)\d\d$)[^\w]*\d[\d\W]*|\S+@\S+\.\w+")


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
