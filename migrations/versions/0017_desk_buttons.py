"""An operator's notice names its request in a button, so the ids of messages are not kept."""

from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.drop_table("handoff_notices")
