from adapters.library.index import Library
from adapters.store.database import Database
from core.toolkit import Toolkit


def build(database: Database, library: Library) -> Toolkit:
    return Toolkit()
