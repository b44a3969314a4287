"""One connected socket: relays the frames and replies of its runs, in order."""

import asyncio
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

import socketio

from adapters.channels.exchange import Watch
from adapters.channels.payloads import Speaking
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.entries import with_shown
from adapters.channels.websocket.shares import Allowance
from adapters.channels.websocket.visitor_view import frame_for_visitor, run_for_visitor
from adapters.store.database import StoreUnavailable
from adapters.store.outbox import Outbox
from core import frames
from core.approvals import Decider
from core.identity import Role
from core.jsontypes import JsonObject
from core.messages import SOCKET_CHANNEL
from core.routing.specialists import WIDGET
from core.runs import Run, Status

_REMEMBERED_REPLIES = 32


class Auth(Speaking):
    token: str
    language: str = ""
    """A tag such as "de-CH". A browser cannot set a WebSocket's Accept-Language itself."""


@dataclass(eq=False, repr=False)
class Client:
    sid: str
    auth: Auth
    speaker: Speaker
    address: str
    language: str
    allowance: Allowance
    _server: socketio.AsyncServer
    _outbox: Outbox

    def __post_init__(self) -> None:
        self.decider = Decider(
            self.speaker.identity,
            self.speaker.caller.role,
            SOCKET_CHANNEL,
            speaks_for_namespace=self.speaker.is_nameless,
        )
        self.senders: dict[str, str] = {}
        """Whose replies it hears of, each with the key under which an erasure is logged."""
        self.is_visitor = self.speaker.via == WIDGET or self.speaker.caller.role == Role.GUEST
        self.shown_session: str | None = None
        """The session whose history it has read last. It gets every reply in that one."""
        self.shown_language = self.language
        """The language of the newest reply that it was given. Refusals are worded in it too."""
        self.catching_up = asyncio.Lock()
        """Held while what it is owed is read and lined up, so that no later reply gets ahead."""
        self._relays: dict[str, asyncio.Task[None]] = {}
        self._lines: dict[str, dict[str, asyncio.Event]] = {}
        """For each conversation, its runs in order, each with whether the next may go."""
        self._sent: deque[tuple[str, Status]] = deque(maxlen=_REMEMBERED_REPLIES)
        self._is_gone = False

    def knows(self, run: Run) -> bool:
        return run.run_id in self._relays or (run.run_id, run.status) in self._sent

    def has_sent(self, run_id: str) -> bool:
        return any(sent == run_id for sent, _ in self._sent)

    def follow(self, watch: Watch, session: str, *, resumed: bool = False) -> None:
        """Relay the run's frames and then its reply, after those before it in its conversation."""
        run_id, conversation = watch.run.run_id, watch.conversation_id
        if self._is_gone or run_id in self._relays:
            watch.close()
            return
        line = self._lines.setdefault(conversation, {})
        ahead, replied = list(line.values()), line.setdefault(run_id, asyncio.Event())

        async def relay() -> None:
            for earlier in ahead:
                await earlier.wait()
            if resumed:
                # The client may hold deltas from its last connection.
                await self._frame(run_id, frames.message_reset())
                await watch.refresh()
            await self._reply(watch, session, is_overtaken=replied.is_set)
            # The chat goes on while an approval waits.
            replied.set()
            while await watch.resumption():
                await self._frame(run_id, frames.message_reset())
                await self._reply(watch, session)

        def tidy(_: asyncio.Task[None]) -> None:
            watch.close()
            replied.set()
            del self._relays[run_id], line[run_id]
            if not line:
                del self._lines[conversation]

        self._relays[run_id] = asyncio.create_task(relay())
        self._relays[run_id].add_done_callback(tidy)

    def make_way(self, conversation: str, for_runs: Collection[str]) -> None:
        """A person has written: let these replies pass the conversation's unfinished turns."""
        for run_id, replied in self._lines.get(conversation, {}).items():
            if run_id not in for_runs:
                replied.set()

    def leave(self) -> None:
        self._is_gone = True
        for relay in self._relays.values():
            relay.cancel()

    async def disconnect(self) -> None:
        await self._server.disconnect(self.sid)

    async def emit(self, event: str, data: JsonObject) -> None:
        await self._server.emit(event, data, to=self.sid)

    async def _reply(
        self, watch: Watch, session: str, is_overtaken: Callable[[], bool] = bool
    ) -> None:
        run_id, has_gap = watch.run.run_id, False
        async for frame in watch.stream():
            if frame["type"] == "error" and not watch.run.finished:
                # The gateway is stopping. The client reconnects, and gets the reply then.
                return
            if frame["type"] == "message" and is_overtaken():
                has_gap = True
                continue
            whole = [frames.message_reset(), frames.message(watch.run.response)]
            for each in [*whole, frame] if has_gap and frame == frames.done() else [frame]:
                if shown := frame_for_visitor(each, watch.run) if self.is_visitor else each:
                    await self._frame(run_id, shown)
        run = run_for_visitor(watch.run) if self.is_visitor else watch.run

        async def acknowledged(*_: object) -> None:
            await self._acknowledged(run)

        if not run.finished:
            return
        self.shown_language = run.metadata.language or self.shown_language
        self._sent.append((run_id, run.status))
        if run.is_silent:
            await self.emit("chat_held", {"run_id": run_id, "session_id": session})
        else:
            reply = run.as_json() | {"session_id": session}
            await self._server.emit("chat_response", reply, to=self.sid, callback=acknowledged)

    async def _acknowledged(self, run: Run) -> None:
        # A card stays owed until it is decided, so that it is there again after a reload.
        if run.approval is None:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(self._outbox.acknowledged, run.run_id, SOCKET_CHANNEL)

    async def _frame(self, run_id: str, frame: frames.Frame) -> None:
        await self.emit("chat_event", with_shown(frame) | {"run_id": run_id})
