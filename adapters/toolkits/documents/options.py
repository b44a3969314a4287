"""``folders.documents`` in sordino.yaml."""

from adapters.library.folders import SharedFolder


class DocumentFolder(SharedFolder):
    pass
