"""One request for a person and its conversation, both locked within the caller's transaction.

What the desk says is a run of the conversation, so history, export, erasure and retention cover
it. It is stored with its reply and posted at once. It still takes its place in the queue, because
runs finish in order, and a worker later ticks it off.
"""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, select, update

from adapters.store import desk_notices
from adapters.store.columns import NOW
from adapters.store.database import Database, new_id
from adapters.store.handoffs import FILED, IS_OPEN, Filed, Handoff, Operator, handoffs
from adapters.store.inbox import add_answered, conversation_for
from adapters.store.languages import preference_of
from adapters.store.posting import post_reply
from adapters.store.tables import conversations
from adapters.store.transcripts import Line, lines_of
from core.errors import SordinoError
from core.identity import Identity, Role
from core.jsontypes import Json
from core.language.known import Languages
from core.language.phrases import Phrase
from core.messages import DESK_JOB, OPERATORS_CHANNEL, SOCKET_CHANNEL, Inbound, Request
from core.routing.specialists import WIDGET
from core.runs import HANDOFF, PERSON, Metadata, Run, Status

_UNTIL_HANDED_BACK = 2**31 - 1
_REMEMBERED_CHARS = 2000
_NOBODY = Phrase(
    "Sorry, nobody from our team can answer right now. "
    "Leave an e-mail address or a phone number, and we will get back to you."
)
_NOBODY_YET = Phrase(
    "Sorry, nobody from our team can answer right now. "
    "We will get back to you with the contact that you left."
)
ASKED_AGAIN = "This visitor has asked again since, and that request is open."


class NoSuchHandoff(SordinoError):
    def __init__(self) -> None:
        super().__init__("There is no such request. It may have been erased.")


class Overtaken(SordinoError):
    """Something has happened that the operator has not seen. Nothing was changed."""


class NoChat(SordinoError):
    def __init__(self) -> None:
        super().__init__("This request has no chat to answer in. Use the contact that was left.")


def locked(
    connection: Connection, conversation: str | None, *which: ColumnElement[bool]
) -> Filed | None:
    """The conversation is locked first, as by a finishing turn and by an erasure."""
    connection.execute(select(conversations.c.id).filter_by(id=conversation).with_for_update())
    row = connection.execute(FILED.where(*which).with_for_update(of=handoffs)).first()
    return Filed.of(row) if row else None


def open_in(connection: Connection, conversation: str) -> Filed | None:
    return locked(connection, conversation, IS_OPEN, handoffs.c.conversation_id == conversation)


