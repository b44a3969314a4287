"""``keys``: named API keys."""

import re
from datetime import UTC, datetime
from typing import Annotated

import typer

from adapters.store.api_keys import ApiKeys
from bot.config.settings import Settings
from bot.wiring.backends import open_database
from core.errors import SordinoError
from core.identity import Role, Scope

_Scopes = Annotated[
    list[str] | None,
    typer.Option(
        "--scope", "--scopes", help="chat (the default), approve, unmask, proxy, metrics or mcp."
    ),
]


def create(settings: Settings, name: str, role: Role = Role.MEMBER, scopes: _Scopes = None) -> None:
    """Make a key and print it, once."""
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}", name):
        raise SordinoError(
            "A key's name is up to 64 letters, digits, dots, dashes and underscores."
        )
    try:
        wanted = [Scope(scope.strip().lower()) for scope in ",".join(scopes or ["chat"]).split(",")]
    except ValueError:
        raise SordinoError(f"The scopes are: {', '.join(Scope)}.") from None
    secret = ApiKeys(open_database(settings)).create(name, role, wanted)
    typer.echo("This is the only time that the key is shown:", err=True)
    typer.echo(secret)


def show(settings: Settings) -> None:
    """Show each key's name, role and scopes."""
    keys = ApiKeys(open_database(settings)).all()
    for key in keys:
        created = datetime.fromtimestamp(key.created_at, UTC)
        typer.echo(f"{key.name}  {key.role}  {','.join(sorted(key.scopes))}  {created:%Y-%m-%d}")
    if not keys:
        typer.echo("There are no named keys. Make one with `sordino keys create NAME`.")


def revoke(settings: Settings, name: str) -> None:
    """End a key at once."""
    if not ApiKeys(open_database(settings)).revoke(name):
        raise SordinoError(f"There is no key named {name}. See `sordino keys list`.")
    typer.echo(f"Revoked {name}.")


COMMANDS = {"create": create, "list": show, "revoke": revoke}
