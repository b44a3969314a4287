"""The operator's commands that work on the database, with or without a running Sordino."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli.preparing import prepare
from core.approvals import Verdict
from core.identity import Role

app = typer.Typer()
approvals_app = typer.Typer(help="List what waits for approval, or decide it.")
keys_app = typer.Typer(help="Create, list and revoke named API keys.", no_args_is_help=True)
privacy_app = typer.Typer(
    help="Find, export or erase someone's data; rotate the keys.", no_args_is_help=True
)
app.add_typer(approvals_app, name="approvals")
app.add_typer(keys_app, name="keys")
app.add_typer(privacy_app, name="privacy")

Value = Annotated[
    str, typer.Argument(help="An e-mail address, name or number, or an id such as telegram:42.")
]


@approvals_app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_approvals()


@approvals_app.command("list")
def list_approvals() -> None:
    """Show each waiting request with its real arguments."""
    from bot.cli import approvals

    approvals.show(prepare(quiet=True))


@approvals_app.command()
def approve(id: str) -> None:
    """Let the call run, once."""
    from bot.cli import approvals

    approvals.decide(prepare(quiet=True), id, Verdict.APPROVED)


@approvals_app.command()
def deny(id: str) -> None:
    """Refuse the call."""
    from bot.cli import approvals

    approvals.decide(prepare(quiet=True), id, Verdict.DENIED)


@app.command()
def audit(
    who: Annotated[str | None, typer.Option(help="Such as telegram:42.")] = None,
    tool: str | None = None,
    channel: Annotated[str | None, typer.Option(help="Such as http, n8n or mcp.")] = None,
    outcome: Annotated[str | None, typer.Option(help="Such as ok, refused or denied.")] = None,
    since: Annotated[str | None, typer.Option(help="30m, 12h, 7d or a date.")] = None,
    last: Annotated[
        int | None, typer.Option(min=1, max=10**9, help="Only the newest rows.")
    ] = None,
    format: Literal["text", "json", "csv"] = "text",
) -> None:
    """Print every call, refusal and decision, the oldest first."""
    from bot.cli.audit import audit as print_audit

    filters = {"who": who, "tool": tool, "channel": channel, "outcome": outcome}
    print_audit(prepare(quiet=True), format, since, last, filters)


@keys_app.command()
def create(
    name: str,
    role: Role = Role.MEMBER,
    scope: Annotated[
        list[str] | None,
        typer.Option(
            "--scope", "--scopes", help="chat (the default), approve, unmask, metrics; or mcp."
        ),
    ] = None,
) -> None:
    """Make a key and print it, once."""
    from bot.cli import keys

    keys.create(prepare(quiet=True), name, role, scope or ["chat"])


@keys_app.command("list")
def list_keys() -> None:
    """Show each key's name, role and scopes."""
    from bot.cli import keys

    keys.show(prepare(quiet=True))


@keys_app.command()
def revoke(name: str) -> None:
    """End a key at once."""
    from bot.cli import keys

    keys.revoke(prepare(quiet=True), name)


@app.command()
def unmask(
    file: Annotated[Path | None, typer.Argument(help="Without one, stdin is read.")] = None,
    key: Annotated[str | None, typer.Option(help="Whose vault, if several keys use MCP.")] = None,
) -> None:
    """Put real values into a report that an MCP caller wrote."""
    from bot.cli.unmask import unmask as restore

    restore(prepare(quiet=True), file, key)


@privacy_app.command()
def find(value: Value) -> None:
    """List whose a value is, and all that holds it."""
    from bot.cli import privacy

    privacy.find(prepare(quiet=True), value)


@privacy_app.command()
def export(value: Value) -> None:
    """Print its owner's data, and the sentences in which others hold it, as JSON."""
    from bot.cli import privacy

    privacy.export(prepare(quiet=True), value)


@privacy_app.command()
def erase(
    value: Value, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False
) -> None:
    """Erase a value's owner, and cut the value out of all else."""
    from bot.cli import privacy

    privacy.erase(prepare(quiet=True), value, confirmed=yes)


@privacy_app.command()
def erasures() -> None:
    """Print the log of erasures, which holds only hashes."""
    from bot.cli import privacy

    privacy.print_erasures(prepare(quiet=True))


@privacy_app.command()
def erase_again(file: Path) -> None:
    """Apply a saved log of erasures to a database that was restored."""
    from bot.cli import privacy

    privacy.repeat_erasures(prepare(quiet=True), file)


@privacy_app.command()
def rotate_key() -> None:
    """Encrypt everything anew. Stop Sordino first."""
    from bot.cli import privacy

    privacy.rotate_key(prepare(quiet=True))
