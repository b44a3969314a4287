"""The ``sordino`` command with one safeguard taken out: ``mutant.py fence worker``."""

import sys
from dataclasses import replace

from sqlalchemy import select

from adapters.store.inbox import Inbox
from adapters.store.tables import conversations
from adapters.store.turns import Turns
from bot.cli.main import main


def without_fence():
    """Whoever once held a lease may go on writing."""

    def unfenced(write):
        def with_any_token(turns, claim, *rest):
            this = conversations.c.id == claim.lease.conversation_id
            with turns._database.read() as connection:
                token = connection.scalar(select(conversations.c.lease_token).where(this))
            return write(turns, replace(claim, lease=replace(claim.lease, token=token)), *rest)

        return with_any_token

    renew = Turns.renew
    Turns.save, Turns.finish = unfenced(Turns.save), unfenced(Turns.finish)
    Turns.renew = lambda turns, leases: dict.fromkeys(leases, 0) | renew(turns, leases)


def without_dedupe():
    accept = Inbox.accept
    Inbox.accept = lambda inbox, inbound, run: accept(inbox, replace(inbound, dedupe_key=None), run)


if __name__ == "__main__":
    {"fence": without_fence, "dedupe": without_dedupe}[sys.argv.pop(1)]()
    main()
