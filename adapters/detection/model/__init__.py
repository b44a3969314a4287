"""The name model. Importing this package loads no runtime, so rules alone stay light."""

from typing import NamedTuple, Protocol

from adapters.detection.limits import TimeLimit


class Chances(NamedTuple):
    """For each character of a text, how likely its word is a part of a name or of an address."""

    person: list[float]
    address: list[float]


class NameModel(Protocol):
    def judge(self, text: str, limit: TimeLimit) -> Chances: ...
