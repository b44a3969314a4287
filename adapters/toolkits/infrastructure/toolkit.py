from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from adapters.toolkits.infrastructure.options import StackEntry
from core.checks import Check
from core.model import Model
from core.toolkit import Toolkit


def build(
    projects: Sequence[Path],
    stacks: Sequence[StackEntry],
    environment: Mapping[str, str],
    filter_model: Model | None,
) -> Toolkit:
    return Toolkit()


def check(
    projects: Sequence[Path], stacks: Sequence[StackEntry], environment: Mapping[str, str]
) -> Iterable[Check]:
    return ()
