"""Taking secrets out of what programs were started with or have printed.

The masker would restore them in the reply. These are gone before it sees them.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

from adapters.detection import credentials
from core.privacy.intervals import merge
from core.privacy.spans import Span

HIDDEN = "(hidden)"
_LONGEST_COMMAND = 8000
_SHORTEST_SECRET = 4

_SECRET_NAME = re.compile(
    r"pass(?:word|wd|phrase|code)|secret|token(?!s|iz)|credential|authorization|cookie|signature"
    r"|(?:pass|(?<![a-z])(?:pwd?|auth|salt|dsn|sig|pin|jwt|pat)|(?:master|basic)auth)(?![a-z])"
    r"|(?:(?<![a-z])|api|access|private|auth|master|license)keys?(?![a-z])",
    re.IGNORECASE,
)
_VALUE = r"""(?P<value>"[^"\n]*"|'[^'\n]*'|(?:(?i:bearer|basic|token)[ ])?[^\s"']+)"""
# As lookaheads, so that a harmless pair does not use up a secret one within its value.
_PAIRS = (
    re.compile(r"""(?<![\w.-])(?=(?P<name>[\w.-]{1,80}+)["']?(?:[ ]?=[ ]?|:[ ]?))"""),
    re.compile(r"(?<![\w-])(?=--?(?P<name>\w[\w.-]{0,80}+)[ ](?!-))"),
)
_AFTER_NAME = re.compile(rf"""["']?(?:[ ]?=[ ]?|:[ ]?|[ ]){_VALUE}""")
_IN_PLACE = [
    re.compile(pattern)
    for pattern in (
        r"://[^\s/:@]{0,100}:(?!\d+[/?])(?P<value>\S{1,300})@(?=[\w\[])",
        r"://(?P<value>[^\s/:@]{16,300})@",
        r"(?<![\w/])[\w.-]{1,64}:(?P<value>[^\s/]{1,200})@(?:tcp|unix)\(",
        rf"\b(?:redis|valkey)-cli\b[^\n]{{0,200}}? -a {_VALUE}",
        rf"\b(?:mongo\w*|login|mosquitto_\w+)\b[^\n]{{0,200}}? -[pP] {_VALUE}",
        rf"\b(?:mariadb[\w-]*)\b[^\n]{{0,200}}? -p{_VALUE}",
        rf"\bsqlcmd\b[^\n]{{0,200}}? -P {_VALUE}",
    )
]
_ASSIGNMENT = re.compile(r"[\w.-]+(?==)")
_OPTION = re.compile(r"--?[\w.-]+")


def redacted(text: str, known: Iterable[str] = ()) -> str:
    """``known`` are secrets that may stand anywhere, with nothing to announce them."""
    for secret in sorted(known, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    found = [match.span("value") for pattern in _IN_PLACE for match in pattern.finditer(text)]
    for pattern in _PAIRS:
        end = 0
        for pair in pattern.finditer(text):
            is_secret = pair.start() >= end and _SECRET_NAME.search(pair["name"])
            if is_secret and (value := _AFTER_NAME.match(text, pair.end("name"))):
                found.append(value.span("value"))
                end = value.end()
    spans = merge([*credentials.find(text), *(Span(*span, "SECRET") for span in found)])
    pieces, position = [], 0
    for span in spans:
        pieces += [text[position : span.start], HIDDEN]
        position = span.end
    return "".join([*pieces, text[position:]])


def command_line(arguments: Sequence[str], known: Iterable[str] = ()) -> str:
    """Argument by argument first, because one may hold a password with spaces in it."""
    shown, room = [], _LONGEST_COMMAND
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if (room := room - len(argument) - 1) < 0:
            shown.append("…")
            break
        follows_option = _OPTION.fullmatch(before) and not argument.startswith("--")
        if follows_option and _SECRET_NAME.search(before):
            argument = HIDDEN
        elif (name := _ASSIGNMENT.match(argument)) and _SECRET_NAME.search(name[0]):
            argument = f"{name[0]}={HIDDEN}"
        shown.append(argument)
    return redacted(" ".join(shown), known)


def secrets_in(environment: Mapping[str, str]) -> set[str]:
    values = {value for name, value in environment.items() if _SECRET_NAME.search(name)}
    values.discard(environment.get("PWD", ""))
    values |= {m["value"] for value in environment.values() for m in _IN_PLACE[0].finditer(value)}
    return {v for v in values if len(v) >= _SHORTEST_SECRET and v.lower() not in ("true", "false")}
