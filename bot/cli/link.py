"""``link``: a link that signs one browser in as the operator."""

from typing import Annotated

import typer

from adapters.store.database import Database
from adapters.store.sign_ins import CODE_MINUTES, end_all_sign_ins, new_code
from bot.config.home import Home
from bot.config.settings import Settings
from bot.gateway.listening import local_url
from bot.wiring.backends import open_database
from core.errors import SordinoError


def link_lines(database: Database, url: str) -> list[str]:
    # One code for both, so that no unused one is left in a log.
    code = new_code(database)
    return [
        f"Chat: {url}/#token={code}",
        f"Console: {url}/console#token={code}",
        f"Either link signs one browser in to both, within {CODE_MINUTES} minutes. "
        "`sordino link` prints a new one.",
    ]


def link(
    settings: Settings,
    url: Annotated[str | None, typer.Option(help="Sordino's address behind a proxy.")] = None,
    sign_out: Annotated[
        bool, typer.Option("--sign-out", help="First sign every browser out.")
    ] = False,
) -> None:
    if url and not url.startswith(("http://", "https://")):
        raise SordinoError("--url must start with http:// or https://.")
    database = open_database(settings)
    if sign_out:
        end_all_sign_ins(database)
        typer.echo("Every browser is signed out, and every earlier link is void.", err=True)
    url = url or Home(settings).last_url()
    url = url or local_url(settings.sordino_host, settings.sordino_port)
    *links, note = link_lines(database, url.rstrip("/"))
    typer.echo("\n".join(links))
    typer.echo(note, err=True)
