"""Which reader a file needs, by its name or its media type."""

from pathlib import PurePath

_OFFICE = "application/vnd.openxmlformats-officedocument"
_OPEN = "application/vnd.oasis.opendocument"
_KINDS = {
    "plain": ".txt .text .rst .adoc .org text/plain",
    "markdown": ".md .markdown .mdx text/markdown",
    "html": ".html .htm .xhtml text/html application/xhtml+xml",
    "delimited": ".csv .tsv text/csv",
    "pdf": ".pdf application/pdf",
    "word": f".docx {_OFFICE}.wordprocessingml.document",
    "workbook": f".xlsx .xlsm {_OFFICE}.spreadsheetml.sheet",
    "slides": f".pptx .ppsx {_OFFICE}.presentationml.presentation",
    "opendocument": f".odt .ods .odp {_OPEN}.text {_OPEN}.spreadsheet {_OPEN}.presentation",
    "epub": ".epub application/epub+zip",
    "mail": ".eml message/rfc822",
    "picture": ".jpg .jpeg .png .webp .tif .tiff .bmp image/jpeg image/png image/webp image/tiff",
}
_KIND_OF = {mark: kind for kind, marks in _KINDS.items() for mark in marks.split()}
# Counted up when a reader is mended, so that its files on disk are read again.
_EDITIONS = {"pdf": 3, "word": 3, "markdown": 3, "html": 2, "workbook": 2, "opendocument": 2}
EDITION_OF_PAGES = _EDITIONS["html"]
KINDS = "text, Markdown, HTML, PDF, DOCX, XLSX, PPTX, OpenDocument, EPUB, CSV, EML and pictures"


def kind_of(name: str, media_type: str = "") -> str | None:
    declared = media_type.partition(";")[0].strip().lower()
    return _KIND_OF.get(PurePath(name).suffix.lower()) or _KIND_OF.get(declared)


def edition_for(name: str) -> int:
    return _EDITIONS.get(kind, 1) if (kind := kind_of(name)) else 0
