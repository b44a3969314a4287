"""A person in the chat: who has a conversation, and which notices an operator can reply to."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("conversations", sa.Column("held_through", sa.Integer))
    op.add_column("handoffs", sa.Column("conversation_id", sa.String))
    for name in ("changed_at", "waiting_since", "missed_at", "taken_at", "answered_at"):
        op.add_column("handoffs", sa.Column(name, sa.Double))
    for name in ("conversation_id", "changed_at", "closed_at"):
        op.create_index(f"ix_handoffs_{name}", "handoffs", [name])
    # Whoever asked before has left a contact, and does not wait in the chat.
    op.execute("UPDATE handoffs SET changed_at = created_at, missed_at = created_at")
    op.create_table(
        "handoff_notices",
        sa.Column("message_key", sa.String, primary_key=True),
        sa.Column("handoff_id", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
