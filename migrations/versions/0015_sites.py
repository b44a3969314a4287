"""When each web site was last read, and how it went."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "sites",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("visit", sa.LargeBinary, nullable=False),
        sa.Column("visited_at", sa.Double, nullable=False),
    )
