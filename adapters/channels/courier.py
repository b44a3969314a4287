"""The courier: sends the outbox's replies through their channels' senders, and retries."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import structlog

from adapters.channels.delivery_shares import DeliveryShares
from adapters.channels.ports import RetryLater, Sender, Undeliverable
from adapters.channels.tasks import wait_at_most
from adapters.queue.events import Event
from adapters.store.database import StoreUnavailable
from adapters.store.outbox import CLAIM_SECONDS, Outbox, Parcel

GIVE_UP_SECONDS = 24 * 3600
_POLL_SECONDS = 1.0
_LONGEST_BACKOFF_SECONDS = 300
# Every look reads the whole backlog, so a long one is looked at less often.
_REST_SECONDS_PER_REPLY = 2e-5
_GRACE_SECONDS = 2.0

log = structlog.get_logger()

T = TypeVar("T")


class Courier:
    def __init__(self, outbox: Outbox, senders: Mapping[str, Sender[Any]]) -> None:
        self._outbox, self._senders = outbox, senders
        self._shares = DeliveryShares(outbox, senders)
        self._news = asyncio.Event()
        self._carrying: dict[int, asyncio.Task[None]] = {}

    def dispatch(self, event: Event) -> None:
        if event.get("channel") in self._senders or event.get("run", {}).get("approval"):
            self._news.set()

    async def run(self) -> None:
        """Until cancelled."""
        try:
            while True:
                self._news.clear()
                with suppress(StoreUnavailable):
                    await self._collect()
                await asyncio.sleep(self._shares.backlog * _REST_SECONDS_PER_REPLY)
                await wait_at_most(self._news, _POLL_SECONDS)
        finally:
            # A reply that was sent and not marked would be sent again.
            if self._carrying:
                await asyncio.wait(self._carrying.values(), timeout=_GRACE_SECONDS)
            for task in self._carrying.values():
                task.cancel()

    async def _collect(self) -> None:
        for parcel in await asyncio.to_thread(self._shares.claim, set(self._carrying)):
            self._carrying[parcel.id] = asyncio.create_task(self._carry(parcel))

    async def _carry(self, parcel: Parcel) -> None:
        keeper = asyncio.create_task(self._keep_claim(parcel))
        try:
            with suppress(StoreUnavailable):
                await self._attempt(parcel)
        finally:
            keeper.cancel()
            del self._carrying[parcel.id]
            self._news.set()

    async def _keep_claim(self, parcel: Parcel) -> None:
        while True:
            await asyncio.sleep(CLAIM_SECONDS / 3)
            with suppress(StoreUnavailable):
                await asyncio.to_thread(self._outbox.extend, parcel)

    async def _attempt(self, parcel: Parcel) -> None:
        delay: float | None = min(2**parcel.failures, _LONGEST_BACKOFF_SECONDS)
        try:
            await self._send_parts(parcel)
            return
        except RetryLater as refusal:
            delay, reason = refusal.seconds or delay, str(refusal)
        except Undeliverable as refusal:
            delay, reason = None, str(refusal)
        except Exception as error:
            reason = type(error).__name__
        if parcel.waited_seconds > GIVE_UP_SECONDS:
            delay = None
        event = "reply_undeliverable" if delay is None else "reply_postponed"
        log.warning(event, run_id=parcel.run.run_id, channel=parcel.channel, reason=reason)
        await asyncio.to_thread(self._outbox.postpone, parcel, delay)

    async def _send_parts(self, parcel: Parcel) -> None:
        sender = self._senders[parcel.channel]
        parts = await asyncio.to_thread(sender.split, parcel.run)
        for sent, part in enumerate(parts[parcel.parts_sent :], start=parcel.parts_sent + 1):
            await sender.send(parcel.address, part)
            if sent < len(parts) and not await _noted(partial(self._outbox.advance, parcel, sent)):
                return
        await _noted(partial(self._outbox.delivered, parcel))


async def _noted(note: Callable[[], T]) -> T:
    """Retries until the database has recorded it, so that the part is not sent again."""
    while True:
        with suppress(StoreUnavailable):
            return await asyncio.to_thread(note)
        await asyncio.sleep(_POLL_SECONDS)
