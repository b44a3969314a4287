"""The command line. Each command imports what it needs, so that the light ones start at once."""

import os
import signal
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from bot.logs import configure_logging, describe
from bot.settings import Settings, load_settings
from bot.textfiles import MAX_FILE_BYTES, decode
from core.errors import SordinoError

app = typer.Typer(
    help="A self-hosted chat agent with real tools, whose model sees placeholders.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
privacy_app = typer.Typer(
    help="Find, export or erase someone's data; rotate the keys.", no_args_is_help=True
)
app.add_typer(privacy_app, name="privacy")

User = Annotated[str | None, typer.Option(help="Speak as api:USER, not as api:operator.")]
Value = Annotated[
    str, typer.Argument(help="An e-mail address, name or number, or an id such as telegram:42.")
]


def _settings(*, quiet: bool = False) -> Settings:
    settings = load_settings()
    configure_logging("warning" if quiet and settings.log_level == "info" else settings.log_level)
    return settings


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
    from bot.commands.serve import serve

    serve(_settings(), gateway=True, worker=True)


@app.command()
def gateway() -> None:
    """Run only the channels. Needs REDIS_URL."""
    from bot.commands.serve import serve

    serve(_settings(), gateway=True, worker=False)


@app.command()
def worker() -> None:
    """Run only a worker. Needs REDIS_URL."""
    from bot.commands.serve import serve

    serve(_settings(), gateway=False, worker=True)


@app.command()
def ask(
    text: Annotated[list[str], typer.Argument(help="The question, or - to read it from stdin.")],
    user: User = None,
    session: Annotated[str | None, typer.Option(help="Keep history under this name.")] = None,
) -> None:
    """Ask one question. The answer goes to stdout, progress to stderr."""
    from bot.commands import talk

    question = " ".join(text)
    if question == "-":
        question = decode(sys.stdin.buffer.read(MAX_FILE_BYTES), "The input")
    if not talk.ask(_settings(quiet=True), question, user, session):
        raise typer.Exit(1)


@app.command()
def chat(
    user: User = None,
    session: Annotated[str, typer.Option(help="The conversation to go on with.")] = "terminal",
) -> None:
    """Chat in the terminal."""
    from bot.commands import talk

    talk.chat(_settings(quiet=True), user, session)


@app.command()
def mask(
    file: Annotated[Path | None, typer.Argument(help="Without one, stdin is read.")] = None,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text"} lines; print masked text and spans.')
    ] = False,
) -> None:
    """Show what a model would see of a text."""
    from bot.commands import mask as masking

    masking.mask(_settings(quiet=True), file, jsonl=jsonl)


@app.command()
def doctor() -> None:
    """Check each dependency and setting, and say how to mend what is wrong."""
    from bot.commands.doctor import doctor as examine

    if not examine():
        raise typer.Exit(1)


@privacy_app.command()
def find(value: Value) -> None:
    """List the conversations that hold a value."""
    from bot.commands import privacy

    privacy.find(_settings(quiet=True), value)


@privacy_app.command()
def export(value: Value) -> None:
    """Print the conversations that hold a value, as JSON."""
    from bot.commands import privacy

    privacy.export(_settings(quiet=True), value)


@privacy_app.command()
def erase(
    value: Value, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False
) -> None:
    """Erase the conversations that hold a value."""
    from bot.commands import privacy

    privacy.erase(_settings(quiet=True), value, confirmed=yes)


@privacy_app.command()
def rotate_key() -> None:
    """Encrypt everything anew. Stop Sordino first."""
    from bot.commands import privacy

    privacy.rotate_key(_settings(quiet=True))


def main() -> None:
    # Explicitly both: a shell starts its background jobs with SIGINT ignored.
    for stop_signal in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop_signal, signal.default_int_handler)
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
