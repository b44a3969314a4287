"""Assembles the agent of a configuration: its models, its detector and its tools."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property, partial

import structlog

from adapters.channels.websocket.options import WidgetSettings
from adapters.detection.detector import PersonalDataDetector, load_name_model
from adapters.embedding.languages import shown_language
from adapters.language.catalogues import SPOKEN
from adapters.models.options import ModelOptions
from adapters.models.providers import OpenedModel, open_model
from adapters.models.warming import warm
from adapters.toolkits.spec import Services
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.agent import OpenedModels, agent_options
from bot.wiring.judges import open_judges
from bot.wiring.toolkits import build_toolkits
from core.agent import Agent
from core.asking.prompts import system_prompt
from core.language.known import Languages
from core.model import Model
from core.privacy.spans import Detector
from core.routing.registry import Registry
from core.toolkit import Toolkit
from core.turn.scope import AgentOptions

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Assembled:
    agent: Agent
    toolkit: Toolkit
    banner: list[str]


class Assembler:
    """For a worker, and for `sordino eval`. What two open agents have in common is loaded once."""

    def __init__(
        self,
        settings: Settings,
        services: Services,
        opener: Callable[[ModelOptions], OpenedModel] | None = None,
    ) -> None:
        self._settings, self._services, self._opener = settings, services, opener
        self._warmed: list[tuple[Model, str]] = []
        self._has_started = False

    def assemble(
        self,
        config: Config,
        exits: ExitStack,
        adapt: Callable[[Toolkit], Toolkit] = lambda toolkit: toolkit,
    ) -> Assembled:
        """Loading the models can take minutes. The caller closes ``exits``, even if this fails."""
        settings = self._settings
        services = replace(self._services, exits=exits, is_reload=self._has_started, findings=[])
        opened = OpenedModels(settings, config, self._opener or partial(_kept_model, services))
        detector = _kept_detector(settings, config, services)
        services.filter_model = opened.filter_model
        services.probes = [*services.probes, opened.main.check]
        toolkit = adapt(build_toolkits(settings, config, services))

        registry = Registry(toolkit.tools, config.overrides, toolkit.changing_tools, config.rules)
        # Without a language model there is no tool to pick.
        if settings.llm_provider != "none":
            registry.catalog().retriever.prepare(self._options.understanding)
        widget, reader = config.options(WidgetSettings, settings), self._options.person_requests
        if reader and widget.options.handoff and (widget.origins or widget.site_secret):
            reader.wish("Warm up")  # Its examples take seconds to read the first time.
        self._warm(opened)
        self._has_started = True

        is_model = settings.pii_names == "model"
        masking = "patterns and the name model" if is_model else "rules only, which miss more names"
        banner = [*opened.banner, f"Masking: {masking}"]
        for check in services.findings:
            banner.append(f"{check.name}: {check.finding}")
            if services.is_reload and check.verdict != "ok":
                log.warning("tools_limited", source=check.name, finding=check.finding)
        if settings.enable_legacy_extensions:
            banner.append(f"Tools: {len(toolkit.tools) + len(toolkit.changing_tools())}")
        agent = Agent(opened.models, detector, registry, self._options, opened.roster, toolkit)
        return Assembled(agent, toolkit, banner)

    @cached_property
    def _options(self) -> AgentOptions:
        settings = self._settings
        judges = None if settings.llm_provider == "none" else open_judges(settings.sordino_cache)
        return replace(agent_options(settings), languages=languages(settings), judges=judges)

    def _warm(self, opened: OpenedModels) -> None:
        agents = (opened.roster.general, *(a for a in opened.roster.specialists if a.is_declared))
        style, main = self._options.style, opened.models.main
        starts = [(a.model or main, system_prompt(style, persona=a.instructions)) for a in agents]
        warm([start for start in starts if start not in self._warmed])
        self._warmed = list(starts)


def languages(settings: Settings) -> Languages:
    return Languages(SPOKEN, settings.sordino_language, shown_language)


def _kept_model(services: Services, options: ModelOptions) -> OpenedModel:
    def open_(exits: ExitStack) -> OpenedModel:
        opened = open_model(options)
        exits.callback(opened.close)
        return opened

    return services.keep(options, open_)


def _kept_detector(settings: Settings, config: Config, services: Services) -> Detector:
    name, cache, model = config.privacy.name_model, settings.sordino_cache, None
    if settings.pii_names == "model":
        model = services.keep(("name model", name), lambda _: load_name_model(name, cache))

    def warmed(_exits: ExitStack) -> Detector:
        detector = PersonalDataDetector(config.privacy, model)
        # Whatever is loaded on first use is loaded now: "ready" means warm.
        detector.find("Warm up: +1 202 555 0143, 192.0.2.1, GB00 TEST 0000 0000 0000 00")
        return detector

    return services.keep(config.privacy, warmed)
