"""A conversation as an operator at the desk reads it: who said what, in real values."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection, Row, select

from adapters.store.columns import if_readable
from adapters.store.inbox import readable_run, request_from
from adapters.store.tables import runs
from core.runs import Run

MOST_TURNS = 200

_RUNS = select(
    *runs.c["id", "seq", "status", "created_at", "finished_at"],
    *map(if_readable, runs.c["request", "reply"]),
).order_by(runs.c.seq.desc())


@dataclass(frozen=True, slots=True, repr=False)
class Line:
    who: Literal["Visitor", "Assistant", "Person"]
    text: str
    at: float
    seq: int = 0
    name: str | None = None
    """A person's, if they gave it."""


def lines_of(
    connection: Connection, conversation: str, after: int, through: int | None = None
) -> list[Line]:
    """Of the last turns between two places, the oldest first."""
    wanted = _RUNS.where(runs.c.conversation_id == conversation, runs.c.seq > after)
    wanted = wanted if through is None else wanted.where(runs.c.seq <= through)
    rows = connection.execute(wanted.limit(MOST_TURNS)).all()
    return [line for row in reversed(rows) for line in _lines(row) if line.text]


def _lines(row: Row[*tuple[Any, ...]]) -> Iterator[Line]:
    request, run = request_from(row.request), readable_run(row)
    if request and not request.scheduled:
        files = [f"(file: {upload.name})" for upload in request.files]
        yield Line("Visitor", " ".join([*files, request.text]).strip(), row.created_at, row.seq)
    if run.is_by_a_person:
        yield Line("Person", run.response, row.created_at, row.seq, run.metadata.author)
    else:
        yield Line("Assistant", _with_actions(run), row.finished_at or row.created_at, row.seq)


def _with_actions(run: Run) -> str:
    """An operator must know what was done, even by a turn that was silenced."""
    said = f"(waits for approval: {run.approval.action})" if run.approval else run.response
    done = (f"({action.name}: {action.outcome})" for action in run.metadata.actions)
    return "\n".join(filter(None, [said, *done]))
