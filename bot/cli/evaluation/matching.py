"""Whether an answer says what a case expects, and whether data has the expected values."""

import re
import unicodedata
from collections.abc import Iterator
from decimal import Decimal

from core.jsontypes import Json

_PLAIN_NUMBER = re.compile(r"\d+(\.\d+)?")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_SPACED_NUMBER = re.compile(r"(?<![\d.,])\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?!\d)")
_WITH_DECIMAL_POINT = re.compile(r"(\d+|\d{1,3}(?:[, ]\d{3})+)(\.\d+)?")
_OTHER_CONVENTION = str.maketrans(".,", ",.")
# Markdown's emphasis and the shape of an apostrophe change nothing that is said.
_TYPOGRAPHY = str.maketrans({"*": None, "`": None, "\N{RIGHT SINGLE QUOTATION MARK}": "'"})


def pattern_in(expected: str) -> re.Pattern[str] | None:
    """The regular expression in a text that is written between slashes. Raises re.error."""
    is_pattern = len(expected) > 2 and expected[0] == expected[-1] == "/"
    return re.compile(expected[1:-1], re.IGNORECASE) if is_pattern else None


def says(answer: str, expected: str) -> bool:
    """In any case. A number counts however it is written, but not as a part of a longer one."""
    answer = _plain(answer)
    if pattern := pattern_in(expected):
        return bool(pattern.search(answer))
    expected = _plain(expected)
    if _PLAIN_NUMBER.fullmatch(expected):
        return Decimal(expected) in _numbers(answer)
    before = r"(?<!\d)(?<!\d[.,])" if expected[:1].isdigit() else ""
    after = r"(?![.,]?\d)" if expected[-1:].isdigit() else ""
    return bool(re.search(before + re.escape(expected.casefold()) + after, answer.casefold()))


def fits(got: Json, expected: Json) -> bool:
    """A mapping may have further keys, and a list may be in another order."""
    if isinstance(expected, dict):
        return isinstance(got, dict) and all(fits(got.get(k), v) for k, v in expected.items())
    if isinstance(expected, list):
        return (
            isinstance(got, list)
            and len(got) == len(expected)
            and all(any(fits(item, wanted) for item in got) for wanted in expected)
            and all(any(fits(item, wanted) for wanted in expected) for item in got)
        )
    if got is None or expected is None:
        return got is expected
    if isinstance(expected, str) and (pattern := pattern_in(expected)):
        return bool(pattern.search(str(got)))
    return bool(got == expected) or str(got).strip().casefold() == str(expected).casefold()


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY).split())


def _numbers(text: str) -> Iterator[Decimal]:
    """Every reading: 1,200 is twelve hundred in English, and 1.2 in German."""
    grouped = _SPACED_NUMBER.findall(text)
    for written in (*grouped, *_NUMBER.findall(_SPACED_NUMBER.sub("#", text))):
        for reading in (written, written.translate(_OTHER_CONVENTION)):
            if _WITH_DECIMAL_POINT.fullmatch(reading):
                yield Decimal(re.sub("[, ]", "", reading))
