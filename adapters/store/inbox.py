"""Accepting messages, and reading what became of them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    Select,
    bindparam,
    case,
    exc,
    insert,
    select,
    update,
)

from adapters.store.columns import NOW, if_readable, parsed
from adapters.store.database import Database, is_id, new_id
from adapters.store.editing import drop_last_run
from adapters.store.limits import SenderLimits
from adapters.store.persons import IN_SESSION, identity_key, person_for
from adapters.store.posting import post_reply
from adapters.store.tables import api_keys, conversations, runs
from adapters.store.uploads import claim_uploads, drop_uploads
from core.errors import DamagedRecord, SordinoError
from core.identity import Identity
from core.jsontypes import Json, JsonObject
from core.language.phrases import Phrase
from core.messages import SOCKET_CHANNEL, Inbound, ReplyTo, Request
from core.runs import Run, Status

_RACES = 4
_IDS_IN_A_QUERY = 5000
_LATER_RUNS_COMPARED = 200


class DuplicateConflict(SordinoError):
    def __init__(self) -> None:
        super().__init__("This client_msg_id was already used for another message. Use a new one.")


class NotRetryable(SordinoError):
    """A run may not be tried again. The message says why."""


@dataclass(frozen=True, slots=True)
class Accepted:
    run: Run
    conversation_id: str
    needs_waking: bool = False
    """False while earlier messages wait: the turn before this one wakes it."""


# Built once: composing a statement costs more than running it.
_EARLIER_RUN = select(
    *runs.c["id", "conversation_id", "seq", "status"],
    *map(if_readable, runs.c["request", "reply", "address"]),
).with_for_update()
_FIND_DUPLICATE = _EARLIER_RUN.where(runs.c.dedupe_key == bindparam("key"))
# Updating this row orders an arrival against a turn that is just finishing.
_ENQUEUE = (
    update(conversations)
    .values(
        last_seq=conversations.c.last_seq + 1,
        open_runs=conversations.c.open_runs + 1,
        woken_at=case((conversations.c.open_runs == 0, NOW), else_=conversations.c.woken_at),
        active_at=NOW,
    )
    .returning(
        conversations.c.id,
        conversations.c.last_seq,
        conversations.c.open_runs,
        conversations.c.person_id,
    )
)
_ENQUEUE_IN_SESSION = _ENQUEUE.where(*IN_SESSION)
_ADD_CONVERSATION = insert(conversations).values(woken_at=NOW, active_at=NOW)
_ADD_RUN = insert(runs).values(status=Status.QUEUED, attempts=0, created_at=NOW)
_READ_RUN = select(runs.c.id, runs.c.status, if_readable(runs.c.reply), runs.c.namespace).where(
    runs.c.id == bindparam("run")
)


def session_key_of(database: Database, sender: Identity, session: str) -> str:
    return database.keyring.digest("session", sender.namespace, session)


def dedupe_key_of(database: Database, sender: Identity, message_id: str) -> str:
    return database.keyring.digest("dedupe", str(sender), message_id)


def add_conversation(connection: Connection, person: str, session_key: str, retention: str) -> str:
    counters = dict.fromkeys(("last_seq", "history_after", "open_runs", "lease_token"), 0)
    row = {"id": new_id(), "person_id": person, "session_key": session_key, "retention": retention}
    connection.execute(_ADD_CONVERSATION, row | counters)
    return row["id"]


def conversation_for(
    database: Database, connection: Connection, sender: Identity, session: str, retention: str
) -> str:
    """The session's conversation, locked. It is created if there is none."""
    person = person_for(database, connection, sender)
    key, session_key = identity_key(database, sender), session_key_of(database, sender, session)
    touch = update(conversations).where(*IN_SESSION).values(active_at=NOW)
    found = connection.scalar(
        touch.returning(conversations.c.id), {"key": key, "session": session_key}
    )
    return found or add_conversation(connection, person, session_key + key, retention)


