"""From a file's bytes to its text. Each reader is imported when its kind of file turns up."""

from importlib import import_module
from pathlib import PurePath
from typing import BinaryIO

from adapters.library.readers.reading import Reading
from core.errors import FileRefused

MAX_FILE_BYTES = 100 * 2**20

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
    "text/csv": "delimited",
    "application/pdf": "pdf",
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "word",
}
KINDS = "Markdown, text, PDF, DOCX, HTML and CSV"


def kind_of(name: str, media_type: str = "") -> str | None:
    declared = media_type.partition(";")[0].strip().lower()
    return _BY_SUFFIX.get(PurePath(name).suffix.lower()) or _BY_MEDIA_TYPE.get(declared)


def content_of(file: BinaryIO) -> bytes:
    if file.seek(0, 2) > MAX_FILE_BYTES:
        raise FileRefused(f"A document holds at most {MAX_FILE_BYTES >> 20} MB.")
    file.seek(0)
    return file.read(MAX_FILE_BYTES)


def read(kind: str, content: bytes) -> Reading:
    """Raises FileRefused."""
    reader = import_module(f"{__name__}.{kind}")
    try:
        reading: Reading = reader.read(content)
    except FileRefused:
        raise
    except Exception:  # The parsers raise all sorts, with the file's own words in the message.
        raise FileRefused("The file is damaged, or not of the kind that its name says.") from None
    if not reading.sections:
        raise FileRefused("There is no text in the file.")
    return reading
