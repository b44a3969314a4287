"""All sockets of this gateway: passes replies, approval requests and erasures on to them."""

import asyncio
from contextlib import suppress

from adapters.channels.credentials import DEFAULT_USER
from adapters.channels.exchange import Exchange, Watch
from adapters.channels.http_error import HttpError
from adapters.channels.speaker import Speaker
from adapters.channels.tasks import Tasks
from adapters.channels.websocket.client import Client
from adapters.channels.websocket.visitors import Visitors
from adapters.queue.events import Event
from adapters.store.database import Database, StoreUnavailable
from adapters.store.erasure_log import erasures_after, last_erasure
from adapters.store.handoffs import Filed
from adapters.store.key_names import KeyNames
from adapters.store.outbox import Outbox, Owed
from adapters.store.persons import identity_key
from core.identity import Identity, Role, Scope
from core.jsontypes import JsonObject
from core.language.phrases import Phrase
from core.messages import SOCKET_CHANNEL
from core.routing.specialists import WIDGET
from core.runs import Run, Status

MAX_SOCKETS_OF_A_VISITOR = 32
_MAX_PEOPLE_OF_A_SOCKET = 10_000


class Clients:
    def __init__(self, exchange: Exchange, database: Database, visitors: Visitors) -> None:
        self._exchange, self._database, self._visitors = exchange, database, visitors
        self._outbox = Outbox(database)
        self.by_sid: dict[str, Client] = {}
        self._by_sender: dict[str, set[Client]] = {}
        self._operators: set[Client] = set()
        """The operators' own sockets, which hear of everyone's requests."""
        self._tasks = Tasks()
        self._erasures_seen: int | None = None

    async def add(self, client: Client) -> None:
        speaker, caller = client.speaker, client.speaker.caller
        others = self._by_sender.get(str(speaker.identity), ())
        if speaker.via == WIDGET and len(others) >= MAX_SOCKETS_OF_A_VISITOR:
            raise HttpError(429, "too_many_sockets", Phrase("The chat is open in too many tabs."))
        self.by_sid[client.sid] = client
        if self._erasures_seen is None:
            await self.obey_erasures()
        await self.join(client, speaker)
        may_approve = caller.role == Role.OPERATOR and Scope.APPROVE in caller.scopes
        if may_approve and speaker.identity.id == DEFAULT_USER:
            self._operators.add(client)
            self._tasks.start(self._tell_operator(client, await self._pending(client)))

    def remove(self, sid: str) -> None:
        if client := self.by_sid.pop(sid, None):
            client.leave()
            self._operators.discard(client)
            for sender in list(client.senders):
                self._part(client, sender)

    async def join(self, client: Client, speaker: Speaker) -> None:
        """Have the client hear of this person's replies, beginning with those that are owed."""
        sender = str(speaker.identity)
        if sender in client.senders or client.sid not in self.by_sid:
            return
        if len(client.senders) >= _MAX_PEOPLE_OF_A_SOCKET:
            own = str(client.speaker.identity)
            self._part(client, next(other for other in client.senders if other != own))
        # Before the store is read, so that no reply falls between the two.
        client.senders[sender] = identity_key(self._database, speaker.identity)
        self._by_sender.setdefault(sender, set()).add(client)
        try:
            async with client.catching_up:
                for reply in await self._owed_to(speaker.identity):
                    session = reply.address["session"]
                    self.resume(client, reply.run_id, reply.conversation_id, session)
        except BaseException:
            self._part(client, sender)
            raise

    def resume(self, client: Client, run_id: str, conversation: str, session: str) -> None:
        watch = Watch(self._exchange, Run(run_id=run_id, status=Status.QUEUED), conversation)
        client.follow(watch, session, resumed=True)

    def dispatch(self, event: Event) -> None:
        card = event.get("run", {}).get("approval")
        if self._operators and card and card["decider"] != "owner":
            self._tasks.start(self._tell_operators(card))
        elif "settled" in event:
            for client in self._operators:
                self._tasks.start(client.emit("approval_settled", event["settled"]))
        if event.get("channel") == SOCKET_CHANNEL and event["sender"] in self._by_sender:
            run = Run.model_validate(event["run"])
            # Nobody waits for a reminder.
            is_awaited = event["run_id"] in self._exchange.watches
            for client in self._by_sender[event["sender"]]:
                wants_it = client.shown_session == event["session"] or not is_awaited
                if wants_it and not client.knows(run):
                    self._tasks.start(self._push(client, run, event))

    def tell(self, sender: str, event: str, data: JsonObject) -> None:
        """For news that may be lost."""
        for client in self._by_sender.get(sender, ()):
            self._tasks.start(client.emit(event, data))

    def desk_changed(self, filed: Filed, state: JsonObject, replies: list[str]) -> None:
        for client in self._by_sender.get(filed.handoff.sender, ()) if filed.handoff else ():
            self._tasks.start(self._push_desk(client, filed, state, replies))

    def tell_of_deletion(self, sender: str, session: str) -> None:
        """The pages that show this conversation read it again."""
        for client in self._by_sender.get(sender, ()):
            if client.shown_session == session:
                self._tasks.start(client.emit("chat_erased", {"everything": False}))

    async def drop_revoked(self) -> None:
        """A site's token cannot be revoked, and is looked at when it is next used."""
        holders: dict[str, list[Client]] = {}
        for client in self.by_sid.values():
            if client.speaker.via != WIDGET:
                holders.setdefault(client.auth.token, []).append(client)
        for token, clients in holders.items():
            try:
                await self._visitors.speaker(token, clients[0].auth)
            except HttpError:
                for client in clients:
                    self._tasks.start(client.disconnect())

    async def obey_erasures(self) -> None:
        """Have the pages that show erased data drop it, whichever process erased it."""
        if self._erasures_seen is None:
            self._erasures_seen = await asyncio.to_thread(last_erasure, self._database)
            return
        self._erasures_seen, done = await asyncio.to_thread(
            erasures_after, self._database, self._erasures_seen
        )
        if not done:
            return
        people = {one.subject_key for one in done if one.kind == "identity"}
        is_value_erased = any(one.kind == "value" for one in done)
        for client in self.by_sid.values():
            is_theirs = not people.isdisjoint(client.senders.values())
            is_page = client.shown_session is not None
            if is_theirs or (is_page and is_value_erased):
                self._tasks.start(client.emit("chat_erased", {"everything": is_theirs}))
            if is_page and client in self._operators:
                self._tasks.start(self._renew_requests(client))

    def _part(self, client: Client, sender: str) -> None:
        if client.senders.pop(sender, None):
            self._by_sender[sender].remove(client)
            if not self._by_sender[sender]:
                del self._by_sender[sender]

    async def _push(self, client: Client, run: Run, event: Event) -> None:
        # In this order everywhere, or an event and a push could wait for each other.
        async with client.allowance.turn(), client.catching_up:
            if client.knows(run) or not await self._is_still_in(client):
                return
            # News of an earlier reply may have been lost, and this one must not overtake it.
            with suppress(StoreUnavailable):
                owed = await self._owed_to(Identity.parse(event["sender"]))
                ids = [reply.run_id for reply in owed]
                for earlier in owed[: ids.index(run.run_id) if run.run_id in ids else 0]:
                    is_here = earlier.conversation_id == event["conversation"]
                    if is_here and not client.has_sent(earlier.run_id):
                        self.resume(client, earlier.run_id, event["conversation"], event["session"])
                if not client.knows(run):
                    watch = Watch(self._exchange, run, event["conversation"])
                    client.follow(watch, event["session"], resumed=run.approval is not None)

    async def _push_desk(
        self, client: Client, filed: Filed, state: JsonObject, replies: list[str]
    ) -> None:
        """The state of the request, and whatever the desk has said. No worker announces that."""
        assert filed.handoff
        conversation, session = filed.conversation_id or "", filed.handoff.session or ""
        async with client.catching_up:
            if not await self._is_still_in(client):
                return
            await client.emit("chat_desk", {"desk": state, "session_id": session})
            try:
                owed = await self._owed_to(Identity.parse(filed.handoff.sender))
            except StoreUnavailable:
                await client.disconnect()  # It gets what it is owed when it is back.
                return
            ready = [o.run_id for o in owed if o.is_finished and o.conversation_id == conversation]
            if client.shown_session == session:
                ready = [*(run_id for run_id in replies if run_id not in ready), *ready]
            if filed.taken_at or filed.answered_at:
                client.make_way(conversation, ready)
            for run_id in ready:
                if not client.has_sent(run_id):
                    self.resume(client, run_id, conversation, session)

    async def _owed_to(self, person: Identity) -> list[Owed]:
        return await asyncio.to_thread(self._outbox.owed_to, person, SOCKET_CHANNEL)

    async def _pending(self, client: Client) -> list[JsonObject]:
        waiting = await asyncio.to_thread(self._exchange.approvals.pending, client.decider)
        cards = [one.approval.model_dump() for one in waiting]
        return cards and await self._with_key_names(cards)

    async def _renew_requests(self, client: Client) -> None:
        await client.emit("approvals_reset", {})
        with suppress(StoreUnavailable):
            await self._tell_operator(client, await self._pending(client))

    async def _with_key_names(self, cards: list[JsonObject]) -> list[JsonObject]:
        """The askers as the console names them: ``shop:cy``."""
        with suppress(StoreUnavailable):
            names = await asyncio.to_thread(KeyNames, self._database)
            return [card | {"requested_by": names.shown(card["requested_by"])} for card in cards]
        return cards

    async def _tell_operators(self, card: JsonObject) -> None:
        cards = await self._with_key_names([card])
        for client in self._operators:
            self._tasks.start(self._tell_operator(client, cards))

    async def _tell_operator(self, client: Client, cards: list[JsonObject]) -> None:
        if await self._is_still_in(client):
            for card in cards:
                await client.emit("approval_request", card)

    async def _is_still_in(self, client: Client) -> bool:
        """If not, it is sent off to fetch a fresh token. What it is owed waits for it."""
        try:
            await self._visitors.speaker(client.auth.token, client.auth)
        except (HttpError, StoreUnavailable):
            self._tasks.start(client.disconnect())
            return False
        return True
