"""Questions that the console puts to a worker, such as the list of tools. No run is kept."""

import asyncio
from dataclasses import replace

from adapters.channels.exchange import Exchange
from adapters.channels.http_error import HttpError
from adapters.store.database import Database
from adapters.store.presence import census
from adapters.store.runs import discard_run
from core.identity import Identity, Role
from core.jsontypes import Json
from core.messages import Inbound, Request

# A namespace of its own, so that no chat waits behind it or shares its rate limit.
ASKER = Identity("console", "operator")

_WAIT_SECONDS = 60


class WorkerQueries:
    def __init__(self, exchange: Exchange, database: Database) -> None:
        self._exchange, self._database = exchange, database

    async def tools(self) -> Json:
        work = Request(role=Role.OPERATOR, job="list_tools", data={"policies": True})
        return await self.output_of(Inbound(ASKER, "", work, retention="short"))

    async def output_of(self, job: Inbound) -> Json:
        # Or a page that is left open would fill the queue.
        if not (await asyncio.to_thread(census, self._database)).workers:
            raise HttpError(503, "no_worker", "No worker is running, and only a worker knows this.")
        own = replace(job, sender=ASKER, session=job.request.job)
        run = await self._exchange.ask(own, _WAIT_SECONDS)
        await asyncio.to_thread(discard_run, self._database, run.run_id)
        if not run.finished:
            raise HttpError(503, "no_worker", "The workers are too busy to answer.")
        if run.error:
            raise HttpError(502, run.error.code, run.error.message)
        return run.output
