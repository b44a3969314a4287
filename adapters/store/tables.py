"""The schema. A column named ``*_key`` holds a keyed hash; times are seconds since 1970."""

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    UniqueConstraint,
    text,
)

from adapters.store.columns import Sealed, SealedBytes

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def owned_by(table: str) -> ForeignKey:
    """Everything hangs from a person, so deleting that one row erases the rest."""
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


keys = Table(
    "keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("wrapped", LargeBinary, nullable=False),
)

persons = Table(
    "persons",
    metadata,
    Column("id", String, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("booked_until", Double),
    Column("language", String),
    Column("chose_language", Boolean),
)

identities = Table(
    "identities",
    metadata,
    Column("identity_key", String, primary_key=True),
    Column("person_id", String, owned_by("persons"), nullable=False, index=True),
    Column("name", Sealed, nullable=False),
)

conversations = Table(
    "conversations",
    metadata,
    Column("id", String, primary_key=True),
    Column("person_id", String, owned_by("persons"), nullable=False),
    Column("session_key", String, nullable=False),
    Column("retention", String, nullable=False),
    Column("last_seq", Integer, nullable=False),
    Column("history_after", Integer, nullable=False),
    Column("vault_numbers", JSON),
    Column("open_runs", Integer, nullable=False),
    Column("lease_token", Integer, nullable=False),
    Column("lease_until", Double),
    Column("woken_at", Double, nullable=False),
    Column("active_at", Double, nullable=False),
    Column("stopped_through", Integer),
    # The messages up to this one are a person's to answer. See takeover.py.
    Column("held_through", Integer),
    Column("shows_details", Boolean),
    # Only of a group, which may not speak the language of the person's own chats.
    Column("language", String),
    # The last day on which the insights have counted it.
    Column("counted_day", Integer),
    UniqueConstraint("person_id", "session_key"),
    Index(
        "ix_conversations_waiting",
        "woken_at",
        sqlite_where=text("open_runs > 0"),
        postgresql_where=text("open_runs > 0"),
    ),
)

# The inbox and the history: one row for each accepted message.
runs = Table(
    "runs",
    metadata,
    Column("id", String, primary_key=True),
    Column("conversation_id", String, owned_by("conversations"), nullable=False),
    Column("seq", Integer, nullable=False),
    Column("namespace", String, nullable=False),
    Column("dedupe_key", String, unique=True),
    Column("status", String, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("channel", String),
    Column("address", Sealed),
    Column("request", Sealed, nullable=False),
    Column("progress", Sealed),
    Column("reply", Sealed),
    Column("trace", Sealed),
    Column("agent", String),
    Column("model", String),
    Column("latency_ms", Integer),
    Column("created_at", Double, nullable=False, index=True),
    Column("finished_at", Double),
    # By the insights. A run that is tried again finishes twice.
    Column("is_counted", Boolean),
    Column("rating", String),
    UniqueConstraint("conversation_id", "seq"),
)

# Only those that users have given.
titles = Table(
    "titles",
    metadata,
    Column("conversation_id", String, owned_by("conversations"), primary_key=True),
    Column("title", Sealed, nullable=False),
)

vault_entries = Table(
    "vault_entries",
    metadata,
    Column("conversation_id", String, owned_by("conversations"), primary_key=True),
    Column("entry_key", String, primary_key=True),
    Column("value_key", String, nullable=False, index=True),
    Column("entry", Sealed, nullable=False),
    Column("used_at", Double, nullable=False),
    # The lease token of the turn that added it, so that a worker reads only what is new to it.
    Column("added_in", Integer, nullable=False, server_default="0"),
    Index("ix_vault_entries_added", "conversation_id", "added_in"),
)

# A row lives until its reply is delivered. ``due_at`` is null once it is undeliverable.
outbox = Table(
    "outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("conversation_id", String, owned_by("conversations"), nullable=False, index=True),
    Column("run_id", String, nullable=False, index=True),
    Column("channel", String, nullable=False),
    Column("address", Sealed, nullable=False),
    Column("reply", Sealed, nullable=False),
    Column("parts_sent", Integer, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("claim_token", Integer, nullable=False),
    Column("due_at", Double),
    Column("created_at", Double, nullable=False),
    Column("approval_id", String),
    # The seconds that ``due_at`` was set ahead, and the sum of those between failed tries.
    Column("delay", Double, nullable=False, server_default="0"),
    Column("waited", Double, nullable=False, server_default="0"),
    # Of a notification: the run whose sender has yet to hear if it fails.
    Column("sent_by_run", String),
    Index("ix_outbox_due", "channel", "due_at"),
    # An id must never come back, or a late gateway could settle another reply's row.
    sqlite_autoincrement=True,
)

approvals = Table(
    "approvals",
    metadata,
    Column("id", String, primary_key=True),
    Column("run_id", String, owned_by("runs"), nullable=False, index=True),
    Column("card", Sealed, nullable=False),
    Column("verdict", String),
    Column("created_at", Double, nullable=False),
    Column("expires_at", Double, nullable=False),
    Index("ix_approvals_open", "verdict", "expires_at"),
)

# Owned by nobody: erasing a person takes their name and arguments, and leaves that it happened.
audit = Table(
    "audit",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("actor", Sealed),
    Column("actor_key", String, index=True),
    Column("channel", String, nullable=False),
    Column("conversation_id", String, index=True),
    Column("run_id", String),
    Column("tool", Sealed, nullable=False),
    Column("tool_key", String, nullable=False),
    Column("arguments", Sealed),
    Column("outcome", String, nullable=False),
    Column("reason", String, nullable=False),
)

api_keys = Table(
    "api_keys",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", Sealed, nullable=False),
    Column("name_key", String, nullable=False, unique=True),
    Column("secret_key", String, nullable=False, unique=True),
    Column("role", String, nullable=False),
    Column("scopes", String, nullable=False),
    Column("created_at", Double, nullable=False),
)

paces = Table(
    "paces",
    metadata,
    Column("tool", String, primary_key=True),
    Column("booked_until", Double, nullable=False),
)

processes = Table(
    "processes",
    metadata,
    Column("id", String, primary_key=True),
    Column("is_worker", Boolean, nullable=False),
    Column("seen_at", Double, nullable=False),
    Column("fingerprint", Sealed),
)

profiles = Table(
    "profiles",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("profile", Sealed, nullable=False),
)

link_codes = Table(
    "link_codes",
    metadata,
    Column("person_id", String, owned_by("persons"), primary_key=True),
    Column("code_key", String, nullable=False, unique=True),
    Column("expires_at", Double, nullable=False),
    # The request for the code, and the identity that has sent it and waits for the maker's consent.
    Column("run_id", String),
    Column("claimant_key", String),
)

# ``run_id`` is null until the message that carries the file is accepted.
uploads = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    Column("run_id", String, owned_by("runs"), index=True),
    Column("created_at", Double, nullable=False),
)

upload_chunks = Table(
    "upload_chunks",
    metadata,
    Column("upload_id", String, owned_by("uploads"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", SealedBytes, nullable=False),
)

tallies = Table(
    "tallies",
    metadata,
    Column("name", String, primary_key=True),
    Column("day", Integer, primary_key=True),
    Column("amount", BigInteger, nullable=False),
)
