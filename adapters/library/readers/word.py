"""DOCX. Its XML is read directly, so that pictures stay packed and no kind of text is missed."""

import re
from collections.abc import Iterator
from typing import BinaryIO

from lxml import etree
from lxml.etree import _Element as Element

from adapters.library.readers.package import Package, name_of, outermost, value_of
from adapters.library.readers.reading import Outline, ParsedDocument, is_question, linked
from adapters.library.readers.tables import add_table

_BODY = re.compile(r"word/document\d*\.xml")
_MARGINS = re.compile(r"word/(?:footnotes|endnotes|header\d*|footer\d*)\.xml")
_COMMENTS = re.compile(r"word/comments\d*\.xml")
_STYLES = "word/styles.xml"
_HEADING_STYLE = re.compile(r"heading (\d)|title", re.IGNORECASE)
_FIELD_LINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "p": "\n", "noBreakHyphen": "-"}
_MOST_COLUMNS = 63


def read(file: BinaryIO) -> ParsedDocument:
    package = Package(file)
    names = sorted(package.names)
    [body], margins = filter(_BODY.fullmatch, names), list(filter(_MARGINS.fullmatch, names))
    styles = [_STYLES] if _STYLES in names else []
    comments = list(filter(_COMMENTS.fullmatch, names))

    levels = dict(style for name in styles for style in _heading_styles(package.xml(name)))
    remarks = dict(remark for name in comments for remark in _remarks(_shown(package.xml(name))))
    addresses = {id_: relation.target for id_, relation in package.relations(body).items()}
    _write_out_links(document := _shown(package.xml(body)), addresses)
    outline = Outline()
    for block in outermost(document, "p", "tbl"):
        if name_of(block) == "tbl":
            _add_table(outline, block)
        elif level := levels.get(value_of(block.find("{*}pPr/{*}pStyle"))):
            outline.heading(_text(block), level)
        elif _is_bold(block) and (outline.is_under_question or is_question(_text(block).strip())):
            outline.heading(_text(block))
        else:
            outline.block(_text(block))
        # Beside what they are about, so that they share its passage.
        for reference in block.iter("{*}commentReference"):
            outline.block(remarks.pop(value_of(reference, "id"), ""))
    reading = outline.finish()
    reading.add("\n\n".join(remarks.values()), "comments")
    texts = (_text(_shown(package.xml(name))) for name in margins)
    reading.add("\n".join(dict.fromkeys(texts)), "margins")
    return reading


def _shown(part: Element) -> Element:
    """Without the text that its author has formatted as hidden."""
    for run in list(part.iter("{*}r")):
        if _is_on(run.find("{*}rPr/{*}vanish")):
            etree.strip_elements(run, "{*}t")
    return part


def _is_on(mark: Element | None) -> bool:
    return mark is not None and value_of(mark) not in ("0", "false", "off")


def _heading_styles(styles: Element) -> Iterator[tuple[str, int]]:
    """Ids and levels. A style's id is in its author's language, and its name in English."""
    for style in styles.iter("{*}style"):
        if found := _HEADING_STYLE.fullmatch(value_of(style.find("{*}name"))):
            yield value_of(style, "styleId"), int(found[1] or 0) + 1


def _is_bold(paragraph: Element) -> bool:
    """All of it, as a heading would be. A warning in bold ends with a full stop or a colon."""
    marks = [run.find("{*}rPr/{*}b") for run in paragraph.iter("{*}r") if _text(run).strip()]
    is_bold = all(map(_is_on, marks))
    return bool(marks) and is_bold and _text(paragraph).strip()[-1] not in ".!:"


def _write_out_links(document: Element, addresses: dict[str, str]) -> None:
    """Puts each link's address into its text. Word has two ways to store one."""
    links = [
        (list(link.iter("{*}t")), addresses.get(value_of(link, "id"), ""))
        for link in document.iter("{*}hyperlink")
    ]
    field: list[Element] = []
    for part in document.iter("{*}instrText", "{*}fldChar", "{*}t"):
        if name_of(part) == "t":
            field.append(part)
        elif found := _FIELD_LINK.match(part.text or ""):
            links.append((field := [], found[1]))
        elif value_of(part, "fldCharType") == "end":
            field = []
    for texts, address in links:
        words = linked("".join(text.text or "" for text in texts), address)
        for text in texts:
            text.text, words = words, ""


def _remarks(comments: Element) -> Iterator[tuple[str, str]]:
    for comment in comments.iter("{*}comment"):
        if text := _text(comment).strip():
            author = value_of(comment, "author")
            yield value_of(comment, "id"), f"Comment{f' by {author}' * bool(author)}: {text}"


def _text(element: Element) -> str:
    return "".join(
        (part.text or "") if name_of(part) == "t" else _SIGNS.get(name_of(part), "")
        for part in element.iter()
    )


def _add_table(outline: Outline, table: Element) -> None:
    rows: list[list[str]] = []
    for row in outermost(table, "tr"):
        cells: list[str] = []
        for cell in outermost(row, "tc"):
            merged = cell.find("{*}tcPr/{*}vMerge")
            goes_on = merged is not None and value_of(merged) != "restart" and rows
            cells.append("".join(rows[-1][len(cells) : len(cells) + 1]) if goes_on else _text(cell))
            span = int(value_of(cell.find("{*}tcPr/{*}gridSpan")) or 1)
            cells += [""] * (min(span, _MOST_COLUMNS) - 1)
        rows.append(cells)
    has_header = table.find("{*}tr/{*}trPr/{*}tblHeader") is not None
    add_table(outline, rows, has_header=has_header)
