"""Daily health figures."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    owner = sa.ForeignKey("persons.id", ondelete="CASCADE")
    op.create_table(
        "health_series",
        sa.Column("person_id", sa.String, owner, primary_key=True),
        sa.Column("metric_key", sa.String, primary_key=True),
        sa.Column("series", sa.LargeBinary, nullable=False),
    )
