"""A queued job whose caller wants its output, and not its run."""

from adapters.channels.exchange import Exchange
from adapters.channels.payloads import MAX_WAIT_SECONDS, HttpError
from core.messages import Inbound
from core.runs import Run

_WAIT_SECONDS = MAX_WAIT_SECONDS / 2


async def finished_job(exchange: Exchange, job: Inbound) -> Run:
    with await exchange.open(job) as watch:
        run = await watch.result(_WAIT_SECONDS)
    if run.error:
        raise HttpError(502, run.error.code, run.error.message)
    if not run.finished:
        raise HttpError(503, "no_worker", "No worker answered in time. Please try again.")
    return run
