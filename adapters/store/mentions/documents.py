"""A value in a document, where it may run from one passage into the next, and is indexed."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from adapters.store.columns import if_readable
from adapters.store.database import Database, new_id
from adapters.store.documents.records import MARGIN, word_key
from adapters.store.documents.tables import documents, passages
from adapters.store.mentions.mention import Mention
from adapters.store.mentions.sought import Sought, without
from core.jsontypes import JsonObject
from core.language.search_words import search_words

_BESIDE_TEXT = ("location", "question", "answer")
_DOCUMENTS = select(documents.c.id, documents.c.person_id, if_readable(documents.c.details))
_PASSAGES = select(
    *passages.c["id", "document_id", "word_keys"], if_readable(passages.c.content)
).order_by(passages.c.id)


def in_documents(database: Database, connection: Connection, sought: Sought) -> Iterator[Mention]:
    for document in connection.execute(_DOCUMENTS).all():
        its = _PASSAGES.where(passages.c.document_id == document.id)
        rows = [row for row in connection.execute(its) if row.content]
        details, labels = sought.cut(document.details or {})
        contents, texts = _cut_contents([row.content for row in rows], sought)
        if not (labels or texts):
            continue
        # Every passage is also indexed, and embedded, under the document's title.
        changed = [
            _reindexed(database, row, content, labels, sought)
            for row, content in zip(rows, contents, strict=True)
            if labels or content != row.content
        ]
        path = details.get("path", "")
        own: JsonObject = {"has_vectors": False} | ({"details": details} if labels else {})
        if labels and not path:
            # That of an older upload is a hash of its name.
            own["name_key"] = new_id()
        remove = partial(_replace, document.id, own, changed)
        yield Mention("documents", labels + texts, remove, document.person_id, file=path)


def _cut_contents(
    contents: Sequence[JsonObject], sought: Sought
) -> tuple[list[JsonObject], list[str]]:
    """The passages without the value, and the texts that held it."""
    # A passage's margin begins with the space that parts it from the next.
    gaps = [c["after"][: len(c["after"]) - len(c["after"].lstrip())] for c in contents]
    whole = "".join(c["text"] + gap for c, gap in zip(contents, gaps, strict=True))
    spans = sought.spans(whole)
    labels, held = sought.cut([[c.get(name, "") for name in _BESIDE_TEXT] for c in contents])
    if not (spans or held):
        return list(contents), []

    texts, start = [], 0
    for content, gap in zip(contents, gaps, strict=True):
        end = start + len(content["text"])
        inside = [
            (max(a - start, 0), min(b, end) - start) for a, b in spans if a < end and b > start
        ]
        texts.append(without(content["text"], inside))
        start = end + len(gap)

    left, cut, start = "".join(map(str.__add__, texts, gaps)), [], 0
    for content, text, gap, beside in zip(contents, texts, gaps, labels, strict=True):
        end = start + len(text)
        margins = {
            "before": left[max(start - MARGIN, 0) : start],
            "after": left[end : end + MARGIN],
        }
        changed = {n: v for n, v in zip(_BESIDE_TEXT, beside, strict=True) if n in content}
        cut.append(content | margins | changed | {"text": text})
        start = end + len(gap)
    return cut, [*held, *([whole] if spans else [])]


def _reindexed(
    database: Database,
    row: Row[*tuple[Any, ...]],
    content: JsonObject,
    labels: list[str],
    sought: Sought,
) -> JsonObject:
    before = " ".join([*labels, row.content["location"], row.content["text"]])
    after = " ".join([*sought.cut(labels)[0], content["location"], content["text"]])
    gone = search_words(before) - search_words(after)
    keys = set(re.findall(r"\w+", row.word_keys)) - {word_key(database.keyring, w) for w in gone}
    return row._asdict() | {"content": content, "word_keys": " ".join(sorted(keys)), "vector": None}


def _replace(id_: int, own: JsonObject, changed: list[JsonObject], connection: Connection) -> None:
    """Workers make the vectors anew. The full-text index follows deletions and insertions."""
    if connection.execute(update(documents).filter_by(id=id_), own).rowcount and changed:
        connection.execute(delete(passages).where(passages.c.id.in_(row["id"] for row in changed)))
        connection.execute(insert(passages), changed)
        if connection.dialect.name == "sqlite":
            # FTS5 only marks what is deleted, until it merges.
            connection.exec_driver_sql(
                "INSERT INTO passage_words (passage_words) VALUES ('optimize')"
            )
