"""Remembered facts, and reminders."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "facts",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("fact_key", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("told", sa.Integer, nullable=False),
        sa.Column("fact", sa.LargeBinary, nullable=False),
        sa.Column("vector", sa.LargeBinary),
        sa.Column("spared_key", sa.String),
    )
    op.create_table(
        "reminders",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("plan", sa.LargeBinary, nullable=False),
        sa.Column("last_run_id", sa.String),
    )
