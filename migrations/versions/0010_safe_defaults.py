"""Erasures, sign-ins, shares of deliveries, growing vaults, and how documents were indexed."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0010"
down_revision = "0009"

# What every index was built with until now.
_SO_FAR = {"stemmer": "suffix-rules-1", "embedder": "Xenova/all-MiniLM-L6-v2@751bff37"}
_FOLLOW_UPDATES = """CREATE TRIGGER passage_changed AFTER UPDATE OF word_keys ON passages BEGIN
    INSERT INTO passage_words (passage_words, rowid, word_keys)
    VALUES ('delete', old.id, old.word_keys);
    INSERT INTO passage_words (rowid, word_keys) VALUES (new.id, new.word_keys);
END"""


def upgrade() -> None:
    # The log of erasures, and links that wait for their code's maker to confirm.
    op.create_table(
        "erasures",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("subject_key", sa.String, nullable=False, unique=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("person_id", sa.String, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.add_column("link_codes", sa.Column("run_id", sa.String))
    op.add_column("link_codes", sa.Column("claimant_key", sa.String))

    # The codes of sign-in links, and the pages' sessions.
    op.create_table(
        "sign_ins",
        sa.Column("secret_key", sa.String, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )

    # What deliveries and reminders need to outlast a change of the clock, and Telegram's stops.
    op.add_column("outbox", sa.Column("delay", sa.Double, nullable=False, server_default="0"))
    op.add_column("outbox", sa.Column("waited", sa.Double, nullable=False, server_default="0"))
    op.add_column("outbox", sa.Column("sent_by_run", sa.String))
    op.add_column("reminders", sa.Column("counted_at", sa.Double))
    op.add_column("reminders", sa.Column("set_aside", sa.String))
    op.create_index("ix_reminders_counted_at", "reminders", ["counted_at"])
    op.create_table(
        "handled_updates",
        sa.Column("update_key", sa.String, primary_key=True),
        sa.Column("handled_at", sa.Double, nullable=False),
    )

    # When each value joined its vault, and the values that a person's facts and notes hold.
    op.add_column(
        "vault_entries", sa.Column("added_in", sa.Integer, nullable=False, server_default="0")
    )
    op.create_index("ix_vault_entries_added", "vault_entries", ["conversation_id", "added_in"])
    op.create_table(
        "kept_values",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("kept_key", sa.String, primary_key=True),
        sa.Column("kept", sa.LargeBinary, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False, index=True),
    )

    # The names of revoked keys.
    op.create_table(
        "revoked_keys",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.LargeBinary, nullable=False),
    )

    # What each running process is configured with.
    op.add_column("processes", sa.Column("fingerprint", sa.LargeBinary))

    # Which stemmer and which embedding model each document was indexed with.
    for name, value in _SO_FAR.items():
        op.add_column("documents", sa.Column(name, sa.String))
        op.execute(sa.text(f"UPDATE documents SET {name} = :value").bindparams(value=value))
    if op.get_bind().dialect.name == "sqlite":
        op.execute(_FOLLOW_UPDATES)
