"""A message that is only a sum, such as "whats 17.5% of 2340", which needs no model."""

import re

from core.language.english.requests import ASKING, bare
from core.language.ports import Previous

_LEAD = re.compile(
    rf"(?:{ASKING})?(?:what(?:'?s| is)|how much is|calc(?:ulate)?|compute|work out):? "
)
_NUMBER = r"\d[\d.,]*"
_WORDS = (
    (r" ?per ?cent\b", "%"),
    (rf"^({_NUMBER} ?%) off ({_NUMBER})$", r"\2 - \1"),
    (r"(?<=%) of ", " * "),
    (r"\b(?:times|multiplied by)\b", "*"),
    (r"\bdivided by\b", " / "),
    (r"\bplus\b", "+"),
    (r"\bminus\b", " - "),
    (r"\bto the power of\b", "^"),
    (r" squared\b", "^2"),
    (r" cubed\b", "^3"),
    (r"(?:the )?square root of ", "sqrt "),
    (r"(?:the )?cube root of ", "cbrt "),
)
_ONLY_A_SUM = re.compile(r"(?:[\d\s.,()+*/^%x×÷√−-]|sqrt|cbrt)+")
_SURE_SIGN = re.compile(r"[\d)%] *[+*^×÷] *[-\d(.]|√|sqrt|cbrt")
# These also write a range, a size and a date.
_DOUBTFUL_SIGN = re.compile(r"[\d)%]( *)[-−/x] *[\d(.]")
_DATE_OR_PHONE = re.compile(r"\d[-/]\d+[-/]\d|(?<![\d.,])0\d|^\+")


def read_sum(line: str, previous: Previous) -> dict[str, str] | None:
    asked = bare(line).lower()
    lead = _LEAD.match(asked)
    written = text = asked[lead.end() if lead else 0 :].rstrip("= ")
    if not any(map(str.isdigit, text)):
        return None
    for words, signs in _WORDS:
        text = re.sub(words, signs, text)
    # A "!" may be a factorial.
    if "!" in line or not _ONLY_A_SUM.fullmatch(text) or _DATE_OR_PHONE.search(text):
        return None
    if not _SURE_SIGN.search(text):
        is_asked = lead or text != written or asked.endswith("=")
        sign = _DOUBTFUL_SIGN.search(text)
        # A bare "10 - 12" may answer a question.
        if not (sign and (is_asked or (sign[1] and "?" not in previous.answer))):
            return None
    return {"expression": " ".join(text.split())}
