"""Counting turns, requests for a person, and ratings. None of them counts twice."""

from typing import Literal, TypeAlias

from sqlalchemy import Connection, bindparam, delete, func, select, update

from adapters.store.columns import NOW, if_readable, parsed
from adapters.store.database import Database, is_id
from adapters.store.inbox import readable_run, request_from
from adapters.store.insights.counts import add_counts, day_of, wait_name
from adapters.store.insights.missed import add_missed
from adapters.store.insights.tables import missed_questions
from adapters.store.tables import conversations, runs
from core.identity import Identity
from core.messages import Request
from core.runs import HANDOFF, Run, Status
from core.turn.state import Progress, Turn, TurnResult

Rating: TypeAlias = Literal["up", "down"]

_THIS_RUN = runs.c.id == bindparam("run")
_TIMES = (runs.c.created_at, (NOW - runs.c.created_at).label("waited"))
_COUNT_RUN = (
    update(runs).where(_THIS_RUN, runs.c.is_counted.is_(None)).values(is_counted=True)
).returning(*_TIMES)
_READ_RUN = select(*_TIMES).where(_THIS_RUN)
_COUNT_CONVERSATION = (
    update(conversations)
    .where(conversations.c.id == bindparam("conversation"))
    .where(func.coalesce(conversations.c.counted_day, 0) < bindparam("day"))
    .values(counted_day=bindparam("day"))
)


def _is_a_message(request: Request, run: Run) -> bool:
    return request.job == "chat" and not request.scheduled and run.metadata.agent != "command"


def _is_a_question(request: Request, run: Run) -> bool:
    """It was the assistant's to answer, and neither called for a person nor was left to one."""
    return _is_a_message(request, run) and run.metadata.agent != HANDOFF


def _first_today(connection: Connection, conversation: str, day: int) -> dict[str, int]:
    noted = connection.execute(_COUNT_CONVERSATION, {"conversation": conversation, "day": day})
    return {"conversations": noted.rowcount}


def count_turn(database: Database, connection: Connection, turn: Turn, result: TurnResult) -> None:
    """In the transaction that finishes it. A run may fail many times, and is done only once."""
    run, this = result.run, {"run": turn.run_id}
    if run.status == Status.CANCELLED or not _is_a_message(turn.request, run):
        return
    # While an approval is awaited, only the conversation counts.
    is_done, is_over = run.status == Status.DONE, run.status != Status.AWAITING_APPROVAL
    first = connection.execute(_COUNT_RUN, this).first() if is_over else None
    times = first or connection.execute(_READ_RUN, this).one()
    amounts = _first_today(connection, turn.conversation, day := day_of(times.created_at))
    if _is_a_question(turn.request, run):
        amounts["messages"] = int(first is not None)
        amounts["answered"] = int(is_done and run.metadata.answered)
        # The wait for a retry or an approval is a human's time.
        amounts[wait_name(times.waited)] = int(
            bool(first and is_done and not run.metadata.decision)
        )
        if is_done and not run.metadata.answered:
            add_missed(database, connection, turn.request, run, result.progress)
    add_counts(connection, day, amounts)


def count_handoff(connection: Connection, conversation: str, asked_at: float) -> None:
    day = day_of(asked_at)
    add_counts(connection, day, _first_today(connection, conversation, day) | {"handoffs": 1})


def rate(database: Database, run_id: str, rating: Rating | None, by: Identity | str) -> bool:
    """None takes a rating back. False unless the answer was for this sender or namespace."""
    this = runs.c.id == (run_id if is_id(run_id) else "")
    query = select(
        *runs.c["id", "status", "namespace", "rating", "created_at"],
        *map(if_readable, runs.c["request", "reply", "progress"]),
    )
    with database.write() as connection:
        row = connection.execute(query.where(this).with_for_update()).first()
        if not (row and row.status == Status.DONE and (request := request_from(row.request))):
            return False
        run = readable_run(row)
        is_theirs = by == (row.namespace if isinstance(by, str) else Identity.parse(request.sender))
        if not (is_theirs and _is_a_question(request, run)):
            return False
        if rating == row.rating:
            return True
        connection.execute(update(runs).where(this).values(rating=rating))
        if not run.metadata.answered:
            listed = update(missed_questions).filter_by(run_id=run_id)
            connection.execute(listed.values(is_disliked=rating == "down"))
        elif rating == "down":
            progress = parsed(Progress.from_json, row.progress)
            add_missed(database, connection, request, run, progress, is_disliked=True)
        else:
            connection.execute(delete(missed_questions).filter_by(run_id=run_id))
        changes = {f"thumbs_{one}": n for one, n in ((rating, 1), (row.rating, -1)) if one}
        add_counts(connection, day_of(row.created_at), changes)
    return True
