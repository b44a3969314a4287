"""The clock of a SQLite database, which a test can set."""

import time

from sqlalchemy import event

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400


class StoreClock:
    def __init__(self, database):
        self.ahead = 0.0
        event.listen(database.engine, "checkout", self._install)

    def now(self):
        return time.time() + self.ahead

    def move(self, seconds):
        self.ahead += seconds

    def _install(self, connection, *_):
        connection.create_function("julianday", 1, lambda _now: self.now() / DAY + 2440587.5)
