"""The command that sets Sordino up."""

from pathlib import Path

import typer

app = typer.Typer()


@app.command()
def init() -> None:
    """Answer a few questions. Each answer is checked, and all are written to .env."""
    from bot.commands.init import init as interview

    if not interview(Path(".env")):
        raise typer.Exit(1)
