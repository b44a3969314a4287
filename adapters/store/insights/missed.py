"""The questions that got no answer, or one that their asker disliked. They are kept masked."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, delete, func, insert, select, update

from adapters.store.columns import NOW, if_readable
from adapters.store.database import Database
from adapters.store.documents.tables import documents
from adapters.store.insights.tables import missed_questions
from adapters.store.insights.taught import wording_key
from adapters.store.tables import conversations, runs
from core.identity import SITE, Identity, Role
from core.jsontypes import JsonObject
from core.messages import SOCKET_CHANNEL, Request
from core.runs import Run
from core.turn.state import Progress

MOST_KEPT = 2000
"""Only so many of the newest are kept, which bounds the cost of listing and grouping them."""
MOST_GROUPS, MOST_WORDINGS = 50, 5
LONGEST_QUESTION = 300

_MISSED = missed_questions.c
_KNOWN_GROUP = select(_MISSED.group_id).where(_MISSED.wording_key == bindparam("key")).limit(1)
_ADD = insert(missed_questions).values(
    created_at=NOW,
    wording_key=bindparam("key"),
    group_id=func.coalesce(_KNOWN_GROUP.scalar_subquery(), bindparam("key")),
)
_OWN_FILE = (
    select(documents.c.id)
    .join(conversations, conversations.c.person_id == documents.c.person_id)
    .join(runs, runs.c.conversation_id == conversations.c.id)
    .where(runs.c.id == bindparam("run"))
    .limit(1)
)
_IS_RECENT = _MISSED.created_at >= bindparam("since")
_TIMES, _LAST = func.count().label("times"), func.max(_MISSED.created_at).label("last")
_LARGEST = (
    select(_MISSED.group_id.label("id"), _TIMES, _LAST, func.count().over().label("groups"))
    .add_columns(func.count().filter(_MISSED.is_disliked).label("dislikes"))
    .where(_IS_RECENT)
    .group_by(_MISSED.group_id)
    .order_by(_TIMES.desc(), _LAST.desc())
    .limit(MOST_GROUPS)
)
_RANK = func.row_number().over(
    partition_by=_MISSED.group_id, order_by=(func.count().desc(), func.min(_MISSED.created_at))
)
_RANKED = (
    select(*_MISSED["group_id", "wording_key"], _TIMES, _RANK.label("rank"))
    .add_columns(func.min(_MISSED.run_id).label("example"))
    .where(_IS_RECENT, _MISSED.group_id.in_(bindparam("ids", expanding=True)))
    .group_by(*_MISSED["group_id", "wording_key"])
    .subquery()
)
_WORDINGS = (
    select(_RANKED, if_readable(_MISSED.content))
    .join_from(_RANKED, missed_questions, _MISSED.run_id == _RANKED.c.example)
    .where(_RANKED.c.rank <= MOST_WORDINGS)
    .order_by(_RANKED.c.rank)
)


class Ungrouped(NamedTuple):
    wording_key: str
    question: str


def is_owners_business(request: Request) -> bool:
    """A visitor's question, or one that came with the operator's own key.

    Members who talk to Sordino themselves use it as a personal assistant, in private.
    """
    is_visitor = request.role == Role.GUEST or Identity.parse(request.sender).namespace == SITE
    has_operators_key = request.role == Role.OPERATOR and request.via in ("http", SOCKET_CHANNEL)
    is_a_job = request.files or request.input or request.output_schema is not None
    return (is_visitor or has_operators_key or request.via == "n8n") and not is_a_job


def add_missed(
    database: Database,
    connection: Connection,
    request: Request,
    run: Run,
    progress: Progress | None,
    *,
    is_disliked: bool = False,
) -> None:
    if progress and progress.messages and is_owners_business(request):
        question = " ".join(progress.messages[0].content.split())[:LONGEST_QUESTION]
        # An offer is in real text, and may come from the asker's own files.
        if (offered := run.metadata.suggestions) and connection.scalar(
            _OWN_FILE, {"run": run.run_id}
        ):
            offered = []
        row = {
            "run_id": run.run_id,
            "content": {"question": question, "offered": offered},
            "key": wording_key(database, question),
            "is_disliked": is_disliked,
        }
        connection.execute(_ADD, row)


def list_missed(connection: Connection, since: float) -> JsonObject:
    """The largest groups, each with its commonest wordings, and how many groups there are."""
    largest = connection.execute(_LARGEST, {"since": since}).all()
    wordings = defaultdict[str, list[Row[*tuple[Any, ...]]]](list)
    for row in connection.execute(_WORDINGS, {"since": since, "ids": [g.id for g in largest]}):
        if row.content:
            wordings[row.group_id].append(row)
    listed = [_as_json(group, wordings[group.id]) for group in largest if group.id in wordings]
    return {"unanswered": listed, "unanswered_groups": largest[0].groups if largest else 0}


def _as_json(group: Row[*tuple[Any, ...]], wordings: list[Row[*tuple[Any, ...]]]) -> JsonObject:
    return {
        "question": wordings[0].content["question"],
        "count": group.times,
        "thumbs_down": group.dislikes,
        "last_asked_at": group.last,
        "wordings": [
            {"id": one.wording_key, "question": one.content["question"], "count": one.times}
            for one in wordings
        ],
        "offered": list(dict.fromkeys(q for one in wordings for q in one.content["offered"])),
    }


def settle(connection: Connection, wordings: Collection[str], *, with_groups: bool) -> None:
    """Takes these wordings off the list, and perhaps all that are grouped with them."""
    these = _MISSED.wording_key.in_(wordings)
    alike = _MISSED.group_id.in_(select(_MISSED.group_id).where(these))
    connection.execute(delete(missed_questions).where(these | alike if with_groups else these))


def drop_oldest(database: Database) -> None:
    last_kept = select(_MISSED.created_at).order_by(_MISSED.created_at.desc()).offset(MOST_KEPT)
    with database.read() as connection:
        cutoff = connection.scalar(last_kept.limit(1))
    if cutoff is not None:
        with database.write() as connection:
            connection.execute(delete(missed_questions).where(_MISSED.created_at <= cutoff))


class Grouping:
    """What a worker reads and writes to group the questions by meaning."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def waiting(self, most: int) -> Sequence[Ungrouped]:
        """The oldest first, and each wording once."""
        query = select(_MISSED.wording_key, if_readable(_MISSED.content))
        query = query.where(_MISSED.vector.is_(None)).order_by(_MISSED.created_at).limit(most)
        with self._database.read() as connection:
            found = {row.wording_key: row.content for row in connection.execute(query)}
        return [
            Ungrouped(key, (content or {}).get("question", "")) for key, content in found.items()
        ]

    def groups(self) -> dict[str, dict[str, bytes]]:
        """The vector of each wording in each group."""
        one_of_each = select(func.min(_MISSED.run_id)).where(_MISSED.vector.is_not(None))
        query = select(*_MISSED["group_id", "wording_key", "vector"]).where(
            _MISSED.run_id.in_(one_of_each.group_by(_MISSED.wording_key))
        )
        groups = defaultdict[str, dict[str, bytes]](dict)
        with self._database.read() as connection:
            for group, key, vector in connection.execute(query):
                groups[group][key] = vector
        return groups

    def place(self, wording: str, group: str, vector: bytes) -> None:
        """An erasure gives a question another key, so no vector of erased words comes back."""
        these = update(missed_questions).where(_MISSED.wording_key == wording)
        differs = _MISSED.vector.is_(None) | (_MISSED.group_id != group)
        with self._database.write() as connection:
            connection.execute(these.where(differs).values(group_id=group, vector=vector))

    def discard(self, wording: str) -> None:
        with self._database.write() as connection:
            settle(connection, [wording], with_groups=False)
