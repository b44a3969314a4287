"""The n8n webhook and its callbacks as a channel."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import Self

from pydantic import SecretStr, model_validator

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.fields import Bearer, Options, Origins, reveal
from core.checks import Check


class N8nOptions(Options):
    n8n_service_token: Bearer | None = None
    n8n_webhook_signing_secret: SecretStr | None = None
    callback_allowed_urls: Origins = ()
    sordino_api_key: SecretStr | None = None

    @model_validator(mode="after")
    def _credentials_differ(self) -> Self:
        if self.n8n_service_token and self.n8n_service_token == self.sordino_api_key:
            raise ValueError("N8N_SERVICE_TOKEN equals SORDINO_API_KEY: give n8n one of its own")
        return self


@asynccontextmanager
async def _open(options: N8nOptions, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.credentials import WORKFLOW
    from adapters.channels.n8n.callbacks import CHANNEL, CallbackSender
    from adapters.channels.n8n.webhook import Webhook

    token, secret = reveal(options.n8n_service_token), reveal(options.n8n_webhook_signing_secret)
    assert token
    gateway.credentials.add(token, WORKFLOW)
    async with aclosing(CallbackSender(options.callback_allowed_urls, secret or token)) as sender:
        yield Channel(
            routes=Webhook(gateway, sender, secret).routes(),
            senders={CHANNEL: sender},
            banner=[f"n8n: webhook on, signatures {'required' if secret else 'not required'}"],
        )


def _check(options: N8nOptions) -> list[Check]:
    origins = ", ".join(options.callback_allowed_urls) or "nowhere (CALLBACK_ALLOWED_URLS)"
    return [Check("n8n", "ok", f"webhook on; callbacks may go to {origins}")]


SPEC = ChannelSpec(
    name="n8n",
    options=N8nOptions,
    open=_open,
    is_on=lambda options: options.n8n_service_token is not None,
    vias=("n8n",),
    check=_check,
)