class DeskChat:
    def __init__(
        self, database: Database, languages: Languages, connection: Connection, filed: Filed
    ) -> None:
        self._database, self._languages, self._connection = database, languages, connection
        self.filed = filed
        self.needs_waking = False

    @property
    def has_chat(self) -> bool:
        return self.filed.handoff is not None and self.filed.handoff.session is not None

    @property
    def handoff(self) -> Handoff:
        if self.filed.handoff is None or not self.has_chat:
            raise NoChat
        return self.filed.handoff

    def change(self, content: dict[str, object] | None = None, **columns: object) -> None:
        if content:
            columns["content"] = self.handoff.model_copy(update=content).model_dump(mode="json")
        this = handoffs.c.id == self.filed.id
        self._connection.execute(update(handoffs).where(this).values(changed_at=NOW, **columns))
        self.filed = Filed.of(self._connection.execute(FILED.where(this)).one())

    def take(self, operator: Operator) -> None:
        """Silences the assistant, also in a turn that has begun."""
        before = self.handoff
        if self.filed.last_seq is None:
            place = (Identity.parse(before.sender), before.session or "", before.retention)
            fresh = conversation_for(self._database, self._connection, *place)
            if open_in(self._connection, fresh):
                raise Overtaken(ASKED_AGAIN)
            places = dict.fromkeys(("after_seq", "asked_seq", "answered_seq"), 0)
            self.change({**places}, conversation_id=fresh, taken_at=None)
        if self.filed.taken_at is None:
            self._hold_through(_UNTIL_HANDED_BACK)
            begun = {"taken_seq": self._first_open_seq() - 1, "through_seq": None}
            self.change({**begun}, taken_at=NOW, closed_at=None, missed_at=None, waiting_since=NOW)
        elif before.operator == operator:
            return
        self.change({"operator": operator})
        unread = self._lines(self.handoff.asked_seq) if operator.chat else []
        since = [(line.who, line.text) for line in unread]
        language = self._languages.best()
        self.tell_operators(desk_notices.taken(language, before.sender, operator.name, since))

    def reply(self, operator: Operator, text: str, dedupe_key: str | None) -> str:
        self.take(operator)
        run_id = self._say(text, PERSON, author=operator.shown_name, dedupe_key=dedupe_key)
        self.change(waiting_since=None, missed_at=None, answered_at=self.filed.answered_at or NOW)
        self.change({"answered_seq": self.filed.last_seq})
        return run_id

    def note_message(self, seq: int, text: str) -> None:
        """The visitor has written to the person who has the conversation."""
        handoff = self.handoff
        if self.filed.taken_at and seq > handoff.answered_seq and not self.filed.waiting_since:
            self.change(waiting_since=NOW)
        if handoff.operator and handoff.operator.chat:
            notice = desk_notices.written(self._languages.best(), handoff.sender, text)
            self.tell_operators(notice, only=handoff.operator.chat)

    def apologise(self) -> None:
        """Tells the visitor that nobody has answered."""
        if self.has_chat and self.filed.last_seq is not None:
            self._say(_NOBODY_YET if self.handoff.contact else _NOBODY, HANDOFF)
        self.change(missed_at=NOW)

    def hand_back(self) -> None:
        """The assistant answers from the next message on, and is told what was said meanwhile."""
        filed = self.filed
        if filed.taken_at is None:
            return
        if filed.last_seq is not None:
            self._hold_through(filed.last_seq)
            if self.has_chat:
                self._say("", HANDOFF, data=self._exchange())
        self.change(taken_at=None)

    def close(self) -> None:
        self.hand_back()
        end = {"through_seq": self.filed.last_seq} if self.has_chat else {}
        self.change({**end}, closed_at=NOW, waiting_since=None)

    def tell_operators(self, notice: str, only: int | None = None) -> None:
        if self.filed.conversation_id and self.filed.last_seq is not None:
            run = Run(run_id=self.filed.id, status=Status.DONE, response=notice)
            address = {"handoff": self.filed.id, "operator": only}
            post_reply(
                self._connection, self.filed.conversation_id, OPERATORS_CHANNEL, address, run
            )

    def _exchange(self) -> Json:
        """The last of what each side has said since the takeover, unless it was cleared."""
        cleared = self._connection.scalars(self._of_conversation("history_after")).one()
        lines = self._lines(max(self.handoff.taken_seq, cleared))

        def words_of(who: str) -> list[str]:
            kept: list[str] = []
            # Whole messages, since the rest of a value that was cut might not be masked.
            for line in reversed(lines):
                if line.who == who and sum(map(len, kept)) < _REMEMBERED_CHARS:
                    kept.insert(0, line.text)
            return kept

        return {"visitor": words_of("Visitor"), "person": words_of("Person")}

    def _say(
        self,
        text: str,
        agent: str,
        *,
        author: str | None = None,
        data: Json = None,
        dedupe_key: str | None = None,
    ) -> str:
        handoff, conversation = self.handoff, self.filed.conversation_id or ""
        preference = preference_of(self._connection, self.filed.person_id)
        language = self._languages.best(preference.code, handoff.language)
        metadata = Metadata(agent=agent, author=author, language=language.code)
        run = Run(
            run_id=new_id(), status=Status.DONE, response=language.say(text), metadata=metadata
        )
        request = Request(
            role=Role.GUEST, job=DESK_JOB, via=WIDGET, data=data, language=handoff.language
        )
        sender = Identity.parse(handoff.sender)
        stored = Inbound(sender, handoff.session or "", request, dedupe_key=dedupe_key)
        self.needs_waking |= add_answered(
            self._database, self._connection, conversation, stored, run
        )
        if text:
            address = {"session": handoff.session}
            post_reply(self._connection, conversation, SOCKET_CHANNEL, address, run)
        return run.run_id

    def _lines(self, after: int) -> list[Line]:
        return lines_of(self._connection, self.filed.conversation_id or "", after)

    def _first_open_seq(self) -> int:
        last, waiting = self._connection.execute(
            self._of_conversation("last_seq", "open_runs")
        ).one()
        return int(last - waiting + 1)

    def _hold_through(self, seq: int) -> None:
        this = update(conversations).filter_by(id=self.filed.conversation_id)
        self._connection.execute(this.values(held_through=seq))

    def _of_conversation(self, *names: str) -> Select[*tuple[Any, ...]]:
        return select(*conversations.c[names]).filter_by(id=self.filed.conversation_id)
