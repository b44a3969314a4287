"""The one place where parts are put together. Slow libraries are imported when they are needed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from adapters.channels.telegram.options import TelegramOptions
from adapters.models.options import ModelOptions
from adapters.queue.broker import Broker
from adapters.queue.events import EventBus, MemoryBus, RedisBus
from adapters.store.database import Database, StoreUnavailable
from adapters.store.keys import has_keys, unlock
from adapters.store.migrate import migrate
from bot.config import Config
from bot.health import check_broker, check_database, check_workers
from bot.home import Home
from bot.settings import Settings, reveal
from core.agent import Agent, AgentOptions
from core.checks import Check
from core.errors import SetupError
from core.tools.declaration import Tool
from core.tools.registry import Registry
from workers.worker import Worker

if TYPE_CHECKING:
    from adapters.models.providers import OpenedModel

_DAY = 86_400


@dataclass(frozen=True, slots=True)
class Backbone:
    """What a gateway and a worker share."""

    database: Database
    broker: Broker
    bus: EventBus


def open_database(settings: Settings) -> Database:
    home = Home(settings)
    home.create()
    database = Database(home.database_url, durable=settings.sqlite_synchronous == "full")
    try:
        migrate(database)
        unlock(database, home.secrets(database_is_new=not has_keys(database)))
    except StoreUnavailable as error:
        raise SetupError(
            f"The database cannot be opened ({error.reason}). Start it, or correct DATABASE_URL."
        ) from None
    return database


def open_backbone(settings: Settings) -> Backbone:
    database = open_database(settings)
    url, deployment = reveal(settings.redis_url), database.keyring.digest("deployment")[:12]
    bus = RedisBus.connect(url, database.keyring, deployment) if url else MemoryBus()
    return Backbone(database, Broker(url, deployment), bus)


def model_options(settings: Settings) -> ModelOptions:
    return ModelOptions(
        cache=settings.sordino_cache,
        provider=settings.llm_provider,
        base_url=settings.llm_base_url,
        api_key=reveal(settings.llm_api_key),
        model=settings.llm_model,
        context_window=settings.llm_context_window,
        max_concurrency=settings.llm_max_concurrency,
        timeout=settings.llm_timeout_seconds,
    )


def telegram_options(settings: Settings) -> TelegramOptions | None:
    token = reveal(settings.telegram_bot_token)
    if token is None or not settings.enable_legacy_extensions:
        return None
    return TelegramOptions(
        token,
        settings.telegram_api_url,
        settings.telegram_allowed_users,
        settings.telegram_operators,
    )


def build_worker(
    settings: Settings, config: Config, backbone: Backbone
) -> tuple[Worker, list[str]]:
    """Loads the models, which can take minutes. Also returns lines for the banner."""
    from adapters.detection.detector import load_detector
    from adapters.models.providers import open_model

    opened = open_model(model_options(settings))
    tools = _tools(settings, config, backbone, opened) if settings.enable_legacy_extensions else []
    registry = Registry(tools)
    use_model = settings.pii_names == "model"
    detector = load_detector(config.privacy, use_model=use_model, cache=settings.sordino_cache)
    # Whatever is loaded on first use is loaded now: "ready" means warm.
    detector.find("Warm up: +1 202 555 0143, 192.0.2.1, GB00 TEST 0000 0000 0000 00")
    options = AgentOptions(
        max_iterations=settings.agent_max_iterations,
        history_turns=settings.history_turns,
        tool_mode=settings.llm_tool_mode,
        style=settings.pii_style,
    )
    lifetimes = {
        "standard": settings.retention_days * _DAY,
        "short": settings.guest_retention_days * _DAY,
        "vault": settings.vault_retention_hours * 3600,
    }
    worker = Worker(
        *(backbone.database, backbone.broker, backbone.bus),
        Agent(opened.model, detector, registry, options),
        settings.worker_concurrency,
        {retention: seconds for retention, seconds in lifetimes.items() if seconds},
    )
    masking = "patterns and the name model" if use_model else "rules only, which miss more names"
    return worker, [
        f"Model: {opened.description}",
        f"Masking: {masking}",
        f"Tools: {len(tools) or 'off'}",
    ]


def _tools(
    settings: Settings, config: Config, backbone: Backbone, model: "OpenedModel"
) -> list[Tool]:
    from adapters.toolkits.rest.service import rest_tools
    from adapters.toolkits.system.clock import get_current_datetime
    from adapters.toolkits.system.diagnostic import self_diagnostic

    probes: list[Callable[[], Check]] = [
        partial(check_database, backbone.database),
        partial(check_broker, backbone.broker),
        partial(check_workers, backbone.database),
        model.check,
    ]
    return [
        get_current_datetime,
        self_diagnostic(settings.sordino_home, probes),
        *rest_tools(config.tools),
    ]
