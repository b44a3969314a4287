"""The documents toolkit: searches uploads, shared folders and web sites."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator

from adapters.fields import InYaml, OneOrMore, Options
from adapters.library.folders import SharedFolder
from adapters.library.sites import Site, each_once
from adapters.toolkits.spec import Services, ToolkitSpec
from core.checks import Check
from core.routing.specialists import Specialist
from core.toolkit import Toolkit


class DocumentsOptions(Options):
    folders: Annotated[tuple[SharedFolder, ...], OneOrMore, InYaml("folders.documents")] = ()
    sites: Annotated[tuple[Site, ...], OneOrMore, AfterValidator(each_once), InYaml("sites")] = ()
    sordino_cache: Path


def _build(options: DocumentsOptions, services: Services) -> Toolkit:
    from adapters.toolkits.documents.toolkit import build

    return build(services.library, options.folders, options.sites)


def _check(options: DocumentsOptions) -> Iterable[Check]:
    from adapters.toolkits.documents.toolkit import check

    return check(options.folders, options.sordino_cache, options.sites)


SPEC = ToolkitSpec(
    name="documents",
    options=DocumentsOptions,
    build=_build,
    check=_check,
    tools=("search_documents", "document_stats", "import_documents"),
    specialist=Specialist(
        name="documents",
        description="What the user's files and the shared documents say.",
        groups=("documents",),
    ),
    upload_purposes=("documents",),
    fills_shelves=True,
)
