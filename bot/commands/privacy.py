"""``privacy``: answering a request about someone's data, and rotating the keys."""

import json
import sys

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from adapters.channels.terminal.client import printable
from adapters.store.keys import rotate
from adapters.store.presence import census
from adapters.store.subjects import Finding, Subjects
from bot.home import Home, new_secret, write_secret
from bot.settings import Settings
from bot.wiring import open_database
from core.errors import SordinoError
from core.privacy.words import search_form


def _look_up(settings: Settings, value: str) -> tuple[Subjects, list[Finding]]:
    if not search_form(value):
        raise SordinoError("Give a value to look for: an e-mail address, a name, a user's id.")
    subjects = Subjects(open_database(settings))
    return subjects, subjects.find(value.strip())


def _show(findings: list[Finding]) -> None:
    if not findings:
        typer.echo("No conversation holds that value.")
        return
    table = Table("conversation", "owner", "found as", "messages", "last active", box=None)
    for found in findings:
        how = "the owner" if found.is_own else "a value"
        owner = Text(printable(found.owner))
        table.add_row(
            found.conversation_id or "none", owner, how, str(found.messages), found.last_active
        )
    Console(width=400).print(table)


def find(settings: Settings, value: str) -> None:
    _show(_look_up(settings, value)[1])


def export(settings: Settings, value: str) -> None:
    subjects, findings = _look_up(settings, value)
    data = subjects.export(findings)
    sys.stdout.buffer.write(json.dumps(data, ensure_ascii=False, indent=2).encode() + b"\n")


def erase(settings: Settings, value: str, *, confirmed: bool) -> None:
    subjects, findings = _look_up(settings, value)
    _show(findings)
    if not findings:
        return
    if any(found.is_own for found in findings):
        typer.echo("The owner's files, facts, health data and reminders go too.")
    if not confirmed and not sys.stdin.isatty():
        raise SordinoError("Nothing was erased. Add --yes to erase these conversations for good.")
    if confirmed or typer.confirm("Erase these conversations for good?", abort=True):
        subjects.erase(findings)
        typer.echo(f"Conversations erased: {len(findings)}.")


def rotate_key(settings: Settings) -> None:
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
