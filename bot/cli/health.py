"""``health import``: works on the database, with or without a running Sordino."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

import typer
from rich.console import Console
from rich.progress import Progress
from tzlocal import get_localzone

from adapters.store.health import HealthStore
from adapters.store.key_names import KeyNames
from adapters.store.persons import find_person, identity_key, person_for, profile_of
from adapters.toolkits.health.importing import check, keep
from adapters.toolkits.health.reading.files import Findings, read_path
from adapters.toolkits.health.reading.hints import Hints
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from core.errors import FileRefused, SordinoError
from core.identity import Identity

_USER = re.compile(r"telegram:[1-9][0-9]*|(?:api|n8n|key-[0-9a-f]{12}):\S(?:.*\S)?")


def import_file(
    settings: Settings,
    file: Annotated[Path, typer.Argument(help="An Apple Health or Garmin export, or a CSV.")],
    user: Annotated[
        str, typer.Option(help="Whose it is: telegram:NUMBER, api:NAME, or api:operator for you.")
    ],
    date_order: Annotated[
        Literal["dmy", "mdy", "ymd"] | None, typer.Option(help="For dates such as 03/04/2026.")
    ] = None,
    decimal: Annotated[
        Literal["point", "comma"] | None, typer.Option(help="For numbers such as 7,250.")
    ] = None,
    weight_unit: Annotated[
        Literal["kg", "lb", "st"] | None, typer.Option(help="For weights without a unit.")
    ] = None,
) -> bool:
    """Import heart rate, steps, sleep, weight and HRV. Importing twice changes nothing."""
    hints = Hints(date_order=date_order, decimal=decimal, weight_unit=weight_unit)
    user = KeyNames(database := open_database(settings)).stored(user)
    if not (_USER.fullmatch(user) and user.isprintable()):
        raise SordinoError(
            "--user must look like telegram:NUMBER, api:NAME or n8n:NAME. "
            "The chat page and `sordino ask` speak as api:operator."
        )
    identity = Identity.parse(user)
    with database.read() as connection:
        known = find_person(connection, identity_key(database, identity))
        zone = (known and profile_of(connection, known).time_zone) or settings.sordino_timezone
    findings = _read(file, replace(hints, zone=ZoneInfo(zone) if zone else get_localzone()))
    with database.write() as connection:
        person = person_for(database, connection, identity)
    for sentence in keep(HealthStore(database), person, findings):
        typer.echo("".join(filter(str.isprintable, sentence)))
    if known is None:
        typer.echo(f"{user} is new here. The data waits for their first message.", err=True)
    return not findings.failures


def _read(file: Path, hints: Hints) -> Findings:
    console = Console(stderr=True)
    try:
        with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task("Reading", total=None)
            findings = read_path(
                file, hints, lambda done, total: bar.update(task, completed=done, total=total)
            )
        check(findings)
    except OSError as error:
        raise SordinoError(f"{file} cannot be read: {error.strerror or error}.") from None
    except FileRefused as refusal:
        raise SordinoError(f"{file} was not imported. {refusal}") from None
    return findings


COMMANDS = {"import": import_file}
