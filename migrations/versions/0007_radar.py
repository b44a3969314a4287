"""What each person's radar has shown them."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    person = sa.ForeignKey("persons.id", ondelete="CASCADE")
    op.create_table(
        "radar_marks",
        sa.Column("person_id", sa.String, person, primary_key=True),
        sa.Column("marks", sa.LargeBinary, nullable=False),
    )
