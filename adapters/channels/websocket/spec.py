"""Socket.IO, which the chat page and the widget speak, as a channel."""

from collections.abc import AsyncIterator, Iterator
from contextlib import aclosing, asynccontextmanager

from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from adapters.channels.websocket.options import WidgetSettings
from core.messages import SOCKET_CHANNEL
from core.routing.specialists import WIDGET

_SHORTEST_SITE_SECRET = 32


@asynccontextmanager
async def _open(settings: WidgetSettings, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.websocket.server import SocketChannel

    async with aclosing(SocketChannel(gateway, settings)) as sockets:
        yield Channel(
            routes=sockets.routes(),
            loops=[sockets.keep_tidy],
            on_event=sockets.dispatch,
            use=sockets.use,
            banner=list(_banner(settings)),
        )


def _banner(settings: WidgetSettings) -> Iterator[str]:
    if settings.origins:
        whom = "guests" if settings.admits_guests else "signed-in users only"
        yield f"Widget: on for {', '.join(settings.origins)}, with {whom}"
    if settings.site_secret and len(settings.site_secret) < _SHORTEST_SITE_SECRET:
        mend = f"Give it at least {_SHORTEST_SITE_SECRET} random characters."
        yield f"Widget: WIDGET_JWT_SECRET is short enough to be guessed. {mend}"


SPEC = ChannelSpec(
    name=SOCKET_CHANNEL, options=WidgetSettings, open=_open, vias=(SOCKET_CHANNEL, WIDGET)
)
