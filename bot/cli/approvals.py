"""``approvals``: deciding from the command line. It needs only the database."""

from dataclasses import replace

import typer

from adapters.channels.credentials import OPERATOR
from adapters.channels.exchange import record_decision
from adapters.store.approvals import Approvals
from adapters.store.key_names import KeyNames
from bot.cli.terminal import printable
from bot.config.settings import Settings
from bot.wiring.backends import open_backends, open_database
from core.approvals import Verdict

# The terminal is api:operator, and no stand-in for the other users of that key.
_DECIDER = replace(OPERATOR.decider("cli"), speaks_for_namespace=False)


def show(settings: Settings) -> None:
    """Show each waiting request with its real arguments."""
    database = open_database(settings)
    pending, names = Approvals(database).pending(_DECIDER), KeyNames(database)
    for waiting in pending:
        card = waiting.approval
        asker = names.shown(card.requested_by)
        typer.echo(printable(f"{card.id}  from {asker}, until {card.expires_at}"))
        typer.echo(f"{card.as_markdown()}\n")
    hint = "Decide with `sordino approvals approve ID` or `deny ID`."
    typer.echo(hint if pending else "Nothing is waiting for approval.")


def approve(settings: Settings, id: str) -> None:
    """Let the call run, once."""
    _decide(settings, id, Verdict.APPROVED)


def deny(settings: Settings, id: str) -> None:
    """Refuse the call."""
    _decide(settings, id, Verdict.DENIED)


def _decide(settings: Settings, approval_id: str, verdict: Verdict) -> None:
    backends = open_backends(settings)
    decision = (approval_id.strip(), _DECIDER, verdict)
    accepted = record_decision(Approvals(backends.database), backends.bus, *decision)
    backends.broker.wake(accepted.conversation_id)
    typer.echo(
        f"{verdict.capitalize()}. The outcome goes to whoever asked (run {accepted.run.run_id})."
    )


COMMANDS = {"list": show, "approve": approve, "deny": deny}
