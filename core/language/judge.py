"""The port of the model that says whether a claim follows from a text."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Odds(NamedTuple):
    """Two probabilities. What they leave of 1 is the chance that the premise does not say."""

    follows: float
    contradicts: float


class Judge(Protocol):
    def weigh(self, premise: str, claims: Sequence[str]) -> list[Odds]:
        """The odds of each claim. Raises SetupError when the model cannot be had."""
        ...
