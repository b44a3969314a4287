"""Examples are written with their expected spans in place: ``Ask ‹PER Ann›.``"""

import re

from core.privacy.spans import Detector

_MARK = re.compile(r"‹[A-Z_0-9]+ (.*?)›", re.DOTALL)


def unmarked(example: str) -> str:
    return _MARK.sub(r"\1", example)


def marked_by(detector: Detector, example: str) -> str:
    """The example's text, marked with what the detector finds in it."""
    text = unmarked(example)
    for start, end, kind in reversed(detector.find(text)):
        text = f"{text[:start]}‹{kind} {text[start:end]}›{text[end:]}"
    return text
