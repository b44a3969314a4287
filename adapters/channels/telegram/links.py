"""Which addresses Telegram takes as the target of a link."""

import re
from urllib.parse import urlsplit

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
