"""Approvals, the audit, named keys, and limits on tools and senders."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("persons", sa.Column("booked_until", sa.Double))
    op.add_column("outbox", sa.Column("approval_id", sa.String))
    op.create_table(
        "approvals",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("run_id", sa.String, owned_by("runs"), nullable=False, index=True),
        sa.Column("card", sa.LargeBinary, nullable=False),
        sa.Column("verdict", sa.String),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("ix_approvals_open", "approvals", ["verdict", "expires_at"])
    op.create_table(
        "audit",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("actor", sa.LargeBinary),
        sa.Column("actor_key", sa.String, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String, index=True),
        sa.Column("run_id", sa.String),
        sa.Column("tool", sa.LargeBinary, nullable=False),
        sa.Column("tool_key", sa.String, nullable=False),
        sa.Column("arguments", sa.LargeBinary),
        sa.Column("outcome", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
    )
    op.create_table(
        "api_keys",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.LargeBinary, nullable=False),
        sa.Column("name_key", sa.String, nullable=False, unique=True),
        sa.Column("secret_key", sa.String, nullable=False, unique=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("scopes", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "paces",
        sa.Column("tool", sa.String, primary_key=True),
        sa.Column("booked_until", sa.Double, nullable=False),
    )
