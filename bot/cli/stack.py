"""Starting and stopping a gateway, a worker or both in this process."""

import asyncio
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import AsyncExitStack, ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import TypeVar

from adapters.store.database import StoreUnavailable
from bot.cli.link import link_lines
from bot.config.file import Config
from bot.config.settings import Settings
from bot.gateway.listening import listen
from bot.wiring.backends import Backends, open_backends
from bot.wiring.reloading import Reloader
from core.errors import SordinoError

T = TypeVar("T")

_STORE_THREADS = 32
_WATCH_SECONDS = 0.2
_STOP_SECONDS = 15
_BROKER_PATIENCE_SECONDS = 5
_OPEN_FILES = 10_240


def _allow_many_sockets() -> None:
    """Each client is an open file, and a process usually may have only 1,024 or 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _in_background(work: Callable[[], T]) -> Future[T]:
    """In a daemon thread, so that a stop need not wait for a download."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


@dataclass(slots=True)
class Stack:
    """The parts run beside the main thread, which stays free for signals and the terminal."""

    url: str = ""
    banner: list[str] = field(default_factory=list)
    ended: Future[None] = field(default_factory=Future)


@contextmanager
def running(
    config: Config, *, gateway: Settings | None, worker: Settings | None
) -> Iterator[Stack]:
    """Starts each part that is given settings, yields once all are ready, then stops them."""
    stack, ready, stop = Stack(), threading.Event(), threading.Event()

    async def serve() -> None:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_STORE_THREADS))
        async with AsyncExitStack() as exits:
            parts = _Parts(config, stack, exits)
            starting = asyncio.create_task(parts.start(gateway=gateway, worker=worker))
            while not stop.is_set():
                await asyncio.wait([starting], timeout=_WATCH_SECONDS)
                if starting.done():
                    starting.result()
                    ready.set()
                    parts.raise_if_failed()
                    await asyncio.sleep(_WATCH_SECONDS)
            starting.cancel()

    stack.ended = _in_background(lambda: asyncio.run(serve()))
    try:
        while not ready.wait(0.02):
            if stack.ended.done():
                stack.ended.result()
        yield stack
    finally:
        stop.set()
        wait([stack.ended], _STOP_SECONDS)


class _Parts:
    def __init__(self, config: Config, stack: Stack, exits: AsyncExitStack) -> None:
        self._config, self._stack, self._exits = config, stack, exits
        self._failures: list[Callable[[], bool]] = []

    async def start(self, *, gateway: Settings | None, worker: Settings | None) -> None:
        shared = gateway or worker
        assert shared
        # Before the models load, so that a file that is saved meanwhile counts as changed.
        reloader = Reloader(worker or shared, self._config)
        # The port first: a busy one should not cost a download.
        listener = listen(gateway.sordino_host, gateway.sordino_port) if gateway else None
        backends = await asyncio.wrap_future(_in_background(lambda: open_backends(shared)))
        gateway_lines: list[str] = []
        if gateway and listener:
            from bot.gateway.server import open_gateway

            _allow_many_sockets()
            opened = await self._exits.enter_async_context(
                open_gateway(gateway, self._config, backends, listener, reloader.fingerprint)
            )
            self._stack.url, gateway_lines = opened.url, opened.banner
            self._failures.append(opened.has_failed)
            reloader.users.append(opened.use)
        if worker:
            await self._start_worker(worker, backends, reloader)
        else:
            reloader.follows = backends.database
        stop = threading.Event()
        self._exits.callback(stop.set)
        self._failures.append(_in_background(lambda: reloader.keep_up(stop)).done)
        self._stack.banner += gateway_lines
        if gateway:
            # Last, or its time could run out during a download. A full disk stops no start.
            with suppress(StoreUnavailable):
                links = await asyncio.to_thread(link_lines, backends.database, self._stack.url)
                self._stack.banner += links

    async def _start_worker(
        self, settings: Settings, backends: Backends, reloader: Reloader
    ) -> None:
        from bot.wiring.worker import ConfiguredWorker

        # Closed even after half a start, or its child processes would live on.
        toolkits = ExitStack()
        self._exits.push_async_callback(asyncio.to_thread, toolkits.close)
        building = _in_background(
            lambda: ConfiguredWorker(
                settings, self._config, backends, reloader.fingerprint, toolkits
            )
        )
        configured = await asyncio.wrap_future(building)
        worker, lines = configured.worker, configured.banner
        # First: only it can fail, and then the gateway must keep the old file too.
        reloader.users.insert(0, configured.use)
        reloader.announce = worker.announce
        worker.start()
        # Stopped before the gateway, which can then still deliver the last replies.
        self._exits.push_async_callback(asyncio.to_thread, worker.stop)
        self._failures.append(lambda: not worker.is_alive)
        if not await asyncio.to_thread(worker.wait_until_ready, _BROKER_PATIENCE_SECONDS):
            lines.append("Redis: does not answer yet; still trying. Check REDIS_URL.")
        self._stack.banner += lines

    def raise_if_failed(self) -> None:
        if any(has_failed() for has_failed in self._failures):
            raise SordinoError("A part of Sordino stopped by itself. See the log above.")
