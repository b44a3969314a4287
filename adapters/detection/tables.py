"""Cells that their column's heading gives away: in CSV, TSV, Markdown, SQL and aligned text."""

import re
from collections.abc import Iterator

from adapters.detection.alphabet import verbose
from adapters.detection.keys import Cued, meaning_of

_Cell = tuple[int, int]


def _cell_pattern(separator: str, plain: str) -> re.Pattern[str]:
    return verbose(
        rf"""[ ]*+ (?: \\?" (?P<quoted>(?:[^"\\]|""|\\"\\"|\\(?!")){{0,4000}}+) \\?"
                       (?: [ ]*?(?={separator}) | (?:"[,}}\]]*)?[ ]*(?=\r?$) )
                     | (?P<plain>{plain}) ) (?P<more>{separator})?""",
        re.MULTILINE,
    )


_ALIGNED = "  "
_CELLS = {
    "|": _cell_pattern(r"\|", r"(?:\\\||[^|\r\n])*+"),
    "\t": _cell_pattern(r"\t", r"[^\t\r\n]*+"),
    ";": _cell_pattern(";", r"[^;\r\n]*+"),
    ",": _cell_pattern(",", r"[^,\r\n]*+"),
    _ALIGNED: _cell_pattern(r"[ ]{2,}+(?=\S)", r"(?:[^ \r\n]|[ ](?![ ]))*+"),
}
# A table may begin after a key, or after "Here is the list: ".
_BEFORE_HEADINGS = re.compile(r'(?:.*": ?"|[^,;|\t\n]*: )?')
_HEADING = re.compile(r"(?:[\w#(][\w.#()/'?%-]{0,40}+ ?){0,5}")
_RULE = re.compile(r"(?=.*--)[ |+:=-]++\r?$", re.MULTILINE)
_NEXT_FIELD = re.compile(r'\s*"[^"\n]{1,80}": ')
_END_OF_STRING = re.compile(r'"(?:[,}\]]*\r?$|, ?"\w+":)', re.MULTILINE)
_LABELLED_ROW = verbose(
    r"""^[ ]*\|[ *]*+ (?P<label>[^\W\d][\w .()'-]{0,60}+) [*: ]*+ \|
    (?P<value>[^|\n]{1,200}+) \| (?=[ ]*(?:",?)?\r?$) (?!\s*\|[ :]*--)""",
    re.MULTILINE,
)
_INSERT = re.compile(r"\(([\w\s,`\"]{1,2000}+)\)\s*VALUES\s*(?=\()", re.IGNORECASE)
_SQL_VALUE = verbose(
    r"""(?P<first>,?\s*+\()? \s*+
    (?: '(?P<string>(?:[^'\\]|''|\\.){0,4000}+)' | (?P<plain>[\w.+-]++) (?:\(\))? ) \s*+ [,)]"""
)


def find(text: str) -> Iterator[Cued]:
    yield from _columns(text)
    yield from _inserted(text)
    for match in _LABELLED_ROW.finditer(text):
        if meaning := meaning_of(match["label"]):
            yield Cued(*_trimmed(text, *match.span("value")), True, meaning, match["label"])


def _inserted(text: str) -> Iterator[Cued]:
    for insert in _INSERT.finditer(text):
        names = [name.strip('`" \r\n') for name in insert[1].split(",")]
        position, column = insert.end(), 0
        while value := _SQL_VALUE.match(text, position):
            position, column = value.end(), 0 if value["first"] else column + 1
            if column < len(names) and (meaning := meaning_of(names[column])):
                yield Cued(*value.span(value.lastgroup or 0), True, meaning, names[column])


def _columns(text: str) -> Iterator[Cued]:
    position = 0
    while (line_end := text.find("\n", position)) >= 0:
        separator, headings = _headings(text, position, line_end)
        position = line_end + 1
        meanings = [meaning_of(heading) for heading in headings]
        if not any(meanings):
            continue
        for row, after in _rows(text, position, separator, len(headings)):
            position = after
            for (start, end), heading, meaning in zip(row, headings, meanings, strict=False):
                if meaning and text[start:end] != heading:
                    yield Cued(start, end, True, meaning, heading)


def _headings(text: str, start: int, end: int) -> tuple[str, list[str]]:
    before = _BEFORE_HEADINGS.match(text, start, end)
    line = text[before.end() if before else start : end]
    for separator in _CELLS:
        if separator in line:
            headings = [line[a:b].strip('"') for a, b in _cells(line, 0, separator)[0]]
            is_prose = len(headings) == 2 and ", " in line
            if sum(map(bool, headings)) > 1 and not is_prose and all(map(_is_heading, headings)):
                return separator, headings
    return "", []


def _is_heading(cell: str) -> bool:
    return _HEADING.fullmatch(cell) is not None


def _rows(
    text: str, position: int, separator: str, width: int
) -> Iterator[tuple[list[_Cell], int]]:
    """Each row, and where the next line begins."""
    while position < len(text) and not _NEXT_FIELD.match(text, position):
        if rule := _RULE.match(text, position):
            position = rule.end() + 1
            continue
        row, end = _cells(text, position, separator)
        # Rows may be ragged, but between spaces an empty cell would shift the rest.
        is_ragged = len(row) > min(width, max(2, width // 2)) and separator != _ALIGNED
        if len(row) != width and not is_ragged:
            return
        position = text.find("\n", end) + 1 or len(text)
        yield row, position


def _cells(text: str, position: int, separator: str) -> tuple[list[_Cell], int]:
    cells: list[_Cell] = []
    while cell := _CELLS[separator].match(text, position):
        position = cell.end()
        if cell["quoted"] is not None:
            cells.append(cell.span("quoted"))
        else:
            start, end = cell.span("plain")
            quote = text.rfind('"', start, end)
            if quote >= 0 and _END_OF_STRING.match(text, quote):
                end = quote
            cells.append(_trimmed(text, start, end, " *`" if separator == "|" else " "))
        if not cell["more"]:
            break
    return cells, position


def _trimmed(text: str, start: int, end: int, padding: str = " *`") -> _Cell:
    cell = text[start:end]
    start += len(cell) - len(cell.lstrip(padding))
    return start, start + len(cell.strip(padding))
