"""Which stemmer and which embedding model each document was indexed with."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

# What every index was built with until now.
_SO_FAR = {"stemmer": "suffix-rules-1", "embedder": "Xenova/all-MiniLM-L6-v2@751bff37"}
_FOLLOW_UPDATES = """CREATE TRIGGER passage_changed AFTER UPDATE OF word_keys ON passages BEGIN
    INSERT INTO passage_words (passage_words, rowid, word_keys)
    VALUES ('delete', old.id, old.word_keys);
    INSERT INTO passage_words (rowid, word_keys) VALUES (new.id, new.word_keys);
END"""


def upgrade() -> None:
    for name, value in _SO_FAR.items():
        op.add_column("documents", sa.Column(name, sa.String))
        op.execute(sa.text(f"UPDATE documents SET {name} = :value").bindparams(value=value))
    if op.get_bind().dialect.name == "sqlite":
        op.execute(_FOLLOW_UPDATES)
