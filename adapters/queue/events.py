"""The event bus, which carries a run's progress to every gateway. Events may be lost."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeAlias

import redis
import redis.asyncio
from redis.asyncio.retry import Retry as AsyncRetry
from redis.backoff import NoBackoff
from redis.retry import Retry

from adapters.queue.breaker import Breaker
from adapters.store.keyring import Keyring, Unreadable
from core.jsontypes import JsonObject, compact

Event: TypeAlias = JsonObject
"""``run_id``, and a ``frame``, a ``settled`` approval, or the finished ``run`` with its
``channel``, ``sender``, ``session``, ``conversation`` and ``figures``. With ``desk`` or ``typing``,
the id is that of a request for a person."""

_TIMEOUT_SECONDS = 2
_RECONNECT_SECONDS = 0.5
_QUIET_SECONDS = 5


class EventBus(Protocol):
    def publish(self, event: Event) -> None:
        """From any thread but an event loop's. Never raises."""

    async def listen(self, handle: Callable[[Event], None]) -> None:
        """Until cancelled, whatever happens to the connection."""


class MemoryBus:
    """For a gateway and a worker in one process."""

    def __init__(self) -> None:
        self._listeners: list[tuple[asyncio.AbstractEventLoop, Callable[[Event], None]]] = []

    def publish(self, event: Event) -> None:
        for loop, handle in tuple(self._listeners):
            # The loop may close at any moment during a shutdown.
            with suppress(RuntimeError):
                loop.call_soon_threadsafe(handle, event)

    async def listen(self, handle: Callable[[Event], None]) -> None:
        self._listeners.append(listener := (asyncio.get_running_loop(), handle))
        try:
            await asyncio.Event().wait()
        finally:
            self._listeners.remove(listener)


class RedisBus:
    """Pub/sub, encrypted: deltas and replies hold real values."""

    def __init__(
        self,
        publisher: redis.Redis,
        subscriber: redis.asyncio.Redis,
        keyring: Keyring,
        deployment: str,
    ) -> None:
        self._publisher, self._subscriber, self._keyring = publisher, subscriber, keyring
        self._channel = f"sordino.{deployment}.events"
        self._breaker = Breaker("events")

    @classmethod
    def connect(cls, url: str, keyring: Keyring, deployment: str) -> "RedisBus":
        timeouts: JsonObject = dict.fromkeys(
            ("socket_timeout", "socket_connect_timeout"), _TIMEOUT_SECONDS
        )
        return cls(
            redis.Redis.from_url(url, retry=Retry(NoBackoff(), 0), **timeouts),
            redis.asyncio.Redis.from_url(url, retry=AsyncRetry(NoBackoff(), 0), **timeouts),
            keyring,
            deployment,
        )

    def publish(self, event: Event) -> None:
        with self._breaker.attempt() as allowed:
            if allowed:
                self._publisher.publish(self._channel, self._keyring.seal(compact(event).encode()))

    async def listen(self, handle: Callable[[Event], None]) -> None:
        while True:
            with suppress(redis.RedisError, OSError):
                await self._subscribe(handle)
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _subscribe(self, handle: Callable[[Event], None]) -> None:
        """Returns when the connection has gone silent, even to a ping."""
        async with self._subscriber.pubsub() as subscription:
            await subscription.subscribe(self._channel)
            pinged = False
            while True:
                message = await subscription.get_message(timeout=_QUIET_SECONDS)
                if message is None and pinged:
                    return
                if pinged := message is None:
                    await subscription.ping()
                elif message["type"] == "message":
                    with suppress(Unreadable):
                        handle(json.loads(self._keyring.open(message["data"])))
