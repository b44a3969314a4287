"""Values that their key gives away: in JSON, YAML, tables, query strings and ``.env`` files."""

import re
from collections.abc import Iterator

from adapters.detection import nesting, tables
from adapters.detection.alphabet import LETTER, verbose
from adapters.detection.credentials import is_reference, is_remark
from adapters.detection.keys import Cued, meaning_of
from adapters.detection.lexicon import Lexicon
from adapters.detection.values import bare_secret, bare_value, quoted_value
from core.privacy.spans import Span

_KEY = verbose(
    r"""(?<![\w.-]) (?: (?P<q>\\?["']) (?P<quoted>[^\W\d][\w .-]{0,60}) (?P=q) [ ]* [:=]>?
                      | -{0,2} (?P<bare>[^\W\d][\w.-]{0,60}) (?: [ ]?=(?!=) | :(?!//|:) )
                      | <(?P<tag>\w{1,60})> ) [ \t]*"""
)
_OPENS_MORE = re.compile(r"""\[?\{(?:\\?["']|\w+: )|(?:\[\]|\{\})(?![^\s,}"])""")
_NAME_WORD = re.compile(rf"{LETTER}+")
_NAME = re.compile(rf"{LETTER}+(?:(?:[ '+-]|[.,] |\.){LETTER}+){{0,5}}")
_LOGIN = re.compile(rf"{LETTER}[\w.-]{{1,40}}(?<![.-])")
_LOGIN_IN_LOG = verbose(
    r"""\b (?:[Ii]nvalid|for|authenticating) [ ]user[ ]
      (?P<pam>[\w.-]{2,40}+) (?=[ ](?:from|by|\d)|\()
    | \b (?:password|publickey) [ ]for[ ] (?P<ssh>[\w.-]{2,40}) [ ]from[ ][\da-f]{1,4}[.:]
    | \b [Uu]ser [ ] \\?["'] (?P<quoted>[\w.-]{2,40}) \\?["']
    | [ ]-[ ] (?P<web>[\w.-]{2,40}) [ ]\[\d\d/\w{3}/\d{4}:"""
)
_CODE = re.compile(r"\+?[\w(]+(?:[./)-]+\w+|\)? \(?\w*\d\w*| [A-Z]{1,3}\b)*")
_NOTHING = re.compile(r"null|none|nil|n/?a|-|unknown|true|false|undefined|\[[A-Z_]+\d+\]", re.I)


class Fields:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> Iterator[Span]:
        masked_until = 0
        for key in _KEY.finditer(text):
            meaning = meaning_of(key["quoted"] or key["bare"] or key["tag"])
            if meaning is None or key.end() < masked_until:
                continue
            if span := self._span(text, Cued(*_value(text, key, meaning), meaning, key[0])):
                masked_until = span.end
                yield span
        for cued in (*nesting.find(text), *tables.find(text), *_logins_in_logs(text)):
            if span := self._span(text, cued):
                yield span

    def _span(self, text: str, cued: Cued) -> Span | None:
        value = text[cued.start : cued.end]
        if not value or _NOTHING.fullmatch(value):
            return None
        length, kind = self._private_part(value, cued.meaning, cued.delimited, cued.key)
        return Span(cued.start, cued.start + length, kind) if length else None

    def _private_part(self, value: str, meaning: str, quoted: bool, key: str) -> tuple[int, str]:
        """How much of the value to mask, and as what."""
        digits = sum(map(str.isdigit, value))
        if meaning == "SECRET":
            return len(value) * _is_secret(value, key, quoted or "=" in key), meaning
        if meaning in ("NAME", "PERSON"):
            return self._name_length(value, quoted, certain=meaning == "NAME"), "PER"
        if meaning == "LOGIN":
            login = _LOGIN.match(value)
            if login and not value.startswith((" ", "@"), login.end()):
                return login.end() * (not self._is_plain(login[0])), "PER"
            return self._name_length(value, quoted, certain=False), "PER"
        if meaning == "STREET":
            return len(value) * (quoted or value[0].isupper() or digits > 0), "ADDR"
        if meaning == "ADDRESS":
            is_postal = (" " in value or "+" in value) and (quoted or value[0].isdigit())
            return len(value) * (is_postal and any(map(str.isalpha, value))), "ADDR"
        if meaning == "DATE_PART":
            return len(value) * (digits > 0 or value.lower() in self._lexicon.calendar), "DOB"
        code = _CODE.match(value)
        if not code or digits < (5 if meaning == "PHONE" else 1):
            return 0, meaning
        length = len(value) if quoted else code.end() * any(map(str.isdigit, code[0]))
        return length, "ADDR" if meaning == "POSTCODE" else meaning

    def _name_length(self, value: str, quoted: bool, *, certain: bool) -> int:
        name = _NAME.match(value)
        if certain and quoted:
            return len(value)
        if not name or value[name.end() : name.end() + 1] not in ("", " ", ",", "."):
            return 0
        words = list(_NAME_WORD.finditer(name[0]))
        if not quoted or name.end() < len(value) - 1:
            # Prose may go on after the name.
            stops = (i for i, word in enumerate(words) if i and self._is_plain(word[0]))
            words = words[: next(stops, None)]
        if certain:
            return words[-1].end()
        first = words[0][0]
        if any(word[0].lower() in self._lexicon.software for word in words[:1]) and len(words) < 2:
            return 0
        if first.islower():
            named = first in self._lexicon.common_given and not self._is_plain(first)
        else:
            named = first.lower() in self._lexicon.common_given or not any(
                self._is_plain(word[0]) and not self._lexicon.is_name(word[0].lower())
                for word in words
                if len(word[0]) > 1
            )
            named = named and not (len(words) == 1 and self._lexicon.is_thing(first.lower()))
        return words[-1].end() * named

    def _is_plain(self, word: str) -> bool:
        lower = word.lower()
        if word.istitle() and lower in self._lexicon.common_names:
            return False
        return all(map(self._lexicon.is_everyday, _NAME_WORD.findall(lower)))


def _logins_in_logs(text: str) -> Iterator[Cued]:
    for match in _LOGIN_IN_LOG.finditer(text):
        yield Cued(*match.span(match.lastgroup or 0), True, "LOGIN", "user")


def _value(text: str, key: re.Match[str], meaning: str) -> tuple[int, int, bool]:
    """Where the key's value lies, and whether quotes or tags delimit it."""
    in_json = bool(key["quoted"])
    if quoted := quoted_value(text, key.end(), quoted_key=in_json):
        return *quoted, True
    if _OPENS_MORE.match(text, key.end()):
        return key.end(), key.end(), False
    if meaning == "SECRET" and not key["tag"]:
        in_query = text[key.start() - 1 : key.start()] in ("?", "&")
        return *bare_secret(text, key.end(), in_query=in_query, in_json=in_json), False
    return *bare_value(text, key.end()), bool(key["tag"])


def _is_secret(value: str, key: str, assigned: bool) -> bool:
    if is_reference(value) or value in ("{", "[") or re.match(r"~?/[a-z]+(?:/|$)", value):
        return False
    if "pass" in key.lower() and not re.search(r"(?i)\bpass\b", key):
        return assigned or not is_remark(value)
    return len(value) > 2 and (assigned or not value.rstrip(".").isalpha() or len(value) > 15)
