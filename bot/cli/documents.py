"""``docs``: the shared documents. A running worker sees each change with its next message."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from adapters.library.index import Library
from adapters.library.readers import kinds
from adapters.library.sites import Site
from adapters.library.sync import OnProgress, Report, Sync, real
from adapters.store.documents.records import Document, as_listed, audience_of, url_in
from adapters.toolkits.documents.site.refresh import Refresh
from adapters.toolkits.documents.spec import DocumentsOptions
from adapters.toolkits.obsidian.spec import ObsidianOptions
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_config
from core.errors import SordinoError
from core.identity import Audience
from core.jsontypes import well_formed

_Paths = Annotated[list[str], typer.Argument(help="Files, folders or the addresses of sites.")]
# A visit that has begun and not ended is dated 1970.
_LONGEST_AGE = 1e9
_Audience = Annotated[
    Audience | None,
    typer.Option(case_sensitive=False, help="Who may read them; for a new file, operators."),
]


def _library(settings: Settings) -> Library:
    config = load_config(settings)
    options = config.options(DocumentsOptions, settings)
    vault = config.options(ObsidianOptions, settings).vault
    library = Library(open_database(settings), settings.sordino_cache)
    for folder in filter(None, (*options.folders, vault)):
        library.include(folder)
    library.use_sites(options.sites)
    return library


def _printable(path: Path | str) -> str:
    """A file's name must not be able to steer the terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in well_formed(str(path)))


def add(settings: Settings, paths: _Paths, audience: _Audience = None) -> None:
    """Index files, folders and web sites. Run again, it indexes only what has changed."""
    library = _library(settings)
    problems = 0
    for given in paths:
        top = _site(given).url if url_in(given.lower()) else real(Path(given).expanduser())
        try:
            report = _with_progress(_reading(library, top, audience))
        except _Objection as objection:
            report = Report(refused={top: str(objection)})
        else:
            typer.echo(f"{_printable(top)}: {report}" + (f"; for {audience}" if audience else ""))
        for path, remark in (report.caveats | report.refused).items():
            typer.echo(f"{_printable(path)}: {remark}", err=True)
        problems += len(report.refused)
    if any(document.place.shelf for document in library.records.without_vectors()):
        typer.echo("Until a worker has the embedding model, search goes by words alone.", err=True)
    if problems:
        raise typer.Exit(1)


class _Objection(Exception):
    """Why nothing at all is read."""


def _site(url: str) -> Site:
    try:
        return Site(url=url)
    except ValidationError as error:
        why = error.errors()[0]["ctx"]["error"]
        raise SordinoError(f"That is no address of a site: {why}.") from None


def _reading(
    library: Library, top: Path | str, audience: Audience | None
) -> Callable[[OnProgress], Report]:
    if isinstance(top, str):
        refresh = Refresh(library)
        if site := refresh.configured(top):
            _expect(audience, site.audience)
            return partial(refresh.add, site)
        earlier = (known.audience for known, _, _ in refresh.known() if known.url == top)
        audience = audience or next(earlier, Audience.OPERATORS)
        return partial(refresh.add, Site(url=top, audience=audience))
    if not top.exists():
        raise _Objection("There is no such file or folder. A site's address begins with https://.")
    if top.is_file() and kinds.kind_of(top.name) is None:
        raise _Objection(f"That kind of file is not read. These are: {kinds.KINDS}.")
    if shelved := (sync := Sync(library)).configured(top):
        _expect(audience, shelved.folder.audience)
    return partial(sync.run, top, audience)


def _expect(audience: Audience | None, configured: Audience) -> None:
    if audience not in (None, configured):
        raise _Objection(f"The configuration gives it to {configured}. Change it there.")


def _with_progress(read: Callable[[OnProgress], Report]) -> Report:
    """A bar on a terminal, and elsewhere a line for each file or page."""
    console = Console(stderr=True)
    columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task, last = bar.add_task("", total=1), ("", 0)

        def show(name: str, share: float) -> None:
            nonlocal last
            bar.update(task, completed=share, description=_printable(name))
            if (name, int(share * 10)) != last and not console.is_terminal:
                typer.echo(f"{share:4.0%} {_printable(name)}", err=True)
            last = name, int(share * 10)

        return read(show)


def _shared(library: Library) -> list[Document]:
    """People's own files are not the operator's to see."""
    shared = (document for document in library.records.all() if document.place.shelf)
    return sorted(shared, key=lambda document: document.details.path)


def show(settings: Settings) -> None:
    """Show the shared documents, each with its audience."""
    library = _library(settings)
    in_use, left_behind = set(library.shared_shelves), []
    for document in (documents := as_listed(_shared(library))):
        shelf = str(document.place.shelf)
        path = _printable(document.details.path or "written in the console")
        if shelf in in_use:
            size = _counted(document.passage_count, "passage")
            entries = document.details.entry_count
            remark = f"  (FAQ entries: {entries:,})" if entries else ""
            typer.echo(f"{audience_of(shelf):9} {size:>15}  {path}{remark}")
        elif not document.details.url:
            left_behind.append(path)
    _show_sites(library)
    if left_behind:
        folders = ", ".join(sorted({str(Path(path).parent) for path in left_behind})[:3])
        typer.echo(
            f"Not searched: {_counted(len(left_behind), 'document')} in folders that are no longer "
            f"configured, such as {folders}. `sordino docs remove FOLDER` drops them.",
            err=True,
        )
    done, total = library.records.backlog(in_use)
    if done < total:
        typer.echo(
            f"{done:,} of {total:,} passages are indexed by their meaning. A running worker "
            "indexes the others, which are found by their words meanwhile.",
            err=True,
        )
    if not documents:
        typer.echo("There are no shared documents. Add some with `sordino docs add PATH`.")


def _show_sites(library: Library) -> None:
    refresh = Refresh(library)
    for site, visit, age in refresh.known():
        if not (visit.is_by_hand or refresh.configured(site.url)):
            state = "no longer configured, and not searched. `sordino docs remove URL` drops it."
        elif age > _LONGEST_AGE:
            state = "being read"
        else:
            verb = "failed" if visit.failures else "read"
            state = f"{verb} {_counted(round(age / 60), 'minute')} ago: {visit.result}"
        typer.echo(f"Site {_printable(site.url)}: {_printable(state)}", err=True)


def remove(settings: Settings, paths: _Paths) -> None:
    """Take files, folders or sites out of the index. Nothing on disk is touched."""
    library, unknown = _library(settings), []
    refresh = Refresh(library)
    for path in paths:
        if url_in(path.lower()) and (url := _site(path).url) in (
            s.url for s, *_ in refresh.known()
        ):
            typer.echo(f"{_printable(url)}: {refresh.remove(url):,} removed from the index")
            if refresh.configured(url):
                typer.echo("A configured site comes back unless it leaves sites.", err=True)
            continue
        top = real(Path(path).expanduser())
        documents = [document for document in _shared(library) if not document.details.url]
        doomed = [d for d in documents if Path(d.details.path).is_relative_to(top)]
        named = [d for d in documents if d.details.title == path]
        if not (doomed := doomed or (named if len(named) == 1 else [])):
            unknown.append(_printable(path))
            continue
        library.records.remove(doomed)
        typer.echo(f"{_printable(path)}: {len(doomed):,} removed from the index")
        if any(Sync(library).configured(Path(d.details.path)) for d in doomed):
            typer.echo("A configured folder's files come back unless they leave it.", err=True)
    if unknown:
        raise SordinoError(f"Not in the index: {', '.join(unknown)}. See `sordino docs list`.")


COMMANDS = {"add": add, "list": show, "remove": remove}


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
