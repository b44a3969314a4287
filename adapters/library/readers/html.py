"""HTML. All of a page's prose is kept: an extractor of articles would drop an FAQ's answers."""

import re
from collections.abc import Callable
from itertools import islice
from typing import BinaryIO
from urllib.parse import quote, urljoin

from lxml import etree
from lxml.etree import _Element as Element

from adapters.library.readers.faq_markup import in_json_ld, in_microdata
from adapters.library.readers.plain import decode
from adapters.library.readers.reading import (
    LOWEST_LEVEL,
    Outline,
    ParsedDocument,
    is_question,
    linked,
)
from adapters.library.readers.tables import add_table
from core.errors import FileRefused
from core.jsontypes import well_formed
from core.language.phrases import Phrase

_UNREAD = ("script", "style", "template", "noscript", "nav", "svg", "select", "title")
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "summary")
_PARAGRAPH_TAGS = """
    address article aside blockquote caption details div dl fieldset figure footer form header hr
    main ol p pre section table ul
"""
_PARAGRAPHS = frozenset(_PARAGRAPH_TAGS.split())
_LINES = frozenset(("br", "dd", "dt", "li", "tr", "td", "th"))
_MOST_COLUMNS = 100
# Not brackets, which would end a link in Markdown.
_SAFE_IN_LINKS = "%/:?#@!$&'*+,;=[]"
_WHITE_SPACE = re.compile(r"\s+")


def read(file: BinaryIO) -> ParsedDocument:
    return ParsedDocument() if (root := parsed(file)) is None else document(root)


def parsed(file: BinaryIO, charset: str | None = None) -> Element | None:
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(decode(file, charset).encode(errors="replace"), parser)
    if any("depth" in error.message for error in parser.error_log):
        # The parser would stop there without a word.
        raise FileRefused(
            Phrase("The page's tags nest too deeply. Print it to PDF, or save it as text.")
        )
    return root


def document(
    root: Element, url: str = "", main: Callable[[Element], Element] = lambda root: root
) -> ParsedDocument:
    """With ``url``, links are made absolute. ``main`` picks the part that is read."""
    marked = [(text_of(asked), text_of(answer, url)) for asked, answer in in_json_ld(root)]
    _tidy(root, url)
    for item, asked, answer in list(in_microdata(root)):
        texts = (_flow(asked, links=False), _flow(answer))
        marked.append((asked.get("content", texts[0]), answer.get("content", texts[1])))
        empty(item)
    outline = Outline()
    outline.block(_flow(main(root), outline))
    reading = outline.finish()
    for question, text in marked:
        reading.add_marked(question, text)
    return reading


def text_of(markup: str, url: str = "") -> str:
    """The text of a piece of HTML, such as a help desk puts into the cells of its export."""
    parser = etree.HTMLParser(remove_comments=True, remove_pis=True)
    _tidy(root := etree.fromstring(f"<div>{well_formed(markup)}</div>", parser), url)
    return _flow(root)


def empty(element: Element) -> None:
    """Keeps the text that follows it."""
    element.clear(keep_tail=True)  # type: ignore[call-arg]


def absolute(url: str, link: str) -> str:
    try:
        return urljoin(url, link.strip())
    except ValueError:
        return ""


def _tidy(root: Element, url: str) -> None:
    etree.strip_elements(root, *_UNREAD, with_tail=False)
    for link in root.iterfind(".//a[@href]") if url else ():
        if not (address := link.get("href", "")).startswith("#"):
            link.set("href", quote(absolute(url, address), safe=_SAFE_IN_LINKS))


def _flow(root: Element, outline: Outline | None = None, *, links: bool = True) -> str:
    """The text, less what went to the outline. No recursion: unclosed tags nest very deeply."""
    parts: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end"))
    preformatted = 0
    for event, element in walk:
        tag = element.tag
        if tag == "pre":
            preformatted += 1 if event == "start" else -1
        if tag in _PARAGRAPHS or tag in HEADINGS:
            parts.append("\n\n")
        elif tag in _LINES and event == "start":
            parts.append("\n")
        text = element.text if event == "start" else None if element is root else element.tail
        if event == "start" and outline and (_is_heading(element) or _is_data_table(element)):
            outline.block("".join(parts))
            parts, text = [], None
            walk.skip_subtree()
            if tag == "table":
                _add_table(outline, element)
            else:
                level = int(tag[1]) if tag in HEADINGS[:6] else LOWEST_LEVEL - 1
                outline.heading(_flow(element, links=False), level)
        elif event == "start" and links and _is_text_link(element):
            walk.skip_subtree()
            text = linked(_flow(element, links=False), element.get("href", ""))
        elif outline and outline.is_under_question and _ends_answer(element, event):
            outline.block("".join(parts))
            outline.end()
            parts = []
        if text:
            parts.append(text if preformatted else _WHITE_SPACE.sub(" ", text))
    return "".join(parts)


def _is_heading(element: Element) -> bool:
    """A term in a list of definitions is one if it, or the list's first, is a question."""
    if element.tag != "dt":
        return element.tag in HEADINGS
    terms = (element, *(dl.find(".//dt") for dl in islice(element.iterancestors("dl"), 1)))
    return any(term is not None and is_question(_flow(term, links=False).strip()) for term in terms)


def _ends_answer(element: Element, event: str) -> bool:
    """So that the rest of the page is no part of an FAQ's last answer."""
    if event == "start":
        return element.tag == "footer"
    if element.tag == "dl":
        return any(map(_is_heading, element.iter("dt")))
    return element.tag in ("article", "details", "main", "section")


def _is_text_link(element: Element) -> bool:
    """One around whole paragraphs only makes a card clickable."""
    return element.tag == "a" and not any(
        True for _ in element.iterdescendants(*HEADINGS, *_PARAGRAPHS)
    )


def _is_data_table(element: Element) -> bool:
    """One with headings or other tables inside only lays a page out."""
    return element.tag == "table" and not any(
        True for _ in element.iterdescendants("table", "h1", "h2")
    )


def _add_table(outline: Outline, table: Element) -> None:
    rows = [[cell for cell in row if cell.tag in ("td", "th")] for row in table.iter("tr")]
    has_header = any(len(row) > 1 and all(cell.tag == "th" for cell in row) for row in rows[:3])
    outline.block("\n\n".join(_flow(caption) for caption in table.iter("caption")))
    add_table(outline, _grid(rows), has_header=has_header)


def _grid(rows: list[list[Element]]) -> list[list[str]]:
    """With each cell under its own column, whatever spans beside or above it."""
    grid: list[list[str]] = []
    hanging: dict[int, tuple[str, int]] = {}
    for number, row in enumerate(rows):
        cells = {column: text for column, (text, until) in hanging.items() if number < until}
        column = 0
        for cell in row:
            while column in cells:
                column += 1
            cells[column] = _flow(cell)
            if column < _MOST_COLUMNS:
                hanging[column] = (cells[column], number + _span(cell, "rowspan"))
            column += _span(cell, "colspan") if column < _MOST_COLUMNS else 1
        grid.append([cells.get(n, "") for n in range(max(cells, default=-1) + 1)])
    return grid


def _span(cell: Element, name: str) -> int:
    given = cell.get(name, "").strip()[:4]
    return min(max(int(given), 1), _MOST_COLUMNS) if given.isdecimal() else 1
