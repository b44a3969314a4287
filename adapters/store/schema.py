"""The whole schema. A module of the store may declare tables of its own."""

from importlib import import_module
from pkgutil import walk_packages

from sqlalchemy import MetaData

import adapters.store
from adapters.store.tables import metadata


def whole_schema() -> MetaData:
    for module in walk_packages(adapters.store.__path__, "adapters.store."):
        import_module(module.name)
    return metadata
