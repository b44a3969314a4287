"""``runs``: listing runs, and trying again those that failed or were set aside."""

from datetime import UTC, datetime
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adapters.store.inbox import Inbox
from adapters.store.key_names import KeyNames
from adapters.store.runs import MAX_LISTED, Runs
from bot.cli.terminal import printable
from bot.config.settings import Settings
from bot.wiring.backends import open_backends, open_database
from core.runs import Status


def show(
    settings: Settings,
    status: Status = Status.FAILED,
    every: Annotated[bool, typer.Option("--all", help="Whatever their status.")] = False,
    last: Annotated[int, typer.Option(min=1, max=MAX_LISTED, help="Only the newest.")] = 50,
) -> None:
    """Show each run's sender, status and error, and nothing that was said."""
    database = open_database(settings)
    found, names = Runs(database).recent(None if every else status, last), KeyNames(database)
    if not found:
        typer.echo("There are no runs." if every else f"There are no {status} runs.")
        return
    table = Table("run", "received (UTC)", "from", "status", "tries", "error", box=None)
    for run in reversed(found):
        received = f"{datetime.fromtimestamp(run.created_at, UTC):%Y-%m-%d %H:%M:%S}"
        sender, error = (
            Text(printable(names.shown(run.sender))),
            run.error.code if run.error else "",
        )
        table.add_row(run.run_id, received, sender, run.status, str(run.attempts), error)
    Console(width=400).print(table)
    if any(run.error and run.error.retryable for run in found):
        typer.echo("Try one again with `sordino runs retry RUN`.")


def retry(settings: Settings, run_ids: list[str]) -> None:
    """Queue failed runs again. A tool that has already run is not repeated."""
    backends = open_backends(settings)
    for run_id in run_ids:
        accepted = Inbox(backends.database).retry(run_id.strip())
        backends.broker.wake(accepted.conversation_id)
        typer.echo(f"Queued {accepted.run.run_id} again. Its reply goes to whoever asked.")


COMMANDS = {"list": show, "retry": retry}
