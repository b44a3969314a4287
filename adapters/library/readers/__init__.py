"""From a file's bytes to its text. Each reader is imported when its kind of file turns up."""

import io
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePath
from typing import BinaryIO, TypeVar

from adapters.confinement import confined, seconds_for
from adapters.library.readers.reading import ParsedDocument
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_FILE_BYTES = 100 * 2**20
MAX_SECONDS = 300

_BY_SUFFIX = {
    **dict.fromkeys((".txt", ".text", ".rst", ".adoc", ".org"), "plain"),
    **dict.fromkeys((".md", ".markdown", ".mdx"), "markdown"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "html"),
    **dict.fromkeys((".csv", ".tsv"), "delimited"),
    ".pdf": "pdf",
    ".docx": "word",
}
_BY_MEDIA_TYPE = {
    "text/plain": "plain",
    "text/markdown": "markdown",
    "text/html": "html",
    "application/xhtml+xml": "html",
    "text/csv": "delimited",
    "application/pdf": "pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "word",
}
# Counted up when a reader is mended, so that its files on disk are read again.
_EDITIONS = {"pdf": 2, "word": 2, "markdown": 2, "html": 2, "delimited": 1, "plain": 1}
EDITION_OF_PAGES = _EDITIONS["html"]
KINDS = "Markdown, text, PDF, DOCX, HTML and CSV"

_Result = TypeVar("_Result")


def kind_of(name: str, media_type: str = "") -> str | None:
    declared = media_type.partition(";")[0].strip().lower()
    return _BY_SUFFIX.get(PurePath(name).suffix.lower()) or _BY_MEDIA_TYPE.get(declared)


def edition_for(name: str) -> int:
    return _EDITIONS.get(kind_of(name) or "", 0)


def size_of(file: BinaryIO) -> int:
    if (size := file.seek(0, io.SEEK_END)) > MAX_FILE_BYTES:
        raise FileRefused(Phrase("A document holds at most {most} MB.", most=MAX_FILE_BYTES >> 20))
    file.seek(0)
    return size


def read_file(kind: str, file: BinaryIO) -> ParsedDocument:
    """Reads a user's file, under the caps on memory and time. Raises FileRefused."""
    return confined_read(_read, file, kind)


def confined_read(read: Callable[..., _Result], file: BinaryIO, *arguments: object) -> _Result:
    return confined(read, file, *arguments, seconds=seconds_for(size_of(file), most=MAX_SECONDS))


def read(kind: str, content: bytes) -> ParsedDocument:
    """Reads without limits, so it is only for what Sordino has written itself."""
    return _read(io.BytesIO(content), kind)


def _read(file: BinaryIO, kind: str) -> ParsedDocument:
    reader = import_module(f"{__name__}.{kind}")
    try:
        reading: ParsedDocument = reader.read(file)
    except (FileRefused, MemoryError):
        raise
    except Exception:  # The parsers raise all sorts, with the file's own words in the message.
        raise FileRefused(
            Phrase("The file is damaged, or not of the kind that its name says.")
        ) from None
    if not reading.sections:
        raise FileRefused(Phrase("There is no text in the file."))
    return reading
