"""A person in the chat: asking for one, taking the conversation over, and handing it back.

The state is ``conversations.held_through``. A worker checks it when it claims a turn, with each
heartbeat and when it commits, and leaves the messages up to that place to the person. Nothing
here needs a worker or a model.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exc, select

from adapters.store import desk_notices
from adapters.store.columns import NOW, if_readable, is_due
from adapters.store.database import Database, is_id, new_id
from adapters.store.desk_chat import (
    ASKED_AGAIN,
    DeskChat,
    NoSuchHandoff,
    Overtaken,
    locked,
    open_in,
)
from adapters.store.handoffs import IS_OPEN, Filed, Handoff, Operator, handoffs
from adapters.store.inbox import DuplicateConflict, conversation_for, dedupe_key_of, readable_run
from adapters.store.insights.recording import count_handoff
from adapters.store.limits import Allowances
from adapters.store.tables import conversations, runs
from adapters.store.transcripts import lines_of
from core.identity import Identity
from core.language.known import Languages
from core.language.phrases import Phrase

HANDOFFS_PER_HOUR = 5
IN_WORDS_PER_HOUR = 60
QUIET_SECONDS = 86_400
_COPIED_LINES, _COPIED_CHARS = 100, 4000
_NOTES_CHARS = 4000


@dataclass(frozen=True, slots=True)
class Changed:
    """After the commit, wake the conversation if need be, and tell the gateways."""

    filed: Filed
    needs_waking: bool = False
    run_id: str | None = None
    """Set if the change was an operator's reply."""
    is_new: bool = True
    """False for a reply that was only repeated."""


