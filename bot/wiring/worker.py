"""Putting a worker together: the model, the detector, the tools and the agent."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from adapters.channels.spec import ChannelSpec
from adapters.detection.detector import load_detector
from adapters.embedding.languages import shown_language
from adapters.language.catalogues import SPOKEN
from adapters.library.index import Library
from adapters.models.providers import OpenedModel
from adapters.models.warming import warm
from adapters.store.api_keys import ApiKeys
from adapters.store.languages import language_of
from adapters.toolkits.spec import Services
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.agent import OpenedModels, agent_options
from bot.wiring.backends import Backends
from bot.wiring.configuration import channels_on, fingerprint
from bot.wiring.health import check_broker, check_database, check_workers
from bot.wiring.judges import open_judges
from bot.wiring.specs import CHANNELS, TOOLKITS
from core.agent import Agent
from core.asking.prompts import system_prompt
from core.checks import Check
from core.identity import Identity, Role
from core.language.known import Languages
from core.messages import ReplyTo
from core.privacy.spans import Detector
from core.routing.registry import Registry
from core.toolkit import Toolkit
from core.turn.state import Turn
from workers.runner import Runner
from workers.worker import Worker

_DAY = 86_400


def build_worker(
    settings: Settings, config: Config, backends: Backends, exits: ExitStack
) -> tuple[Worker, list[str]]:
    """Loads the models, which can take minutes. Also returns lines for the banner.

    The caller closes ``exits`` when the worker stops, or fails to start.
    """
    configured = fingerprint(settings)
    opened, detector = OpenedModels(settings, config), warm_detector(settings, config)
    use_model = settings.pii_names == "model"
    masking = "patterns and the name model" if use_model else "rules only, which miss more names"
    banner = [*opened.banner, f"Masking: {masking}"]

    database, broker = backends.database, backends.broker
    services = Services(
        database,
        Library(database, settings.sordino_cache),
        exits,
        wake=broker.wake,
        private_address=_private_address,
        language_of=partial(language_of, database, _languages(settings)),
        filter_model=opened.filter_model,
        probes=_probes(backends, opened.main),
        banner=banner,
    )
    toolkit = Toolkit()
    if settings.enable_legacy_extensions:
        toolkit = build_toolkits(settings, config, services)
        banner.append(f"Tools: {len(toolkit.tools) + len(services.changing_tools())}")

    agent = build_agent(settings, config, opened, detector, services, toolkit)
    present_role = partial(_present_role, channels_on(settings, config), ApiKeys(database))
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


def build_agent(
    settings: Settings,
    config: Config,
    opened: OpenedModels,
    detector: Detector,
    services: Services,
    toolkit: Toolkit,
) -> Agent:
    """The agent of a worker, and of `sordino eval`."""
    registry = Registry(toolkit.tools, config.overrides, services.changing_tools, config.rules)
    options = replace(agent_options(settings), languages=_languages(settings))
    # Without a language model there is no answer to check, and no tool to pick for one.
    if settings.llm_provider != "none":
        options = replace(options, judges=open_judges(settings.sordino_cache))
        registry.catalog().retriever.prepare(options.understanding)
    agents = (opened.roster.general, *(a for a in opened.roster.specialists if a.is_declared))
    warm(
        (
            agent.model or opened.models.main,
            system_prompt(options.style, persona=agent.instructions),
        )
        for agent in agents
    )
    return Agent(opened.models, detector, registry, options, opened.roster, toolkit)


def warm_detector(settings: Settings, config: Config) -> Detector:
    use_model = settings.pii_names == "model"
    detector = load_detector(config.privacy, use_model=use_model, cache=settings.sordino_cache)
    # Whatever is loaded on first use is loaded now: "ready" means warm.
    detector.find("Warm up: +1 202 555 0143, 192.0.2.1, GB00 TEST 0000 0000 0000 00")
    return detector


def build_toolkits(settings: Settings, config: Config, services: Services) -> Toolkit:
    built = [
        (spec, spec.build(config.options(spec.options, settings), services)) for spec in TOOLKITS
    ]
    # The operator's own tool wins, so that a release with one of the same name breaks nothing.
    own = config.own_names
    tools = (
        tool
        for spec, toolkit in built
        for tool in toolkit.tools
        if not (tool.name in own and tool.name in spec.tools)
    )
    return replace(Toolkit.joined(toolkit for _, toolkit in built), tools=tuple(tools))


def _languages(settings: Settings) -> Languages:
    return Languages(SPOKEN, settings.sordino_language, shown_language)


def _private_address(identity: Identity) -> ReplyTo | None:
    return next(filter(None, (spec.private_address(identity) for spec in CHANNELS)), None)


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
        "proxy": settings.vault_retention_hours * 3600,
    }
    return {retention: seconds for retention, seconds in lifetimes.items() if seconds}


def _present_role(
    channels: list[tuple[ChannelSpec[Any], Any]], keys: ApiKeys, turn: Turn
) -> Role | None:
    """The sender's role now, or None if they have been shut out since they wrote.

    A worker on which their channel is off cannot tell, and goes by the role that they had.
    """
    request, to = turn.request, turn.reply_to
    for spec, options in channels:
        if spec.current_role and request.via in spec.vias:
            return spec.current_role(options, Identity.parse(request.sender))
        # A schedule that was set elsewhere, and goes to a linked account's private chat.
        if to and to.channel == spec.name and not spec.may_write_to(options, to.address):
            return None
    if request.key_id:
        key = keys.by_id(request.key_id)
        return key.role if key else None
    return request.role
