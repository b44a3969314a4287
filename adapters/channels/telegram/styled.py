"""Text with styled spans, and how it is cut into messages that Telegram accepts."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

MAX_UNITS = 4096
MAX_ENTITIES = 100

_BREAKS_BEST_FIRST = ("\n\n", "\n", ". ", "。", " ")
_JOINER = "\u200d"
_HOST = re.compile(r"[\w.-]*\w\.[\w.-]+|[0-9a-f.]*:[0-9a-f:.]+")


def is_linkable(url: str) -> bool:
    """Telegram refuses a whole message over a bad port, or a host without a dot.

    It knows no ``mailto:``, and would open ``mailto:a@b.com`` as the site b.com.
    """
    if not re.fullmatch(r"https?://\S+", url, re.IGNORECASE):
        return False
    try:
        parts = urlsplit(url)
        port_is_valid = parts.port != 0 and not parts.netloc.endswith(":")
    except ValueError:
        return False
    host = parts.hostname or ""
    return port_is_valid and len(host) <= 253 and _HOST.fullmatch(host) is not None


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def utf16_prefix(text: str, units: int) -> str:
    """As much of the text as fits, without half a character at its end."""
    return text.encode("utf-16-le")[: 2 * units].decode("utf-16-le", "ignore")


@dataclass(frozen=True, slots=True, repr=False)
class Span:
    """One of Telegram's entities, measured in code points."""

    kind: str
    start: int
    end: int
    url: str | None = None
    language: str | None = None

    def moved(self, by: int) -> "Span":
        return replace(self, start=self.start + by, end=self.end + by)


@dataclass(frozen=True, slots=True, repr=False)
class Styled:
    text: str
    spans: tuple[Span, ...] = ()

    @staticmethod
    def all_in(kind: str, text: str, url: str | None = None) -> "Styled":
        return Styled(text, (Span(kind, 0, len(text), url),) if text else ())

    @staticmethod
    def joined(pieces: Iterable["Styled"], gap: str) -> "Styled":
        """Empty pieces are left out."""
        text, spans = "", list[Span]()
        for piece in pieces:
            text += gap if text and piece.text else ""
            spans += [span.moved(len(text)) for span in piece.spans]
            text += piece.text
        return Styled(text, tuple(spans))

    def between(self, start: int, end: int) -> "Styled":
        spans = tuple(
            replace(span, start=max(span.start, start) - start, end=min(span.end, end) - start)
            for span in self.spans
            if span.start < end and span.end > start
        )
        return Styled(self.text[start:end], spans)

    def plain(self) -> "Styled":
        """Without styles, and with each link's address written out after its label."""
        text = self.text
        for span in sorted(self.spans, key=lambda span: span.end, reverse=True):
            if span.url and span.url != text[span.start : span.end]:
                text = f"{text[: span.end]} ({span.url}){text[span.end :]}"
        return Styled(text)

    def messages(self) -> Iterator["Styled"]:
        """Consecutive pieces within Telegram's limits, less the blank ones, which it refuses."""
        start = 0
        while start < len(self.text):
            end = start + _first_cut(self.between(start, start + MAX_UNITS + 1))
            if self.text[start:end].strip():
                yield self.between(start, end)
            start = end


def _first_cut(styled: Styled) -> int:
    text = styled.text
    limit = len(utf16_prefix(text, MAX_UNITS))
    if len(styled.spans) > MAX_ENTITIES:
        first_too_many = sorted(span.start for span in styled.spans)[MAX_ENTITIES]
        limit = min(limit, max(first_too_many, 1))
    if limit == len(text):
        return limit
    for mark in _BREAKS_BEST_FIRST:
        if (found := text.rfind(mark, limit // 2, limit)) >= 0:
            return found + len(mark)
    return next((cut for cut in range(limit, limit // 2, -1) if not _joined(text, cut)), limit)


def _joined(text: str, cut: int) -> bool:
    """Whether a cut here would part an accent from its letter, or break up an emoji."""
    is_modifier = unicodedata.category(text[cut]) in ("Mn", "Mc", "Me", "Sk")
    return is_modifier or _JOINER in text[cut - 1 : cut + 1]
