"""The two styles of placeholder, and a pattern that also finds those a model has altered."""

import hashlib
import hmac
import re
from functools import lru_cache
from typing import Literal

Style = Literal["numbered", "hashed"]


def numbered(kind: str, number: int) -> str:
    return f"[{kind}_{number}]"


def hashed(kind: str, value: str, key: bytes, attempt: int) -> str:
    material = f"{attempt}:{value}".encode(errors="surrogatepass")
    digest = hmac.digest(key, material, hashlib.sha256)
    if kind == "MAC":
        # 02 marks a locally administered address, which belongs to no vendor.
        return f"02:{digest[:5].hex(':')}"
    return f"{'Id' if kind == 'PER' else kind.capitalize()}_{digest[:4].hex()}"


def style_of(placeholder: str) -> Style:
    return "numbered" if placeholder.startswith("[") else "hashed"


def number_of(placeholder: str) -> int:
    return int(placeholder.rpartition("_")[2].rstrip("]"))


_UNBEND = str.maketrans("-", ":", "\\[]")


def canonical(placeholder: str) -> str:
    """One form for a placeholder, however a model altered its case, brackets or escapes."""
    return placeholder.translate(_UNBEND).upper()


@lru_cache(maxsize=32)
def pattern(
    styles: frozenset[Style], kinds: frozenset[str], in_capitals: bool = False
) -> re.Pattern[str]:
    """Matches placeholders without brackets, in any case, and with Markdown's escapes."""
    names = "|".join(sorted(kinds, key=len, reverse=True))
    kind = f"(?:{names})_".replace("_", r"\\?_")
    forms = []
    if "hashed" in styles:
        # No word boundaries: nothing sets these apart from a letter beside them.
        forms += [kind + "[0-9a-f]{8}", "02(?:[:-][0-9a-f]{2}){5}"]
    if "numbered" in styles:
        body = (f"(?-i:{kind})" if in_capitals else kind) + "[0-9]{1,9}"
        # "_PER_1_" is in italics, but "user_id_1" is an identifier.
        bare = rf"(?<![a-z0-9])(?<![a-z0-9]_){body}(?!_?[a-z0-9])"
        forms += [rf"\\\[{body}\\\]", rf"\[{body}\]", bare]
    return re.compile("|".join(forms), re.IGNORECASE | re.ASCII)
