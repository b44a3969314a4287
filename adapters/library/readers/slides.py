"""PPTX, slide by slide: titles, text, tables, charts, diagrams, and the speaker's notes."""

from collections.abc import Iterator, Mapping
from typing import BinaryIO

from lxml.etree import _Element as Element

from adapters.library.readers.package import Package, Relation, name_of, outermost, value_of
from adapters.library.readers.reading import ParsedDocument, linked
from adapters.library.readers.tables import as_lines

_TITLES = ("title", "ctrTitle")
_ON_EVERY_SLIDE = ("sldNum", "dt", "ftr", "hdr")


def read(file: BinaryIO) -> ParsedDocument:
    package, reading = Package(file), ParsedDocument()
    parts = package.relations(main := package.main_part())
    for number, entry in enumerate(package.xml(main).iterfind("{*}sldIdLst/{*}sldId"), start=1):
        name = parts[value_of(entry, "id")].target
        if (slide := package.xml(name)).get("show") in ("0", "false"):
            continue
        relations = package.relations(name)
        blocks = list(_blocks(slide, relations))
        for kind, target in (r for r in relations.values() if r.target in package.names):
            if kind == "chart":
                blocks += _chart(package.xml(target))
            elif kind == "diagramData":
                blocks.append(_text(package.xml(target), {}))
            elif kind == "notesSlide":
                blocks += _blocks(package.xml(target), {})
        reading.add("\n\n".join(blocks), f"slide {number}")
    return reading


def _blocks(slide: Element, relations: Mapping[str, Relation]) -> Iterator[str]:
    for shape in sorted(outermost(slide, "sp", "tbl"), key=lambda s: _role(s) not in _TITLES):
        if name_of(shape) == "tbl":
            rows: list[list[str]] = []
            for row in outermost(shape, "tr"):
                cells = list(outermost(row, "tc"))
                above = [*(rows[-1] if rows else []), *[""] * len(cells)]
                pairs = zip(cells, above, strict=False)
                rows.append([up if c.get("vMerge") else _text(c, relations) for c, up in pairs])
            yield from as_lines(rows, has_header=True)
        elif _role(shape) not in _ON_EVERY_SLIDE:
            yield _text(shape, relations)


def _role(shape: Element) -> str:
    placeholder = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
    return "" if placeholder is None else placeholder.get("type", "")


def _text(element: Element, relations: Mapping[str, Relation]) -> str:
    pieces = []
    for part in element.iter("{*}p", "{*}br", "{*}r", "{*}fld"):
        if name_of(part) in ("p", "br"):
            pieces.append("\n")
            continue
        link = relations.get(value_of(part.find("{*}rPr/{*}hlinkClick"), "id"))
        address = link.target if link and link.kind == "hyperlink" else ""
        pieces.append(linked(part.findtext("{*}t") or "", address))
    return "".join(pieces)


def _chart(chart: Element) -> Iterator[str]:
    """Its titles, and a line for each series, from the figures that it last showed."""
    yield from (_text(title, {}) for title in chart.iter("{*}title"))
    for series in chart.iter("{*}ser"):
        labels, values = (
            {point.get("idx"): point.findtext("{*}v") for point in series.iterfind(path)}
            for path in ("{*}cat//{*}pt", "{*}val//{*}pt")
        )
        points = (" ".join(filter(None, [labels.get(n), value])) for n, value in values.items())
        yield ": ".join(filter(None, [series.findtext("{*}tx//{*}v"), "; ".join(points)]))
