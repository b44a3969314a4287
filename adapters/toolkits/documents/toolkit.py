"""The documents toolkit. It needs no setting, and its tools appear with the first document."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from adapters.embedding import model as embedding
from adapters.library.folders import SharedFolder
from adapters.library.index import Library
from adapters.library.matching.matcher import FaqMatcher
from adapters.library.recall import recall
from adapters.library.reranker import RERANKER
from adapters.library.sites import Site
from adapters.library.sync import Sync
from adapters.toolkits.documents.site.origin import check_site
from adapters.toolkits.documents.site.refresh import Refresh
from adapters.toolkits.documents.tools import import_tool, reading_tools
from adapters.toolkits.documents.uploads import take_in
from adapters.toolkits.documents.vault import answer_vault
from core.checks import Check
from core.language.phrases import Phrase
from core.toolkit import Chore, Command, Toolkit

_SYNC_SECONDS = 60
_SITES_SECONDS = _GROUPING_SECONDS = 3
_MEND = "Check the connection to huggingface.co, or set HF_ENDPOINT. It is tried again."


def build(library: Library, folders: Sequence[SharedFolder], sites: Sequence[Site] = ()) -> Toolkit:
    """Its recall and chores serve the whole library, an Obsidian vault included."""
    for folder in folders:
        library.include(folder)
    library.use_sites(sites)
    sync, tools = Sync(library), reading_tools(library)
    if folders:
        tools.append(import_tool(sync, [folder.path for folder in folders]))
    return Toolkit(
        tools=tuple(tools),
        commands=(
            Command(
                "/vault",
                Phrase("the documents that I search for you"),
                partial(answer_vault, library),
            ),
        ),
        recalls=(partial(recall, library),),
        faq=FaqMatcher(library),
        intakes={"documents": partial(take_in, library)},
        chores=(
            Chore("folders", _SYNC_SECONDS, sync.keep_up),
            Chore("sites", _SITES_SECONDS, Refresh(library).keep_up),
            Chore("index", _SYNC_SECONDS, library.catch_up),
            Chore("library", _SYNC_SECONDS, library.tend),
            Chore("missed questions", _GROUPING_SECONDS, library.group_missed),
        ),
    )


def check(
    folders: Sequence[SharedFolder], cache: Path, sites: Sequence[Site] = ()
) -> Iterator[Check]:
    for folder in folders:
        yield folder.check("Documents", "folders.documents")
    yield from map(check_site, sites)
    if not (folders or sites):
        yield Check("Documents", "ok", "from uploads and `sordino docs add`; no folders.documents")
    if embedding.is_downloaded(cache):
        yield Check("Embeddings", "ok", f"{embedding.MODEL} is downloaded")
    elif embedding.was_asked_for(cache):
        finding = f"{embedding.MODEL} has not arrived, so search goes by words alone"
        yield Check("Embeddings", "warn", finding, _MEND)
    else:
        yield Check("Embeddings", "ok", f"{embedding.MODEL} (471 MB) is fetched when first needed")
    if RERANKER.is_ready(cache):
        yield Check("Reranker", "ok", f"{RERANKER.name} is downloaded")
    elif RERANKER.was_asked_for(cache):
        finding = f"{RERANKER.name} has not arrived, so passages are chosen less exactly"
        yield Check("Reranker", "warn", finding, _MEND)
