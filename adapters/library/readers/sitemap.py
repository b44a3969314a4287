"""A site's list of pages: XML or plain text, packed or not."""

import gzip
import io
import re
from dataclasses import dataclass, field
from typing import BinaryIO, cast

from lxml import etree

from core.errors import FileRefused

MAX_BYTES = 50 * 2**20
"""As the sitemap protocol has it, unpacked."""
_PACKED = b"\x1f\x8b"
_PADDING = b"\xef\xbb\xbf \t\r\n"
_OPENING = re.compile(rb"<(?:\w+:)?(?:urlset|sitemapindex)[\s>/]")
_ONLY_ADDRESSES = re.compile(rb"(?:https?://\S+(?:\s+|\Z))+(?:h\S*)?")
_SAMPLE_BYTES = 4096


@dataclass(slots=True)
class Sitemap:
    pages: list[str] = field(default_factory=list)
    sitemaps: list[str] = field(default_factory=list)
    is_damaged: bool = False
    """It may list less than it was meant to."""


def is_sitemap(content: bytes) -> bool:
    start = content[:_SAMPLE_BYTES].lstrip(_PADDING)
    is_xml = _OPENING.search(start) and b"<html" not in start.lower()
    return bool(start.startswith(_PACKED) or is_xml or _ONLY_ADDRESSES.fullmatch(start))


def read(file: BinaryIO) -> Sitemap:
    is_packed = file.read(len(_PACKED)) == _PACKED
    file.seek(0)
    try:
        content = (gzip.GzipFile(fileobj=file) if is_packed else file).read(MAX_BYTES + 1)
    except MemoryError:
        raise
    except Exception:  # Each layer of gzip has an error of its own.
        return Sitemap(is_damaged=True)
    if len(content) > MAX_BYTES:
        raise FileRefused(f"A sitemap holds at most {MAX_BYTES >> 20} MB.")
    if not (content := content.lstrip(_PADDING)).startswith(b"<"):
        return Sitemap(content.decode(errors="replace").split())
    return _from_xml(content)


def _from_xml(content: bytes) -> Sitemap:
    found, tags = Sitemap(), ("{*}url", "{*}sitemap")
    entries = etree.iterparse(io.BytesIO(content), tag=tags, recover=True, resolve_entities=False)
    try:
        for _, entry in entries:
            listed = found.pages if entry.tag.endswith("url") else found.sitemaps
            listed += filter(None, [(entry.findtext("{*}loc") or "").strip()])
            entry.clear()
    except etree.XMLSyntaxError:
        found.is_damaged = True
    found.is_damaged |= bool(cast("etree.XMLParser", entries).error_log)
    return found
