"""One line for each toolkit: what it is built from, and what the doctor asks of it."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from adapters.library.index import Library
from adapters.store.database import Database
from adapters.toolkits.documents import toolkit as documents
from adapters.toolkits.health import toolkit as health
from adapters.toolkits.infrastructure import toolkit as infrastructure
from adapters.toolkits.manual import toolkit as manual
from adapters.toolkits.memory import toolkit as memory
from adapters.toolkits.notify import toolkit as notify
from adapters.toolkits.obsidian import toolkit as obsidian
from adapters.toolkits.radar import toolkit as radar
from adapters.toolkits.reminders import toolkit as reminders
from adapters.toolkits.research import toolkit as research
from adapters.toolkits.speech import toolkit as speech
from adapters.toolkits.weather import toolkit as weather
from bot.config.file import Config
from bot.config.settings import Settings
from core.checks import Check
from core.model import Model
from core.toolkit import Toolkit


def build_toolkits(
    settings: Settings,
    config: Config,
    database: Database,
    wake: Callable[[str], None],
    filter_model: Model | None = None,
) -> Toolkit:
    library, folders = Library(database, settings.sordino_cache), config.folders
    has_telegram = settings.telegram_bot_token is not None
    toolkit = Toolkit.joined(
        [
            # First, because what is to be remembered or scheduled may read like any other request.
            # Reminders lead, since "my time zone is…" may answer their question.
            reminders.build(database, wake, asks_zone=settings.sordino_timezone is None),
            memory.build(database, library),
            # Before the documents, which would take a CSV of health figures as text.
            health.build(database),
            documents.build(library, folders.documents),
            obsidian.build(library, folders.obsidian),
            manual.build(),
            research.build(settings.searxng_url),
            weather.build(settings.open_meteo_url, settings.open_meteo_geocoding_url),
            radar.build(database, config.radar),
            notify.build(database, config.notify, wake, has_telegram=has_telegram),
            infrastructure.build(
                folders.projects, config.stacks, settings.environment, filter_model
            ),
            speech.build(settings.whisper_model, settings.sordino_cache),
        ]
    )
    # So that a release which brings a tool of the same name breaks nobody's configuration.
    return replace(toolkit, tools=tuple(t for t in toolkit.tools if t.name not in config.own_names))


def check_toolkits(settings: Settings, config: Config) -> Iterator[Check]:
    has_telegram = settings.telegram_bot_token is not None
    yield from documents.check(config.folders.documents, settings.sordino_cache)
    yield from obsidian.check(config.folders.obsidian)
    yield from research.check(settings.searxng_url)
    yield from weather.check(settings.open_meteo_url, settings.open_meteo_geocoding_url)
    yield from radar.check(config.radar)
    yield from notify.check(config.notify, has_telegram=has_telegram)
    yield from infrastructure.check(config.folders.projects, config.stacks, settings.environment)
    yield from speech.check(settings.whisper_model, settings.sordino_cache)
