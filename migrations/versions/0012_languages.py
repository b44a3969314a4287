"""The language of each person, and of each of their conversations in a group."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("persons", sa.Column("language", sa.String))
    op.add_column("persons", sa.Column("chose_language", sa.Boolean))
    op.add_column("conversations", sa.Column("language", sa.String))