def add_answered(
    database: Database, connection: Connection, conversation: str, inbound: Inbound, run: Run
) -> bool:
    """Queue a run that has its reply already. Returns whether to wake the conversation."""
    place = connection.execute(_ENQUEUE.where(conversations.c.id == conversation)).one()
    key = inbound.dedupe_key and dedupe_key_of(database, inbound.sender, inbound.dedupe_key)
    row = {"id": run.run_id, "conversation_id": conversation, "seq": place.last_seq}
    connection.execute(
        _ADD_RUN, row | _content(inbound) | {"dedupe_key": key, "reply": run.as_json()}
    )
    return bool(place.open_runs == 1)


def lock_conversation(connection: Connection, owner: Select[str]) -> None:
    """Hold the row whose id the query gives, as a turn does while it finishes."""
    this = conversations.c.id == owner.scalar_subquery()
    connection.execute(select(conversations.c.id).where(this).with_for_update())


def requeue(
    connection: Connection, conversation: str, run_id: str, changes: JsonObject
) -> Accepted:
    """Put a run that has had a reply at the end of its conversation's queue again."""
    place = connection.execute(_ENQUEUE.where(conversations.c.id == conversation)).one()
    reopened = {"status": Status.QUEUED, "attempts": 0, "reply": None, "finished_at": None}
    connection.execute(
        update(runs).where(runs.c.id == run_id), reopened | {"seq": place.last_seq} | changes
    )
    return Accepted(Run(run_id=run_id, status=Status.QUEUED), conversation, place.open_runs == 1)


def readable_run(row: Row[*tuple[Any, ...]]) -> Run:
    """The run in a row with ``if_readable(runs.c.reply)``. A damaged reply reads as a failure."""
    run = parsed(Run.model_validate, row.reply) or Run(run_id=row.id, status=row.status)
    if run.finished and "response" not in run.model_fields_set:
        why = Phrase("This answer is damaged and cannot be shown.")
        return Run.failed(row.id, DamagedRecord(why))
    return run


def request_from(stored: Json) -> Request | None:
    return parsed(Request.model_validate, stored)


