"""What each person's radar has shown them."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "radar_marks",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("marks", sa.LargeBinary, nullable=False),
    )
