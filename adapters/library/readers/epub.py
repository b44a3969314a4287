"""EPUB: its chapters in reading order, each read as the HTML that it is."""

import io
from typing import BinaryIO

from adapters.library.readers import html
from adapters.library.readers.package import LOCKED, Package, beside
from adapters.library.readers.reading import ParsedDocument, one_line
from core.errors import FileRefused

_ENCRYPTION = "META-INF/encryption.xml"


def read(file: BinaryIO) -> ParsedDocument:
    package, reading = Package(file), ParsedDocument()
    roots = package.xml("META-INF/container.xml").iter("{*}rootfile")
    book = package.xml(main := next(roots).get("full-path", ""))
    parts = {item.get("id"): beside(main, item.get("href", "")) for item in book.iter("{*}item")}
    listed = (parts.get(entry.get("idref"), "") for entry in book.iter("{*}itemref"))
    chapters = [name for name in dict.fromkeys(listed) if name in package.names]
    # Fonts are listed there too, in books that anyone may read.
    locked = (
        package.xml(_ENCRYPTION).iter("{*}CipherReference") if _ENCRYPTION in package.names else ()
    )
    if any(beside("", entry.get("URI", "")) in chapters for entry in locked):
        raise FileRefused(LOCKED)

    reading.aliases = [one_line(title.text or "")[:100] for title in book.iter("{*}title")][:1]
    for number, name in enumerate(chapters, start=1):
        if (root := html.parsed(io.BytesIO(package.content(name)))) is None:
            continue
        for link in root.iter("a"):
            # It leads to another chapter's file, which nobody can open.
            if ":" not in link.get("href", ":"):
                link.set("href", "")
        reading.extend(html.document(root), otherwise=f"part {number}")
    return reading
