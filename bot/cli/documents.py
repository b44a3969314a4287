"""``docs``: the shared documents. A running worker sees each change with its next message."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from adapters.library import readers
from adapters.library.index import Library
from adapters.library.sync import Report, Sync, real
from adapters.store.documents.records import Document, audience_of
from adapters.toolkits.documents.spec import DocumentsOptions
from adapters.toolkits.documents.vault import counted
from adapters.toolkits.obsidian.spec import ObsidianOptions
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_config
from core.errors import SordinoError
from core.identity import Audience
from core.jsontypes import well_formed

_Paths = Annotated[list[Path], typer.Argument(help="Files or folders.", readable=False)]
_Audience = Annotated[
    Audience | None,
    typer.Option(case_sensitive=False, help="Who may read them; for a new file, operators."),
]


def _library(settings: Settings) -> Library:
    config = load_config(settings)
    folders = config.options(DocumentsOptions, settings).folders
    vault = config.options(ObsidianOptions, settings).vault
    library = Library(open_database(settings), settings.sordino_cache)
    for folder in filter(None, (*folders, vault)):
        library.include(folder)
    return library


def _printable(path: Path | str) -> str:
    """A file's name must not be able to steer the terminal."""
    return "".join(sign if sign.isprintable() else "?" for sign in well_formed(str(path)))


def add(settings: Settings, paths: _Paths, audience: _Audience = None) -> None:
    """Index Markdown, text, PDF, DOCX, HTML and CSV. Run again, it reads only what has changed."""
    library = _library(settings)
    sync, problems = Sync(library), 0
    for top in (real(path.expanduser()) for path in paths):
        if objection := _objection(sync, top, audience):
            report = Report(refused={top: objection})
        else:
            report = _with_progress(sync, top, audience)
            typer.echo(f"{_printable(top)}: {report}" + (f"; for {audience}" if audience else ""))
        for path, remark in (report.caveats | report.refused).items():
            typer.echo(f"{_printable(path)}: {remark}", err=True)
        problems += len(report.refused)
    if any(document.place.shelf for document in library.records.without_vectors()):
        typer.echo("Until a worker has the embedding model, search goes by words alone.", err=True)
    if problems:
        raise typer.Exit(1)


def _objection(sync: Sync, top: Path, audience: Audience | None) -> str:
    if not top.exists():
        return "There is no such file or folder."
    if top.is_file() and readers.kind_of(top.name) is None:
        return f"That kind of file is not read. These are: {readers.KINDS}."
    if (shelved := sync.configured(top)) and audience not in (None, shelved.folder.audience):
        return f"The configuration gives it to {shelved.folder.audience}. Change it there."
    return ""


def _with_progress(sync: Sync, top: Path, audience: Audience | None) -> Report:
    """A bar on a terminal, and elsewhere a line for each file."""
    console = Console(stderr=True)
    columns = (BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task, last = bar.add_task("", total=1), None

        def show(path: Path, share: float) -> None:
            nonlocal last
            bar.update(task, completed=share, description=_printable(path.name))
            if path != last and not console.is_terminal:
                typer.echo(f"{share:4.0%} {_printable(path.name)}", err=True)
            last = path

        return sync.run(top, audience, show)


def _shared(library: Library) -> list[Document]:
    """People's own files are not the operator's to see."""
    shared = (document for document in library.records.all() if document.place.shelf)
    return sorted(shared, key=lambda document: document.details.path)


def show(settings: Settings) -> None:
    """Show the shared documents, each with its audience."""
    library = _library(settings)
    in_use = {*Audience, *(shelved.shelf for shelved in library.folders)}
    left_behind = []
    for document in (documents := _shared(library)):
        shelf, path = str(document.place.shelf), _printable(document.details.path)
        if shelf in in_use:
            size = counted(document.passage_count, "passage")
            entries = document.details.entry_count
            remark = f"  (FAQ entries: {entries:,})" if entries else ""
            typer.echo(f"{audience_of(shelf):9} {size:>15}  {path}{remark}")
        else:
            left_behind.append(path)
    if left_behind:
        folders = ", ".join(sorted({str(Path(path).parent) for path in left_behind})[:3])
        typer.echo(
            f"Not searched: {counted(len(left_behind), 'document')} in folders that are no longer "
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


def remove(settings: Settings, paths: _Paths) -> None:
    """Take files or folders out of the index. Nothing on disk is touched."""
    library, unknown = _library(settings), []
    for path in paths:
        top, documents = real(path.expanduser()), _shared(library)
        doomed = [d for d in documents if Path(d.details.path).is_relative_to(top)]
        named = [d for d in documents if d.details.title == str(path)]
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
