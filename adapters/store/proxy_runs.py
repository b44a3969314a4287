"""What the gateway writes on a proxied request's run, once a worker has masked the request."""

from typing import NamedTuple

from sqlalchemy import exists, select, update

from adapters.store.columns import if_readable
from adapters.store.database import Database
from adapters.store.inbox import request_from
from adapters.store.tables import runs
from core.identity import Identity
from core.jsontypes import Json
from core.runs import Run, RunError, Status

_MODEL_CHARS = 100


class Earlier(NamedTuple):
    """A request whose history another one continues."""

    owner: Identity
    placeholders: list[str]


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

    def earlier(self, namespace: str, response_id: str) -> Earlier | None:
        noted = runs.c.dedupe_key == self._key(namespace, response_id)
        query = select(if_readable(runs.c.request), if_readable(runs.c.reply)).where(noted)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if not (row and row.reply and (request := request_from(row.request))):
            return None
        return Earlier(Identity.parse(request.sender), _placeholders_in(row.reply.get("output")))

    def settle(self, run: Run, model: object, error: RunError | None) -> None:
        """Notes how the call ended, and drops the real texts and values. The masked trace stays."""
        name = model[:_MODEL_CHARS] if isinstance(model, str) and model.isprintable() else None
        status = Status.FAILED if error else run.status
        metadata = run.metadata.model_copy(update={"model": name})
        output = {"placeholders": _placeholders_in(run.output)}
        ended = {"status": status, "error": error, "output": output, "metadata": metadata}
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


def _placeholders_in(output: Json) -> list[str]:
    return output["placeholders"] if output else []
