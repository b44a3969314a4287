"""The Celery worker: claim, heartbeat, run the turn, commit; and the sweeper."""
