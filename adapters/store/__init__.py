"""SQL, the source of truth."""
