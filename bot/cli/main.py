"""The command line. Only the chosen command's module is imported, so light ones start at once."""

import gc
import inspect
import io
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from importlib import import_module
from importlib.metadata import version
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from bot.wiring.configuration import load_settings
from bot.wiring.logs import configure_logging, describe
from core.errors import SordinoError

# Each names a function in this package, or a dict of them for a command with subcommands.
_COMMANDS = {
    "up": ("serve.up", "Run everything: migrations, broker, gateway and worker."),
    "gateway": ("serve.gateway", "Run only the channels. Needs REDIS_URL."),
    "worker": ("serve.worker", "Run only a worker. Needs REDIS_URL."),
    "init": ("init.ask_for_settings", "Answer a few questions, and write the settings to .env."),
    "doctor": ("doctor.doctor", "Check each dependency and setting, and say how to mend it."),
    "link": ("link.link", "Print a link that signs one browser in to the chat and the console."),
    "ask": ("talk.ask", "Ask one question. The answer goes to stdout, progress to stderr."),
    "chat": ("talk.chat", "Chat in the terminal."),
    "mcp": ("talk.mcp", "Serve the tools over MCP on stdio, for a desktop client."),
    "mask": ("mask.mask", "Show what a model would see of a text."),
    "unmask": ("unmask.unmask", "Put real values into a report that an MCP caller wrote."),
    "tools": ("tools.tools", "List the tools and who may use them, or what a server offers."),
    "schema": ("schema.schema", "Print the JSON Schema of sordino.yaml, for an editor."),
    "eval": ("evaluate.evaluate", "Try conversations on your own model. No tool acts."),
    "docs": ("documents.COMMANDS", "Index files and folders, for answers with sources."),
    "health": ("health.COMMANDS", "Import a watch's export for one user."),
    "approvals": ("approvals.COMMANDS", "List what waits for approval, or decide it."),
    "audit": ("audit.audit", "Print every call, refusal and decision, the oldest first."),
    "keys": ("keys.COMMANDS", "Create, list and revoke named API keys."),
    "privacy": ("privacy.COMMANDS", "Find, export or erase someone's data; rotate the keys."),
    "runs": ("runs.COMMANDS", "List runs that failed or were set aside, and try them again."),
    "backup": ("backup.backup", "Copy the embedded database to one file, and its key to another."),
    "restore": ("backup.restore", "Put a backup in place. Stop Sordino first."),
}
_OBJECTS_PER_COLLECTION = 20_000
_SERVERS = ("up", "gateway", "worker")
_LIST_BY_DEFAULT = ("approvals", "runs")


class _LazyCommands(TyperGroup):
    def __init__(self, **options: Any) -> None:
        options["commands"] = {
            name: TyperCommand(name, help=text) for name, (_, text) in _COMMANDS.items()
        }
        super().__init__(**options)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        assert name
        path, summary = _COMMANDS[name]
        module, attribute = path.split(".")
        found = getattr(import_module(f"{__package__}.{module}"), attribute)
        chosen = typer.Typer(name=name, help=summary, add_completion=False, no_args_is_help=True)
        if callable(found):
            chosen.command(name, help=summary)(_with_settings(found, quiet=name not in _SERVERS))
            return name, typer.main.get_command(chosen), rest
        for subcommand, function in found.items():
            chosen.command(subcommand)(_with_settings(function, quiet=True))
        default = ["list"] if name in _LIST_BY_DEFAULT else []
        return name, typer.main.get_group(chosen), rest or default


def _with_settings(function: Callable[..., bool | None], *, quiet: bool) -> Callable[..., None]:
    """Fills the parameter ``settings``, and turns a result of False into the exit status 1."""
    signature = inspect.signature(function)

    @wraps(function)
    def command(**options: object) -> None:
        if "settings" in signature.parameters:
            options["settings"] = settings = load_settings()
            level = "warning" if quiet and settings.log_level == "info" else settings.log_level
            configure_logging(level, as_json=settings.log_format == "json")
        if function(**options) is False:
            raise typer.Exit(1)

    typed = [parameter for name, parameter in signature.parameters.items() if name != "settings"]
    vars(command)["__signature__"] = signature.replace(parameters=typed)
    return command


app = typer.Typer(
    cls=_LazyCommands,
    help="A self-hosted chat agent with real tools, whose model sees placeholders.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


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


def main() -> None:
    # By default Python would spend a sixth of the start in searching new modules for garbage.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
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
