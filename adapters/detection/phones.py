"""Phone numbers, by their shape, by the words around them, or by a region's numbering plan."""

import re
from collections.abc import Collection, Iterator

import phonenumbers

from adapters.detection.alphabet import follows, one_of, verbose, word_list
from adapters.detection.cues import counts_or_labels_a_thing, is_field_value
from core.privacy.spans import Span

_AREA = r"\(\+?\d{1,5}\)"
_DIGIT_RUN = verbose(
    rf"""(?<![^\W_]) (?<![^\W_][.-]) (?<!\d[:,/])
    (?P<number> (?:\+[ ]?)? (?:{_AREA}[ .-]?)? \d+
                (?: (?: [ .-] | [ ]-[ ] | [ .-]?{_AREA}[ .-]? | (?<=\d{{3}})[ ]?/[ ]?(?=\d{{3}}) )
                    \d++ (?!:\d|[^\W\dxe]) ){{0,14}} )
    (?: [ ]?(?:x|ext\.?|extension)[ ]?\d{{1,6}} )?""",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r"[^\W_]|-[^\W_]|[:/]\d|,\d{1,3}\b")
_DATE = r"(?:19|20)\d\d[./-]\d\d?[./-]\d\d? | \d\d?[./ -]\d\d?[./ -](?:19|20)\d\d"
_OTHER_NUMBER = verbose(
    rf"""(?:\d{{1,4}}[ ])? (?:{_DATE}) (?:[ -].*)?
    | \+?\d+\.\d+ (?:[ -]+\d+(?:\.\d+)?)*                 # decimals
    | \d{{1,3}}(?:\.\d{{1,3}}){{3}} (?:[ ].*)?            # IP addresses
    | .*\b\d\.\d\b.* | \d+\.\d\.\d+.*                     # versions
    | (?:(?:19|20)\d\d[ -]*)+ | (?:19|20)\d{{6}}-\d{{4,6}}  # years and time stamps
    | \d{{1,3}}(?:[ .]\d{{3}})*[ .]000                    # round sums
    | \d+-\d+-\d+-\d | 97[89]-.*-\d                       # ISBNs
    | (?:\d\d?[ ])+\d[ ].* | \d+[ ]-[ ]\d+ | \d*00-\d*00  # lists and ranges
    """
)
_PHONE_WORD = one_of(word_list("phone_cues"))
_CUE = verbose(rf"(?<![a-zà-ÿа-я]) (?:[a-z]*phone | {_PHONE_WORD}) (?![a-zà-ÿа-я])", re.IGNORECASE)
_LABEL_AFTER = verbose(r"[ (-]{1,3} (?:office|home|work|mobile|cell|fax) \b", re.IGNORECASE)
_IN_A_ROW = re.compile(r"\n[^\n]*(?:[;|\t] *|,)\Z")
_EPOCH = re.compile(r"1[4-9]\d{8}(?:\d{3})?")
_LOCAL = re.compile(
    r"[2-9]\d\d-\d{4}|\d{3} \d\d \d{3}|\d\d([ .-])\d\d\1\d\d\1\d\d|0\d+[ /-][\d -]+"
)
_NOT_DIGIT = re.compile(r"\D")
_BREAK = re.compile(r" (?=\(?\d{3}\)?[ .-]\d{3}[.-]\d{4}|0\d{3})")
_LONGEST = 15
_CUE_REACH = 50


class Phones:
    def __init__(self, regions: Collection[str]) -> None:
        self.regions = frozenset(regions)

    def find(self, text: str) -> Iterator[Span]:
        for match in _DIGIT_RUN.finditer(text):
            if len(match[0]) < 7 or _GOES_ON.match(text, match.end()):
                continue
            start, end = match.span("number")
            if len(_NOT_DIGIT.sub("", match["number"])) > _LONGEST:
                # Several numbers with only a space between them.
                for gap in _BREAK.finditer(text, start, end):
                    if self._is_phone(text, start, gap.start()):
                        yield Span(start, gap.start(), "PHONE")
                    start = gap.end()
            if self._is_phone(text, start, end):
                yield Span(start, match.end(), "PHONE")

    def _is_phone(self, text: str, start: int, end: int) -> bool:
        number = text[start:end]
        digits = _NOT_DIGIT.sub("", number)
        if len(digits) < 7:
            return False
        if number.startswith("+"):
            return not re.fullmatch(r"\+\d+\.\d{1,7}", number)
        if len(digits) > _LONGEST or _OTHER_NUMBER.fullmatch(number):
            return False
        if counts_or_labels_a_thing(text, start, end):
            return False
        if "(" in number or _LOCAL.fullmatch(number):
            return True
        if number != digits and len(digits) >= 9 and not _is_column_of_figures(number):
            return True
        if _EPOCH.fullmatch(number):
            return follows(_CUE, text, start, reach=12)
        if is_field_value(text, start):
            return text[start - 1] in "\"'" and self._is_dialable(number, digits)
        cued = follows(_CUE, text, start, _reach(text, start)) or _LABEL_AFTER.match(text, end)
        return bool(cued) or self._is_dialable(number, digits)

    def _is_dialable(self, number: str, digits: str) -> bool:
        if number[0] == "0" and number[:3] != "000" and len(digits) in (10, 11):
            return True
        for region in self.regions:
            try:
                parsed = phonenumbers.parse(number, region)
            except phonenumbers.NumberParseException:
                continue
            # The library also accepts a number without the 0 that people write before it.
            national = phonenumbers.format_number(parsed, phonenumbers.PhoneNumberFormat.NATIONAL)
            if phonenumbers.is_valid_number(parsed) and len(digits) >= len(
                _NOT_DIGIT.sub("", national)
            ):
                return True
        return False


def _reach(text: str, start: int) -> int:
    """In a table, a word in the line above may head another column."""
    row = _IN_A_ROW.search(text, max(0, start - _CUE_REACH), start)
    return len(row[0]) if row else _CUE_REACH


def _is_column_of_figures(number: str) -> bool:
    """As in a log's status and size: no numbering plan leaves a lone digit at the end."""
    groups = number.split(" ")
    return len(groups) > 1 and (len(groups[-1]) == 1 or len(groups[0]) > 6)
