"""OpenDocument's texts, spreadsheets and presentations. A cell is read as it is shown."""

from collections.abc import Iterator
from typing import BinaryIO

from lxml.etree import _Element as Element

from adapters.library.readers.package import LOCKED, Package, name_of, outermost, value_of
from adapters.library.readers.reading import Outline, ParsedDocument, is_question, linked
from adapters.library.readers.tables import Hidden, Rows, add_sheet, add_table, as_lines
from core.errors import FileRefused

_MANIFEST, _STYLES = "META-INF/manifest.xml", "styles.xml"
_SIGNS = {"s": " ", "tab": " ", "line-break": "\n"}
_UNREAD = ("note-citation", "binary-data", "page-number", "title", "desc")
# A sheet's last cell or row may be repeated to the very edge.
_MOST_REPEATS = 1_000


def read(file: BinaryIO) -> ParsedDocument:
    package = Package(file)
    if _MANIFEST in package.names and b"encryption-data" in package.content(_MANIFEST):
        raise FileRefused(LOCKED)
    content, reading = package.xml("content.xml"), ParsedDocument()
    [body] = content.iterfind("{*}body/*")
    hidden = _styles_with(content, "display", "false") | _styles_with(
        content, "visibility", "hidden"
    )
    numbered = enumerate(outermost(body, "table", "page"), 1)
    shown = [(n, e) for n, e in numbered if value_of(e, "style-name") not in hidden]
    if name_of(body) == "spreadsheet":
        for _, sheet in shown:
            add_sheet(reading, _rows(sheet), value_of(sheet, "name"), Hidden(*_hidden(sheet)))
    elif name_of(body) == "text":
        _add_text(Outline(reading), body, _styles_with(content, "font-weight", "bold"))
        pages = package.xml(_STYLES).iter("{*}master-page") if _STYLES in package.names else ()
        reading.add("\n".join(dict.fromkeys(map(_text, pages))), "margins")
    else:
        for number, slide in shown:
            reading.add("\n\n".join(_slide(slide)), f"slide {number}")
    return reading


def _styles_with(content: Element, attribute: str, value: str) -> set[str]:
    styles = content.iterfind("{*}automatic-styles/*")
    return {value_of(s, "name") for s in styles if any(value_of(p, attribute) == value for p in s)}


def _add_text(outline: Outline, body: Element, bold: set[str]) -> None:
    for block in outermost(body, "h", "p", "table"):
        if name_of(block) == "table":
            has_header = block.find("{*}table-header-rows") is not None
            add_table(outline, list(_rows(block).values()), has_header=has_header)
            continue
        text, level = _text(block).strip(), value_of(block, "outline-level")
        whole = [block, *(span for span in block if _text(span).strip() == text)]
        if name_of(block) == "h":
            outline.heading(text, int(level) + 1 if level.isdecimal() else 2)
        elif is_question(text) and any(value_of(part, "style-name") in bold for part in whole):
            outline.heading(text)
        else:
            outline.block(text)
    outline.finish()


def _slide(slide: Element) -> Iterator[str]:
    for block in outermost(slide, "h", "p", "table"):
        if name_of(block) == "table":
            yield from as_lines(list(_rows(block).values()), has_header=True)
        else:
            yield _text(block)


def _text(element: Element) -> str:
    if (name := name_of(element)) in _UNREAD:
        return ""
    parts = (_text(child) + (child.tail or "") for child in element)
    text = _SIGNS.get(name, "") + (element.text or "") + "".join(parts)
    if name == "a":
        return linked(text, value_of(element, "href"))
    if name in ("note", "annotation"):
        return f" ({' '.join(_text(p).strip() for p in outermost(element, 'p'))}) "
    return f"{text}\n" if name in ("p", "h") else text


def _rows(table: Element) -> Rows:
    rows: Rows = {}
    number, spanning = 1, dict[int, tuple[str, int]]()
    for row in outermost(table, "table-row"):
        cells: list[str] = []
        for cell in row:
            above, until = spanning.get(len(cells), ("", 0))
            text = above if number < until else _text(cell).strip()
            if (span := _count(cell, "number-rows-spanned")) > 1:
                spanning[len(cells)] = (text, number + span)
            cells += [text] * min(_count(cell, "number-columns-repeated"), _MOST_REPEATS)
        while cells and not cells[-1]:
            cells.pop()
        repeats = _count(row, "number-rows-repeated")
        if cells:
            rows |= dict.fromkeys(range(number, number + min(repeats, _MOST_REPEATS)), cells)
        number += repeats
    return rows


def _hidden(sheet: Element) -> Iterator[set[int]]:
    """The numbers of its hidden rows, then those of its hidden columns."""
    for kind, number in (("row", 1), ("column", 0)):
        numbers: set[int] = set()
        for line in outermost(sheet, f"table-{kind}"):
            repeats = _count(line, f"number-{kind}s-repeated")
            is_in_group = any(True for _ in line.iterancestors(f"{{*}}table-{kind}-group"))
            if value_of(line, "visibility") == "collapse" and not is_in_group:
                numbers.update(range(number, number + min(repeats, _MOST_REPEATS)))
            number += repeats
        yield numbers


def _count(element: Element, attribute: str) -> int:
    return int(value_of(element, attribute) or 1)
