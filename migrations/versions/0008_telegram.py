"""Who polls a bot's updates, and the groups that became supergroups."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "duties",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("holder", sa.String, nullable=False),
        sa.Column("held_until", sa.Double, nullable=False),
    )
    op.create_table(
        "moved_chats",
        sa.Column("chat_key", sa.String, primary_key=True),
        sa.Column("former_id", sa.BigInteger, nullable=False),
    )
