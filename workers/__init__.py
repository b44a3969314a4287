"""The Celery worker, which claims a conversation, runs its next turn and stores the reply."""
