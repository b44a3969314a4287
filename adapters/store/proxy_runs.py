"""What the gateway writes on a proxied request's run, once a worker has masked the request."""

from sqlalchemy import exists, select, update

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.inbox import request_from
from adapters.store.tables import runs
from core.identity import Identity
from core.runs import Run, RunError, Status

_MODEL_CHARS = 100


class ProxyRuns:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note_response(self, run_id: str, response_id: str) -> None:
        """So that a request which names the response finds this run's vault."""
        with self._database.write() as connection:
            namespace = connection.scalar(select(runs.c.namespace).filter_by(id=run_id))
            key, other = self._key(namespace or "", response_id), runs.alias()
            is_taken = exists().where(other.c.dedupe_key == key)
            connection.execute(
                update(runs).where(runs.c.id == run_id, ~is_taken), {"dedupe_key": key}
            )

    def owner_of(self, namespace: str, response_id: str) -> Identity | None:
        noted = runs.c.dedupe_key == self._key(namespace, response_id)
        with self._database.read() as connection:
            stored = connection.scalar(select(if_readable(runs.c.request)).where(noted))
        return Identity.parse(request.sender) if (request := request_from(stored)) else None

    def settle(self, run: Run, model: object, error: RunError | None) -> None:
        """Notes how the call ended, and drops the real texts and values. The masked trace stays."""
        name = model[:_MODEL_CHARS] if isinstance(model, str) and model.isprintable() else None
        status = Status.FAILED if error else run.status
        metadata = run.metadata.model_copy(update={"model": name})
        ended = {"status": status, "error": error, "output": None, "metadata": metadata}
        reply = run.model_copy(update=ended).as_json()
        this = runs.c.id == run.run_id
        with self._database.write() as connection:
            held = select(if_readable(runs.c.request)).where(this).with_for_update()
            if request := connection.scalar(held):
                settled = {"request": request | {"data": None}, "reply": reply}
                connection.execute(
                    update(runs).where(this), settled | {"status": status, "model": name}
                )

    def _key(self, namespace: str, response_id: str) -> str:
        return self._database.keyring.digest("response", namespace, response_id)
