"""The HTTP API as a channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.fields import Options


@asynccontextmanager
async def _open(_options: Options, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.api.routes import api_routes

    line = f"API: {gateway.url}/v1/chat, with the key in {gateway.key_source}"
    yield Channel(routes=api_routes(gateway), banner=[line])


SPEC = ChannelSpec(name="api", options=Options, open=_open, vias=("http",))
