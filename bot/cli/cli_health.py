"""``sordino health``."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.preparing import prepare

app = typer.Typer(help="Import a watch's export for one user.", no_args_is_help=True)


@app.command("import")
def import_file(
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
) -> None:
    """Import heart rate, steps, sleep, weight and HRV. Importing twice changes nothing."""
    from adapters.toolkits.health.reading.hints import Hints
    from bot.cli import health

    hints = Hints(date_order=date_order, decimal=decimal, weight_unit=weight_unit)
    if not health.import_file(prepare(quiet=True), file, user, hints):
        raise typer.Exit(1)
