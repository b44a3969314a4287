"""People, conversations, runs, vaults and the outbox."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "keys",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("wrapped", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "persons",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "identities",
        sa.Column("identity_key", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), nullable=False, index=True),
        sa.Column("name", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "conversations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), nullable=False),
        sa.Column("session_key", sa.String, nullable=False),
        sa.Column("retention", sa.String, nullable=False),
        sa.Column("last_seq", sa.Integer, nullable=False),
        sa.Column("history_after", sa.Integer, nullable=False),
        sa.Column("vault_numbers", sa.JSON),
        sa.Column("open_runs", sa.Integer, nullable=False),
        sa.Column("lease_token", sa.Integer, nullable=False),
        sa.Column("lease_until", sa.Double),
        sa.Column("woken_at", sa.Double, nullable=False),
        sa.Column("active_at", sa.Double, nullable=False),
        sa.UniqueConstraint("person_id", "session_key"),
    )
    op.create_index(
        "ix_conversations_waiting",
        "conversations",
        ["woken_at"],
        sqlite_where=sa.text("open_runs > 0"),
        postgresql_where=sa.text("open_runs > 0"),
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("conversation_id", sa.String, owned_by("conversations"), nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("namespace", sa.String, nullable=False),
        sa.Column("dedupe_key", sa.String, unique=True),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("channel", sa.String),
        sa.Column("address", sa.LargeBinary),
        sa.Column("request", sa.LargeBinary, nullable=False),
        sa.Column("progress", sa.LargeBinary),
        sa.Column("reply", sa.LargeBinary),
        sa.Column("trace", sa.LargeBinary),
        sa.Column("agent", sa.String),
        sa.Column("model", sa.String),
        sa.Column("latency_ms", sa.Integer),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("finished_at", sa.Double),
        sa.UniqueConstraint("conversation_id", "seq"),
    )
    op.create_table(
        "vault_entries",
        sa.Column("conversation_id", sa.String, owned_by("conversations"), primary_key=True),
        sa.Column("entry_key", sa.String, primary_key=True),
        sa.Column("value_key", sa.String, nullable=False, index=True),
        sa.Column("entry", sa.LargeBinary, nullable=False),
        sa.Column("used_at", sa.Double, nullable=False),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        sa.Column(
            "conversation_id", sa.String, owned_by("conversations"), nullable=False, index=True
        ),
        sa.Column("run_id", sa.String, nullable=False, index=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("address", sa.LargeBinary, nullable=False),
        sa.Column("reply", sa.LargeBinary, nullable=False),
        sa.Column("parts_sent", sa.Integer, nullable=False),
        sa.Column("failures", sa.Integer, nullable=False),
        sa.Column("claim_token", sa.Integer, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("created_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_outbox_due", "outbox", ["channel", "due_at"])
    op.create_table(
        "processes",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("is_worker", sa.Boolean, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
