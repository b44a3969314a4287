"""Hints from the sender of a file: its date order, decimal mark and unit of weight."""

import re
from dataclasses import dataclass
from datetime import UTC, tzinfo
from functools import reduce
from typing import Literal, TypeAlias, TypeVar

from core.language.phrases import Phrase

DateOrder: TypeAlias = Literal["dmy", "mdy", "ymd"]
DecimalMark: TypeAlias = Literal["point", "comma"]
WeightUnit: TypeAlias = Literal["kg", "lb", "st"]

_Choice = TypeVar("_Choice", bound=str)

_ORDERS: dict[DateOrder, str] = {
    "dmy": r"day[ -]first|dmy|dd[/.-]mm",
    "mdy": r"month[ -]first|mdy|(?<![/.-])mm[/.-]dd",
    "ymd": r"year[ -]first|ymd",
}
_MARKS: dict[DecimalMark, str] = {"point": "decimal points?", "comma": "decimal commas?"}
_UNITS: dict[WeightUnit, str] = {"kg": "kg|kilos", "lb": "lbs?|pounds", "st": "stones?"}
ORDER_NAMES = {
    "dmy": Phrase("day first"),
    "mdy": Phrase("month first"),
    "ymd": Phrase("year first"),
}
# The options of /health, which are the same in every language.
_IN_A_CAPTION = {name: words.id for name, words in ORDER_NAMES.items()} | {
    "point": "decimal point",
    "comma": "decimal comma",
}


@dataclass(frozen=True, slots=True)
class Hints:
    zone: tzinfo = UTC
    date_order: DateOrder | None = None
    decimal: DecimalMark | None = None
    weight_unit: WeightUnit | None = None
    is_health: bool = True
    """The sender has said so. Otherwise a column of weights may be about parcels."""
    in_chat: bool = False

    @classmethod
    def from_caption(cls, caption: str, zone: tzinfo, *, is_health: bool) -> "Hints":
        settled = _said(_ORDERS, caption), _said(_MARKS, caption), _said(_UNITS, caption)
        is_health = is_health or caption.lstrip().lower().startswith("/health")
        return cls(zone, *settled, is_health=is_health, in_chat=True)

    def how_to_say(self, option: str, *choices: str) -> str:
        if not self.in_chat:
            return "Add " + " or ".join(f"{option} {choice}" for choice in choices) + "."
        captions = (f'"/health {_IN_A_CAPTION.get(choice, choice)}"' for choice in choices)
        return Phrase("Send the file again with the caption {words}.", words=either(*captions))


def either(*choices: str) -> str:
    return reduce(lambda one, other: Phrase("{one} or {other}", one=one, other=other), choices)


def _said(choices: dict[_Choice, str], caption: str) -> _Choice | None:
    found = [c for c, words in choices.items() if re.search(rf"\b(?:{words})\b", caption, re.I)]
    return found[0] if len(found) == 1 else None
