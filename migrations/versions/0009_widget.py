"""The widget's allowances for each address, and its requests to talk to a person."""

import sqlalchemy as sa
from alembic import op

from migrations.ownership import owned_by

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "allowances",
        sa.Column("holder_key", sa.String, primary_key=True),
        sa.Column("booked_until", sa.Double, nullable=False),
    )
    op.create_table(
        "handoffs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), nullable=False, index=True),
        sa.Column("dedupe_key", sa.String, nullable=False, unique=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False, index=True),
        sa.Column("closed_at", sa.Double),
    )
