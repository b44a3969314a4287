"""Daily counts, ratings, missed and taught questions, and the titles of conversations."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("counted_day", sa.Integer))
    op.add_column("runs", sa.Column("is_counted", sa.Boolean))
    op.add_column("runs", sa.Column("rating", sa.String))
    op.create_table(
        "titles",
        sa.Column("conversation_id", sa.String, owned_by("conversations"), primary_key=True),
        sa.Column("title", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "daily_counts",
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("amount", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "missed_questions",
        sa.Column("run_id", sa.String, owned_by("runs"), primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("wording_key", sa.String, nullable=False, index=True),
        sa.Column("is_disliked", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
        sa.Column("group_id", sa.String, nullable=False),
        sa.Column("vector", sa.LargeBinary),
    )
    listed = ["group_id", "wording_key", "created_at", "is_disliked", "run_id"]
    op.create_index("ix_missed_questions_listed", "missed_questions", listed)
    waiting = sa.text("vector IS NULL")
    op.create_index(
        "ix_missed_questions_waiting",
        "missed_questions",
        ["created_at"],
        sqlite_where=waiting,
        postgresql_where=waiting,
    )
    op.create_table(
        "taught_questions",
        sa.Column("wording_key", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
