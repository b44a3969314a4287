"""Telling a restored backup what happened after it was made, so that nothing happens twice."""

from sqlalchemy import select, update

from adapters.store.api_keys import ApiKeys
from adapters.store.approvals import Approvals
from adapters.store.audit import Actor
from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.key_names import revoked_keys
from adapters.store.tables import runs
from core.runs import Status

_MAY_GO_ON = (Status.QUEUED, Status.RUNNING, Status.AWAITING_APPROVAL, Status.FAILED)


def catch_up(restored: Database, former: Database) -> None:
    """Reads only ids and states from the former database, so it needs none of its keys."""
    waiting = select(*runs.c["id", "conversation_id", "seq", "status"], if_readable(runs.c.request))
    with former.read() as old, restored.write() as connection:
        for run in connection.execute(waiting.where(runs.c.status.in_(_MAY_GO_ON))).all():
            this = runs.c.id == run.id
            since = old.execute(select(runs.c.seq, runs.c.status).where(this)).first()
            if since and run.request and tuple(since) != (run.seq, run.status):
                marked = {"request": run.request | {"was_handled": True}}
                connection.execute(update(runs).where(this), marked)
                if run.status == Status.AWAITING_APPROVAL:
                    Approvals(restored).cancel_in(
                        connection, run.conversation_id, Actor("sordino", "system"), run.id
                    )
    with former.read() as old:
        revoked = set(old.scalars(select(revoked_keys.c.id)))
    for key in (keys := ApiKeys(restored)).all():
        if key.id in revoked:
            keys.revoke(key.name)