class Inbox:
    def __init__(self, database: Database, limits: SenderLimits | None = None) -> None:
        self._database, self._limits = database, limits or SenderLimits()

    def accept(self, inbound: Inbound, run_id: str) -> Accepted:
        """Store the message as this run, unless it is a repeat of an earlier one."""
        races = 0
        while True:
            try:
                with self._database.write() as connection:
                    return self.accept_within(connection, inbound, run_id)
            except exc.IntegrityError:
                # Another gateway stored the same person, session or message first.
                if (races := races + 1) > _RACES:
                    raise

    def accept_within(self, connection: Connection, inbound: Inbound, run_id: str) -> Accepted:
        """In the caller's transaction. Wake the conversation after the commit."""
        dedupe_key = None
        if inbound.dedupe_key is not None:
            dedupe_key = dedupe_key_of(self._database, inbound.sender, inbound.dedupe_key)
            if first := connection.execute(_FIND_DUPLICATE, {"key": dedupe_key}).first():
                return self._repeat(connection, inbound, first)

        place = self._enqueue(connection, inbound)
        if inbound.replaces:
            drop_last_run(connection, place.id, inbound.replaces)
        request = inbound.request
        if (request.is_stop or request.is_erasure) and self._stop_before(connection, place):
            inbound = replace(inbound, request=request.model_copy(update={"has_stopped": True}))
        elif not request.is_erasure:
            self._limits.charge(connection, place.person_id)
        row = {"id": run_id, "conversation_id": place.id, "seq": place.last_seq}
        connection.execute(_ADD_RUN, row | {"dedupe_key": dedupe_key} | _content(inbound))
        claim_uploads(connection, run_id, inbound.request.files)
        return Accepted(Run(run_id=run_id, status=Status.QUEUED), place.id, place.open_runs == 1)

    def stop(self, sender: Identity, session: str) -> bool:
        """Have every unanswered message cancelled. Returns whether there was one."""
        stopping = update(conversations).where(*IN_SESSION, conversations.c.open_runs > 0)
        stopping = stopping.values(stopped_through=conversations.c.last_seq)
        with self._database.write() as connection:
            return bool(connection.execute(stopping, self._session(sender, session)).rowcount)

    def _stop_before(self, connection: Connection, place: Row[str, int, int, str]) -> bool:
        """Returns whether that stopped anything, which even someone over their limit may do."""
        if place.open_runs == 1:
            return False
        ahead = (runs.c.conversation_id == place.id, runs.c.seq == place.last_seq - 1)
        last = request_from(connection.scalar(select(if_readable(runs.c.request)).where(*ahead)))
        if last and (last.is_stop or last.is_erasure):
            return False
        this = update(conversations).where(conversations.c.id == place.id)
        connection.execute(this.values(stopped_through=place.last_seq - 1))
        return True

    def _enqueue(self, connection: Connection, inbound: Inbound) -> Row[str, int, int, str]:
        where = self._session(inbound.sender, inbound.session)
        if place := connection.execute(_ENQUEUE_IN_SESSION, where).first():
            return place
        person = person_for(self._database, connection, inbound.sender)
        add_conversation(connection, person, where["session"] + where["key"], inbound.retention)
        return connection.execute(_ENQUEUE_IN_SESSION, where).one()

    def _session(self, sender: Identity, session: str) -> dict[str, str]:
        return {
            "key": identity_key(self._database, sender),
            "session": session_key_of(self._database, sender, session),
        }

    def _repeat(
        self, connection: Connection, inbound: Inbound, first: Row[*tuple[Any, ...]]
    ) -> Accepted:
        run = readable_run(first)
        is_retry = inbound.retry_failed and run.error is not None and run.error.retryable
        if not is_retry:
            drop_uploads(connection, inbound.request.files)
        if not inbound.retry_failed:
            return Accepted(run, first.conversation_id)
        if (asked := request_from(first.request)) and _gist(asked) != _gist(inbound.request):
            raise DuplicateConflict
        if not is_retry:
            _redirect(connection, inbound.reply_to, first, run)
            return Accepted(run, first.conversation_id)
        accepted = self._resume(connection, first, _content(inbound))
        claim_uploads(connection, first.id, inbound.request.files)
        return accepted

    def retry(self, run_id: str, sender: Identity | None = None) -> Accepted:
        """Try a failed run again, for its sender or, without one, for an operator."""
        this = runs.c.id == (run_id if is_id(run_id) else "")
        with self._database.write() as connection:
            lock_conversation(connection, select(runs.c.conversation_id).where(this))
            row = connection.execute(_EARLIER_RUN.where(this)).first()
            request = request_from(row.request) if row else None
            if not (row and request) or (sender and request.sender != str(sender)):
                raise NotRetryable(Phrase("There is no such run to try again."))
            if (error := readable_run(row).error) is None:
                raise NotRetryable(
                    Phrase("That run has not failed: it is {state}.", state=row.status)
                )
            if not error.retryable:
                raise NotRetryable(
                    Phrase("Another try would fail alike ({code}).", code=error.code)
                )
            key = select(api_keys.c.id).where(api_keys.c.id == request.key_id)
            if request.key_id and not connection.scalar(key):
                raise NotRetryable(Phrase("The key that sent this message has been revoked."))
            if _gist(request) in map(_gist, _requests_after(connection, row)):
                raise NotRetryable(Phrase("The same message has been sent again since."))
            return self._resume(connection, row, {})

    def _resume(
        self, connection: Connection, failed: Row[*tuple[Any, ...]], changes: JsonObject
    ) -> Accepted:
        """Its saved progress stays, so that a tool which already ran does not run again."""
        held = select(conversations.c.person_id, conversations.c.history_after)
        person, cleared_at = connection.execute(
            held.where(conversations.c.id == failed.conversation_id)
        ).one()
        later = _requests_after(connection, failed, runs.c.finished_at.is_(None))
        if failed.seq <= cleared_at or any(other.is_command("/clear") for other in later):
            raise NotRetryable(
                Phrase("The conversation has been cleared since. Send a new message.")
            )
        accepted = requeue(connection, failed.conversation_id, failed.id, changes)
        self._limits.charge(connection, person)
        return accepted

    def conversation_of(self, sender: Identity, session: str) -> str | None:
        query = select(conversations.c.id).where(*IN_SESSION)
        with self._database.read() as connection:
            conversation: str | None = connection.scalar(query, self._session(sender, session))
        return conversation

    def status_of(self, sender: Identity, message_id: str) -> Status | None:
        """Of the message that the sender gave this id. None if there is no such message."""
        this = runs.c.dedupe_key == dedupe_key_of(self._database, sender, message_id)
        with self._database.read() as connection:
            status = connection.scalar(select(runs.c.status).where(this))
        return Status(status) if status else None

    def run(self, run_id: str, namespace: str | None = None) -> Run | None:
        """With a namespace, the runs of other credentials do not exist."""
        with self._database.read() as connection:
            row = connection.execute(_READ_RUN, {"run": run_id}).first()
        return readable_run(row) if row and namespace in (None, row.namespace) else None

    def runs(self, run_ids: Collection[str]) -> dict[str, Run]:
        """Those of the runs that exist, by id. A damaged one spoils no other."""
        ids, found = list(run_ids), dict[str, Run]()
        query = select(runs.c.id, runs.c.status, if_readable(runs.c.reply))
        with self._database.read() as connection:
            for start in range(0, len(ids), _IDS_IN_A_QUERY):
                some = query.where(runs.c.id.in_(ids[start : start + _IDS_IN_A_QUERY]))
                found |= {row.id: readable_run(row) for row in connection.execute(some)}
        return found

    def trace(self, run_id: str) -> JsonObject:
        with self._database.read() as connection:
            trace = connection.scalar(select(runs.c.trace).where(runs.c.id == run_id))
        return trace or {"frames": [], "model_requests": []}


