"""A lease in the database, so that only one gateway polls and another takes over from it."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

import structlog

from adapters.store.duties import Duty

log = structlog.get_logger()

_CLAIMS_PER_LEASE = 5


async def take_turns(duty: Duty, work: Callable[[], Coroutine[None, None, None]]) -> None:
    """Until cancelled. The work is cancelled before the duty can have passed to another."""
    try:
        while True:
            if (until := await _claim(duty)) is not None:
                log.info("telegram_polling_started")
                async with asyncio.TaskGroup() as group:
                    working = group.create_task(work())
                    await _keep(duty, until)
                    working.cancel()
                log.warning("telegram_polling_paused", why="Its lease could not be renewed.")
            await asyncio.sleep(duty.seconds / _CLAIMS_PER_LEASE)
    finally:
        # With the database away, the lease lapses by itself.
        with suppress(Exception):
            await asyncio.to_thread(duty.release)


async def _keep(duty: Duty, until: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(until) as lease:
            while True:
                await asyncio.sleep(duty.seconds / _CLAIMS_PER_LEASE)
                if (renewed := await _claim(duty)) is not None:
                    lease.reschedule(renewed)


async def _claim(duty: Duty) -> float | None:
    """Until when the duty is surely ours, by the loop's clock. None if the claim failed."""
    until = asyncio.get_running_loop().time() + duty.seconds
    # A database that is read-only or full fails in more ways than one.
    with suppress(Exception):
        if await asyncio.to_thread(duty.claim):
            return until
    return None
