"""The revisions' own copy of the schema's foreign key: what has been applied must not change."""

import sqlalchemy as sa


def owned_by(table: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
