"""``privacy``: answering a request about someone's data, and rotating the keys."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adapters.detection.detector import load_detector
from adapters.store.erasure_log import copy_of_log, read_copy
from adapters.store.keys import rotate
from adapters.store.mentions.inquiry import Inquiry
from adapters.store.mentions.removal import erase_again
from adapters.store.presence import census
from bot.cli.terminal import printable
from bot.config.home import Home, new_secret, write_secret
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from bot.wiring.configuration import load_config
from core.errors import SordinoError
from core.privacy.words import search_form

MAX_VALUE_CHARS = 200
_Value = Annotated[
    str, typer.Argument(help="An e-mail address, name or number, or an id such as telegram:42.")
]


def _look_up(settings: Settings, value: str) -> Inquiry:
    if not 0 < len(search_form(value)) <= MAX_VALUE_CHARS:
        raise SordinoError(
            "Give a value to look for: an e-mail address, a name or a user's id, "
            f"of at most {MAX_VALUE_CHARS} letters and digits."
        )
    return Inquiry(open_database(settings), value.strip())


def _show(inquiry: Inquiry) -> None:
    table = Table("owner", "found as", "in", "records", box=None)
    for person in inquiry.owners:
        table.add_row(Text(printable(inquiry.name_of(person))), "the owner", "all that they have")
    for (holder, store), count in Counter((m.person, m.table) for m in inquiry.mentions).items():
        name = Text(printable(inquiry.name_of(holder) or "nobody"))
        table.add_row(name, "a value", store, str(count))
    Console(width=400).print(table if table.rows else "Nothing holds that value.")
    for file in inquiry.files:
        typer.echo(f"The file {printable(file)} holds it too. Sordino does not change that file.")
    if inquiry.unread_files:
        typer.echo(
            f"Uploads that wait to be read: {inquiry.unread_files}. Only plain text in them was "
            "searched, so run this again once they have been answered."
        )


def find(settings: Settings, value: _Value) -> None:
    """List whose a value is, and all that holds it."""
    _show(_look_up(settings, value))


def export(settings: Settings, value: _Value) -> None:
    """Print its owner's data, and the sentences in which others hold it, as JSON."""
    inquiry = _look_up(settings, value)
    detector = load_detector(
        load_config(settings).privacy,
        use_model=settings.pii_names == "model",
        cache=settings.sordino_cache,
    )
    data = inquiry.export(detector)
    sys.stdout.buffer.write(json.dumps(data, ensure_ascii=False, indent=2).encode() + b"\n")


def erase(
    settings: Settings,
    value: _Value,
    confirmed: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
) -> None:
    """Erase a value's owner, and cut the value out of all else."""
    _show(inquiry := _look_up(settings, value))
    if inquiry.owners:
        typer.echo("The owner's conversations, files, facts, health data and reminders all go.")
    if not confirmed and not sys.stdin.isatty():
        raise SordinoError("Nothing was erased. Add --yes to erase it for good.")
    # Even if nothing holds it now: a backup may.
    if confirmed or typer.confirm(
        "Erase it for good, also from backups when restored?", abort=True
    ):
        inquiry.erase()
        typer.echo(
            f"People erased: {len(inquiry.owners)}. Mentions erased: {len(inquiry.mentions)}."
        )


def print_erasures(settings: Settings) -> None:
    """Print the log of erasures, which holds only hashes."""
    typer.echo(copy_of_log(open_database(settings)))


def repeat_erasures(settings: Settings, file: Path) -> None:
    """Apply a saved log of erasures to a database that was restored."""
    if (logged := read_copy(file)) is None:
        raise SordinoError(f"{file} cannot be read, or is not from `sordino privacy erasures`.")
    typer.echo(f"Erasures applied again: {erase_again(open_database(settings), logged)}.")


def rotate_key(settings: Settings) -> None:
    """Encrypt everything anew. Stop Sordino first."""
    home, database = Home(settings), open_database(settings)
    if (alive := census(database)).workers or alive.gateways:
        raise SordinoError("Stop every gateway and worker first: they would keep the old key.")
    secret = home.secrets(database_is_new=False)[0]
    # While the former secret's file is there, an earlier rotation is being finished.
    if settings.sordino_secret_key is None and not home.old_secret_file.exists():
        write_secret(home.old_secret_file, secret)
        write_secret(home.secret_file, secret := new_secret())
    rows = rotate(database, secret)
    home.old_secret_file.unlink(missing_ok=True)
    typer.echo(f"Rows encrypted under a new key: {rows}.")
    if settings.sordino_secret_key is None:
        typer.echo(f"{home.secret_file} is new. Back it up; older backups need the former one.")
    if settings.sordino_old_secret_key:
        typer.echo("Now remove SORDINO_OLD_SECRET_KEY.")


COMMANDS = {
    "find": find,
    "export": export,
    "erase": erase,
    "erasures": print_erasures,
    "erase-again": repeat_erasures,
    "rotate-key": rotate_key,
}
