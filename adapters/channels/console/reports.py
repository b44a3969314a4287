"""What the console reads from the store. Of a run it gets nothing but masked text."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import Field

from adapters.channels.console.errands import ASKER
from adapters.channels.payloads import MAX_ID_CHARS, Payload, Refusal
from adapters.queue.broker import Broker
from adapters.store.approvals import Approvals
from adapters.store.audit import read_audit
from adapters.store.database import Database, is_id
from adapters.store.handoffs import Handoffs
from adapters.store.inbox import Inbox
from adapters.store.presence import census
from adapters.store.runs import MAX_LISTED, Runs
from core.approvals import Decider
from core.jsontypes import JsonObject
from core.runs import Status

_MOST_HANDOFFS = 50
_MOST_HOURS = 24 * 3650

_Name = Annotated[str, Field(max_length=2 * MAX_ID_CHARS)]


class Listing(Payload):
    limit: int = Field(50, ge=1, le=MAX_LISTED)


class RunsQuery(Listing):
    status: Status | None = None


class AuditQuery(Listing):
    who: _Name | None = None
    tool: _Name | None = None
    channel: Annotated[str, Field(max_length=MAX_ID_CHARS, pattern=r"^[\w -]*$")] | None = None
    outcome: Annotated[str, Field(max_length=MAX_ID_CHARS, pattern=r"^\w*$")] | None = None
    hours: int | None = Field(None, ge=1, le=_MOST_HOURS)


class Reports:
    """Every method blocks."""

    def __init__(self, database: Database, broker: Broker) -> None:
        self._database, self._broker = database, broker

    def overview(self, viewer: Decider) -> JsonObject:
        database, broker = self._database, self._broker
        return {
            "census": asdict(census(database)),
            "database": "SQLite" if database.is_sqlite else "PostgreSQL",
            "broker": {"embedded": broker.is_embedded, "answers": broker.depth() is not None},
            "approvals": [waiting.as_json() for waiting in Approvals(database).pending(viewer)],
            "handoffs": [
                asdict(filed) | {"handoff": filed.handoff.model_dump()}
                for filed in Handoffs(database).recent(_MOST_HANDOFFS)
            ],
        }

    def runs(self, query: RunsQuery) -> JsonObject:
        found = Runs(self._database).recent(query.status, query.limit)
        listed = [
            asdict(run) | {"error": run.error and run.error.model_dump()}
            for run in found
            if run.sender != str(ASKER)
        ]
        return {"runs": listed, "more": len(found) == query.limit < MAX_LISTED}

    def run(self, run_id: str) -> JsonObject:
        inbox = Inbox(self._database)
        if (run := inbox.run(run_id) if is_id(run_id) else None) is None:
            raise Refusal(404, "not_found", "There is no such run. It may have been erased.")
        # By name: the reply, its output, notices, sources and files all hold real values.
        figures = {"agent", "model", "latency_ms", "tokens", "masked_text"}
        shown = run.model_dump(include={"run_id", "status", "error"})
        return shown | run.metadata.model_dump(include=figures) | {"trace": inbox.trace(run_id)}

    def audit(self, query: AuditQuery) -> JsonObject:
        since = datetime.now(UTC) - timedelta(hours=query.hours) if query.hours else None
        filters = query.model_dump(include={"who", "tool", "channel", "outcome"})
        rows = list(read_audit(self._database, **filters, since=since, last=query.limit))
        return {"rows": rows[::-1], "more": query.limit <= len(rows) < MAX_LISTED}
