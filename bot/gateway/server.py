"""The gateway: every channel on one event loop. It runs no model, detector or tool."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from adapters.channels.courier import Courier
from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import errors_as_json, json_response
from adapters.channels.http_error import HttpError
from adapters.channels.metrics import Metrics
from adapters.channels.payloads import MAX_BODY_BYTES
from adapters.channels.spec import Channel, GatewayParts
from adapters.channels.tasks import cancel_all
from adapters.language.catalogues import SPOKEN
from adapters.queue.events import Event
from adapters.store.approvals import Approvals
from adapters.store.database import StoreUnavailable
from adapters.store.fingerprints import Fingerprint
from adapters.store.inbox import Inbox
from adapters.store.languages import language_of
from adapters.store.limits import SenderLimits
from adapters.store.outbox import Outbox
from adapters.store.presence import ANNOUNCE_SECONDS, Presence
from adapters.store.uploads import Uploads
from bot.config.file import Config
from bot.config.home import Home
from bot.config.settings import Settings
from bot.gateway.listening import local_url
from bot.gateway.pages import page_routes
from bot.wiring.backends import Backends
from bot.wiring.configuration import channels_on
from bot.wiring.health import check_broker, check_database, check_workers
from bot.wiring.specs import TOOLKITS
from core.language.known import Languages

UPLOAD_PURPOSES = sorted(purpose for spec in TOOLKITS for purpose in spec.upload_purposes)
_SHUTDOWN_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Gateway:
    url: str
    banner: list[str]
    tasks: list[asyncio.Task[None]]
    use: Callable[[Config], None]
    """Hands each channel its options from a new configuration. Any thread may call it."""

    def has_failed(self) -> bool:
        """Its tasks run for as long as it does. Raises what ended one."""
        return any(task.done() and task.result() is None for task in self.tasks)


@asynccontextmanager
async def open_gateway(
    settings: Settings,
    config: Config,
    backends: Backends,
    listener: socket.socket,
    fingerprint: Callable[[], Fingerprint],
) -> AsyncIterator[Gateway]:
    parts = _parts(settings, backends, local_url(*listener.getsockname()[:2]))
    async with AsyncExitStack() as stack:
        opened = [
            (spec, await stack.enter_async_context(spec.open(options, parts)))
            for spec, options in channels_on(settings, config)
        ]
        channels = [_own_channel(settings, parts, fingerprint), *(channel for _, channel in opened)]
        if senders := {name: s for channel in channels for name, s in channel.senders.items()}:
            courier = Courier(Outbox(backends.database), senders)
            channels.append(Channel(loops=[courier.run], on_event=courier.dispatch))

        tasks = [asyncio.create_task(backends.bus.listen(partial(_dispatch, channels)))]
        tasks += [asyncio.create_task(run()) for channel in channels for run in channel.loops]
        stack.push_async_callback(cancel_all, tasks)

        app = web.Application(middlewares=[errors_as_json], client_max_size=MAX_BODY_BYTES)
        app.add_routes(route for channel in channels for route in channel.routes)
        # No access log: addresses and URLs are personal data too.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        stack.callback(parts.exchange.close)
        await web.SockSite(runner, listener).start()
        loop = asyncio.get_running_loop()

        def use(saved: Config) -> None:
            for spec, channel in opened:
                loop.call_soon_threadsafe(channel.use, saved.options(spec.options, settings))

        yield Gateway(
            parts.url, [line for channel in channels for line in channel.banner], tasks, use
        )


def _parts(settings: Settings, backends: Backends, url: str) -> GatewayParts:
    home, database, broker = Home(settings), backends.database, backends.broker
    inbox = Inbox(database, SenderLimits(settings.rate_limit_per_minute, settings.max_backlog))
    spoken = partial(language_of, database, Languages(SPOKEN, settings.sordino_language))
    exchange = Exchange(
        inbox, Approvals(database), Uploads(database), backends.bus, broker.wake, spoken
    )
    credentials = Credentials(home.api_key(), database)
    key_source = "SORDINO_API_KEY" if settings.sordino_api_key else str(home.api_key_file)
    return GatewayParts(exchange, database, credentials, broker, url, key_source, UPLOAD_PURPOSES)


def _own_channel(
    settings: Settings, parts: GatewayParts, fingerprint: Callable[[], Fingerprint]
) -> Channel:
    """What the gateway does whatever the channels are: health, metrics, pages and presence."""
    metrics = Metrics(parts.database, parts.broker.depth, parts.credentials)
    presence = Presence(parts.database, is_worker=False, fingerprint=fingerprint)
    health = [web.get("/healthz", _alive), web.get("/readyz", partial(_ready, parts))]

    def on_event(event: Event) -> None:
        parts.exchange.dispatch(event)
        metrics.dispatch(event)

    return Channel(
        routes=[*health, *metrics.routes(), *page_routes(settings.sordino_language)],
        loops=[partial(_announce, presence)],
        on_event=on_event,
    )


def _dispatch(channels: Sequence[Channel], event: Event) -> None:
    for channel in channels:
        channel.on_event(event)


async def _announce(presence: Presence) -> None:
    try:
        while True:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(presence.announce)
            await asyncio.sleep(ANNOUNCE_SECONDS)
    finally:
        with suppress(StoreUnavailable):
            await asyncio.to_thread(presence.leave)


async def _ready(parts: GatewayParts, _request: web.Request) -> web.Response:
    database, broker = parts.database, parts.broker
    checks = await asyncio.to_thread(
        lambda: [check_database(database), check_broker(broker), check_workers(database)]
    )
    # Nothing else can be well without it. The finding is a fixed text: this route needs no key.
    if checks[0].verdict == "fail":
        raise HttpError(503, "not_ready", f"Waiting for: database ({checks[0].finding}).")
    if missing := [check.name for check in checks if check.verdict == "fail"]:
        names = ", ".join(missing).replace("queue", "worker")
        raise HttpError(503, "not_ready", f"Waiting for: {names}.")
    return json_response({"status": "ready"})


async def _alive(_request: web.Request) -> web.Response:
    return json_response({"status": "ok", "service": "sordino"})
