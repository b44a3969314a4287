"""The desk as a channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.fields import Options


class DeskOptions(Options):
    sordino_language: str = "en"


@asynccontextmanager
async def _open(options: DeskOptions, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.desk.routes import DeskRoutes

    yield Channel(routes=DeskRoutes(gateway, options.sordino_language).routes())


SPEC = ChannelSpec(name="desk", options=DeskOptions, open=_open)
