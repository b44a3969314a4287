from collections.abc import Iterable

from adapters.library.index import Library
from adapters.toolkits.obsidian.options import ObsidianVault
from core.checks import Check
from core.toolkit import Toolkit


def build(library: Library, vault: ObsidianVault | None) -> Toolkit:
    return Toolkit()


def check(vault: ObsidianVault | None) -> Iterable[Check]:
    return ()
