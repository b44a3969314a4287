from collections.abc import Callable

from adapters.store.database import Database
from core.toolkit import Toolkit


def build(database: Database, wake: Callable[[str], None]) -> Toolkit:
    return Toolkit()
