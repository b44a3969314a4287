from adapters.library.index import Library
from core.toolkit import Toolkit


def build(library: Library) -> Toolkit:
    return Toolkit()
