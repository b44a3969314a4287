"""Text in any common encoding."""

from typing import BinaryIO

from adapters.charsets import encoding_of
from adapters.library.readers.reading import ParsedDocument
from core.encodings import wide_encoding
from core.errors import FileRefused

MAX_TEXT_BYTES = 20 * 2**20


def decode(file: BinaryIO) -> str:
    if len(content := file.read(MAX_TEXT_BYTES + 1)) > MAX_TEXT_BYTES:
        raise FileRefused(f"A text file holds at most {MAX_TEXT_BYTES >> 20} MB. Split it.")
    if not wide_encoding(content):
        # Padding, which would pass for UTF-16.
        content = content.translate(None, b"\0\x1a")
    if (encoding := encoding_of(content)) is None:
        raise FileRefused("That is not a text file. Save it as UTF-8.")
    return content.decode(encoding, "replace").replace("\r\n", "\n").replace("\r", "\n")


def read(file: BinaryIO) -> ParsedDocument:
    reading = ParsedDocument()
    reading.add(decode(file))
    return reading
