from collections.abc import Iterable

from core.checks import Check
from core.toolkit import Toolkit


def build(url: str | None, geocoding_url: str | None) -> Toolkit:
    return Toolkit()


def check(url: str | None, geocoding_url: str | None) -> Iterable[Check]:
    return ()
