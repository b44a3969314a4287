"""What is stored about someone: for /stats and /export, and for requests that come by mail."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, select

from adapters.store.audit import read_audit
from adapters.store.belongings import count_belongings, export_belongings
from adapters.store.columns import iso_time
from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.handoffs import HANDOFFS, handoffs, handoffs_with
from adapters.store.persons import find_person, identity_key, names_of
from adapters.store.tables import conversations, runs, vault_entries
from adapters.store.vaults import Vaults
from core.identity import Identity
from core.jsontypes import JsonObject
from core.privacy.vault import SENDER
from core.privacy.words import folded_words
from core.runs import Status
from core.turn import Stats

# Where a caller chooses the user's id, and often takes an e-mail address for it.
_NAMESPACES_WITH_FREE_IDS = ("api", "n8n", "site")
_SELDOM_GIVEN = ("input", "instructions", "history", "files")


@dataclass(frozen=True, slots=True, repr=False)
class Finding:
    conversation_id: str
    """Empty for a person who has files or reminders, and no conversation."""
    person_id: str
    owner: str
    is_own: bool
    """The value is the owner's id, and not just something that was mentioned."""
    messages: int
    last_active: str


class Subjects:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._vaults = Vaults(database)

    def stats(self, conversation: str) -> Stats:
        here = runs.c.conversation_id == conversation
        counts = select(
            func.count().filter(runs.c.status == Status.DONE),
            func.count().filter(runs.c.status == Status.FAILED),
            func.avg(runs.c.latency_ms).filter(runs.c.model.is_not(None)),
        ).where(here)
        latest = select(runs.c.model).where(here, runs.c.model.is_not(None))
        with self._database.read() as connection:
            answered, failed, latency = connection.execute(counts).one()
            model = connection.scalar(latest.order_by(runs.c.seq.desc()).limit(1))
        return Stats(answered, failed, None if latency is None else round(latency), model)

    def last_trace(self, conversation: str) -> JsonObject | None:
        asked = (runs.c.conversation_id == conversation, runs.c.model.is_not(None))
        with self._database.read() as connection:
            latest = select(runs.c.trace).where(*asked).order_by(runs.c.seq.desc()).limit(1)
            trace: JsonObject | None = connection.scalar(latest)
        return trace

    def holdings(self, person: str) -> tuple[list[str], dict[str, int]]:
        """The person's identities, and how much of each kind is stored about them."""
        theirs = select(func.count(conversations.c.id.distinct()), func.count())
        theirs = theirs.select_from(conversations.join(runs)).where(
            conversations.c.person_id == person
        )
        with self._database.read() as connection:
            chats, messages = connection.execute(theirs).one()
            counts = {"conversations": chats, "messages": messages}
            return names_of(connection, person), counts | count_belongings(connection, person)

    def export_person(self, person: str) -> JsonObject:
        """For the person themselves. Values from tool results stay out: they are other people's."""
        theirs = select(conversations.c.id).where(conversations.c.person_id == person)
        with self._database.read() as connection:
            ids = connection.scalars(theirs.order_by(conversations.c.active_at)).all()
            names = names_of(connection, person)
            held = [self._conversation(connection, id_, False) for id_ in ids]
            kept = export_belongings(connection, person)
        done = [row for name in names for row in read_audit(self._database, who=name)]
        return {"identities": names, "conversations": held, "audit": done} | kept

    def export(self, findings: Collection[Finding]) -> JsonObject:
        """For an operator, with each vault whole."""
        ids = [found.conversation_id for found in findings if found.conversation_id]
        owners = {found.person_id: found.owner for found in findings if found.is_own}
        others = {found.person_id for found in findings} - owners.keys()
        with self._database.read() as connection:
            return {
                "conversations": [self._conversation(connection, id_, True) for id_ in ids],
                "kept": {name: export_belongings(connection, id_) for id_, name in owners.items()},
                "contact_requests": [r for id_ in others for r in HANDOFFS.export(connection, id_)],
            }

    def _conversation(self, connection: Connection, id_: str, whole_vault: bool) -> JsonObject:
        rows = connection.execute(
            select(runs).where(runs.c.conversation_id == id_).order_by(runs.c.seq)
        )
        messages = [
            {
                "run_id": row.id,
                "received_at": iso_time(row.created_at),
                "answered_at": row.finished_at and iso_time(row.finished_at),
                "sender_name": row.request["sender_name"],
                "claims": row.request["claims"],
                "text": row.request["text"],
                "data": row.request["data"],
                **{name: row.request[name] for name in _SELDOM_GIVEN if row.request.get(name)},
                # Without attachments, or each export would hold all the earlier ones.
                "reply": row.reply and row.reply | {"attachments": []},
                "masked_transcript": _transcript(row.progress),
            }
            for row in rows
        ]
        said = "\n".join(f"{m['text']}\n{(m['reply'] or {}).get('response')}" for m in messages)
        vault = {
            entry.placeholder: entry.value
            for entry in self._vaults.load(connection, id_)
            if entry.placeholder and (whole_vault or entry.value in said)
        }
        return {"id": id_, "messages": messages, "vault": vault}

    def find(self, value: str) -> list[Finding]:
        """Conversations whose vault holds the value, and those of a user with it as their id."""
        namespace, _, id_ = value.partition(":")
        candidates = [
            Identity(namespace, id_),
            *(Identity(n, value) for n in _NAMESPACES_WITH_FREE_IDS),
        ]
        mentions = select(vault_entries.c.conversation_id).where(
            vault_entries.c.value_key == self._vaults.value_key(value)
        )
        count = select(func.count()).where(runs.c.conversation_id == conversations.c.id)
        with self._database.read() as connection:
            keys = (identity_key(self._database, identity) for identity in candidates)
            people = {person for key in keys if (person := find_person(connection, key))}
            people |= self._vouched_for(connection, value)
            asked_for_staff = handoffs_with(
                connection, lambda text: _spaced(value) in _spaced(text)
            )
            rows = connection.execute(
                select(conversations, count.scalar_subquery().label("messages"))
                .where(
                    conversations.c.id.in_(mentions)
                    | conversations.c.id.in_(self._unmasked_mentions(connection, value))
                    | conversations.c.person_id.in_(people | asked_for_staff)
                )
                .order_by(conversations.c.active_at)
            ).all()
            silent = (people | asked_for_staff) - {row.person_id for row in rows}
            return [
                Finding(
                    "",
                    person,
                    ", ".join(names_of(connection, person)),
                    person in people,
                    0,
                    "never",
                )
                for person in silent
            ] + [
                Finding(
                    conversation_id=row.id,
                    person_id=row.person_id,
                    owner=", ".join(names_of(connection, row.person_id)),
                    is_own=row.person_id in people,
                    messages=row.messages,
                    last_active=iso_time(row.active_at),
                )
                for row in rows
            ]

    def _vouched_for(self, connection: Connection, value: str) -> set[str]:
        """Those whose verified e-mail address it is. A name could be anybody's."""
        holders = select(conversations.c.person_id, vault_entries.c.entry).join(vault_entries)
        holders = holders.where(vault_entries.c.value_key == self._vaults.value_key(value))
        return {
            person
            for person, entry in connection.execute(holders)
            if "@" in value and entry["kind"] == SENDER and entry["value"].lower() == value.lower()
        }

    def _unmasked_mentions(self, connection: Connection, value: str) -> set[str]:
        """A message that was refused or still waits has never been masked, so no vault knows it."""
        unread = select(runs.c.conversation_id, runs.c.request).where(
            runs.c.status != Status.DONE, runs.c.progress.is_(None)
        )
        return {
            row.conversation_id
            for row in connection.execute(unread)
            if _spaced(value)
            in _spaced(
                " ".join(
                    str(row.request.get(name) or "") for name in ("text", "data", *_SELDOM_GIVEN)
                )
            )
        }

    def erase(self, findings: Collection[Finding]) -> None:
        with self._database.write() as connection:
            erasure = Erasure(self._database, connection)
            erasure.erase_people({found.person_id for found in findings if found.is_own})
            # They hold copies of conversations.
            people = {found.person_id for found in findings}
            connection.execute(delete(handoffs).where(handoffs.c.person_id.in_(people)))
            erasure.erase([found.conversation_id for found in findings])
            erasure.drop_if_empty(people)
        self._database.scrub()


def _transcript(progress: JsonObject | None) -> list[JsonObject]:
    """Without the model's reasoning, which nobody is shown."""
    messages: list[JsonObject] = progress.get("messages", []) if progress else []
    for call in (call for message in messages for call in message.get("calls", ())):
        call.pop("reasoning", None)
    return messages


def _spaced(text: str) -> str:
    return f" {' '.join(folded_words(text))} "
