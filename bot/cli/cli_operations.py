"""The commands for when something has gone wrong, or might: runs, backup and restore."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.preparing import prepare
from core.runs import Status

app = typer.Typer()
runs_app = typer.Typer(help="List runs that failed or were set aside, and try them again.")
app.add_typer(runs_app, name="runs")

KeyFile = Annotated[Path | None, typer.Option(help="Without it, the archive's name with .key.")]


@runs_app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_runs()


@runs_app.command("list")
def list_runs(
    status: Status = Status.FAILED,
    every: Annotated[bool, typer.Option("--all", help="Whatever their status.")] = False,
    last: Annotated[int, typer.Option(min=1, max=1000, help="Only the newest.")] = 50,
) -> None:
    """Show each run's sender, status and error, and nothing that was said."""
    from bot.cli import runs

    runs.show(prepare(quiet=True), None if every else status, last)


@runs_app.command()
def retry(run: list[str]) -> None:
    """Queue failed runs again. A tool that has already run is not repeated."""
    from bot.cli import runs

    runs.retry(prepare(quiet=True), run)


@app.command()
def backup(
    file: Annotated[str, typer.Argument(help="A new file, or a folder for one.")] = ".",
    key_file: KeyFile = None,
    keys: Annotated[bool, typer.Option(help="Write the generated secret key too.")] = True,
) -> None:
    """Copy the embedded database to one file, and its key to another. Sordino may be running."""
    from bot.cli.backup import backup as write

    write(prepare(quiet=True), file, key_file, with_keys=keys)


@app.command()
def restore(
    file: Path,
    key_file: KeyFile = None,
    replace: Annotated[bool, typer.Option("--replace", help="Set present data aside.")] = False,
) -> None:
    """Put a backup in place. Stop Sordino first."""
    from bot.cli.backup import restore as put_back

    put_back(prepare(quiet=True), file, key_file, replace=replace)
