"""Ways to wait for a model server that end at once when the turn is stopped."""

import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from adapters.stopping import on_stop, raise_if_stopped
from core.errors import Stopped

_Result = TypeVar("_Result")


def pause(seconds: float) -> None:
    stopped = threading.Event()
    with on_stop(stopped.set):
        stopped.wait(seconds)
    raise_if_stopped()


def unless_stopped(
    work: Callable[[], _Result], discard: Callable[[_Result], object] = lambda _: None
) -> _Result:
    """Works in another thread, since nothing interrupts a name lookup or a connection attempt.

    After a stop that thread ends by itself, and its result goes to ``discard``.
    """
    outcome: Future[_Result] = Future()
    over = threading.Event()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)
        over.set()

    threading.Thread(target=run, name="model-call", daemon=True).start()
    with on_stop(over.set):
        over.wait()
    try:
        raise_if_stopped()
    except Stopped:
        outcome.add_done_callback(lambda late: late.exception() or discard(late.result()))
        raise
    return outcome.result()


class Line:
    """The socket of one request. Hanging up is what makes a server stop working on it."""

    def __init__(self, stream: Any = None) -> None:
        self._stream, self._is_hung_up = stream, False

    def trace(self, event: str, details: dict[str, Any]) -> None:
        """As httpx's ``trace`` extension, it learns the socket before any reply has come."""
        if event.endswith(("connect_tcp.complete", "start_tls.complete")):
            self._stream = details["return_value"]
            if self._is_hung_up:
                self.hang_up()

    def hang_up(self) -> None:
        self._is_hung_up = True
        if self._stream is not None:
            # Not a TLS socket's own method, after which a write would go out in the clear.
            with suppress(OSError):
                socket.socket.shutdown(self._stream.get_extra_info("socket"), socket.SHUT_RDWR)
