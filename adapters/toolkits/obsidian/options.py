"""``folders.obsidian`` in sordino.yaml."""

from adapters.library.folders import SharedFolder


class ObsidianVault(SharedFolder):
    pass
