"""Importing aiogram in a quarter of the time, and with 100 MB less."""

import sys
from importlib import import_module
from typing import Any

from pydantic import BaseModel

_TYPES = "aiogram.types."


def import_aiogram() -> None:
    """Leaves it to pydantic to build the validator of a type when that is first used.

    aiogram builds all of its hundreds at once, only to tell each type the names of the others.
    Here their modules are told those names instead.
    """
    usual, namespaces = vars(BaseModel)["model_rebuild"], {}

    def rebuild(cls: type[BaseModel], /, **options: Any) -> Any:
        if cls.__module__.startswith(_TYPES) and (names := options.get("_types_namespace")):
            namespaces[cls.__module__] = names
            return None
        return usual.__func__(cls, **options)

    BaseModel.model_rebuild = classmethod(rebuild)  # type: ignore[method-assign, assignment]
    try:
        import_module("aiogram")
    finally:
        BaseModel.model_rebuild = usual  # type: ignore[method-assign]
    for module, names in namespaces.items():
        own = vars(sys.modules[module])
        own |= names | own
