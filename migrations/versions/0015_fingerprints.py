"""What each running process is configured with."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("processes", sa.Column("fingerprint", sa.LargeBinary))
