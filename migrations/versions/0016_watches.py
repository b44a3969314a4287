"""Watches."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.create_table(
        "watches",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), nullable=False, index=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("tool_key", sa.String, nullable=False),
        sa.Column("due_at", sa.Double, nullable=False, index=True),
        sa.Column("counted_at", sa.Double, nullable=False, index=True),
        sa.Column("lease", sa.String),
        sa.Column("plan", sa.LargeBinary, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
    )
