"""One connected socket, and the runs whose replies it is owed."""

import asyncio
from contextlib import suppress

import socketio

from adapters.channels.exchange import Watch
from adapters.store.database import StoreUnavailable
from adapters.store.outbox import Outbox
from core import frames
from core.identity import Identity
from core.messages import SOCKET_CHANNEL


class Client:
    def __init__(
        self, server: socketio.AsyncServer, sid: str, identity: Identity, outbox: Outbox
    ) -> None:
        self.identity = identity
        self._server, self._sid, self._outbox = server, sid, outbox
        self._relays: dict[str, asyncio.Task[None]] = {}
        self._last_in_conversation: dict[str, asyncio.Task[None]] = {}
        self._is_gone = False

    def follow(self, watch: Watch, session: str, *, resumed: bool = False) -> None:
        """Relay the run's frames and then its reply, after those before it in its conversation."""
        run_id, conversation = watch.run.run_id, watch.conversation_id
        if self._is_gone or run_id in self._relays:
            watch.close()
            return
        ahead = self._last_in_conversation.get(conversation)
        relay = asyncio.create_task(self._relay(watch, session, ahead, resumed))
        self._relays[run_id] = self._last_in_conversation[conversation] = relay

        def tidy(_: asyncio.Task[None]) -> None:
            watch.close()
            del self._relays[run_id]
            if self._last_in_conversation.get(conversation) is relay:
                del self._last_in_conversation[conversation]

        relay.add_done_callback(tidy)

    def leave(self) -> None:
        self._is_gone = True
        for relay in self._relays.values():
            relay.cancel()

    async def _relay(
        self, watch: Watch, session: str, ahead: asyncio.Task[None] | None, resumed: bool
    ) -> None:
        run_id = watch.run.run_id
        if ahead:
            await asyncio.wait([ahead])
        if resumed:
            # The client may hold deltas from its last connection.
            await self._frame(run_id, frames.message_reset())
            await watch.refresh()
        async for frame in watch.stream():
            await self._frame(run_id, frame)

        async def acknowledged(*_: object) -> None:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(self._outbox.acknowledged, run_id, SOCKET_CHANNEL)

        if watch.run.finished:
            reply = watch.run.as_json() | {"session_id": session}
            await self._server.emit("chat_response", reply, to=self._sid, callback=acknowledged)

    async def _frame(self, run_id: str, frame: frames.Frame) -> None:
        await self._server.emit("chat_event", frame | {"run_id": run_id}, to=self._sid)
