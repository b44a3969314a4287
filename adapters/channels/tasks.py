"""Background tasks on the gateway's event loop."""

import asyncio
from collections.abc import Collection, Coroutine
from contextlib import suppress


class Tasks:
    """Holds each until it ends: the loop alone would let it be collected."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        self._running.add(task := asyncio.create_task(work))
        task.add_done_callback(self._running.discard)
        return task

    async def cancel(self) -> None:
        await cancel_all(self._running)


async def cancel_all(tasks: Collection[asyncio.Task[object]]) -> None:
    """Returns once they have ended, however they did."""
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


async def wait_at_most(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