def _gist(request: Request) -> tuple[object, ...]:
    files = [(upload.name, upload.size) for upload in request.files]
    briefing = (request.input, request.instructions, request.output_schema, request.history)
    return request.text.strip(), request.data, *briefing, files


def _requests_after(
    connection: Connection, row: Row[*tuple[Any, ...]], *which: ColumnElement[bool]
) -> list[Request]:
    later = (runs.c.conversation_id == row.conversation_id, runs.c.seq > row.seq, *which)
    query = select(if_readable(runs.c.request)).where(*later).order_by(runs.c.seq)
    stored = connection.scalars(query.limit(_LATER_RUNS_COMPARED))
    return [request for request in map(request_from, stored) if request]


def _redirect(
    connection: Connection, to: ReplyTo | None, first: Row[*tuple[Any, ...]], run: Run
) -> None:
    """A workflow that is run again waits at a new address."""
    if to is None or to.channel == SOCKET_CHANNEL or to.address == first.address:
        return
    moved = {"channel": to.channel, "address": to.address}
    connection.execute(update(runs).where(runs.c.id == first.id), moved)
    if run.finished:
        post_reply(connection, first.conversation_id, to.channel, to.address, run)


def _content(inbound: Inbound) -> JsonObject:
    return {
        "namespace": inbound.sender.namespace,
        "request": inbound.request.model_dump()
        | {"sender": str(inbound.sender), "session": inbound.session},
        "channel": inbound.reply_to.channel if inbound.reply_to else None,
        "address": inbound.reply_to.address if inbound.reply_to else None,
    }
