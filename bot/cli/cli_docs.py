"""``sordino docs``."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.preparing import prepare
from core.identity import Audience

app = typer.Typer(help="Index files and folders, for answers with sources.", no_args_is_help=True)

Paths = Annotated[list[Path], typer.Argument(help="Files or folders.", readable=False)]


@app.command()
def add(
    paths: Paths,
    audience: Annotated[
        Audience | None,
        typer.Option(case_sensitive=False, help="Who may read them; for a new file, operators."),
    ] = None,
) -> None:
    """Index Markdown, text, PDF, DOCX, HTML and CSV. Run again, it reads only what has changed."""
    from bot.cli import documents

    documents.add(prepare(quiet=True), paths, audience)


@app.command("list")
def list_documents() -> None:
    """Show the shared documents, each with its audience."""
    from bot.cli import documents

    documents.show(prepare(quiet=True))


@app.command()
def remove(paths: Paths) -> None:
    """Take files or folders out of the index. Nothing on disk is touched."""
    from bot.cli import documents

    documents.remove(prepare(quiet=True), paths)
