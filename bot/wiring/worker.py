"""Putting a worker together: the model, the detector, the tools and the agent."""

from collections.abc import Callable
from functools import partial

from adapters.detection.detector import load_detector
from adapters.models.providers import OpenedModel
from adapters.store.api_keys import ApiKeys
from adapters.toolkits.rest.service import rest_tools
from adapters.toolkits.system.clock import get_current_datetime
from adapters.toolkits.system.diagnostic import self_diagnostic
from adapters.toolkits.whitelist.toolkit import WhitelistedTools
from bot.config.file import Config
from bot.config.fingerprint import fingerprint
from bot.config.settings import Settings
from bot.wiring.agent import OpenedModels, agent_options
from bot.wiring.backends import Backends, telegram_options
from bot.wiring.health import check_broker, check_database, check_workers
from bot.wiring.toolkits import build_toolkits
from core.agent import Agent
from core.checks import Check
from core.identity import Role
from core.privacy.spans import Detector
from core.routing.registry import Registry
from core.toolkit import Toolkit
from core.tools.declaration import Tool
from core.turn.state import Turn
from workers.runner import Runner
from workers.worker import Worker

_DAY = 86_400


def whitelisted_tools(config: Config) -> WhitelistedTools:
    return WhitelistedTools(
        config.whitelist, folder=config.whitelist_folder, reserved_names=config.taken_names
    )


def build_worker(
    settings: Settings, config: Config, backends: Backends, whitelisted: WhitelistedTools
) -> tuple[Worker, list[str]]:
    """Loads the models, which can take minutes. Also returns lines for the banner."""
    configured = fingerprint(settings)
    cast, detector = OpenedModels(settings, config), warm_detector(settings, config)
    use_model = settings.pii_names == "model"
    masking = "patterns and the name model" if use_model else "rules only, which miss more names"
    banner = [*cast.banner, f"Masking: {masking}"]

    database, broker = backends.database, backends.broker
    registry, toolkit = Registry(rules=config.rules), Toolkit()
    if settings.enable_legacy_extensions:
        banner += whitelisted.start()
        toolkit = build_toolkits(settings, config, database, broker.wake, cast.filter_model)
        tools = [*own_tools(settings, config, _probes(backends, cast.main)), *toolkit.tools]
        registry = Registry(tools, config.overrides, whitelisted.tools, config.rules)
        banner.append(f"Tools: {len(tools) + len(whitelisted.tools())}")

    agent = Agent(cast.models, detector, registry, agent_options(settings), cast.roster, toolkit)
    present_role = partial(_present_role, settings, ApiKeys(database))
    runner = Runner(
        database, agent, backends.bus, broker.wake, present_role, settings.worker_concurrency
    )
    worker = Worker(
        database,
        broker,
        runner,
        _lifetimes(settings),
        toolkit.chores,
        settings.worker_health_file,
        configured,
    )
    return worker, banner


def warm_detector(settings: Settings, config: Config) -> Detector:
    use_model = settings.pii_names == "model"
    detector = load_detector(config.privacy, use_model=use_model, cache=settings.sordino_cache)
    # Whatever is loaded on first use is loaded now: "ready" means warm.
    detector.find("Warm up: +1 202 555 0143, 192.0.2.1, GB00 TEST 0000 0000 0000 00")
    return detector


def own_tools(settings: Settings, config: Config, probes: list[Callable[[], Check]]) -> list[Tool]:
    diagnostic = self_diagnostic(settings.sordino_home, probes)
    return [get_current_datetime, diagnostic, *rest_tools(config.tools)]


def _probes(backends: Backends, model: OpenedModel) -> list[Callable[[], Check]]:
    return [
        partial(check_database, backends.database),
        partial(check_broker, backends.broker),
        partial(check_workers, backends.database),
        model.check,
    ]


def _lifetimes(settings: Settings) -> dict[str, float]:
    lifetimes = {
        "standard": settings.retention_days * _DAY,
        "short": settings.guest_retention_days * _DAY,
        "vault": settings.vault_retention_hours * 3600,
    }
    return {retention: seconds for retention, seconds in lifetimes.items() if seconds}


def _present_role(settings: Settings, keys: ApiKeys, turn: Turn) -> Role | None:
    """None for a sender who has been shut out since. A worker without Telegram cannot tell."""
    request, to, telegram = turn.request, turn.reply_to, telegram_options(settings)
    if telegram and request.via == "telegram":
        return telegram.role_of(int(request.sender.rpartition(":")[2]))
    # A schedule that was set elsewhere, and goes to a linked account's private chat.
    if telegram and to and to.channel == "telegram" and not telegram.role_of(to.address["chat"]):
        return None
    if request.key_id:
        key = keys.by_id(request.key_id)
        return key.role if key else None
    return request.role
