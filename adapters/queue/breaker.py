"""A circuit breaker for Redis: every call to a frozen server would cost a whole timeout."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import structlog
from kombu.exceptions import KombuError
from redis import RedisError

_REST_SECONDS = 1.0

log = structlog.get_logger()


class Breaker:
    def __init__(self, name: str) -> None:
        self._name = name
        self._rest_until = 0.0
        self._is_down = False

    @contextmanager
    def attempt(self) -> Iterator[bool]:
        """Yields whether to try at all, and swallows a failure of the connection."""
        if time.monotonic() < self._rest_until:
            yield False
            return
        if self._is_down:
            # One caller probes, and the others go on without waiting for it.
            self._rest_until = float("inf")
        rest = 0.0
        try:
            yield True
        except (KombuError, RedisError, OSError) as error:
            rest = _REST_SECONDS
            if not self._is_down:
                log.warning("redis_unreachable", use=self._name, error=type(error).__name__)
        finally:
            self._is_down = bool(rest)
            self._rest_until = time.monotonic() + rest
