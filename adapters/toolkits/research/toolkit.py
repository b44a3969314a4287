from collections.abc import Iterable

from core.checks import Check
from core.toolkit import Toolkit


def build(searxng_url: str | None) -> Toolkit:
    return Toolkit()


def check(searxng_url: str | None) -> Iterable[Check]:
    return ()
