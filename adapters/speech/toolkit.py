from collections.abc import Iterable
from pathlib import Path

from core.checks import Check
from core.toolkit import Toolkit


def build(model: str | None, cache: Path) -> Toolkit:
    return Toolkit()


def check(model: str | None, cache: Path) -> Iterable[Check]:
    return ()
