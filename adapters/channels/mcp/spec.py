"""The MCP server as a channel."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.fields import Options


class McpOptions(Options):
    enable_legacy_extensions: bool = True
    sordino_host: str = "127.0.0.1"


@asynccontextmanager
async def _open(options: McpOptions, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.mcp.queued import service_for
    from adapters.channels.mcp.routes import McpRoutes

    routes = McpRoutes(partial(service_for, gateway), listen_host=options.sordino_host)
    yield Channel(routes=routes.routes())


SPEC = ChannelSpec(
    name="mcp",
    options=McpOptions,
    open=_open,
    is_on=lambda options: options.enable_legacy_extensions,
    vias=("mcp",),
)
