"""What deliveries and reminders need to outlast a change of the clock, and Telegram's stops."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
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
