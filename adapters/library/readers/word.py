"""DOCX. Its XML is read directly, so that pictures stay packed and no kind of text is missed."""

import re
from collections.abc import Iterator
from typing import BinaryIO
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from adapters.library.readers.reading import Outline, ParsedDocument, is_question, linked
from adapters.library.readers.tables import add_table
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_UNPACKED_BYTES = 50 * 2**20

_OLD_OR_ENCRYPTED = b"\xd0\xcf\x11\xe0"
_BODY = re.compile(r"word/document\d*\.xml")
_MARGINS = re.compile(r"word/(?:footnotes|endnotes|header\d*|footer\d*)\.xml")
_COMMENTS = re.compile(r"word/comments\d*\.xml")
_STYLES = "word/styles.xml"
_HEADING_STYLE = re.compile(r"heading (\d)|title", re.IGNORECASE)
_FIELD_LINK = re.compile(r'\s*HYPERLINK\s+"([^"]+)"')
# Deleted under tracked changes, or a second copy for older programs.
_UNREAD = ("{*}del", "{*}moveFrom", "{*}Fallback")
_SIGNS = {"tab": " ", "br": "\n", "cr": "\n", "p": "\n", "noBreakHyphen": "-"}
_MOST_COLUMNS = 63
_NO_MEMORY = 2


def read(file: BinaryIO) -> ParsedDocument:
    if file.read(len(_OLD_OR_ENCRYPTED)) == _OLD_OR_ENCRYPTED:
        raise FileRefused(
            Phrase("It needs a password, or is an old .doc. Save a plain copy as .docx.")
        )
    archive = ZipFile(file)
    names = sorted(set(archive.namelist()))
    [body], margins = filter(_BODY.fullmatch, names), list(filter(_MARGINS.fullmatch, names))
    styles = [_STYLES] if _STYLES in names else []
    comments = list(filter(_COMMENTS.fullmatch, names))
    links = [name for name in names if name == f"word/_rels/{body.removeprefix('word/')}.rels"]
    parts = (body, *margins, *styles, *comments, *links)
    if sum(archive.getinfo(name).file_size for name in parts) > MAX_UNPACKED_BYTES:
        raise FileRefused(
            Phrase(
                "Unpacked, a DOCX's text holds at most {most} MB.", most=MAX_UNPACKED_BYTES >> 20
            )
        )

    levels = dict(style for name in styles for style in _heading_styles(_parsed(archive, name)))
    remarks = dict(remark for name in comments for remark in _remarks(_parsed(archive, name)))
    addresses = {a.get("Id", ""): a.get("Target", "") for n in links for a in _parsed(archive, n)}
    _write_out_links(document := _parsed(archive, body), addresses)
    outline = Outline()
    for block in _outermost(document, "p", "tbl"):
        if _name(block) == "tbl":
            _add_table(outline, block)
        elif level := levels.get(_value(block.find("{*}pPr/{*}pStyle"))):
            outline.heading(_text(block), level)
        elif _is_bold(block) and (outline.is_under_question or is_question(_text(block).strip())):
            outline.heading(_text(block))
        else:
            outline.block(_text(block))
        # Beside what they are about, so that they share its passage.
        for reference in block.iter("{*}commentReference"):
            outline.block(remarks.pop(_value(reference, "id"), ""))
    reading = outline.finish()
    reading.add("\n\n".join(remarks.values()), "comments")
    reading.add("\n".join(dict.fromkeys(_text(_parsed(archive, n)) for n in margins)), "margins")
    return reading


def _parsed(archive: ZipFile, name: str) -> Element:
    # No more than the archive says that it holds, which may be a lie.
    with archive.open(name) as part:
        xml = part.read(archive.getinfo(name).file_size)
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(xml, parser)
    except etree.XMLSyntaxError as error:
        raise MemoryError if getattr(error, "code", 0) == _NO_MEMORY else error from None
    etree.strip_elements(root, *_UNREAD)
    return root


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element | None, attribute: str = "val") -> str:
    """By its local name: strict and transitional files differ in their namespaces."""
    pairs = () if element is None else element.items()
    return next((str(value) for key, value in pairs if str(key).endswith(f"}}{attribute}")), "")


def _heading_styles(styles: Element) -> Iterator[tuple[str, int]]:
    """Ids and levels. A style's id is in its author's language, and its name in English."""
    for style in styles.iter("{*}style"):
        if found := _HEADING_STYLE.fullmatch(_value(style.find("{*}name"))):
            yield _value(style, "styleId"), int(found[1] or 0) + 1


def _is_bold(paragraph: Element) -> bool:
    """All of it, as a heading would be. A warning in bold ends with a full stop or a colon."""
    marks = [run.find("{*}rPr/{*}b") for run in paragraph.iter("{*}r") if _text(run).strip()]
    is_bold = all(mark is not None and _value(mark) not in ("0", "false") for mark in marks)
    return bool(marks) and is_bold and _text(paragraph).strip()[-1] not in ".!:"


def _write_out_links(document: Element, addresses: dict[str, str]) -> None:
    """Puts each link's address into its text. Word has two ways to store one."""
    links = [
        (list(link.iter("{*}t")), addresses.get(_value(link, "id"), ""))
        for link in document.iter("{*}hyperlink")
    ]
    field: list[Element] = []
    for part in document.iter("{*}instrText", "{*}fldChar", "{*}t"):
        if _name(part) == "t":
            field.append(part)
        elif found := _FIELD_LINK.match(part.text or ""):
            links.append((field := [], found[1]))
        elif _value(part, "fldCharType") == "end":
            field = []
    for texts, address in links:
        words = linked("".join(text.text or "" for text in texts), address)
        for text in texts:
            text.text, words = words, ""


def _remarks(comments: Element) -> Iterator[tuple[str, str]]:
    for comment in comments.iter("{*}comment"):
        if text := _text(comment).strip():
            author = _value(comment, "author")
            yield _value(comment, "id"), f"Comment{f' by {author}' * bool(author)}: {text}"


def _outermost(parent: Element, *names: str) -> Iterator[Element]:
    """Through content controls and tracked insertions."""
    for child in parent:
        yield from [child] if _name(child) in names else _outermost(child, *names)


def _text(element: Element) -> str:
    return "".join(
        (part.text or "") if _name(part) == "t" else _SIGNS.get(_name(part), "")
        for part in element.iter()
    )


def _add_table(outline: Outline, table: Element) -> None:
    rows: list[list[str]] = []
    for row in _outermost(table, "tr"):
        cells: list[str] = []
        for cell in _outermost(row, "tc"):
            merged = cell.find("{*}tcPr/{*}vMerge")
            goes_on = merged is not None and _value(merged) != "restart" and rows
            cells.append("".join(rows[-1][len(cells) : len(cells) + 1]) if goes_on else _text(cell))
            span = int(_value(cell.find("{*}tcPr/{*}gridSpan")) or 1)
            cells += [""] * (min(span, _MOST_COLUMNS) - 1)
        rows.append(cells)
    has_header = table.find("{*}tr/{*}trPr/{*}tblHeader") is not None
    add_table(outline, rows, has_header=has_header)
