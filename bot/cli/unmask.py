"""``unmask``: an MCP caller's report, with real values."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from adapters.channels.credentials import OPERATOR, Caller
from adapters.store.api_keys import ApiKeys
from adapters.store.audit import Actor, add_row
from adapters.store.inbox import Inbox
from adapters.store.vaults import Vaults
from bot.cli.terminal import printable
from bot.config.settings import Settings
from bot.config.textfiles import read_input
from bot.wiring.backends import open_database
from core.errors import SordinoError
from core.messages import MCP_SESSION
from core.privacy.restore import WITHHELD_LINK, ReplyRestorer, unknown_placeholders
from core.privacy.vault import Vault
from core.tools.audit import Happened


def unmask(
    settings: Settings,
    file: Annotated[Path | None, typer.Argument(help="Without one, stdin is read.")] = None,
    key: Annotated[str | None, typer.Option(help="Whose vault, if several keys use MCP.")] = None,
) -> None:
    database = open_database(settings)
    callers = {OPERATOR.name: OPERATOR} | {k.name: Caller.of(k) for k in ApiKeys(database).all()}
    vaults = {
        name: conversation
        for name, caller in callers.items()
        if (conversation := Inbox(database).conversation_of(caller.mcp_identity, MCP_SESSION))
    }
    # [PER_1] is someone else in each vault, so there is no guessing between several.
    name = key or (next(iter(vaults)) if len(vaults) == 1 else "")
    if name not in vaults:
        known = f"Name one with --key: {', '.join(vaults)}."
        raise SordinoError(
            known if vaults else "No key has been used over MCP, so there is no vault."
        )

    report = read_input(file)
    with database.write() as connection:
        entries = Vaults(database).load(connection, vaults[name])
        actor = Actor(str(OPERATOR.decider("cli").identity), "cli")
        add_row(
            database, connection, actor, vaults[name], None, "unmask", {"key": name}, Happened.OK
        )
    restorer = ReplyRestorer(vault := Vault(entries, style=settings.pii_style))
    restored = restorer.whole(report)
    sys.stdout.buffer.write((printable(restored) if sys.stdout.isatty() else restored).encode())
    if restorer.withheld_link:
        typer.echo(WITHHELD_LINK, err=True)
    if notice := unknown_placeholders(report, vault):
        typer.echo(notice, err=True)
