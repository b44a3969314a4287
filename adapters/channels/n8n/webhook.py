"""The route that n8n workflows call."""

from typing import Annotated

from aiohttp import web
from pydantic import Field

from adapters.channels.credentials import N8N, WORKFLOW, same_secret
from adapters.channels.http import (
    authenticate,
    json_response,
    raw_body,
    read_body,
    status_of,
    wrong_key,
)
from adapters.channels.http_error import HttpError
from adapters.channels.n8n.callbacks import CHANNEL, SIGNATURE_HEADER, CallbackSender, signature
from adapters.channels.payloads import MAX_ID_CHARS, ChatCall
from adapters.channels.speaker import Speaker
from adapters.channels.spec import GatewayParts
from adapters.store.database import new_id
from core.identity import Scope
from core.messages import ReplyTo

_SIGNATURE_HEADERS = (SIGNATURE_HEADER, "X-Zyrabit-Signature")
_Echoed = Annotated[str, Field(max_length=MAX_ID_CHARS)] | int | None


class WebhookCall(ChatCall):
    workflow_id: _Echoed = None
    execution_id: _Echoed = None
    callback_url: Annotated[str, Field(max_length=2000)] | None = Field(
        None, description="The call then gives 202 at once, and the run is posted there."
    )


class Webhook:
    def __init__(
        self, gateway: GatewayParts, callbacks: CallbackSender, secret: str | None
    ) -> None:
        self._exchange, self._credentials = gateway.exchange, gateway.credentials
        self._callbacks, self._signing_secret = callbacks, secret

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/v1/integrations/n8n/webhook", self._handle)]

    async def _handle(self, request: web.Request) -> web.Response:
        if await authenticate(request, self._credentials, *Scope, workflow=True) != WORKFLOW:
            raise wrong_key()
        await self._check_signature(request)
        call = await read_body(request, WebhookCall)
        echo = {"workflow_id": call.workflow_id, "execution_id": call.execution_id}

        reply_to = None
        if call.callback_url is not None:
            if not self._callbacks.allows(call.callback_url):
                mend = "The origin of callback_url is not listed in CALLBACK_ALLOWED_URLS."
                raise HttpError(400, "callback_not_allowed", mend)
            reply_to = ReplyTo(CHANNEL, {"url": call.callback_url, "echo": echo})
        inbound = Speaker.of(WORKFLOW, call, N8N, _stand_in(call)).inbound(call, reply_to=reply_to)
        run = await self._exchange.ask(inbound, 0 if reply_to else call.wait)
        return json_response(run.as_json() | echo, 202 if reply_to else status_of(run))

    async def _check_signature(self, request: web.Request) -> None:
        if self._signing_secret is None:
            return
        expected = signature(self._signing_secret, await raw_body(request))
        given = (request.headers.get(name, "").strip().lower() for name in _SIGNATURE_HEADERS)
        if not any(same_secret(candidate, expected) for candidate in given):
            mend = f"{SIGNATURE_HEADER} must be sha256= and the hex HMAC of the exact body."
            raise HttpError(401, "bad_signature", mend)


def _stand_in(call: WebhookCall) -> str:
    """Nameless callers are not one person: /export or /forget from one would reach them all."""
    if call.session_id:
        return f"session/{call.session_id}"
    return f"call/{call.client_msg_id or new_id()}"
