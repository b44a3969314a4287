"""Erasing people and conversations, while every accepted message still gets a reply."""

from collections.abc import Collection, Sequence

from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from adapters.store.audit import actor_key
from adapters.store.belongings import OWNS_SOMETHING, erase_belongings
from adapters.store.columns import NOW, if_readable
from adapters.store.database import Database, new_id
from adapters.store.erasure_log import Logged, log_erasures
from adapters.store.handoffs import handoffs
from adapters.store.inbox import add_conversation
from adapters.store.persons import add_person
from adapters.store.posting import post_reply
from adapters.store.tables import (
    approvals,
    audit,
    conversations,
    identities,
    outbox,
    persons,
    runs,
    titles,
    vault_entries,
)
from core.errors import Erased
from core.messages import DESK_JOB, OPERATORS_CHANNEL, SOCKET_CHANNEL
from core.runs import Run, Status

FAREWELL = "farewell"
"""The retention class of a nameless conversation that carries an erased one's last replies."""

_UNANSWERED = (Status.QUEUED, Status.RUNNING, Status.AWAITING_APPROVAL)
_OPEN = runs.c.status.in_((Status.QUEUED, Status.RUNNING))
# A run that has begun cannot begin again: its tools would run twice, and its data come back.
_UNTOUCHED = (runs.c.status == Status.QUEUED) & runs.c.progress.is_(None)
_ON_ITS_WAY = (
    outbox.c.due_at.is_not(None),
    outbox.c.channel.not_in((SOCKET_CHANNEL, OPERATORS_CHANNEL)),
    outbox.c.approval_id.is_(None),
)


