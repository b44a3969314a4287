"""The masking proxy as a channel."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager

from adapters.channels.proxy.options import ProxyOptions
from adapters.channels.spec import Channel, ChannelSpec, GatewayParts
from core.checks import Check


@asynccontextmanager
async def _open(options: ProxyOptions, gateway: GatewayParts) -> AsyncIterator[Channel]:
    from adapters.channels.proxy.routes import Proxy
    from adapters.channels.proxy.upstream import Upstreams

    async with aclosing(Upstreams()) as upstreams:
        proxy = Proxy(gateway, options, upstreams)
        yield Channel(
            routes=proxy.routes(),
            use=proxy.use,
            banner=[f"Proxy: {_addresses(options, gateway.url)}"],
        )


def _addresses(options: ProxyOptions, url: str = "") -> str:
    addresses = ", ".join(f"{url}/proxy/{name}/v1" for name in options.upstreams)
    return addresses or "no upstream is listed under proxy: in sordino.yaml"


SPEC = ChannelSpec(
    name="proxy",
    options=ProxyOptions,
    open=_open,
    check=lambda options: [Check("proxy", "ok", _addresses(options))],
)
