"""The usual questions about one's health figures, which need no model."""

import re

from core.language.english.requests import bare
from core.language.ports import Previous

_METRICS = {
    "resting heart rate": "resting_heart_rate",
    "resting pulse": "resting_heart_rate",
    "heart rate": "heart_rate",
    "hrv": "hrv",
    "heart rate variability": "hrv",
    "step count": "steps",
    "steps": "steps",
    "sleep": "sleep",
    "weight": "weight",
}
_NAME = "|".join(map(re.escape, _METRICS))
_QUESTION = re.compile(
    rf"""(?: (?:what\ was\ my(?:\ average)?|how\ was\ my|show\ my)\ ({_NAME})
           | how\ many\ (steps)\ did\ i\ (?:take|walk)
           | how\ (?:much\ |long\ )?did\ i\ (sleep) )
         \ (?:today|yesterday|last\ night|(?:last|this)\ (?:week|month))
       | what(?:\ is|'s)\ my\ ({_NAME})""",
    re.VERBOSE,
)


def read_question(line: str, _previous: Previous) -> dict[str, str] | None:
    asked = _QUESTION.fullmatch(bare(line).lower())
    return asked and {"metric": _METRICS[next(filter(None, asked.groups()))]}
