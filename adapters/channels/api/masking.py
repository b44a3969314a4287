"""Masking as a service, so that a workflow can put any other node between the two calls."""

import asyncio
from typing import Literal, Self

from aiohttp import web
from pydantic import model_validator

from adapters.channels.api.jobs import finished_job
from adapters.channels.http import authenticate, json_response, read_body
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Id, LimitedText, Payload, within_limit
from adapters.channels.spec import GatewayParts
from adapters.store.database import new_id
from core.identity import Identity, Scope
from core.jsontypes import Json, compact, depth_of
from core.messages import Inbound, Request
from core.privacy.sheet import MAX_DEPTH


class MaskCall(Payload):
    text: LimitedText = ""
    data: Json = None
    vault_id: Id | None = None

    @property
    def field(self) -> str:
        return "text" if "text" in self.model_fields_set else "data"

    @model_validator(mode="after")
    def _has_one_thing_to_mask(self) -> Self:
        if len(self.model_fields_set & {"text", "data"}) != 1:
            raise ValueError("give either text or data")
        if depth_of(self.data) > MAX_DEPTH:
            raise ValueError(f"data may be nested at most {MAX_DEPTH} deep")
        within_limit(compact(self.data))
        return self


async def serve(
    gateway: GatewayParts, job: Literal["mask", "unmask"], request: web.Request
) -> web.Response:
    scopes = [Scope.UNMASK, *([Scope.CHAT] if job == "mask" else [])]
    caller = await authenticate(request, gateway.credentials, *scopes, workflow=True)
    call = await read_body(request, MaskCall)
    if job == "unmask" and call.vault_id is None:
        raise HttpError(400, "invalid_request", "vault_id: give the one that /v1/mask returned")

    # A namespace of its own, so that no chat session can be opened as a vault.
    vault_id = call.vault_id or new_id()
    owner = Identity(f"{caller.home}-vault", vault_id)
    if call.vault_id and not await asyncio.to_thread(
        gateway.exchange.inbox.conversation_of, owner, ""
    ):
        raise HttpError(404, "vault_not_found", "There is no such vault, or it has expired.")

    work = Request(role=caller.role, job=job, key_id=caller.key_id, data=getattr(call, call.field))
    run = await finished_job(gateway.exchange, Inbound(owner, "", work, retention="vault"))
    return json_response({call.field: run.output, "vault_id": vault_id, "notices": run.notices})
