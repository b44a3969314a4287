"""A user's conversations as the chat page lists them: their titles, searching, and deleting."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Row, Select, delete, insert, select

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.erasure import Erasure
from adapters.store.inbox import Inbox, request_from
from adapters.store.persons import find_person, identity_key
from adapters.store.tables import conversations, runs, titles
from core.identity import Identity
from core.messages import SOCKET_CHANNEL
from core.privacy.words import fold

PAGE_SIZE = 30
LONGEST_TITLE = 100
MOST_SEARCHED = 2000
"""Messages are encrypted, so a search reads them. After so many it stops, and can be continued."""
_BEFORE_A_HIT, _EXCERPT = 20, 120

_SHOWN = (runs.c.conversation_id == conversations.c.id) & (
    runs.c.seq > conversations.c.history_after
)


@dataclass(frozen=True, slots=True, repr=False)
class Chat:
    session_id: str
    title: str
    active_at: float
    excerpt: str = ""
    """Where a search found its words, unless the title has them."""


class Chats:
    def __init__(self, database: Database) -> None:
        self._database, self._inbox = database, Inbox(database)

    def page(
        self, user: Identity, search: str = "", before: float | None = None
    ) -> tuple[list[Chat], float | None]:
        """The last used first, and the ``before`` that gives the next page, if there is one."""
        words, found, read = fold(search).split(), list[Chat](), 0
        with self._database.read() as connection:
            rows = connection.execute(self._listing(connection, user, before)).all()
            for number, row in enumerate(rows):
                is_full = len(found) >= PAGE_SIZE or read >= MOST_SEARCHED
                if is_full and row.active_at < rows[number - 1].active_at:
                    return found, rows[number - 1].active_at
                read += 1
                if (chat := _chat(connection, row, user)) is None:
                    continue
                if lacking := [word for word in words if word not in fold(chat.title)]:
                    texts = list(_texts(connection, row.id))
                    read += len(texts) // 2
                    if not (excerpt := _excerpt(texts, lacking)):
                        continue
                    chat = Chat(chat.session_id, chat.title, chat.active_at, excerpt)
                found.append(chat)
        return found, None

    def _listing(
        self, connection: Connection, user: Identity, before: float | None
    ) -> Select[*tuple[Any, ...]]:
        """Those that were begun over a socket, each with its first message since a /clear."""
        first = select(runs.c.seq).where(_SHOWN, runs.c.channel == SOCKET_CHANNEL)
        first = first.order_by(runs.c.seq).limit(1)
        person = find_person(connection, identity_key(self._database, user))
        query = (
            select(*conversations.c["id", "active_at"], first.scalar_subquery().label("first"))
            .where(conversations.c.person_id == person, first.exists())
            .order_by(conversations.c.active_at.desc())
            .limit(2 * MOST_SEARCHED)
        )
        return query if before is None else query.where(conversations.c.active_at < before)

    def rename(self, user: Identity, session: str, title: str) -> bool:
        """An empty title brings the first message back. False if there is no such conversation."""
        this = select(conversations.c.id).filter_by(id=self._inbox.conversation_of(user, session))
        with self._database.write() as connection:
            if conversation := connection.scalar(this.with_for_update()):
                connection.execute(delete(titles).filter_by(conversation_id=conversation))
            if conversation and title:
                connection.execute(
                    insert(titles), {"conversation_id": conversation, "title": title}
                )
        return conversation is not None

    def delete(self, user: Identity, session: str) -> None:
        if conversation := self._inbox.conversation_of(user, session):
            with self._database.write() as connection:
                Erasure(self._database, connection).empty(conversation)
            self._database.scrub()


def _chat(connection: Connection, row: Row[*tuple[Any, ...]], user: Identity) -> Chat | None:
    """None for a conversation of a linked account, which this one cannot open."""
    opening = connection.execute(
        select(if_readable(runs.c.request), if_readable(titles.c.title))
        .outerjoin(titles, titles.c.conversation_id == runs.c.conversation_id)
        .where(runs.c.conversation_id == row.id, runs.c.seq == row.first)
    ).first()
    if not (opening and (request := request_from(opening.request))) or request.sender != str(user):
        return None
    said = request.text.strip() or ", ".join(upload.name for upload in request.files)
    title = opening.title or " ".join(said[: 2 * LONGEST_TITLE].split())[:LONGEST_TITLE]
    return Chat(request.session, title, row.active_at)


def _texts(connection: Connection, conversation: str) -> Iterator[str]:
    """Each message and its answer, the newest first."""
    said = select(*map(if_readable, runs.c["request", "reply"])).join(conversations, _SHOWN)
    said = said.where(conversations.c.id == conversation).order_by(runs.c.seq.desc())
    for row in connection.execute(said.limit(MOST_SEARCHED)):
        yield (row.request or {}).get("text", "")
        yield (row.reply or {}).get("response", "")


def _excerpt(texts: list[str], words: list[str]) -> str:
    """Around the first word. Empty unless each word is in one of the texts."""
    folded = [fold(text) for text in texts]
    if not all(any(word in text for text in folded) for word in words):
        return ""
    parts = next(t for t, its in zip(texts, folded, strict=True) if words[0] in its).split()
    # By words, since folding moves the characters.
    hit = next((n for n, part in enumerate(parts) if words[0] in fold(part)), 0)
    lead = " ".join(parts[:hit])
    lead = f"…{lead[-_BEFORE_A_HIT:]}" if len(lead) > _BEFORE_A_HIT else lead
    return " ".join([lead, *parts[hit : hit + _EXCERPT]]).strip()[:_EXCERPT]
