"""The log of erasures, and links that wait for their code's maker to confirm."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.create_table(
        "erasures",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("subject_key", sa.String, nullable=False, unique=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("person_id", sa.String, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.add_column("link_codes", sa.Column("run_id", sa.String))
    op.add_column("link_codes", sa.Column("claimant_key", sa.String))
