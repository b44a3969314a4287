"""What every channel does with a message: store it, wake a worker, and follow its run."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Self

from adapters.queue.events import Event, EventBus
from adapters.store.approvals import Approvals
from adapters.store.database import StoreUnavailable, new_id
from adapters.store.handoffs import Filed
from adapters.store.inbox import Accepted, Inbox
from adapters.store.takeover import Changed
from adapters.store.uploads import Uploads
from core import frames
from core.approvals import Decider, Verdict
from core.errors import Erased, Throttled
from core.frames import Frame
from core.identity import Identity
from core.language.english.language import ENGLISH
from core.language.known import LanguageOf, in_english
from core.language.phrases import Phrase
from core.language.ports import Language
from core.messages import OPERATORS_CHANNEL, Inbound
from core.runs import Run, RunError, Status

# Events may be lost, so a quiet run is looked up in the store this often.
POLL_SECONDS = 1.0
_APPROVAL_POLL_SECONDS = 3.0
# For each credential, so that a flood leaves some of the gateway's threads to others.
_ACCEPTS_AT_ONCE = 4

_STOPPING = RunError(
    code="gateway_stopping",
    message=ENGLISH.say(
        Phrase("The gateway is stopping. The message is stored and will be answered.")
    ),
    retryable=False,
)


class Watch:
    """One caller's view of one run. It collects events from the moment it is made."""

    def __init__(self, exchange: "Exchange", run: Run, conversation_id: str = "") -> None:
        self.run = run
        self.conversation_id = conversation_id
        self.events: asyncio.Queue[Event] = asyncio.Queue()
        self._exchange = exchange
        exchange.watches[run.run_id].add(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        others = self._exchange.watches[self.run.run_id]
        others.discard(self)
        if not others:
            del self._exchange.watches[self.run.run_id]

    async def refresh(self) -> None:
        """Read the run from the store. If that is away, the run stays as it is."""
        run_id = self.run.run_id
        if (stored := await self._exchange.read_with_others(run_id)) is not None:
            self.run = stored.get(run_id) or Run.failed(run_id, Erased())

    async def _next_event(self, seconds: float) -> Event | None:
        """None after about that long: at a whole second, so that quiet watches share one query."""
        with suppress(TimeoutError):
            async with asyncio.timeout_at(round(asyncio.get_running_loop().time() + seconds)):
                return await self.events.get()
        return None

    async def _previews(self) -> AsyncIterator[Frame]:
        while not (self.run.finished or self._exchange.is_closing):
            if (event := await self._next_event(POLL_SECONDS)) is None:
                await self.refresh()
            elif "run" in event and not event["run"]["approval"]:
                self.run = Run.model_validate(event["run"])
            elif "run" in event:
                # News of a card can be overtaken by the decision on it.
                await self.refresh()
            elif "frame" in event:
                yield event["frame"]

    async def result(self, seconds: float) -> Run:
        """The run once it has finished, or as it stands when the time is up."""
        if seconds > 0:
            try:
                async with asyncio.timeout(seconds):
                    async for _ in self._previews():
                        pass
            except TimeoutError:
                await self.refresh()
        return self.run

    async def resumption(self) -> bool:
        """Wait until the run's approval is settled. False if there is none to wait for."""
        card = self.run.approval
        while card and self.run.approval == card and not self._exchange.is_closing:
            await self._next_event(_APPROVAL_POLL_SECONDS)
            await self.refresh()
        return self.run.approval != card

    async def stream(self) -> AsyncIterator[Frame]:
        """Whatever was lost on the way, the deltas end up equal to the stored reply."""
        shown = ""
        async for frame in self._previews():
            if frame.get("phase") == "routing" and shown:
                # Another worker has started the turn again.
                shown = ""
                yield frames.message_reset()
            shown = "" if frame["type"] == "message_reset" else shown + frame.get("delta", "")
            yield frame

        run = self.run
        if not run.finished:
            yield frames.error(_STOPPING)
            return
        if not run.response.startswith(shown):
            shown = ""
            yield frames.message_reset()
        if run.error:
            yield frames.error(run.error)
        if rest := run.response[len(shown) :]:
            yield frames.message(rest)
        if run.approval:
            yield frames.approval(run.approval)
        for notice in run.notices:
            yield frames.notice(notice)
        yield frames.done()


def record_decision(
    approvals: Approvals, bus: EventBus, approval_id: str, decider: Decider, verdict: Verdict
) -> Accepted:
    accepted = approvals.decide(approval_id, decider, verdict)
    bus.publish({"run_id": accepted.run.run_id, "settled": {"id": approval_id, "verdict": verdict}})
    return accepted


class Exchange:
    """A channel's way to submit messages and decisions, and to wait for their runs."""

    def __init__(
        self,
        inbox: Inbox,
        approvals: Approvals,
        uploads: Uploads,
        bus: EventBus,
        wake: Callable[[str], None],
        language_of: LanguageOf = in_english,
    ) -> None:
        self._language_of = language_of
        self.inbox, self.approvals, self.uploads, self._bus = inbox, approvals, uploads, bus
        self.watches: defaultdict[str, set[Watch]] = defaultdict(set)
        self.is_closing = False
        self._wake = wake
        self._accepting: defaultdict[str, asyncio.Semaphore] = defaultdict(
            lambda: asyncio.Semaphore(_ACCEPTS_AT_ONCE)
        )
        self._reading = asyncio.Lock()
        self._wanted: set[str] = set()
        self._next_read: asyncio.Task[dict[str, Run] | None] | None = None

    async def submit(self, inbound: Inbound) -> Run:
        return (await self._accept(inbound, new_id())).run

    async def open(self, inbound: Inbound) -> Watch:
        """Submit a message and watch its run, from before any worker can have seen it."""
        watch = Watch(self, Run(run_id=new_id(), status=Status.QUEUED))
        try:
            accepted = await self._accept(inbound, watch.run.run_id)
        except BaseException:
            watch.close()
            raise
        if accepted.run.run_id == watch.run.run_id:
            watch.conversation_id = accepted.conversation_id
            return watch
        watch.close()
        return Watch(self, accepted.run, accepted.conversation_id)

    async def ask(self, inbound: Inbound, seconds: float) -> Run:
        """Submit a message, and return its run once it has finished or the time is up."""
        with await self.open(inbound) as watch:
            return await watch.result(seconds)

    async def stop(self, sender: Identity, session: str) -> bool:
        """What /stop does, for a button: no message is stored, and so none is answered."""
        return await asyncio.to_thread(self.inbox.stop, sender, session)

    async def retry(self, run_id: str, sender: Identity | None) -> Run:
        """Queue a failed run again. Without a sender, an operator asks. Raises NotRetryable."""
        return (
            await asyncio.to_thread(lambda: self._wake_for(self.inbox.retry(run_id, sender)))
        ).run

    async def decide(self, approval_id: str, decider: Decider, verdict: Verdict) -> Run:
        def record() -> Accepted:
            return self._wake_for(
                record_decision(self.approvals, self._bus, approval_id, decider, verdict)
            )

        return (await asyncio.to_thread(record)).run

    async def change_desk(self, change: Callable[[], Changed]) -> Changed:
        """Runs a method of Takeover, and announces what it has done."""
        return await asyncio.to_thread(lambda: self.announce_desk(change()))

    def announce_desk(self, changed: Changed) -> Changed:
        """Wakes a worker if need be, and tells every gateway. Not for the event loop."""
        if changed.needs_waking and changed.filed.conversation_id:
            self._wake(changed.filed.conversation_id)
        news = {"desk": {"reply": changed.run_id if changed.is_new else None}}
        self._bus.publish({"run_id": changed.filed.id, "channel": OPERATORS_CHANNEL} | news)
        return changed

    def announce_typing(self, filed: Filed) -> None:
        """Tells every gateway that a person is writing. Not for the event loop."""
        if filed.handoff and filed.status != "closed":
            typing = filed.handoff.model_dump(include={"sender", "session"})
            self._bus.publish({"run_id": filed.id, "typing": typing})

    async def language_of(self, sender: Identity, apps: str | None) -> Language:
        return await asyncio.to_thread(self._language_of, sender, apps)

    async def read_with_others(self, run_id: str) -> dict[str, Run] | None:
        """This run and those that other watches want, by id. None while the store is away.

        One query at a time serves them all, so any number of watches takes one thread.
        """
        self._wanted.add(run_id)
        self._next_read = self._next_read or asyncio.create_task(self._read_wanted())
        return await asyncio.shield(self._next_read)

    async def _read_wanted(self) -> dict[str, Run] | None:
        async with self._reading:
            wanted, self._wanted, self._next_read = self._wanted, set(), None
            with suppress(StoreUnavailable):
                return await asyncio.to_thread(self.inbox.runs, wanted)
        return None

    async def _accept(self, inbound: Inbound, run_id: str) -> Accepted:
        async with self._accepting[inbound.request.key_id or inbound.sender.namespace]:
            try:
                return await asyncio.to_thread(
                    lambda: self._wake_for(self.inbox.accept(inbound, run_id))
                )
            except Throttled as refusal:
                language = await self.language_of(inbound.sender, inbound.request.language)
                raise Throttled(language.say(refusal.args[0]), refusal.retry_after) from None

    def _wake_for(self, accepted: Accepted) -> Accepted:
        # Only now: a worker woken before the commit would find nothing.
        if accepted.needs_waking:
            self._wake(accepted.conversation_id)
        return accepted

    def dispatch(self, event: Event) -> None:
        for watch in self.watches.get(event["run_id"], ()):
            watch.events.put_nowait(event)

    def close(self) -> None:
        """Let every waiting caller go, with their run as it stands."""
        self.is_closing = True
        for run_id in self.watches:
            self.dispatch({"run_id": run_id})
