"""Making a reply's text inert: many apps load its pictures and preview its links unasked."""

import re
from collections.abc import Callable
from functools import cache

from core.privacy import links

_PICTURE = re.compile(r"(?<!!)!++(?=\[)")
_TAG = re.compile(r"<(?=[A-Za-z][A-Za-z0-9]*+[\s/])")
_MORE_THAN_A_HOST = re.compile(r"[/?#\\@]")


def defused(text: str, is_given: Callable[[str], bool]) -> str:
    """Pictures become links, tags become text, and a link that was not given is broken."""
    return "".join(_defused(segment, is_given) for segment in links.segments(text))


def _defused(segment: str, is_given: Callable[[str], bool]) -> str:
    if any(_has_room(link) and not is_given(link) for link in links.find(segment)):
        segment = segment.replace("](", "] (").replace(".", "[.]").replace("//", "[/]/")
    return _TAG.sub("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", _PICTURE.sub("", segment))


def _has_room(link: str) -> bool:
    """For data. A bare "example.org" has none, and "os.path.join" is no host."""
    if _MORE_THAN_A_HOST.search(link):
        return True
    names = (host.split(".")[2:] for host in links.hosts_in(link.replace("*", "")))
    return any(not _endings().isdisjoint(labels) for labels in names)


@cache
def _endings() -> frozenset[str]:
    from tldextract import TLDExtract

    # From the list that comes with the package: nothing is fetched.
    return frozenset(TLDExtract(suffix_list_urls=(), cache_dir=None).tlds)
