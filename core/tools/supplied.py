"""Telling a link that was given from one that a model composed, which could carry data out."""

import re
from collections.abc import Callable, Iterable, Iterator

from core.jsontypes import Json, parse
from core.model import Message
from core.privacy import links

_END = r"\s<>\"`。，、！？；“”"
_LINK = re.compile(
    rf"(?:https?://[^/{_END}]+|(?<![\w@./-])(?:[\w-]++\.)++[^\W\d_]{{2,}}(?::\d+)?)[^{_END}]*",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"^https?://", re.IGNORECASE)
# "ann.lee@" is no host.
_ADDRESS = re.compile(r"(?<![^\s(<])[\w.+-]++@")
_MOST_CLOSING_MARKS = 3


def is_supplied(link: str, messages: Iterable[Message], restore: Callable[[str], str]) -> bool:
    """A tool's word counts, unless it may only be echoing a host that a model wrote."""
    supplied: set[str] = set()
    users_hosts: set[str] = set()
    doubtful: set[str] = set()
    for message in messages:
        if message.role == "user":
            text = restore(message.content)
            supplied.update(form for found in _links_in(text) for form in _forms(found))
            users_hosts.update(links.hosts_in(text))
        elif message.role == "tool":
            for found in _links_in(restore(_text_of(message.content))):
                if _host(found) not in doubtful:
                    supplied.update(_forms(found))
        for call in message.calls:
            for found in _links_in(restore(_text_of(call.arguments))):
                written = _plain(links.bare(found))
                if written not in supplied and written.lower() not in users_hosts:
                    doubtful.add(_host(found))
    return _plain(link) in supplied


def composed_links(arguments: Json, was_supplied: Callable[[str], bool]) -> list[str]:
    text = _ADDRESS.sub("@", "\n".join(_texts(arguments)))
    return [found for found in _links_in(text) if not any(map(was_supplied, _forms(found)))]


def _links_in(text: str) -> Iterator[str]:
    # In Markdown a label runs into its target.
    for piece in re.split(r"\]\(|(?<=\))[,;]?\[", text):
        yield from _LINK.findall(piece)


def _forms(found: str) -> Iterator[str]:
    """With and without the marks at its end, but never with others: they could spell data."""
    shortest = len(links.bare(found))
    for end in range(shortest, min(shortest + _MOST_CLOSING_MARKS, len(found)) + 1):
        yield _plain(found[:end])


def _plain(link: str) -> str:
    return _SCHEME.sub("", link).removesuffix("/")


def _host(link: str) -> str:
    authority = re.split(r"[/?#\\]", _plain(links.bare(link)), maxsplit=1)[0]
    return re.sub(r":\d*$", "", authority.rpartition("@")[2]).lower()


def _text_of(encoded: str) -> str:
    """Decoded, so that no escape hides a link."""
    try:
        return "\n".join(_texts(parse(encoded)))
    except ValueError:
        return encoded


def _texts(data: Json) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for item in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _texts(item)
