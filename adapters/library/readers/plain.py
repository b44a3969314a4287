"""Text in any common encoding."""

from typing import BinaryIO

from adapters.charsets import encoding_of
from adapters.library.readers.reading import ParsedDocument
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_TEXT_BYTES = 20 * 2**20


def decode(file: BinaryIO, declared: str | None = None) -> str:
    if len(content := file.read(MAX_TEXT_BYTES + 1)) > MAX_TEXT_BYTES:
        raise FileRefused(
            Phrase("A text file holds at most {most} MB. Split it.", most=MAX_TEXT_BYTES >> 20)
        )
    # Zero bytes are padding, except in UTF-16 and UTF-32. Those are no UTF-8 without them.
    encoding, unpadded = declared or encoding_of(content), content.translate(None, b"\0\x1a")
    if unpadded != content:
        narrow = encoding_of(unpadded)
        is_wide = encoding is not None and encoding.startswith(("utf-16", "utf-32"))
        if not is_wide or (narrow == "utf-8" and not unpadded.isascii()):
            content, encoding = unpadded, narrow
    if encoding is None:
        raise FileRefused(Phrase("That is not a text file. Save it as UTF-8."))
    return content.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def read(file: BinaryIO) -> ParsedDocument:
    reading = ParsedDocument()
    reading.add(decode(file))
    return reading
