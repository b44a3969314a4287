"""Documents, their passages, and a full-text index over keyed hashes of their words."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

from migrations.ownership import owned_by

revision = "0004"
down_revision = "0003"

_COUNT_UP = "UPDATE library_version SET version = version + 1"
_CHANGE = "UPDATE OF person_id, shelf, has_vectors, is_ready"
_SQLITE = (
    """CREATE VIRTUAL TABLE passage_words USING fts5(
        word_keys, content=passages, content_rowid=id, tokenize=ascii, detail=none, columnsize=0
    )""",
    """CREATE TRIGGER passage_added AFTER INSERT ON passages BEGIN
        INSERT INTO passage_words (rowid, word_keys) VALUES (new.id, new.word_keys);
    END""",
    """CREATE TRIGGER passage_removed AFTER DELETE ON passages BEGIN
        INSERT INTO passage_words (passage_words, rowid, word_keys)
        VALUES ('delete', old.id, old.word_keys);
    END""",
    # FTS5 only marks what is deleted. A merge leaves no hash of an erased person's words.
    """CREATE TRIGGER last_document_removed AFTER DELETE ON documents
    WHEN old.person_id IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM documents WHERE person_id = old.person_id)
    BEGIN
        INSERT INTO passage_words (passage_words) VALUES ('optimize');
    END""",
    f"CREATE TRIGGER document_changed AFTER {_CHANGE} ON documents BEGIN {_COUNT_UP}; END",
    f"CREATE TRIGGER document_removed AFTER DELETE ON documents BEGIN {_COUNT_UP}; END",
)
_POSTGRESQL = (
    "CREATE INDEX passage_words ON passages USING gin (word_keys) WITH (fastupdate = off)",
    f"""CREATE FUNCTION count_library_version() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN {_COUNT_UP}; RETURN NULL; END $$""",
    # Deferred, so that this lock is every transaction's last and cannot close a circle.
    f"""CREATE CONSTRAINT TRIGGER document_changed AFTER DELETE OR {_CHANGE} ON documents
    DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION count_library_version()""",
)


def upgrade() -> None:
    is_sqlite = op.get_bind().dialect.name == "sqlite"
    op.create_table(
        "documents",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("person_id", sa.String, owned_by("persons"), index=True),
        sa.Column("shelf", sa.String),
        sa.Column("name_key", sa.String, nullable=False, index=True),
        sa.Column("details", sa.LargeBinary, nullable=False),
        sa.Column("passage_count", sa.Integer, nullable=False),
        sa.Column("has_vectors", sa.Boolean, nullable=False),
        sa.Column("is_ready", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "passages",
        sa.Column(
            "id", sa.Integer if is_sqlite else sa.BigInteger, primary_key=True, autoincrement=False
        ),
        sa.Column("document_id", sa.Integer, owned_by("documents"), nullable=False, index=True),
        sa.Column("word_keys", sa.Text().with_variant(TSVECTOR, "postgresql"), nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("vector", sa.LargeBinary),
    )
    version = op.create_table(
        "library_version",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("version", sa.BigInteger, nullable=False),
    )
    op.bulk_insert(version, [{"id": 1, "version": 0}])
    for statement in _SQLITE if is_sqlite else _POSTGRESQL:
        op.execute(statement)
