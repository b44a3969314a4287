"""Telling a link that was given from one that a model composed, which could carry data out."""

import json
import re
from collections.abc import Callable, Iterable, Iterator

from core.jsontypes import Json
from core.model import Message
from core.privacy import links

_LINK = re.compile(
    r"(?:https?://[^\s/<>\"`]+|(?<![\w@./-])(?:[\w-]++\.)++[^\W\d_]{2,}(?::\d+)?)[^\s<>\"`]*",
    re.IGNORECASE,
)
_SCHEME = re.compile(r"^https?://", re.IGNORECASE)


def is_supplied(link: str, messages: Iterable[Message], restore: Callable[[str], str]) -> bool:
    """A tool's word counts, unless it may only be echoing a host that a model wrote."""
    supplied: set[str] = set()
    users_hosts: set[str] = set()
    written_hosts: set[str] = set()
    for message in messages:
        if message.role == "user":
            text = restore(message.content)
            supplied.update(_links_in(text))
            users_hosts.update(links.hosts_in(text))
        elif message.role == "tool":
            found = (f for t in _texts(json.loads(message.content)) for f in _links_in(restore(t)))
            doubtful = written_hosts - users_hosts
            supplied.update(f for f in found if doubtful.isdisjoint(links.hosts_in(f)[:1]))
        for call in message.calls:
            written = _LINK.findall(restore(call.arguments.replace("\\/", "/")))
            composed = (text for text in written if _plain(text) not in supplied)
            written_hosts.update(host for text in composed for host in links.hosts_in(text))
    return _plain(link) in supplied


def _links_in(text: str) -> Iterator[str]:
    for found in _LINK.findall(text):
        # In Markdown a label runs into its target.
        yield from map(_plain, found.split("]("))


def _plain(link: str) -> str:
    return _SCHEME.sub("", links.bare(link)).rstrip("/")


def _texts(data: Json) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    for item in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _texts(item)