class Takeover:
    def __init__(self, database: Database, languages: Languages | None = None) -> None:
        """The operators are told in the default language."""
        self._database, self._languages = database, languages or Languages()

    def ask(self, wish: Handoff, holder: str) -> Changed:
        """Stores the request and tells the operators, once for each ``wish.attempt``.

        A conversation has one open request, to which a later one adds. Each counts against the
        allowance of ``holder``, and so may raise Throttled.
        """
        # Another gateway may store the same request, or its person, first.
        with suppress(exc.IntegrityError), self._database.write() as connection:
            return self.ask_within(connection, wish, holder)
        with self._database.write() as connection:
            return self.ask_within(connection, wish, holder)

    def ask_within(self, connection: Connection, wish: Handoff, holder: str) -> Changed:
        place = (Identity.parse(wish.sender), wish.session or "", wish.retention)
        conversation = conversation_for(self._database, connection, *place)
        key = self._database.keyring.digest("handoff", wish.sender, wish.attempt)
        if first := locked(connection, conversation, handoffs.c.dedupe_key == key):
            return Changed(first)
        filed = open_in(connection, conversation)
        if filed and filed.handoff and filed.handoff.attempt == wish.attempt:
            return Changed(filed)
        what = Phrase("requests for a person")
        Allowances(self._database).charge_within(connection, what, holder, HANDOFFS_PER_HOUR)
        if filed and not filed.handoff:
            self._chat(connection, filed).close()
        if not (filed and filed.handoff):
            filed = self._file(connection, conversation, wish, key)
        chat = self._chat(connection, filed)
        self._renew(connection, chat, wish)
        return Changed(chat.filed)

    def ask_in_words(self, connection: Connection, conversation: str, wish: Handoff) -> None:
        """For a worker, which knows no visitor's address: all visitors share one allowance."""
        if (filed := open_in(connection, conversation)) and filed.status != "missed":
            return
        self.ask_within(connection, wish, wish.sender)
        what = Phrase("requests for a person")
        Allowances(self._database).charge_within(connection, what, "", IN_WORDS_PER_HOUR)

    def _file(self, connection: Connection, conversation: str, wish: Handoff, key: str) -> Filed:
        this = select(*conversations.c["person_id", "history_after"]).filter_by(id=conversation)
        person, cleared_at = connection.execute(this).one()
        content = wish.model_copy(update={"after_seq": cleared_at}).model_dump(mode="json")
        row = {"id": new_id(), "person_id": person, "conversation_id": conversation}
        adding = handoffs.insert().values(created_at=NOW, changed_at=NOW, waiting_since=NOW)
        connection.execute(adding, row | {"dedupe_key": key, "content": content})
        filed = open_in(connection, conversation)
        assert filed
        count_handoff(connection, conversation, filed.created_at)
        return filed

    def _renew(self, connection: Connection, chat: DeskChat, wish: Handoff) -> None:
        filed, before = chat.filed, chat.handoff
        lines = lines_of(connection, filed.conversation_id or "", before.after_seq)
        said = [(line.who, _shortened(line.text)) for line in lines[-_COPIED_LINES:]]
        contact = wish.contact or before.contact
        note = "\n".join(filter(None, dict.fromkeys([before.note, wish.note])))[-_NOTES_CHARS:]
        added = {"contact": contact, "note": note, "attempt": wish.attempt}
        # Whoever was told that nobody is there, and leaves a contact, is not told so again.
        is_again = filed.status == "missed" and not wish.contact
        chat.change(
            added | {"transcript": said, "asked_seq": filed.last_seq},
            **{"waiting_since": NOW, "missed_at": None} if is_again else {},
        )
        language = self._languages.best()
        chat.tell_operators(desk_notices.asked(language, wish.sender, contact, note, said))

    def withdraw(self, handoff_id: str) -> Changed:
        """The visitor goes back to the assistant."""
        with self._database.write() as connection:
            chat = self._chat(connection, filed := self._locked(connection, handoff_id))
            if filed.status != "closed":
                chat.close()
                if filed.handoff:
                    language = self._languages.best()
                    chat.tell_operators(desk_notices.withdrawn(language, filed.handoff.sender))
        return Changed(chat.filed, chat.needs_waking)

    def take(self, handoff_id: str, operator: Operator) -> Changed:
        with self._live(handoff_id) as (_, chat):
            chat.take(operator)
        return Changed(chat.filed, chat.needs_waking)

    def reply(
        self, handoff_id: str, operator: Operator, text: str, message_id: str | None = None
    ) -> Changed:
        """Takes the conversation over too, and opens a closed request again.

        A repeated ``message_id`` changes nothing, and with other text raises DuplicateConflict.
        """
        with self._live(handoff_id) as (connection, chat):
            if dedupe_key := message_id and f"desk {handoff_id} {message_id}":
                key = dedupe_key_of(self._database, Identity.parse(chat.handoff.sender), dedupe_key)
                sent = select(runs.c.id, runs.c.status, if_readable(runs.c.reply))
                if first := connection.execute(sent.filter_by(dedupe_key=key)).first():
                    if readable_run(first).response != text:
                        raise DuplicateConflict
                    return Changed(chat.filed, run_id=first.id, is_new=False)
            run_id = chat.reply(operator, text, dedupe_key)
        return Changed(chat.filed, chat.needs_waking, run_id)

    def close(self, handoff_id: str, seen_through: int | None = None) -> Changed:
        """With ``seen_through``, not if the visitor has written since that place."""
        with self._database.write() as connection:
            chat = self._chat(connection, filed := self._locked(connection, handoff_id))
            if filed.status == "taken" and seen_through is not None:
                # The desk shows nothing from before a /clear.
                seen = max(seen_through, filed.handoff.after_seq if filed.handoff else 0)
                unseen = lines_of(connection, filed.conversation_id or "", seen)
                if any(line.who == "Visitor" for line in unseen):
                    raise Overtaken("The visitor has just written. Read that first.")
            if filed.status == "waiting" and filed.handoff and not filed.handoff.contact:
                chat.apologise()
            if filed.status != "closed":
                chat.close()
        return Changed(chat.filed, chat.needs_waking)

    def reopen(self, handoff_id: str) -> Changed:
        """The assistant keeps the conversation."""
        with self._live(handoff_id) as (_, chat):
            if chat.filed.id != handoff_id:
                raise Overtaken(ASKED_AGAIN)
            if chat.filed.status == "closed":
                content = {"through_seq": None} if chat.has_chat else {}
                chat.change({**content}, closed_at=None, missed_at=NOW)
        return Changed(chat.filed)

    def note_message(self, connection: Connection, conversation: str, seq: int, text: str) -> None:
        """For a worker that commits a held message, perhaps after the person has handed back."""
        theirs = select(handoffs.c.id).filter_by(conversation_id=conversation)
        for id_ in connection.scalars(theirs.order_by(handoffs.c.created_at.desc())).all():
            filed = locked(connection, conversation, handoffs.c.id == id_)
            if filed and filed.handoff and filed.handoff.operator:
                self._chat(connection, filed).note_message(seq, text)
                return

    def apologise_after(self, seconds: float) -> list[Changed]:
        """Tells each visitor who has waited that long for a person's word, once."""
        is_late = is_due(handoffs.c.waiting_since + seconds, seconds)
        return self._each(DeskChat.apologise, is_late, handoffs.c.missed_at.is_(None))

    def end_quiet(self) -> list[Changed]:
        """A forgotten takeover must not silence the assistant for good."""

        def end(chat: DeskChat) -> None:
            handoff = chat.filed.handoff
            is_owed = chat.filed.missed_at and (handoff is None or handoff.contact or handoff.email)
            if not is_owed:
                chat.close()
            chat.hand_back()

        return self._each(end, handoffs.c.changed_at < NOW - QUIET_SECONDS)

    def _each(self, act: Callable[[DeskChat], None], *which: ColumnElement[bool]) -> list[Changed]:
        """Every gateway does this, so each request is looked at again under its lock."""
        due = select(*handoffs.c["id", "conversation_id"]).where(IS_OPEN, *which)
        with self._database.read() as connection:
            found = connection.execute(due).all()
        changes = []
        for id_, conversation in found:
            with self._database.write() as connection:
                if filed := locked(connection, conversation, handoffs.c.id == id_, IS_OPEN, *which):
                    act(chat := self._chat(connection, filed))
                    changes += [Changed(chat.filed, chat.needs_waking)] * (chat.filed != filed)
        return changes

    @contextmanager
    def _live(self, handoff_id: str) -> Iterator[tuple[Connection, DeskChat]]:
        """This request or, if it is closed, the one that is open in its conversation now."""
        with self._database.write() as connection:
            filed = self._locked(connection, handoff_id)
            if filed.status == "closed" and filed.conversation_id:
                filed = open_in(connection, filed.conversation_id) or filed
            yield connection, self._chat(connection, filed)

    def _locked(self, connection: Connection, handoff_id: str) -> Filed:
        this = handoffs.c.id == (handoff_id if is_id(handoff_id) else "")
        conversation = connection.scalar(select(handoffs.c.conversation_id).where(this))
        if (filed := locked(connection, conversation, this)) is None:
            raise NoSuchHandoff
        return filed

    def _chat(self, connection: Connection, filed: Filed) -> DeskChat:
        return DeskChat(self._database, self._languages, connection, filed)


def _shortened(text: str) -> str:
    return text if len(text) <= _COPIED_CHARS else f"{text[:_COPIED_CHARS]}…"
