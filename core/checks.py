"""One line of a health report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    verdict: Literal["ok", "warn", "fail"]
    finding: str
    mend: str = ""
