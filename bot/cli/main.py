"""The command line. Each command imports what it needs, so that the light ones start at once."""

import io
import os
import signal
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import cli_admin, cli_docs, cli_health, cli_operations
from bot.cli.preparing import prepare
from bot.config.textfiles import read_input
from bot.wiring.logs import configure_logging, describe
from core.errors import SordinoError

app = typer.Typer(
    help="A self-hosted chat agent with real tools, whose model sees placeholders.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(cli_docs.app, name="docs")
app.add_typer(cli_health.app, name="health")
app.add_typer(cli_admin.app)
app.add_typer(cli_operations.app)

User = Annotated[str | None, typer.Option(help="Speak as api:USER, not as api:operator.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"sordino {version('sordino')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


@app.command()
def up() -> None:
    """Run everything: migrations, broker, gateway and worker."""
    from bot.cli.serve import serve

    serve(prepare(), gateway=True, worker=True)


@app.command()
def gateway() -> None:
    """Run only the channels. Needs REDIS_URL."""
    from bot.cli.serve import serve

    serve(prepare(), gateway=True, worker=False)


@app.command()
def worker() -> None:
    """Run only a worker. Needs REDIS_URL."""
    from bot.cli.serve import serve

    serve(prepare(), gateway=False, worker=True)


@app.command()
def link(
    url: Annotated[str | None, typer.Option(help="Sordino's address behind a proxy.")] = None,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="First sign every browser out.")
    ] = False,
) -> None:
    """Print a link that signs one browser in to the chat page and the console."""
    from bot.cli.link import link as print_link

    print_link(prepare(quiet=True), url, sign_out=sign_out)


@app.command()
def ask(
    text: Annotated[list[str], typer.Argument(help="The question, or - to read it from stdin.")],
    user: User = None,
    session: Annotated[str | None, typer.Option(help="Keep history under this name.")] = None,
) -> None:
    """Ask one question. The answer goes to stdout, progress to stderr."""
    from bot.cli import talk

    question = " ".join(text)
    if question == "-":
        question = read_input(None)
    if not talk.ask(prepare(quiet=True), question, user, session):
        raise typer.Exit(1)


@app.command()
def chat(
    user: User = None,
    session: Annotated[str, typer.Option(help="The conversation to go on with.")] = "terminal",
) -> None:
    """Chat in the terminal."""
    from bot.cli import talk

    talk.chat(prepare(quiet=True), user, session)


@app.command()
def mask(
    file: Annotated[Path | None, typer.Argument(help="Without one, stdin is read.")] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text"} lines; print masked text and spans.')
    ] = False,
) -> None:
    """Show what a model would see of a text."""
    from bot.cli import mask as masking

    masking.mask(prepare(quiet=True), file, jsonl=jsonl)


@app.command("eval")
def evaluate(file: Annotated[Path, typer.Argument(help="YAML: requests and their tools.")]) -> None:
    """Try your own requests on your own model. No tool is run."""
    from bot.cli.evaluate import evaluate as rehearse

    if not rehearse(prepare(quiet=True), file):
        raise typer.Exit(1)


@app.command()
def doctor() -> None:
    """Check each dependency and setting, and say how to mend what is wrong."""
    from bot.cli.doctor import doctor as examine

    if not examine():
        raise typer.Exit(1)


@app.command()
def mcp() -> None:
    """Serve the tools over MCP on stdio, for a desktop client."""
    from bot.cli import talk

    talk.mcp(prepare(quiet=True))


@app.command()
def init() -> None:
    """Answer a few questions. Each answer is checked, and all are written to .env."""
    from bot.cli.init import init as interview

    if not interview(Path(".env")):
        raise typer.Exit(1)


def main() -> None:
    # Explicitly both: a shell starts its background jobs with SIGINT ignored.
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
    # A closed terminal is a stop like any other, unless nohup has said otherwise.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that lacks a character should not cost the whole answer.
        sys.stdout.reconfigure(errors="backslashreplace")
    configure_logging("error")
    status = 1
    try:
        app()
    except SystemExit as done:
        status = done.code if isinstance(done.code, int) else 0
    except SordinoError as error:
        typer.echo(str(error), err=True)
    except Exception as error:
        typer.echo(f"Sordino failed: {describe(error)}", err=True)
    with suppress(OSError):
        sys.stdout.flush()
        sys.stderr.flush()
    # A normal exit would wait for threads that wait for a model; their turns are handed over.
    os._exit(status)
