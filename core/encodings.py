"""Telling a text's encoding by its first bytes."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def wide_encoding(content: bytes) -> str | None:
    """UTF-16 or UTF-32, by a byte order mark or by the zero bytes of Latin letters."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    even, odd = content[::2].count(0), content[1::2].count(0)
    if abs(even - odd) * 4 > len(content):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
