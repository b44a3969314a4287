"""The codes of sign-in links, and the pages' sessions."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.create_table(
        "sign_ins",
        sa.Column("secret_key", sa.String, primary_key=True),
        sa.Column("created_at", sa.Double, nullable=False),
    )
