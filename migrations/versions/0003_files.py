"""Uploads, profiles, link codes, daily tallies, and a conversation's switches."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("stopped_through", sa.Integer))
    op.add_column("conversations", sa.Column("shows_details", sa.Boolean))
    op.create_index("ix_runs_created_at", "runs", ["created_at"])
    op.create_table(
        "profiles",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("profile", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "link_codes",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("code_key", sa.String, nullable=False, unique=True),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_table(
        "uploads",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("run_id", sa.String, owned_by("runs"), index=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "upload_chunks",
        sa.Column("upload_id", sa.String, owned_by("uploads"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("day", sa.Integer, primary_key=True),
        sa.Column("amount", sa.BigInteger, nullable=False),
    )
