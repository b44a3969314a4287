"""The operator's console as a channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.fields import Options


@asynccontextmanager
async def _open(_options: Options, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.console.routes import ConsoleRoutes

    yield Channel(routes=ConsoleRoutes(gateway).routes())


SPEC = ChannelSpec(name="console", options=Options, open=_open)
