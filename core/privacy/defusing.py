"""Making a reply's text inert: many apps load its pictures and preview its links unasked."""

import re
from collections.abc import Callable

from core.privacy import links

_PICTURE = re.compile(r"(?<!!)!++(?=\[)")
_TAG = re.compile(r"<(?=[A-Za-z][A-Za-z0-9]*+[\s/])")
# A bare "example.org" or "Node.js" has no room for data.
_HAS_ROOM = re.compile(r"[/?#\\@]|\..*\.")


def defused(text: str, is_given: Callable[[str], bool]) -> str:
    """Pictures become links, tags become text, and a link that was not given is broken."""
    return "".join(_defused(segment, is_given) for segment in links.segments(text))


def _defused(segment: str, is_given: Callable[[str], bool]) -> str:
    if any(_HAS_ROOM.search(links.bare(x)) and not is_given(x) for x in links.find(segment)):
        segment = segment.replace("](", "] (").replace(".", "[.]").replace("//", "[/]/")
    return _TAG.sub("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK}", _PICTURE.sub("", segment))
