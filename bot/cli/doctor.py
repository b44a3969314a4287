"""``doctor``: check each dependency and setting, changing nothing, and say how to mend it."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rich.console import Console
from rich.text import Text
from sqlalchemy import inspect

from adapters.channels.n8n.spec import N8nOptions
from adapters.detection.detector import name_model_check
from adapters.detection.options import DetectionOptions
from adapters.entailment.judge import check as answer_model_check
from adapters.fields import reveal
from adapters.models.providers import check_model
from adapters.queue.broker import Broker
from adapters.store.database import Database, StoreUnavailable
from adapters.store.keys import has_keys, unlock
from adapters.store.presence import refusals, running_fingerprints
from bot.cli.terminal import VERDICT_STYLES, is_gateway
from bot.config.environment import unused_names
from bot.config.file import Config
from bot.config.fingerprint import RESTART, difference_in
from bot.config.home import Home
from bot.config.settings import Settings
from bot.config.textfiles import read_typed
from bot.config.yamlfiles import config_file
from bot.gateway.listening import listen, local_url
from bot.wiring.agent import model_options, other_models
from bot.wiring.configuration import KNOWN_NAMES, fingerprint, load_config, load_settings
from bot.wiring.health import LEAST_FREE_BYTES, check_broker, check_database, check_workers
from bot.wiring.specs import CHANNELS, TOOLKITS
from core.checks import Check
from core.errors import SetupError

_SHORTEST_GOOD_SECRET = 20
_COMPOSE_FILES = (Path("compose.yaml"), Path("compose.override.yaml"))


def doctor() -> bool:
    """Returns whether nothing failed."""
    console, healthy = Console(soft_wrap=True), True
    for check in _checks():
        verdict = (f"{check.verdict:<5}", VERDICT_STYLES[check.verdict])
        console.print(Text.assemble(verdict, (f"{check.name.lower():<10} ", "bold"), check.finding))
        if check.mend and check.verdict != "ok":
            console.print(Text(f"{'':<16}{check.mend}"))
        healthy &= check.verdict != "fail"
    return healthy


def _checks() -> Iterator[Check]:
    try:
        settings = load_settings()
    except SetupError as error:
        yield Check("settings", "fail", str(error))
        return
    yield Check("settings", "ok", "valid")
    yield from _weak_secrets(settings)
    yield from _unused_names(settings)
    config, privacy, others = None, DetectionOptions(), {}
    try:
        config = load_config(settings)
        privacy, others = config.privacy, other_models(settings, config)
        yield from _tools(settings, config)
    except SetupError as error:
        yield Check("config", "fail", str(error))

    yield _folder(settings.sordino_home)
    is_serving = is_gateway(local_url(settings.sordino_host, settings.sordino_port))
    yield _port(settings, is_serving)
    if url := reveal(settings.redis_url):
        yield check_broker(Broker(url, "doctor"))
    yield from _store(settings, needs_worker=is_serving or settings.redis_url is not None)
    yield check_model(model_options(settings))
    for use, chosen in others.items():
        yield replace(check_model(chosen), name=f"{use} model")
    if settings.pii_names == "model":
        yield name_model_check(privacy, settings.sordino_cache)
    if settings.llm_provider != "none":
        yield answer_model_check(settings.sordino_cache)
    for spec in CHANNELS:
        # Even if sordino.yaml is wrong: the settings may say enough.
        options = (
            config.options(spec.options, settings) if config else settings.options(spec.options)
        )
        if spec.is_on(options):
            yield from spec.check(options)


def _weak_secrets(settings: Settings) -> Iterator[Check]:
    secrets = {
        "SORDINO_API_KEY": settings.sordino_api_key,
        "SORDINO_SECRET_KEY": settings.sordino_secret_key,
        "N8N_SERVICE_TOKEN": settings.options(N8nOptions).n8n_service_token,
    }
    for name, secret in secrets.items():
        if secret and len(secret) < _SHORTEST_GOOD_SECRET:
            mend = "Use a long random one, such as `openssl rand -hex 32` prints."
            yield Check("settings", "warn", f"{name} is short enough to guess.", mend)


def _unused_names(settings: Settings) -> Iterator[Check]:
    readers = (config_file(settings.sordino_config), settings.mcp_whitelist_file, *_COMPOSE_FILES)
    mentioned = set()
    for path in filter(None, readers):
        with suppress(SetupError):
            mentioned |= set(re.findall(r"\w+", read_typed(path)))
    for name, near in unused_names(Path(".env"), KNOWN_NAMES, mentioned).items():
        mend = f"Did you mean {near}?" if near else "Remove it from .env, or correct its name."
        yield Check("settings", "warn", f"{name} is no setting, and has no effect.", mend)


def _tools(settings: Settings, config: Config) -> Iterator[Check]:
    path = config_file(settings.sordino_config)
    yield Check(
        "config", "ok", f"{path}, tools: {len(config.rest_names)}" if path else "no sordino.yaml"
    )
    if settings.enable_legacy_extensions:
        for spec in TOOLKITS:
            yield from spec.check(config.options(spec.options, settings))


def _folder(home: Path) -> Check:
    nearest = next(path for path in (home, *home.parents) if path.exists())
    if shutil.disk_usage(nearest).free < LEAST_FREE_BYTES:
        return Check("data", "fail", f"the disk that holds {home} is full", "Free some space.")
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        return Check("data", "ok", str(home))
    return Check(
        "data", "fail", f"{home} is not writable.", "Set SORDINO_HOME to a folder that is."
    )


def _port(settings: Settings, is_serving: bool) -> Check:
    if is_serving:
        return Check("port", "ok", f"a Sordino gateway answers on {settings.sordino_port}")
    try:
        listen(settings.sordino_host, settings.sordino_port).close()
    except SetupError as error:
        return Check("port", "fail", str(error))
    return Check("port", "ok", f"{settings.sordino_port} is free; no gateway runs here")


def _store(settings: Settings, *, needs_worker: bool) -> Iterator[Check]:
    home = Home(settings)
    try:
        database = Database(home.database_url)
        if _is_set_up(database):
            unlock(database, home.secrets(database_is_new=False))
            yield (stored := check_database(database))
            # No worker can say that it is alive without the database.
            if stored.verdict != "fail":
                yield from [check_workers(database)] if needs_worker else []
                yield from _running(settings, database)
        else:
            yield Check("database", "ok", "empty; the first start sets it up")
            if needs_worker:
                yield Check("queue", "fail", "no worker has started", "Run `sordino worker`.")
    except SetupError as error:
        yield Check("database", "fail", str(error))
    except StoreUnavailable as error:
        yield Check("database", "fail", error.reason, "Start it, or correct DATABASE_URL.")


def _running(settings: Settings, database: Database) -> Iterator[Check]:
    with database.read() as connection:
        columns = [column["name"] for column in inspect(connection).get_columns("processes")]
    # The doctor does not migrate, so the database may be an earlier version's.
    running = running_fingerprints(database) if "fingerprint" in columns else []
    for why in refusals(running):
        mend = "The earlier configuration stays in force until you save one that works."
        yield Check("running", "fail", f"The saved configuration was refused. {why}", mend)
    if names := fingerprint(settings).differences(running):
        yield Check("running", "warn", difference_in(names), RESTART)
    elif running and not refusals(running):
        yield Check("running", "ok", "with this configuration")


def _is_set_up(database: Database) -> bool:
    if database.is_sqlite and not database.file.exists():
        return False
    with database.read() as connection:
        has_schema = inspect(connection).has_table("keys")
    return has_schema and has_keys(database)
