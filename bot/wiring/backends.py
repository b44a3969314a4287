"""Opens the database, the broker and the event bus, for a gateway, a worker or a command."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from adapters.fields import reveal
from adapters.queue.broker import Broker
from adapters.queue.events import EventBus, MemoryBus, RedisBus
from adapters.store.database import Database, StoreUnavailable
from adapters.store.keys import has_keys, unlock
from adapters.store.migrate import migrate
from bot.config.home import Home
from bot.config.settings import Settings
from core.errors import SetupError


@dataclass(frozen=True, slots=True)
class Backends:
    """The open database, Celery broker and event bus."""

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
        file = database.engine.url.database
        mend = f"Check {file}." if database.is_sqlite else "Start it, or correct DATABASE_URL."
        raise SetupError(f"The database cannot be opened ({error.reason}). {mend}") from None
    return database


def throw_away_database(settings: Settings, exits: ExitStack) -> Database:
    folder = Path(exits.enter_context(TemporaryDirectory(prefix="sordino-")))
    blank = {"sordino_home": folder, "database_url": None, "sqlite_synchronous": "normal"}
    return exits.enter_context(closing(open_database(settings.model_copy(update=blank))))


def open_backends(settings: Settings) -> Backends:
    database = open_database(settings)
    url, deployment = reveal(settings.redis_url), database.keyring.digest("deployment")[:12]
    bus = RedisBus.connect(url, database.keyring, deployment) if url else MemoryBus()
    return Backends(database, Broker(url, deployment), bus)
