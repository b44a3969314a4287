"""E-mail, IP and MAC addresses."""

import ipaddress
import re
from collections.abc import Iterator

from adapters.detection import presidio
from adapters.detection.alphabet import follows, one_of, verbose, word_list
from core.privacy.spans import Span

_MAILBOX = r"\w (?:[\w.%+-] | '(?=\w)){0,127}"
_LABEL = r"[^\W_][\w-]{0,62}"
_TOP_LEVEL = r"[^\W\d_]{2,24}"
# Presidio's own recogniser fetches a suffix list, and misses addresses in URLs and on a LAN.
_EMAIL = verbose(rf"(?<!\w) {_MAILBOX} @ (?:{_LABEL}\.){{1,8}} {_TOP_LEVEL} (?![^\W\d_])")
_SPELLED_AT = r"(?: [ ]?[\[(]at[\])][ ]? | [ ]at[ ](?=[\w-]+[ ]dot[ ]) | [ ]@[ ] )"
_SPELLED_DOT = r"(?: [ ]?[\[(]dot[\])][ ]? | [ ]dot[ ] | \. )"
_SPELLED_EMAIL = verbose(
    rf"""(?<![\w.+-]) [\w.+-]{{1,64}} (?:[ ]dot[ ]\w{{1,30}}){{0,2}} {_SPELLED_AT}
    (?:{_LABEL} {_SPELLED_DOT}){{1,3}} (?:com|org|net|edu|gov|[a-z]{{2}}) \b""",
    re.IGNORECASE,
)
_MAY_BE_SPELLED = re.compile(r"[\[(]at[\])]| dot | @ ", re.IGNORECASE)
_NOT_A_MAILBOX = verbose(r"git@.* | .*@\dx\.\w+ | .*\.(?:service|socket|timer)")
_URL_PASSWORD = re.compile(r"://[^\s/:@]*:[^\s/]*\Z")

_IPV4 = verbose(r"(?<![^\W_])(?<!\d\.) \d{1,3}(?:\.\d{1,3}){3} (?![^\W_]|\.\d)")
_IPV6 = verbose(
    r"(?<![\w.]) (?:[0-9a-f]{1,4}:|::) [0-9a-f:.]{1,42} [0-9a-f:] (?!\w)", re.IGNORECASE
)
_VERSION_WORD = one_of("version ver v release build firmware kernel section chapter clause")
_VERSION_CUE = verbose(
    rf"(?: (?<![a-z]){_VERSION_WORD} (?:[ ]is)? [\"'.:= ]{{0,5}} | == | (?:chrome|edg|safari)/ )\Z",
    re.IGNORECASE,
)
_SMALL_NUMBERS = re.compile(r"(?!10\.)[1-9]?\d\.1?\d(?:\.[1-9]?\d){2}")
_SOFTWARE = one_of(word_list("software"))
_OF_SOFTWARE = verbose(
    rf"""\b (?: (?:up|down)(?:dat|grad) | install | driver | version | release | firmware | bump
              | changelog | package | assembly | librar | plugin | {_SOFTWARE}[ ]\d )""",
    re.IGNORECASE,
)
_OF_A_NETWORK = verbose(
    r"""\b (?: ip | addr | host | server | client | dns | gateway | rout | proxy | firewall | vpn
              | ping | ssh | port | connect | log(?:ged|in) | request | block | ban
              | allow | whitelist | subnet | record ) | :// | \d[:/]\d""",
    re.IGNORECASE,
)
_MAC = verbose(
    r"""(?<![^\W_]) (?<!\b[0-9a-f]{2}[:-])
    (?: [0-9a-f]{2} ([:-]) (?:[0-9a-f]{2}\1){4} [0-9a-f]{2} (?!\1[0-9a-f]{2}\b)
      | [0-9a-f]{4}\.[0-9a-f]{4}\.[0-9a-f]{4} (?!\.\w) ) (?![^\W_])""",
    re.IGNORECASE,
)


def find(text: str) -> Iterator[Span]:
    yield from _emails(text)
    yield from _ips(text)
    for match in _MAC.finditer(text):
        if presidio.confirms("mac", match[0]):
            yield Span(*match.span(), "MAC")


def _emails(text: str) -> Iterator[Span]:
    if "@" in text:
        for match in _EMAIL.finditer(text):
            in_url = follows(_URL_PASSWORD, text, match.start())
            if not in_url and not _NOT_A_MAILBOX.fullmatch(match[0]):
                yield Span(*match.span(), "EMAIL")
    if _MAY_BE_SPELLED.search(text):
        yield from (Span(*match.span(), "EMAIL") for match in _SPELLED_EMAIL.finditer(text))


def _ips(text: str) -> Iterator[Span]:
    for match in _IPV4.finditer(text):
        if not _is_version(text, match) and _names_a_host(match[0]):
            yield Span(*match.span(), "IP")
    for match in _IPV6.finditer(text):
        candidate = match[0] if match[0].endswith("::") else match[0].rstrip(":")
        if _looks_like_ipv6(candidate) and _names_a_host(candidate):
            yield Span(match.start(), match.start() + len(candidate), "IP")


def _is_version(text: str, match: re.Match[str]) -> bool:
    """Without a cue right before it, a version needs small numbers and no talk of networks."""
    if follows(_VERSION_CUE, text, match.start(), reach=20):
        return True
    nearby = max(0, match.start() - 50), match.end() + 30
    if not _SMALL_NUMBERS.fullmatch(match[0]) or _OF_A_NETWORK.search(text, *nearby):
        return False
    return match[0].endswith(".0") or bool(_OF_SOFTWARE.search(text, *nearby))


def _looks_like_ipv6(candidate: str) -> bool:
    """Times, slices such as ``[1::2]`` and scopes such as ``Face::add`` do not."""
    shaped = "::" in candidate or candidate.count(":") >= 6
    return shaped and len(candidate) > 6 and any(map(str.isdigit, candidate))


def _names_a_host(candidate: str) -> bool:
    """Loopback, wildcard and multicast addresses and netmasks are the same for everybody."""
    try:
        address = ipaddress.ip_address(re.sub(r"(?<![^.])0+(?=\d)", "", candidate))
    except ValueError:
        return False
    address = getattr(address, "ipv4_mapped", None) or address
    shared = address.is_loopback or address.is_unspecified or address.is_multicast
    if shared or candidate.startswith("255."):
        return False
    return presidio.confirms("ip", str(address))
