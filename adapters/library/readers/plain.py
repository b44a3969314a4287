"""Text in any common encoding."""

from codecs import lookup
from typing import BinaryIO

from adapters.charsets import encoding_of
from adapters.library.readers.reading import ParsedDocument
from core.errors import FileRefused
from core.language.phrases import Phrase

MAX_TEXT_BYTES = 20 * 2**20
# Programs that declare these write the wider ones, as browsers know. ASCII says nothing at all.
_MEANT = {
    "ascii": None,
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "euc_kr": "cp949",
    "shift_jis": "cp932",
    "tis-620": "cp874",
}


def _meant(declared: str | None) -> str | None:
    try:
        name = lookup(declared or "ascii").name
    except LookupError:
        return None
    return _MEANT.get(name, name)


def decode(file: BinaryIO, declared: str | None = None) -> str:
    if len(content := file.read(MAX_TEXT_BYTES + 1)) > MAX_TEXT_BYTES:
        raise FileRefused(
            Phrase("A text file holds at most {most} MB. Split it.", most=MAX_TEXT_BYTES >> 20)
        )
    # Zero bytes are padding, except in UTF-16 and UTF-32. Those are no UTF-8 without them.
    encoding, unpadded = (
        _meant(declared) or encoding_of(content),
        content.translate(None, b"\0\x1a"),
    )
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
