"""Finding the links in a text. A value inside one reaches its host with a click or a preview."""

import re
from collections.abc import Iterator, Sequence

from core.privacy.vault import Entry

_SCHEME = r"(?:[a-z][a-z0-9+.-]{0,20}:)?//"
# Markdown's <...> and HTML's attributes carry a link across spaces.
_ENCLOSED = rf"""\]\(<[^>]*>?|<{_SCHEME}[^>]*>?|=\s?"{_SCHEME}[^"]*"?|=\s?'{_SCHEME}[^']*'?"""
_FULL_STOPS = "。，、！？；"
_BREAK = re.compile(rf"{_ENCLOSED}|(?P<space>(?<!=)\s|\s(?=[^\"'])|[{_FULL_STOPS}])", re.IGNORECASE)

# With Markdown's marks, which a renderer takes out: **example.com**/x is shown as one link.
_IN_HOST = r"[\w.@+%*~`-]"
_MARKUP = str.maketrans("", "", "*~`\\")
_MAY_BE_LINK = re.compile(r"[/(?#]|[^\W\d]:|\.\D")
_HOST_NAME = re.compile(r"(?<![\w.-])[\w-]++(?:\.[\w-]++)++")
_START = re.compile(
    rf"""(?<=\]\()|(?<=href=)|(?<=src=)|{_SCHEME}
    |\b(?:https?|mailto|tel|sms|callto|data|javascript|tg|xmpp|geo|magnet):(?=.)
    |(?<!{_IN_HOST})(?P<host>(?:{_IN_HOST}|\\(?=\.))++)(?!://)""",
    re.IGNORECASE | re.VERBOSE,
)
_SCHEME_AHEAD = re.compile(r"(?:mailto|tel):", re.IGNORECASE)
_DOMAIN = re.compile(r"[\w-]\.[^\W\d_]{2}|(?<!\d)\d{1,3}(?:\.\d{1,3}){3}")
_FILE_NAME = re.compile(
    r"[\w-]+\.(?:pdf|docx?|xlsx?|pptx?|txt|csv|json|xml|ya?ml|html?|png|jpe?g|gif|log)\.?",
    re.IGNORECASE,
)
_PATH = re.compile(r"(?::\d+)?[/?#\\]")
_CLOSING = ")]}.,;:!?*_~`\"'>" + _FULL_STOPS
_OPENING = "<\"'`"
# In Markdown a label runs into its target.
_BETWEEN_LINKS = re.compile(rf"\]\(|(?<=\))[,;]?\[|[\s<>\"`“”{_FULL_STOPS}]")
_EMAIL_ADDRESS = re.compile(r"[^/:?#]*@[\w.-]*\W*")


def may_break(text: str) -> bool:
    return any(character.isspace() or character in _FULL_STOPS for character in text)


def breaks(text: str) -> Iterator[int]:
    """Where the text can be cut without splitting a link or placeholder, whatever follows."""
    start, linked = 0, False
    for match in _BREAK.finditer(text):
        if match["space"] is None:
            continue
        if not match["space"].isspace():
            linked = linked or bool(_MAY_BE_LINK.search(text, start, match.start()))
            if linked:
                continue
        start, linked = match.end(), False
        yield start


def segments(text: str) -> Iterator[str]:
    start = 0
    for end in breaks(text):
        yield text[start:end]
        start = end
    if start < len(text):
        yield text[start:]


def links_in(segment: str, values: Sequence[tuple[int, int, Entry]]) -> Iterator[tuple[int, int]]:
    """The links of one segment. Where its end is unclear, a link takes the rest."""
    outline = list(segment)
    hosts = {}
    for start, end, entry in values:
        # Digits can be part of a host's name, but cannot pass for its ending.
        outline[start:end] = "0" * (end - start)
        if "://" in entry.value or _DOMAIN.search(entry.value):
            hosts[end] = entry
    text = "".join(outline)
    last_value = values[-1][0] if values else 0

    for match in _START.finditer(text):
        host, end = match["host"], match.end()
        if host is None:
            yield match.start(), len(text)
            return
        host = host.translate(_MARKUP)
        has_path = _PATH.match(text, end)
        if _DOMAIN.search(host) and not _FILE_NAME.fullmatch(host):
            yield match.start(), len(text) if has_path else end
            if has_path:
                return
        elif has_path and end in hosts and last_value > end:
            # A value can itself be the host to which the values after it would go.
            yield end, len(text)
            return
    for end, entry in hosts.items():
        if "://" in entry.value and last_value >= end:
            yield end, len(text)
            return


def find(text: str) -> Iterator[str]:
    """The links in a text without placeholders, each with the punctuation that follows it."""
    for piece in _BETWEEN_LINKS.split(text):
        for start, end in links_in(piece, ()):
            if not _EMAIL_ADDRESS.fullmatch(piece, start, end):
                yield piece[start:].lstrip("*~_")
                break


def hosts_in(text: str) -> list[str]:
    return [name.lower() for name in _HOST_NAME.findall(text) if _DOMAIN.search(name)]


def bare(link: str) -> str:
    """Without the punctuation and markup around it."""
    link = link.strip().lstrip(_OPENING).rstrip(_CLOSING)
    label, bracket, target = link.partition("](")
    return target if bracket and label == target else link


def is_own_address(link: str, entry: Entry) -> bool:
    """Whether the link does no more than write to, or call, this very value."""
    scheme = _SCHEME_AHEAD.match(link)
    return bool(scheme and entry.kind in ("EMAIL", "PHONE") and link[scheme.end() :] == entry.value)
