"""Options as bot/config would fill them."""

from pathlib import Path
from types import SimpleNamespace

from adapters.toolkits.documents.spec import DocumentsOptions
from adapters.toolkits.obsidian.spec import ObsidianOptions


def folders_of(documents=(), obsidian=None):
    """The ``folders:`` section of sordino.yaml."""
    return SimpleNamespace(
        documents=DocumentsOptions(folders=documents, sordino_cache=Path()).folders,
        obsidian=ObsidianOptions(vault=obsidian).vault,
    )
