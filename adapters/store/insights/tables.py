"""The tables of the insights."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, String, Table, text

from adapters.store.columns import Sealed, SealedBytes
from adapters.store.tables import metadata, owned_by

# They belong to nobody, and so outlast erasure and retention.
daily_counts = Table(
    "daily_counts",
    metadata,
    Column("day", Integer, primary_key=True),
    Column("name", String, primary_key=True),
    # A count is the sum of its parts, so that turns do not queue for one row on PostgreSQL.
    Column("part", Integer, primary_key=True),
    Column("amount", BigInteger, nullable=False),
)

# Each goes with its run. A group has no text of its own, so nothing of an erased one stays.
missed_questions = Table(
    "missed_questions",
    metadata,
    Column("run_id", String, owned_by("runs"), primary_key=True),
    Column("content", Sealed, nullable=False),
    Column("wording_key", String, nullable=False, index=True),
    Column("is_disliked", Boolean, nullable=False),
    Column("created_at", Double, nullable=False, index=True),
    # Until a worker has added the vector, a group holds one wording.
    Column("group_id", String, nullable=False),
    Column("vector", SealedBytes),
    # The list is made from this alone, in its order.
    Index(
        "ix_missed_questions_listed",
        "group_id",
        "wording_key",
        "created_at",
        "is_disliked",
        "run_id",
    ),
    Index(
        "ix_missed_questions_waiting",
        "created_at",
        sqlite_where=text("vector IS NULL"),
        postgresql_where=text("vector IS NULL"),
    ),
)

taught_questions = Table(
    "taught_questions",
    metadata,
    Column("wording_key", String, primary_key=True),
    Column("content", Sealed, nullable=False),
    Column("created_at", Double, nullable=False),
)
