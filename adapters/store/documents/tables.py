"""Documents and their passages. The migration adds the full-text index and the triggers."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    String,
    Table,
    Text,
)
from sqlalchemy.dialects.postgresql import TSVECTOR

from adapters.store.columns import Sealed, SealedBytes
from adapters.store.tables import metadata, owned_by

NUMBER_BITS = 16
"""A passage's id is its document's, shifted by so many bits, plus its number."""

documents = Table(
    "documents",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("person_id", String, owned_by("persons"), index=True),
    # Who may read a document that belongs to nobody.
    Column("shelf", String),
    Column("name_key", String, nullable=False, index=True),
    Column("details", Sealed, nullable=False),
    Column("passage_count", Integer, nullable=False),
    Column("has_vectors", Boolean, nullable=False),
    Column("is_ready", Boolean, nullable=False),
    Column("created_at", Double, nullable=False),
    # What made its word keys and its vectors. A worker renews them when it uses something else.
    Column("stemmer", String),
    Column("embedder", String),
    # Workers keep vectors by document id, so none may be given out twice.
    sqlite_autoincrement=True,
)

passages = Table(
    "passages",
    metadata,
    Column(
        "id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True, autoincrement=False
    ),
    Column("document_id", Integer, owned_by("documents"), nullable=False, index=True),
    Column("word_keys", Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
    Column("content", Sealed, nullable=False),
    Column("vector", SealedBytes),
)

# One row. Triggers count up, so that erasing or linking a person needs to know nothing of it.
library_version = Table(
    "library_version",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("version", BigInteger, nullable=False),
)


def is_declared(name: str | None, _kind: str, _parents: object) -> bool:
    """For Alembic: false for the full-text index, which differs between the databases."""
    return not (name or "").startswith("passage_words")
