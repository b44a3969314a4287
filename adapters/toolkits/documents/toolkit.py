from collections.abc import Iterable, Sequence
from pathlib import Path

from adapters.library.index import Library
from adapters.toolkits.documents.options import DocumentFolder
from core.checks import Check
from core.toolkit import Toolkit


def build(library: Library, folders: Sequence[DocumentFolder]) -> Toolkit:
    return Toolkit()


def check(folders: Sequence[DocumentFolder], cache: Path) -> Iterable[Check]:
    return ()
