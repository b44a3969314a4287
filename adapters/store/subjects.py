"""What is stored about someone: for /stats, /export and /forget."""

from dataclasses import asdict

from sqlalchemy import Connection, func, select

from adapters.store.audit import read_audit
from adapters.store.belongings import count_belongings, export_belongings
from adapters.store.columns import if_readable, iso_time
from adapters.store.database import Database
from adapters.store.insights.tables import missed_questions
from adapters.store.languages import preference_of
from adapters.store.persons import names_of
from adapters.store.tables import conversations, runs, titles
from adapters.store.vaults import Vaults
from core.jsontypes import Json, JsonObject
from core.runs import Status
from core.turn.state import Stats

_SELDOM_GIVEN = ("input", "instructions", "history", "files")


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
            held = [self._conversation(connection, id_) for id_ in ids]
            kept = export_belongings(connection, person)
            kept["language"] = asdict(preference_of(connection, person))
        done = [row for name in names for row in read_audit(self._database, who=name)]
        return {"identities": names, "conversations": held, "audit": done} | kept

    def _conversation(self, connection: Connection, id_: str) -> JsonObject:
        sealed = map(if_readable, runs.c["request", "reply", "progress"])
        theirs = select(*runs.c["id", "created_at", "finished_at", "rating"], *sealed)
        theirs = theirs.add_columns(if_readable(missed_questions.c.content))
        theirs = theirs.outerjoin_from(runs, missed_questions)
        rows = connection.execute(theirs.where(runs.c.conversation_id == id_).order_by(runs.c.seq))
        messages = [
            {
                "run_id": row.id,
                "received_at": iso_time(row.created_at),
                "answered_at": row.finished_at and iso_time(row.finished_at),
                **_said(row.request),
                # Without attachments, or each export would hold all the earlier ones.
                "reply": row.reply and row.reply | {"attachments": []},
                "masked_transcript": _transcript(row.progress),
                "rating": row.rating,
                "listed_as_unanswered": row.content and row.content["question"],
            }
            for row in rows
        ]
        said = "\n".join(f"{m.get('text')}\n{(m['reply'] or {}).get('response')}" for m in messages)
        vault = {
            entry.placeholder: entry.value
            for entry in self._vaults.load(connection, id_)
            if entry.placeholder and entry.value in said
        }
        named = select(if_readable(titles.c.title)).where(titles.c.conversation_id == id_)
        return {"id": id_, "title": connection.scalar(named), "messages": messages, "vault": vault}


def _said(request: Json) -> JsonObject:
    if not isinstance(request, dict):
        return {"unreadable": True}
    seldom = {name: request[name] for name in _SELDOM_GIVEN if request.get(name)}
    return {name: request.get(name) for name in ("sender_name", "claims", "text", "data")} | seldom


def _transcript(progress: JsonObject | None) -> list[JsonObject]:
    """Without the model's reasoning, which nobody is shown."""
    messages: list[JsonObject] = progress.get("messages", []) if progress else []
    for call in (call for message in messages for call in message.get("calls", ())):
        call.pop("reasoning", None)
    return messages
