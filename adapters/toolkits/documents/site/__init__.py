"""Web sites as a source of documents."""
