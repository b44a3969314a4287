"""The Celery queue and the event bus. Both may lose messages; the database does not."""
