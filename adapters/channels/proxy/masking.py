"""Having a worker mask a request, in the vault that the request belongs to."""

import asyncio
from dataclasses import dataclass

from adapters.channels.credentials import Caller
from adapters.channels.payloads import MAX_ID_CHARS, MAX_WAIT_SECONDS, HttpError
from adapters.channels.proxy.fields import Way
from adapters.channels.proxy.options import DEFAULT
from adapters.channels.proxy.protocols import EMBEDDINGS
from adapters.channels.proxy.request import ClientRequest
from adapters.channels.proxy.walk import written
from adapters.channels.spec import GatewayParts
from adapters.store.key_names import PROXY
from adapters.store.presence import census
from adapters.store.proxy_runs import ProxyRuns
from core.identity import Identity
from core.jsontypes import JsonObject
from core.messages import PROXY_JOB, Inbound, Request
from core.privacy.vault import Entry, Vault
from core.privacy.verbatim import Values
from core.runs import Run

_UNKNOWN_RESPONSE = "The proxy has no vault for this response. Send the whole conversation."


@dataclass(frozen=True, slots=True, repr=False)
class Call:
    caller: Caller
    upstream: str
    route: str
    request: ClientRequest
    vault: str = ""
    """As the header names it."""
    response_id: str = ""
    """Of an earlier response, which it continues or fetches."""


class Masking:
    def __init__(self, gateway: GatewayParts) -> None:
        self._exchange, self._database = gateway.exchange, gateway.database
        self._digest = gateway.database.keyring.digest
        self.runs = ProxyRuns(gateway.database)

    async def run(self, call: Call) -> Run:
        """The finished run, which may have failed. Raises HttpError or Throttled."""
        if not (await asyncio.to_thread(census, self._database)).workers:
            raise HttpError(503, "no_worker", "No worker is running, so nothing was sent.")
        caller = call.caller
        work = Request(
            role=caller.role, job=PROXY_JOB, via="proxy", key_id=caller.key_id, data=self._job(call)
        )
        inbound = Inbound(await self._owner(call), "", work, retention="proxy")
        run = await self._exchange.ask(inbound, MAX_WAIT_SECONDS)
        if not run.finished:
            raise HttpError(503, "no_worker", "No worker answered in time, so nothing was sent.")
        return run

    def body(self, call: Call, output: JsonObject) -> bytes:
        def alias_of(user: str) -> str:
            return self._digest("proxy user", call.caller.home, user)

        return call.request.masked(output["edits"], alias_of)

    async def _owner(self, call: Call) -> Identity:
        """A vault is the one conversation of a person in the key's own namespace."""
        namespace = PROXY + call.caller.home
        if call.response_id:
            # Another vault would give the upstream's placeholders to other people.
            if owner := await asyncio.to_thread(self.runs.owner_of, namespace, call.response_id):
                return owner
            raise HttpError(404, "previous_response_not_found", _UNKNOWN_RESPONSE)
        name = call.vault or call.request.user
        if not name:
            kept = call.request.body.get("conversation")
            known_by = (kept.get("id") if isinstance(kept, dict) else kept) or call.request.opening
            name = f"conversation/{self._digest('proxy vault', known_by)[:16]}"
        elif len(name) > MAX_ID_CHARS or not name.isprintable():
            name = self._digest("proxy vault", name.encode(errors="replace").hex())
        return Identity(namespace, name)

    def _job(self, call: Call) -> JsonObject:
        request, lasting_key = call.request, None
        if request.protocol is EMBEDDINGS:
            # A search must meet the placeholders that its index was made with.
            lasting_key = self._digest("proxy embeddings", call.caller.home)
        remembers = Way.REASONING in request.ways and bool(call.vault or request.user)
        return {
            "upstream": call.upstream,
            "route": call.route,
            "texts": [t._asdict() | {"path": written(path)} for t, path in request.texts.items()],
            "whole_vault": remembers or Way.HISTORY in request.ways or bool(call.response_id),
            "lasting_key": lasting_key,
            "asks_for_server": call.upstream == DEFAULT,
        }


def values_in(output: JsonObject) -> Values:
    entries = (Entry(*entry) for entry in output["entries"])
    return Values(Vault(entries, style=output["style"], for_code=True), set(output["escaped"]))
