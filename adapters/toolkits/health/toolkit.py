from adapters.store.database import Database
from core.toolkit import Toolkit


def build(database: Database) -> Toolkit:
    return Toolkit()