class Erasure:
    """Erases people and conversations, within the caller's transaction."""

    def __init__(self, database: Database, connection: Connection) -> None:
        self._database, self._connection = database, connection
        self._farewell_id: str | None = None

    def forget(self, person: str, run_id: str) -> None:
        """Erase a person at their own request, which is this run."""
        execute = self._connection.execute
        ids = self._hold([person])
        asking = execute(select(runs.c.conversation_id, runs.c.request).filter_by(id=run_id)).one()

        # The confirmation, and replies already on their way, still have to arrive.
        nameless = {"sender_name": "", "sender": "", "session": "", "claims": {}}
        moved = {"conversation_id": self._farewell(), "seq": 0, "address": None}
        execute(update(runs).filter_by(id=run_id), moved | {"request": asking.request | nameless})
        leaving = update(outbox).where(outbox.c.conversation_id.in_(ids), *_ON_ITS_WAY)
        execute(leaving.values(conversation_id=self._farewell()))

        # What they wrote after the request, in the same chat, is the start of a new conversation.
        behind = select(runs.c.id, if_readable(runs.c.request)).where(
            runs.c.conversation_id == asking.conversation_id, _UNTOUCHED
        )
        spared = [
            id_
            for id_, message in execute(behind)
            if message and not message.get("scheduled") and message.get("job") != DESK_JOB
        ]
        self.erase_people([person], spared)

    def erase_people(self, people: Collection[str], spared_runs: Collection[str] = ()) -> None:
        """Erase all that they keep, end all that they have queued or running, and log it."""
        execute = self._connection.execute
        ids = self._hold(people)
        theirs = execute(
            select(*identities.c["identity_key", "person_id"]).where(
                identities.c.person_id.in_(people)
            )
        )
        logged = [Logged("identity", row.identity_key, person_id=row.person_id) for row in theirs]
        erase_belongings(self._connection, people)
        self._unname(people)
        self.erase(ids, spared_runs)
        # Whoever is left gets a new id, to which no tool or import in flight can add.
        for person in self._connection.scalars(
            select(persons.c.id).where(persons.c.id.in_(people))
        ).all():
            if spared_runs:
                successor = add_person(self._connection)
                for table in (identities, conversations):
                    execute(update(table).filter_by(person_id=person), {"person_id": successor})
            execute(delete(persons).filter_by(id=person))
        log_erasures(self._database, self._connection, logged)

    def interrupt(self, people: Collection[str], ending: Collection[str]) -> None:
        """Before a value is cut out: end the runs that need it, and begin these people's other
        turns again, since they have read it.
        """
        execute = self._connection.execute
        ids = self._hold(people)
        unfinished = select(
            runs.c.id,
            runs.c.status,
            runs.c.conversation_id,
            runs.c.channel,
            if_readable(runs.c.address),
        )
        unfinished = unfinished.where(
            runs.c.id.in_(ending), runs.c.status.in_((*_UNANSWERED, Status.FAILED))
        )
        for run in execute(unfinished).all():
            reply = Run.failed(run.id, Erased())
            failed = {"status": reply.status, "reply": reply.as_json(), "finished_at": NOW}
            execute(update(runs).filter_by(id=run.id).values(failed))
            execute(delete(approvals).filter_by(run_id=run.id))
            execute(
                delete(outbox).filter_by(run_id=run.id).where(outbox.c.approval_id.is_not(None))
            )
            if run.address is not None and run.status != Status.FAILED:
                post_reply(self._connection, run.conversation_id, run.channel, run.address, reply)
        for conversation in ids:
            self._restart(conversation)

    def _hold(self, people: Collection[str]) -> Sequence[str]:
        """Lock their conversations, and give the ids."""
        theirs = select(conversations.c.id).where(conversations.c.person_id.in_(people))
        return self._connection.scalars(theirs.with_for_update()).all()

    def _unname(self, people: Collection[str], *among: ColumnElement[bool]) -> None:
        """Take these people's names out of the audit."""
        names = select(identities.c.name).where(identities.c.person_id.in_(people))
        keys = [actor_key(self._database, name) for name in self._connection.scalars(names)]
        theirs = update(audit).where(audit.c.actor_key.in_(keys), *among)
        self._connection.execute(theirs, {"actor": None, "actor_key": None})

    def erase(self, ids: Collection[str], spared_runs: Collection[str] = ()) -> None:
        """Erase conversations. The spared runs, which wait, are answered as in a new one."""
        execute = self._connection.execute
        these = conversations.c.id.in_(ids)
        people = set(
            self._connection.scalars(
                select(conversations.c.person_id).where(these).with_for_update()
            )
        )

        self._drop_messages(ids, spared_runs)
        has_runs = exists().where(runs.c.conversation_id == conversations.c.id)
        execute(delete(conversations).where(these, ~has_runs))
        for conversation in self._connection.scalars(select(conversations.c.id).where(these)).all():
            self._restart(conversation)

        self._unname(people, in_these := audit.c.conversation_id.in_(ids))
        execute(update(audit).where(in_these), {"arguments": None, "conversation_id": None})
        self.drop_exports(people)
        self.drop_if_empty(people)

    def empty(self, conversation: str) -> None:
        """Delete all that was said in it. The audit keeps what was done there, and by whom.

        Its row stays, so that retention and its person's erasure still reach those entries.
        """
        owner = select(conversations.c.person_id).filter_by(id=conversation).with_for_update()
        if person := self._connection.scalar(owner):
            self._drop_messages([conversation])
            self._connection.execute(delete(handoffs).filter_by(conversation_id=conversation))
            self._restart(conversation)
            self.drop_exports([person])

    def _drop_messages(self, ids: Collection[str], spared_runs: Collection[str] = ()) -> None:
        ending = runs.c.conversation_id.in_(ids) & runs.c.id.not_in(spared_runs)
        self._tell_those_who_wait(ids, ending)
        self._connection.execute(delete(runs).where(ending))
        for table in (vault_entries, outbox, titles):
            self._connection.execute(delete(table).where(table.c.conversation_id.in_(ids)))
        these = update(conversations).where(conversations.c.id.in_(ids))
        self._connection.execute(these.values(held_through=None))

    def drop_if_empty(self, people: Collection[str]) -> None:
        execute = self._connection.execute
        # Locked first: a conversation being added for one of them is then seen by the deletion.
        execute(select(persons.c.id).where(persons.c.id.in_(people)).with_for_update())
        is_used = exists().where(conversations.c.person_id == persons.c.id)
        execute(delete(persons).where(persons.c.id.in_(people), ~is_used, ~OWNS_SOMETHING))

    def _farewell(self) -> str:
        if self._farewell_id is None:
            nobody = add_person(self._connection)
            self._farewell_id = add_conversation(self._connection, nobody, new_id(), FAREWELL)
        return self._farewell_id

    def _tell_those_who_wait(self, ids: Collection[str], ending: ColumnElement[bool]) -> None:
        """A chat or a workflow that is owed a reply gets one, without the content."""
        undelivered = select(
            outbox.c.run_id, outbox.c.channel, if_readable(outbox.c.address)
        ).where(outbox.c.conversation_id.in_(ids), *_ON_ITS_WAY)
        unanswered = select(runs.c.id, runs.c.channel, if_readable(runs.c.address)).where(
            ending, runs.c.status.in_(_UNANSWERED), runs.c.channel != SOCKET_CHANNEL
        )
        for query in (undelivered, unanswered):
            for run_id, channel, address in self._connection.execute(query).all():
                if address is not None:
                    reply = Run.failed(run_id, Erased())
                    post_reply(self._connection, self._farewell(), channel, address, reply)

    def _restart(self, conversation: str) -> None:
        """End any lease, whose turn holds the old vault, and close the gaps in the queue."""
        execute = self._connection.execute
        held = execute(select(conversations).filter_by(id=conversation)).one()
        left = select(runs.c.id, runs.c.seq).filter_by(conversation_id=conversation).where(_OPEN)
        waiting = execute(left.order_by(runs.c.seq)).all()
        for seq, run in enumerate(waiting, start=held.last_seq + 1):
            execute(update(runs).filter_by(id=run.id).values(seq=seq))
        stopped = sum(run.seq <= (held.stopped_through or 0) for run in waiting)
        execute(
            update(conversations)
            .filter_by(id=conversation)
            .values(last_seq=held.last_seq + len(waiting), open_runs=len(waiting), woken_at=0)
            .values(lease_token=held.lease_token + 1, lease_until=None)
            .values(stopped_through=held.last_seq + stopped)
        )

    def drop_exports(self, people: Collection[str]) -> None:
        """A file from /export is a copy of all its owner's conversations, the erased ones too."""
        commands = select(runs.c.id, if_readable(runs.c.reply)).join(conversations)
        commands = commands.where(conversations.c.person_id.in_(people), runs.c.agent == "command")
        for run_id, reply in self._connection.execute(commands).all():
            if reply and reply.get("attachments"):
                emptied = {"reply": reply | {"attachments": []}}
                self._connection.execute(update(runs).where(runs.c.id == run_id), emptied)
                self._connection.execute(update(outbox).where(outbox.c.run_id == run_id), emptied)
