"""Which embedding model made each fact's vector. Those from before are made again."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("facts", sa.Column("embedder", sa.String))
