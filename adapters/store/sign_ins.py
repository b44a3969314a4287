"""Links' one-use codes, and the page sessions that they are exchanged for. Only hashes are kept."""

import secrets

from sqlalchemy import Column, ColumnElement, Double, String, Table, delete, func, select

from adapters.store.columns import NOW
from adapters.store.database import Database
from adapters.store.tables import metadata

CODE_MINUTES = 15
SESSION_DAYS = 30
SESSION_PREFIX = "sdp_"
_SESSION_SECONDS = SESSION_DAYS * 86400

sign_ins = Table(
    "sign_ins",
    metadata,
    Column("secret_key", String, primary_key=True),
    Column("created_at", Double, nullable=False),
)

# Either way, so that a clock that is set back does not lengthen a life by much.
_AGE = func.abs(NOW - sign_ins.c.created_at)


def new_code(database: Database) -> str:
    code = secrets.token_urlsafe(32)
    row = {"secret_key": database.keyring.digest("sign-in code", code)}
    with database.write() as connection:
        connection.execute(delete(sign_ins).where(_AGE > _SESSION_SECONDS))
        connection.execute(sign_ins.insert().values(created_at=NOW), row)
    return code


def end_all_sign_ins(database: Database) -> None:
    with database.write() as connection:
        connection.execute(delete(sign_ins))


class PageSessions:
    """They are bound to the API key, so changing it ends them all. Every method blocks."""

    def __init__(self, database: Database, api_key: str) -> None:
        self._database, self._api_key = database, api_key

    def open(self, code: str, held: str = "") -> str | None:
        """Spend the code on a session. None if it is wrong, used or too old.

        A browser that has ``held`` one keeps it, so that signing out leaves none behind.
        """
        key = self._database.keyring.digest("sign-in code", code)
        is_good = (sign_ins.c.secret_key == key) & (_AGE < CODE_MINUTES * 60)
        # Anybody can ask, so a wrong code must not take the write lock.
        if not self._exists(is_good):
            return None
        session = held if self.is_open(held) else SESSION_PREFIX + secrets.token_urlsafe(32)
        row = {"secret_key": self._key(session)}
        with self._database.write() as connection:
            if not connection.execute(delete(sign_ins).where(is_good)).rowcount:
                return None
            connection.execute(delete(sign_ins).filter_by(**row))
            connection.execute(sign_ins.insert().values(created_at=NOW), row)
        return session

    def is_open(self, session: str) -> bool:
        is_it = sign_ins.c.secret_key == self._key(session)
        return self._exists(is_it & (_AGE < _SESSION_SECONDS))

    def end(self, session: str) -> None:
        with self._database.write() as connection:
            connection.execute(delete(sign_ins).filter_by(secret_key=self._key(session)))

    def _exists(self, which: ColumnElement[bool]) -> bool:
        with self._database.read() as connection:
            return connection.scalar(select(sign_ins.c.secret_key).where(which)) is not None

    def _key(self, session: str) -> str:
        return self._database.keyring.digest("page session", self._api_key, session)
