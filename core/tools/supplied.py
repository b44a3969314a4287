"""Telling a link that was given from one that a model composed, which could carry data out."""

import re
from collections.abc import Callable, Iterable, Iterator

from core.jsontypes import Json, parse
from core.model import Message
from core.privacy import links

_SCHEME = re.compile(r"^https?://", re.IGNORECASE)
_MOST_CLOSING_MARKS = 3


def is_supplied(link: str, messages: Iterable[Message], restore: Callable[[str], str]) -> bool:
    """Whether a user or tool gave the link. A tool that echoes a model's host does not count."""
    supplied: set[str] = set()
    users_hosts: set[str] = set()
    doubtful: set[str] = set()
    for message in messages:
        if message.role == "user":
            text = restore(message.content)
            supplied.update(form for found in links.find(text) for form in _forms(found))
            users_hosts.update(links.hosts_in(text))
        elif message.role == "tool":
            for found in links.find(restore(_text_of(message.content))):
                if _host(found) not in doubtful:
                    supplied.update(_forms(found))
        for call in message.calls:
            for found in links.find(restore(_text_of(call.arguments))):
                written = _plain(links.bare(found))
                if written not in supplied and written.lower() not in users_hosts:
                    doubtful.add(_host(found))
    return _plain(link) in supplied


def composed_links(arguments: Json, was_supplied: Callable[[str], bool]) -> list[str]:
    """The links in a call's arguments that neither the user nor a tool gave."""
    found = links.find("\n".join(_texts(arguments)))
    return [link for link in found if not any(map(was_supplied, _forms(link)))]


def _forms(found: str) -> Iterator[str]:
    """The link with and without its closing punctuation. Other punctuation could spell data."""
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
