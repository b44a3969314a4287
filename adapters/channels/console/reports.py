"""The console's lists and details, read from the store. Of a run it gets only masked text."""

import json
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from typing import Annotated

from pydantic import AfterValidator, Field

from adapters.channels.console.worker_queries import ASKER
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import MAX_ID_CHARS, Payload
from adapters.queue.broker import Broker
from adapters.store.aftermath import fates, undelivered
from adapters.store.approvals import Approvals, Waiting
from adapters.store.audit import read_audit
from adapters.store.database import Database, is_id
from adapters.store.handoffs import Handoffs
from adapters.store.inbox import Inbox
from adapters.store.key_names import KeyNames
from adapters.store.keyring import Unreadable
from adapters.store.presence import census, refusals, running_fingerprints
from adapters.store.runs import MAX_LISTED, Runs
from core.approvals import Decider
from core.jsontypes import JsonObject
from core.runs import Status

_MOST_UNDELIVERED = 50
_MOST_HOURS = 24 * 3650


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError("holds a character that cannot be shown")
    return text


_Name = Annotated[str, Field(max_length=2 * MAX_ID_CHARS), AfterValidator(_printable)]


class Listing(Payload):
    limit: int = Field(50, ge=1, le=MAX_LISTED)
    who: _Name | None = None


class RunsQuery(Listing):
    status: Status | None = None


class AuditQuery(Listing):
    tool: _Name | None = None
    channel: _Name | None = None
    outcome: _Name | None = None
    hours: int | None = Field(None, ge=1, le=_MOST_HOURS)


class FatesQuery(Payload):
    ids: list[_Name] = Field(max_length=MAX_LISTED)


class Reports:
    """Every method waits for the database, so call it in a thread."""

    def __init__(self, database: Database, broker: Broker) -> None:
        self._database, self._broker = database, broker

    def overview(self, viewer: Decider) -> JsonObject:
        database, broker = self._database, self._broker
        names = KeyNames(database)
        return {
            "census": asdict(census(database)),
            "database": "SQLite" if database.is_sqlite else "PostgreSQL",
            "broker": {"embedded": broker.is_embedded, "answers": broker.depth() is not None},
            "refused_configuration": refusals(running_fingerprints(database)),
            "approvals": [_card(waiting, names) for waiting in Approvals(database).pending(viewer)],
            "visitors_waiting": Handoffs(database).count_waiting(),
            "undelivered": [asdict(reply) for reply in undelivered(database, _MOST_UNDELIVERED)],
        }

    def fates(self, query: FatesQuery) -> JsonObject:
        """Null for an approval that has been erased."""
        names = KeyNames(self._database)
        return dict.fromkeys(query.ids) | {
            id_: {
                "approval": _card(fate.waiting, names),
                "verdict": fate.verdict,
                "outcome": fate.outcome,
            }
            for id_, fate in fates(self._database, query.ids).items()
        }

    def runs(self, query: RunsQuery) -> JsonObject:
        names = KeyNames(self._database)
        # Senders are sealed, so the newest runs are searched.
        found = Runs(self._database).recent(query.status, MAX_LISTED if query.who else query.limit)
        found = [run for run in found if not query.who or names.matches(run.sender, query.who)]
        listed = [
            asdict(run)
            | {"sender": names.shown(run.sender), "error": run.error and run.error.model_dump()}
            for run in found[: query.limit]
            if run.sender != str(ASKER)
        ]
        return {"runs": listed, "more": len(found) >= query.limit < MAX_LISTED}

    def run(self, run_id: str) -> JsonObject:
        inbox = Inbox(self._database)
        run = inbox.run(run_id) if is_id(run_id) else None
        try:
            trace = inbox.trace(run_id) if run else {}
        except Unreadable:
            raise HttpError(
                409, "unreadable", "What is stored of this run cannot be read."
            ) from None
        if run is None:
            raise HttpError(404, "not_found", "There is no such run. It may have been erased.")
        # Only these fields: the reply, its output, notices, sources and files all hold real values.
        figures = {"agent", "model", "latency_ms", "tokens", "masked_text"}
        shown = run.model_dump(include={"run_id", "status", "error"})
        trace = trace | {"frames": [_with_text(frame) for frame in trace["frames"]]}
        return shown | run.metadata.model_dump(include=figures) | {"trace": trace}

    def audit(self, query: AuditQuery) -> JsonObject:
        since = datetime.now(UTC) - timedelta(hours=query.hours) if query.hours else None
        filters = query.model_dump(include={"tool", "channel", "outcome"})
        found = read_audit(
            self._database, about=query.who, **filters, since=since, last=query.limit
        )
        rows = [row if row["arguments"] is None else _with_text(row) for row in found]
        return {"rows": rows[::-1], "more": query.limit <= len(rows) < MAX_LISTED}


def _with_text(record: JsonObject) -> JsonObject:
    """Its values as the server writes them: JavaScript would round a long number."""
    return record | {
        name: json.dumps(record[name], ensure_ascii=False, indent=2)
        for name in ("arguments", "result")
        if name in record
    }


def _card(waiting: Waiting, names: KeyNames) -> JsonObject:
    return waiting.as_json() | {"requested_by": names.shown(waiting.approval.requested_by)}
