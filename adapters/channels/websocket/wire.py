"""Socket.IO's server with bounded send queues: the library's own grow for as long as it sends."""

import asyncio
import socket
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

import engineio  # type: ignore[import-untyped]
import socketio
from aiohttp import web

MAX_QUEUED_BYTES = 2**20
MAX_QUEUED_BYTES_OF_A_HOLDER = 16 * 2**20
"""For all sockets of one key, signed-in user or guests' address. Past it, a socket is sent more
only once its queue is nearly empty, so that those that do read go on."""
_NEARLY_EMPTY_BYTES = 4096
STALLED_LOOKS = 5
# Or the kernel would take megabytes, and hide that nobody reads them.
_KERNEL_BYTES = 2**16
_WAIT_SECONDS = 0.05

_websocket: ContextVar[asyncio.Transport | None] = ContextVar("websocket", default=None)


def _size(packet: engineio.packet.Packet | None) -> int:
    return len(packet.data) if packet and isinstance(packet.data, str | bytes) else 0


class SendQueue(asyncio.Queue[engineio.packet.Packet | None]):
    """What waits for one connection. Its writer takes all, and comes back once that is out."""

    def __init__(self, by_holder: Counter[Hashable]) -> None:
        super().__init__()
        self.unwritten, self._by_holder = 0, by_holder
        self.holder: Hashable = None
        self.on_queued: Callable[[int], None] = lambda _size: None
        self.transport: asyncio.Transport | None = None
        """None for long polling, whose requests share their connections with others."""
        self._taken = self._batches = self._stalled_looks = 0
        self._progress = (0, 0)

    def put_nowait(self, item: engineio.packet.Packet | None) -> None:
        super().put_nowait(item)
        self.unwritten += _size(item)
        self._by_holder[self.holder] += _size(item)
        self.on_queued(_size(item))

    def get_nowait(self) -> engineio.packet.Packet | None:
        self._taken += _size(item := super().get_nowait())
        return item

    async def get(self) -> engineio.packet.Packet | None:
        self._by_holder[self.holder] -= self._taken
        self.unwritten, self._taken = self.unwritten - self._taken, 0
        self._batches += 1
        self.transport = _websocket.get()
        return await super().get()

    @property
    def is_full(self) -> bool:
        is_crowded = self._by_holder[self.holder] > MAX_QUEUED_BYTES_OF_A_HOLDER
        return self.unwritten > (_NEARLY_EMPTY_BYTES if is_crowded else MAX_QUEUED_BYTES)

    def has_stalled(self) -> bool:
        """Whether something has waited, and nothing has left, for several calls in a row."""
        buffered = self.transport.get_write_buffer_size() if self.transport else 0
        is_stuck = (self.unwritten or buffered) and self._progress == (self._batches, buffered)
        self._progress = (self._batches, buffered)
        self._stalled_looks = self._stalled_looks + 1 if is_stuck else 0
        return self._stalled_looks >= STALLED_LOOKS


class _Engine(engineio.AsyncServer):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.by_holder: Counter[Hashable] = Counter()

    def create_queue(self) -> SendQueue:
        return SendQueue(self.by_holder)

    async def handle_request(self, request: web.Request) -> Any:
        is_websocket = request.headers.get("Upgrade", "").lower() == "websocket"
        _websocket.set(transport := request.transport if is_websocket else None)
        if transport and (plain := transport.get_extra_info("socket")):
            with suppress(OSError):
                plain.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _KERNEL_BYTES)
        return await super().handle_request(request)

    async def send_packet(self, sid: str, pkt: engineio.packet.Packet) -> None:
        """Waits for room. While an acknowledgement does, no more events of its client are read."""
        peer = self.sockets.get(sid)
        while peer and not peer.closed and peer.queue.is_full:  # noqa: ASYNC110
            await asyncio.sleep(_WAIT_SECONDS)
        await super().send_packet(sid, pkt)


class BoundedServer(socketio.AsyncServer):  # type: ignore[misc]
    def _engineio_server_class(self) -> type[_Engine]:
        return _Engine

    def queue_of(self, sid: str) -> SendQueue:
        queue: SendQueue = self.eio.sockets[self.manager.eio_sid_from_sid(sid, "/")].queue
        return queue

    async def drop_stalled(self) -> None:
        """Call it once a second. What a dropped client is owed waits in the store."""
        for peer in [peer for peer in self.eio.sockets.values() if peer.queue.has_stalled()]:
            await peer.close(wait=False, abort=True)
            if peer.queue.transport:
                peer.queue.transport.abort()
        # Counted anew, because a socket that has closed never empties its queue.
        self.eio.by_holder.clear()
        for peer in self.eio.sockets.values():
            if not peer.closed:
                self.eio.by_holder[peer.queue.holder] += peer.queue.unwritten
