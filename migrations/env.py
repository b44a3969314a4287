"""Alembic's entry point. The caller owns the connection, its transaction and the lock."""

from alembic import context

from adapters.store.documents.tables import is_declared
from adapters.store.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    include_name=is_declared,
)
context.run_migrations()
