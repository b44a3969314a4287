"""Daily health figures."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "health_series",
        sa.Column("person_id", sa.String, owned_by("persons"), primary_key=True),
        sa.Column("metric_key", sa.String, primary_key=True),
        sa.Column("series", sa.LargeBinary, nullable=False),
    )
