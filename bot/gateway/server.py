"""The gateway: every channel on one event loop. It runs no model, detector or tool."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web

from adapters.channels.api.routes import api_routes
from adapters.channels.console.routes import ConsoleRoutes
from adapters.channels.console.sign_in import sign_in_routes
from adapters.channels.courier import Courier
from adapters.channels.credentials import Credentials
from adapters.channels.exchange import Exchange
from adapters.channels.http import authenticate, errors_as_json, json_response
from adapters.channels.mcp.queued import QueuedToolService
from adapters.channels.mcp.routes import McpRoutes
from adapters.channels.metrics import Metrics
from adapters.channels.n8n import callbacks
from adapters.channels.n8n.webhook import Webhook
from adapters.channels.payloads import MAX_BODY_BYTES, HttpError
from adapters.channels.ports import Sender
from adapters.channels.tasks import cancel_all
from adapters.channels.websocket.options import WidgetOptions, WidgetSettings
from adapters.channels.websocket.server import SocketChannel
from adapters.channels.websocket.visitors import Visitors
from adapters.queue.events import Event
from adapters.store.api_keys import ApiKeys
from adapters.store.approvals import Approvals
from adapters.store.database import StoreUnavailable
from adapters.store.inbox import Inbox
from adapters.store.limits import SenderLimits
from adapters.store.outbox import Outbox
from adapters.store.presence import ANNOUNCE_SECONDS, Presence
from adapters.store.sign_ins import PageSessions
from adapters.store.uploads import Uploads
from bot.config.fingerprint import fingerprint
from bot.config.home import Home
from bot.config.settings import Settings, reveal
from bot.gateway.listening import local_url
from bot.gateway.pages import page_routes
from bot.wiring.backends import Backends, telegram_options
from bot.wiring.health import check_broker, check_database, check_workers
from core.identity import Scope
from core.messages import OPERATORS_CHANNEL

_SHUTDOWN_SECONDS = 1.0
_SHORTEST_SITE_SECRET = 32


@dataclass(slots=True)
class Gateway:
    url: str
    banner: list[str] = field(default_factory=list)
    tasks: list[asyncio.Task[None]] = field(default_factory=list)

    def has_failed(self) -> bool:
        """Its tasks run for as long as it does. Raises what ended one."""
        return any(task.done() and task.result() is None for task in self.tasks)


@asynccontextmanager
async def open_gateway(
    settings: Settings, widget: WidgetOptions, backends: Backends, listener: socket.socket
) -> AsyncIterator[Gateway]:
    async with AsyncExitStack() as stack:
        yield await _Assembly(settings, widget, backends, stack).start(listener)


class _Assembly:
    def __init__(
        self, settings: Settings, widget: WidgetOptions, backends: Backends, stack: AsyncExitStack
    ) -> None:
        self._settings, self._backends, self._stack = settings, backends, stack
        self._home, self._fingerprint = Home(settings), fingerprint(settings)
        database = backends.database
        api_key, n8n_token = self._home.api_key(), reveal(settings.n8n_service_token)
        self._sessions = PageSessions(database, api_key)
        self._credentials = Credentials(api_key, n8n_token, ApiKeys(database), self._sessions)
        inbox = Inbox(database, SenderLimits(settings.rate_limit_per_minute, settings.max_backlog))
        self._exchange = Exchange(
            inbox, Approvals(database), Uploads(database), backends.bus, backends.broker.wake
        )
        self._outbox = Outbox(database)
        self._widget = _widget_settings(settings, widget)
        visitors = Visitors(self._credentials, self._widget, database.keyring.digest("guests"))
        self._sockets = SocketChannel(self._exchange, database, visitors, self._widget)
        self._metrics = Metrics(database, backends.broker.depth, self._credentials)
        self._app = web.Application(middlewares=[errors_as_json], client_max_size=MAX_BODY_BYTES)
        self._senders: dict[str, Sender[Any]] = {}
        self._loops: list[Callable[[], Coroutine[Any, Any, None]]] = [self._announce, self._listen]
        self._courier = Courier(self._outbox, self._senders)
        self._banner: list[str] = []

    async def start(self, listener: socket.socket) -> Gateway:
        self._app.add_routes([web.get("/healthz", _alive), web.get("/readyz", self._ready)])
        self._app.add_routes(page_routes(self._widget))
        self._app.add_routes(api_routes(self._exchange, self._credentials))
        self._app.add_routes(self._metrics.routes())
        self._add_console()
        self._add_sockets()
        if self._settings.enable_legacy_extensions:
            McpRoutes(self._desk_for, listen_host=self._settings.sordino_host).attach(self._app)
        self._add_n8n()
        await self._add_telegram()
        if self._senders:
            self._loops.append(self._courier.run)

        gateway = Gateway(local_url(*listener.getsockname()[:2]), self._banner)
        gateway.tasks = [asyncio.create_task(loop()) for loop in self._loops]
        self._stack.push_async_callback(cancel_all, gateway.tasks)
        # No access log: addresses and URLs are personal data too.
        runner = web.AppRunner(self._app, access_log=None, shutdown_timeout=_SHUTDOWN_SECONDS)
        await runner.setup()
        self._stack.push_async_callback(runner.cleanup)
        self._stack.push_async_callback(self._sockets.close)
        self._stack.callback(self._exchange.close)
        await web.SockSite(runner, listener).start()

        key = "SORDINO_API_KEY" if self._settings.sordino_api_key else self._home.api_key_file
        self._banner.append(f"API: {gateway.url}/v1/chat, with the key in {key}")
        return gateway

    async def _desk_for(self, request: web.Request) -> QueuedToolService:
        return QueuedToolService(
            self._exchange, await authenticate(request, self._credentials, Scope.MCP)
        )

    def _add_console(self) -> None:
        database, broker = self._backends.database, self._backends.broker
        console = ConsoleRoutes(self._exchange, self._credentials, database, broker)
        self._app.add_routes(console.routes())
        self._app.add_routes(sign_in_routes(self._sessions))

    def _add_sockets(self) -> None:
        self._sockets.attach(self._app)
        self._loops.append(self._sockets.keep_tidy)
        widget = self._widget
        if widget.origins:
            whom = "guests" if widget.admits_guests else "signed-in users only"
            self._banner.append(f"Widget: on for {', '.join(widget.origins)}, with {whom}")
        if widget.site_secret and len(widget.site_secret) < _SHORTEST_SITE_SECRET:
            mend = f"Give it at least {_SHORTEST_SITE_SECRET} random characters."
            self._banner.append(f"Widget: WIDGET_JWT_SECRET is short enough to be guessed. {mend}")

    def _add_n8n(self) -> None:
        if (token := reveal(self._settings.n8n_service_token)) is None:
            return
        secret = reveal(self._settings.n8n_webhook_signing_secret)
        sender = callbacks.CallbackSender(self._settings.callback_allowed_urls, secret or token)
        self._stack.push_async_callback(sender.close)
        self._senders[callbacks.CHANNEL] = sender
        self._app.add_routes(Webhook(self._exchange, self._credentials, sender, secret).routes())
        self._banner.append(
            f"n8n: webhook on, signatures {'required' if secret else 'not required'}"
        )

    async def _add_telegram(self) -> None:
        if (options := telegram_options(self._settings)) is None:
            return
        from adapters.channels.telegram.channel import open_telegram

        telegram = open_telegram(options, self._exchange, self._backends.database)
        self._stack.push_async_callback(telegram.close)
        self._banner.append(await telegram.start())
        self._senders[telegram.name] = telegram.sender
        self._senders[OPERATORS_CHANNEL] = telegram.operator_sender
        self._loops.append(telegram.run)

    async def _listen(self) -> None:
        def dispatch(event: Event) -> None:
            self._exchange.dispatch(event)
            self._courier.dispatch(event)
            self._sockets.dispatch(event)
            self._metrics.dispatch(event)

        await self._backends.bus.listen(dispatch)

    async def _announce(self) -> None:
        presence = Presence(self._backends.database, is_worker=False, fingerprint=self._fingerprint)
        try:
            while True:
                with suppress(StoreUnavailable):
                    await asyncio.to_thread(presence.announce)
                await asyncio.sleep(ANNOUNCE_SECONDS)
        finally:
            with suppress(StoreUnavailable):
                await asyncio.to_thread(presence.leave)

    async def _ready(self, _request: web.Request) -> web.Response:
        database, broker = self._backends.database, self._backends.broker
        checks = await asyncio.to_thread(
            lambda: [check_database(database), check_broker(broker), check_workers(database)]
        )
        # Nothing else can be well without it. The finding is a fixed text: this route needs no key.
        if checks[0].verdict == "fail":
            raise HttpError(503, "not_ready", f"Waiting for: database ({checks[0].finding}).")
        if missing := [check.name for check in checks if check.verdict == "fail"]:
            parts = ", ".join(missing).replace("queue", "worker")
            raise HttpError(503, "not_ready", f"Waiting for: {parts}.")
        return json_response({"status": "ready"})


def _widget_settings(settings: Settings, options: WidgetOptions) -> WidgetSettings:
    return WidgetSettings(
        options=options,
        origins=settings.widget_origins,
        site_secret=reveal(settings.widget_jwt_secret),
        messages_per_hour=settings.guest_messages_per_hour,
        tokens_per_day=settings.guest_tokens_per_day,
        trusted_proxies=settings.trusted_proxies,
        retention_days=settings.guest_retention_days,
    )


async def _alive(_request: web.Request) -> web.Response:
    return json_response({"status": "ok", "service": "sordino"})
