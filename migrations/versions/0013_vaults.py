"""When each value joined its vault, and the values that a person's facts and notes hold."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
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
