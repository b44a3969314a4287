"""One connected socket, and the runs whose replies it is owed."""

import asyncio
from contextlib import suppress

import socketio

from adapters.channels.exchange import Watch
from adapters.channels.speaker import Speaker
from adapters.store.database import StoreUnavailable
from adapters.store.outbox import Outbox
from core import frames
from core.jsontypes import JsonObject
from core.messages import SOCKET_CHANNEL
from core.runs import Run


class Client:
    def __init__(
        self, server: socketio.AsyncServer, sid: str, speaker: Speaker, token: str, outbox: Outbox
    ) -> None:
        self.speaker, self.token = speaker, token
        self._server, self._sid, self._outbox = server, sid, outbox
        self._relays: dict[str, asyncio.Task[None]] = {}
        self._last_in_conversation: dict[str, asyncio.Event] = {}
        self._is_gone = False

    def follow(self, watch: Watch, session: str, *, resumed: bool = False) -> None:
        """Relay the run's frames and then its reply, after those before it in its conversation."""
        run_id, conversation = watch.run.run_id, watch.conversation_id
        if self._is_gone or run_id in self._relays:
            watch.close()
            return
        ahead = self._last_in_conversation.get(conversation)
        replied = self._last_in_conversation[conversation] = asyncio.Event()

        async def relay() -> None:
            if ahead:
                await ahead.wait()
            if resumed:
                # The client may hold deltas from its last connection.
                await self._frame(run_id, frames.message_reset())
                await watch.refresh()
            await self._reply(watch, session)
            # The chat goes on while an approval waits.
            replied.set()
            while await watch.resumption():
                await self._frame(run_id, frames.message_reset())
                await self._reply(watch, session)

        def tidy(_: asyncio.Task[None]) -> None:
            watch.close()
            replied.set()
            del self._relays[run_id]
            if self._last_in_conversation.get(conversation) is replied:
                del self._last_in_conversation[conversation]

        self._relays[run_id] = asyncio.create_task(relay())
        self._relays[run_id].add_done_callback(tidy)

    def leave(self) -> None:
        self._is_gone = True
        for relay in self._relays.values():
            relay.cancel()

    async def emit(self, event: str, data: JsonObject) -> None:
        await self._server.emit(event, data, to=self._sid)

    async def _reply(self, watch: Watch, session: str) -> None:
        async for frame in watch.stream():
            await self._frame(watch.run.run_id, frame)
        run = watch.run

        async def acknowledged(*_: object) -> None:
            await self._acknowledged(run)

        if run.finished:
            reply = run.as_json() | {"session_id": session}
            await self._server.emit("chat_response", reply, to=self._sid, callback=acknowledged)

    async def _acknowledged(self, run: Run) -> None:
        # A card stays owed until it is decided, so that it is there again after a reload.
        if run.approval is None:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(self._outbox.acknowledged, run.run_id, SOCKET_CHANNEL)

    async def _frame(self, run_id: str, frame: frames.Frame) -> None:
        await self.emit("chat_event", frame | {"run_id": run_id})
