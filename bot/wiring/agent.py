"""Putting the agent together: its models, its specialists and its options."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from tzlocal import get_localzone_name

from adapters.channels.websocket.options import WidgetSettings
from adapters.embedding.model import READER, Embedder
from adapters.embedding.person_requests import PersonRequestReader
from adapters.embedding.reader import Reader
from adapters.embedding.understanding import SentenceUnderstanding
from adapters.fields import reveal
from adapters.models.options import ModelOptions, Provider
from adapters.models.providers import OpenedModel, open_model
from bot.config.file import Config
from bot.config.settings import Settings
from bot.wiring.specs import SPECIALISTS
from core.errors import SetupError
from core.language.times import zone_named
from core.model import Model
from core.routing.specialists import Pin, Roster, Specialist
from core.turn.scope import AgentOptions, Models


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
        reasoning_effort=settings.llm_reasoning_effort,
        size=None if settings.llm_size == "auto" else settings.llm_size,
    )


def other_models(settings: Settings, config: Config) -> dict[str, ModelOptions]:
    """The router's, filter's, fallback's and agents' models, where one is configured."""
    main = model_options(settings)
    wanted = {
        "Router": (settings.router_llm_model, None, None, None),
        "Filter": (settings.filter_llm_model, None, None, None),
        "Fallback": (
            settings.llm_fallback_model,
            settings.llm_fallback_provider,
            settings.llm_fallback_base_url,
            reveal(settings.llm_fallback_api_key),
        ),
    } | {f"Agent {a.name}": (a.model, a.provider, a.base_url, a.api_key) for a in config.agents}
    return {use: _beside(main, *choice) for use, choice in wanted.items() if any(choice)}


def _beside(
    main: ModelOptions,
    model: str | None,
    provider: Provider | None,
    url: str | None,
    key: str | None,
) -> ModelOptions:
    if provider or url:
        # Another server: the main one's key is not for it.
        return ModelOptions(
            cache=main.cache,
            provider=provider,
            base_url=url,
            api_key=key,
            model=model,
            timeout=main.timeout,
        )
    size = None if model else main.size  # LLM_SIZE speaks of the main model.
    return replace(main, model=model or main.model, api_key=key or main.api_key, size=size)


class OpenedModels:
    """Opens every model, each once however many agents share it."""

    def __init__(
        self,
        settings: Settings,
        config: Config,
        opener: Callable[[ModelOptions], OpenedModel] = open_model,
    ) -> None:
        open_once = cache(opener)
        self.main = open_once(model_options(settings))
        others: dict[str, OpenedModel] = {}
        for use, options in other_models(settings, config).items():
            try:
                others[use] = open_once(options)
            except SetupError as error:
                raise SetupError(f"{use} model: {error}") from None
        self.banner = [
            f"{use}: {m.description}" for use, m in {"Model": self.main, **others}.items()
        ]

        models = {use: opened.model for use, opened in others.items()}
        self.models = Models(self.main.model, models.get("Router"), models.get("Fallback"))
        self.filter_model = models.get("Filter")
        self.roster = roster_of(settings, config, models.get)


def roster_of(
    settings: Settings, config: Config, model_for: Callable[[str], Model | None] = lambda _: None
) -> Roster:
    declared = (
        Specialist(
            name=entry.name,
            description=entry.description,
            instructions=entry.instructions,
            groups=entry.groups,
            tools=entry.tools,
            shortcuts=entry.shortcuts,
            max_steps=entry.steps,
            model=model_for(f"Agent {entry.name}"),
            is_declared=True,
        )
        for entry in config.agents
    )
    pins = (Pin(pin.agent, pin.channel, pin.role) for pin in config.pins)
    widget = config.options(WidgetSettings, settings).options
    return Roster([*SPECIALISTS, *declared], pins, widget.agent)


def agent_options(settings: Settings) -> AgentOptions:
    cache = settings.sordino_cache
    return AgentOptions(
        max_iterations=settings.agent_max_iterations,
        history_turns=settings.history_turns,
        tool_mode=settings.llm_tool_mode,
        style=settings.pii_style,
        approval_seconds=settings.approval_timeout_minutes * 60,
        synthesis=settings.agent_synthesis,
        time_zone=settings.sordino_timezone or _local_zone(),
        person_requests=PersonRequestReader(Embedder(cache), cache),
        understanding=SentenceUnderstanding(
            Reader(Embedder(cache), Embedder(cache, READER)), cache
        ),
    )


def _local_zone() -> str:
    try:
        return zone_named(get_localzone_name() or "") or "UTC"
    except (LookupError, ValueError):
        return "UTC"
