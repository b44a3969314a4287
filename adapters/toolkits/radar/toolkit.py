from collections.abc import Iterable

from adapters.store.database import Database
from adapters.toolkits.radar.options import RadarOptions
from core.checks import Check
from core.toolkit import Toolkit


def build(database: Database, options: RadarOptions) -> Toolkit:
    return Toolkit()


def check(options: RadarOptions) -> Iterable[Check]:
    return ()
