"""The ports of the models that read an answer: whether it follows, and what it does."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from core.language.judge import Judge

Stance: TypeAlias = Literal["deed", "admission", "failure", "other"]
"""A sentence says that something is or will be done, admits that its writer does not know or
cannot, reports that something failed, or does none of these."""


class Judges(NamedTuple):
    """Each raises SetupError when its model cannot be had."""

    entailment: Judge
    stance: Callable[[str], Stance]
    fit: Callable[[str, str], float]
    """The log-odds that the second text answers the first."""
