"""Having a worker mask a request, in the vault that the request belongs to."""

import asyncio
from dataclasses import dataclass

from adapters.channels.credentials import Caller
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import MAX_ID_CHARS, MAX_WAIT_SECONDS
from adapters.channels.proxy.fields import Way
from adapters.channels.proxy.options import DEFAULT
from adapters.channels.proxy.protocols import EMBEDDINGS, compacted
from adapters.channels.proxy.request import ClientRequest
from adapters.channels.proxy.walk import written
from adapters.channels.spec import GatewayParts
from adapters.store.key_names import PROXY
from adapters.store.presence import census
from adapters.store.proxy_runs import Earlier, ProxyRuns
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

    @property
    def vault_name(self) -> str:
        return self.vault or self.request.user


class Masking:
    def __init__(self, gateway: GatewayParts) -> None:
        self._exchange, self._database = gateway.exchange, gateway.database
        self._digest = gateway.database.keyring.digest
        self.runs = ProxyRuns(gateway.database)

    async def run(self, call: Call) -> Run:
        """The finished run, which may have failed. Raises HttpError or Throttled."""
        if not (await asyncio.to_thread(census, self._database)).workers:
            raise HttpError(503, "no_worker", "No worker is running, so nothing was sent.")
        caller, earlier = call.caller, await self._earlier(call)
        job = self._job(call, earlier)
        work = Request(role=caller.role, job=PROXY_JOB, via="proxy", key_id=caller.key_id, data=job)
        owner = earlier.owner if earlier else self._owner(call)
        inbound = Inbound(owner, "", work, retention="proxy")
        run = await self._exchange.ask(inbound, MAX_WAIT_SECONDS)
        if not run.finished:
            raise HttpError(503, "no_worker", "No worker answered in time, so nothing was sent.")
        return run

    def body(self, call: Call, output: JsonObject) -> bytes:
        def alias_of(user: str) -> str:
            return self._digest("proxy user", call.caller.home, user)

        return call.request.masked(output["edits"], alias_of)

    async def _earlier(self, call: Call) -> Earlier | None:
        """The request that this one continues. Only its vault knows their placeholders."""
        if not (known_by := call.response_id or compacted(call.request.body.get("input"))):
            return None
        earlier = await asyncio.to_thread(self.runs.earlier, PROXY + call.caller.home, known_by)
        if earlier and (not call.vault_name or earlier.owner == self._owner(call)):
            return earlier
        if call.response_id:
            raise HttpError(404, "previous_response_not_found", _UNKNOWN_RESPONSE)
        return None

    def _owner(self, call: Call) -> Identity:
        """A vault is the one conversation of a person in the key's own namespace."""
        if not (name := call.vault_name):
            known_by = call.request.conversation or call.request.opening
            name = f"conversation/{self._digest('proxy vault', known_by)[:16]}"
        elif len(name) > MAX_ID_CHARS or not name.isprintable():
            name = self._digest("proxy vault", name.encode(errors="replace").hex())
        return Identity(PROXY + call.caller.home, name)

    def _job(self, call: Call, earlier: Earlier | None) -> JsonObject:
        request, lasting_key = call.request, None
        if request.protocol is EMBEDDINGS:
            # A search must meet the placeholders that its index was made with.
            lasting_key = self._digest("proxy embeddings", call.caller.home)
        is_private = bool(call.vault_name or (request.conversation and not earlier))
        return {
            "upstream": call.upstream,
            "route": call.route,
            "texts": [t._asdict() | {"path": written(path)} for t, path in request.texts.items()],
            "speakers": sorted(request.speakers),
            "inherited": earlier.placeholders if earlier else [],
            "whole_vault": is_private and bool(request.ways & {Way.REASONING, Way.HISTORY}),
            "lasting_key": lasting_key,
            "asks_for_server": call.upstream == DEFAULT,
        }


def values_in(output: JsonObject) -> Values:
    entries = (Entry(*entry) for entry in output["entries"])
    return Values(Vault(entries, style=output["style"], for_code=True), set(output["escaped"]))
