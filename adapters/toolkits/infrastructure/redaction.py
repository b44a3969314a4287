"""Removes secrets from command lines and logs.

The masker would restore them in the reply. These are gone before it sees them.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from adapters.detection import credentials
from adapters.detection.keys import key_words, meaning_of
from core.privacy.intervals import gaps, merge
from core.privacy.spans import Span

HIDDEN = "(hidden)"
_LONGEST_COMMAND = 8000
_LONGEST_NAME = 80
_SHORTEST_SECRET = 4

_SECRET_NAME = re.compile(
    r"pass(?:word|wd|phrase|code)|secret|token(?!s|iz)|credential|authorization|cookie|signature"
    r"|(?:pass|(?<![a-z])(?:pwd?|auth|salt|dsn|sig|pin|jwt|pat)|(?:master|basic)auth)(?![a-z])"
    r"|(?:(?<![a-z])|api|access|private|auth|master|license)keys?(?![a-z])",
    re.IGNORECASE,
)
# Each time that JSON is put inside JSON, its quotes gain backslashes.
_QUOTE = r"""\\{0,7}["']"""
# Without its closing quote, it ends with the line. SQL and YAML escape a quote by doubling it.
_QUOTED = (
    rf"[bruEN]?(?P<quote>{_QUOTE})"
    r"(?:(?P=quote){2}|(?!(?P=quote))(?:\\++.?|.))*+(?P=quote)?"
)
_SCHEME = r"(?i:bearer|basic|token|apikey|bot|negotiate|ntlm)[ ]++"
_LIST = r"\[[^\]\n]*+"
_BARE = r"""(?:[^\s"']|(?<=\w)["'](?=\w))"""
_VALUE = rf"(?P<value>{_QUOTED}|{_LIST}{_BARE}*+|(?:{_SCHEME})?{_BARE}++)"
_ONE_VALUE = re.compile(_VALUE)
_COOKIES = re.compile(
    rf"""(?P<value>{_QUOTED}|{_LIST}\]?|(?:[^\s"']|(?<=;)[ ]|(?<=[=\\])"[^\s"]*+")++)"""
)
_CONTENT = re.compile(r"(?P<value>\s*+<!\[CDATA\[(?:(?!\]\]>).)*+|[^<]++(?=<\\?/))")
_NAME = rf"(?P<name>[\w.-]{{1,{_LONGEST_NAME}}}+)"
# Each ends where its value begins.
_PAIRS = [
    (re.compile(pattern), value)
    for pattern, value in (
        (rf"(?<![\w.-]){_NAME}(?:{_QUOTE}\]?)?[ \t]*+(?:=>|:=|[=:])[ \t]*+", _ONE_VALUE),
        (rf"(?<![\w.-])(?=--?\w){_NAME}[ \t]++(?!-)", _ONE_VALUE),
        (rf"(?<![\w.-])(?=[A-Z]++_){_NAME}\t++", _ONE_VALUE),
        (rf"<(?:\w{{1,20}}:)?{_NAME}(?:\s[^<>]{{0,200}}+)?>", _CONTENT),
    )
]
_IN_PLACE = [
    re.compile(pattern)
    for pattern in (
        r"://[^\s/:\"]{0,100}:(?!\d+[/?])(?P<value>\S{1,300})@(?=[\w\[])",
        r"://(?P<value>[^\s/:@]{16,300})@",
        r"(?<![\w/])[\w.-]{1,64}:(?P<value>[^\s/]{1,200})@(?:tcp|unix)\(",
        *(option + _VALUE for option in credentials.PASSWORD_OPTIONS),
        rf"\b(?i:identified(?:\s++with\s++\w++)?\s++(?:by|as)(?:\s++password)?)\s++"
        rf"(?P<value>{_QUOTED})",
        rf"\bIDENTIFIED BY (?!PASSWORD ){_VALUE}",
        rf"(?i:password)(?:\(|[ ]++)(?P<value>{_QUOTED})",
    )
]
_ASSIGNMENT = re.compile(r"[\w.-]+(?==)")
_OPTION = re.compile(r"--?[\w.-]+")


def redacted(text: str, known: Iterable[str] = ()) -> str:
    """``known`` are secrets that may stand anywhere, with nothing to announce them."""
    return _without(text, _secrets(text, known))


def command_line(arguments: Sequence[str], known: Iterable[str] = ()) -> str:
    """Argument by argument too, because one may hold a password with spaces in it."""
    shown, found, start = [], [], 0
    for before, argument in zip(["", *arguments], arguments, strict=False):
        if (end := start + len(argument)) >= _LONGEST_COMMAND:
            shown.append("…")
            break
        follows_option = _OPTION.fullmatch(before) and not argument.startswith("--")
        if follows_option and _names_a_secret(before):
            found.append((start, end))
        elif (name := _ASSIGNMENT.match(argument)) and _names_a_secret(name[0]):
            found.append((start + name.end() + 1, end))
        shown.append(argument)
        start = end + 1
    text = " ".join(shown)
    return _without(text, [*found, *_secrets(text, known)])


def _secrets(text: str, known: Iterable[str]) -> Iterator[tuple[int, int]]:
    """All are sought in the text as it came: one that is taken out may be the name of the next."""
    for secret in filter(None, known):
        start = text.find(secret)
        while start >= 0:
            yield start, start + len(secret)
            start = text.find(secret, start + len(secret))
    yield from ((span.start, span.end) for span in credentials.find(text))
    yield from (match.span("value") for pattern in _IN_PLACE for match in pattern.finditer(text))
    for names, values in _PAIRS:
        end = 0
        for pair in names.finditer(text):
            # No value is read twice, which keeps the time linear.
            if pair.end() >= end and _names_a_secret(pair["name"]):
                is_jar = values is _ONE_VALUE and "cookie" in pair["name"].lower()
                if value := (_COOKIES if is_jar else values).match(text, pair.end()):
                    yield value.span()
                    end = value.end()


def _without(text: str, secrets: Iterable[tuple[int, int]]) -> str:
    spans = merge(Span(start, end, "SECRET") for start, end in secrets)
    return HIDDEN.join(text[start:end] for start, end in gaps(spans, len(text)))


def _names_a_secret(name: str) -> bool:
    """Matches more names than the masker does, since nobody needs these values back."""
    spellings = f"{name} {'_'.join(key_words(name))}"
    return bool(_SECRET_NAME.search(spellings)) or meaning_of(name[-_LONGEST_NAME:]) == "SECRET"


def secrets_in(environment: Mapping[str, str]) -> set[str]:
    values = {value for name, value in environment.items() if _names_a_secret(name)}
    values.discard(environment.get("PWD", ""))
    values |= {m["value"] for value in environment.values() for m in _IN_PLACE[0].finditer(value)}
    return {v for v in values if len(v) >= _SHORTEST_SECRET and v.lower() not in ("true", "false")}
