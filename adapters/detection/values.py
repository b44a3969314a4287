"""Where the value after a key ends."""

import re

from adapters.detection.alphabet import verbose

_WHOLE_LINE = re.compile(r'"((?:(?!": |"[,:]").){0,4000})",?$', re.MULTILINE)
_QUOTED = verbose(r"""\[?\s{0,20} (\\?["']) ( (?:\\.|[^\\]){0,4000}? ) (?: \1(?!\w) | \Z )""")
_BLOCK = verbose(
    r"""[|>][+-]?\r?\n (?P<indent>[ ]++) (?![\w-]+:\s)
    (?P<lines>[^\r\n]+(?:\r?\n(?P=indent)[^\r\n]+)*+)"""
)
_UNTIL_SPACE = re.compile(r"""(?:[^\s"']|["'](?=\w))++""")
_SCHEME = re.compile(r"(?:bearer|basic|token) ", re.IGNORECASE)
_JSON_LITERAL = re.compile(r"(?:[\d.-]++|null|true|false)(?=[,}\]])")
_IN_QUERY = re.compile(r"""[^\s"'&#]+""")
_UNTIL_SEPARATOR = re.compile(r"""(?:(?!,? [\w-]+[:=]|\. |, ")[^\n"&;|<>{}]){1,200}""")
_MORE_JSON = re.compile(r'", "|"[}\]]+(?:,|$)')


def quoted_value(text: str, start: int, *, quoted_key: bool) -> tuple[int, int] | None:
    # Data that is laid out one field a line does not escape the quotes inside a value.
    if quoted_key and (line := _WHOLE_LINE.match(text, start)) and not _MORE_JSON.search(line[1]):
        return line.span(1)
    if block := _BLOCK.match(text, start):
        return block.start("lines"), block.start("lines") + len(block["lines"].removesuffix('",'))
    quoted = _QUOTED.match(text, start)
    return quoted.span(2) if quoted else None


def bare_value(text: str, start: int) -> tuple[int, int]:
    bare = _UNTIL_SEPARATOR.match(text, start)
    return start, start + len(bare[0].rstrip(" \r,;.}") if bare else "")


def bare_secret(text: str, start: int, *, in_query: bool, in_json: bool) -> tuple[int, int]:
    if scheme := _SCHEME.match(text, start):
        start = scheme.end()
    if in_json and (literal := _JSON_LITERAL.match(text, start)):
        return literal.span()
    bare = (_IN_QUERY if in_query else _UNTIL_SPACE).match(text, start)
    # Outside JSON, a full stop or a brace may be a password's last character.
    return start, start + len(bare[0].rstrip(",;.}" if in_json else ",;") if bare else "")
