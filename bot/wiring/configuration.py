"""Loads the settings and sordino.yaml, with those of every toolkit and channel in specs.py."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from adapters.channels.spec import ChannelSpec
from adapters.store.fingerprints import Fingerprint
from bot.config.environment import read_environment
from bot.config.file import Config, read_config
from bot.config.fingerprint import take_fingerprint
from bot.config.settings import Settings, known_names, settings_from, settings_of
from bot.wiring.specs import CHANNELS, TOOLKITS

ENV_FILE = Path(".env")
_MODELS: list[type[BaseModel]] = [
    Settings,
    *(t.options for t in TOOLKITS),
    *(c.options for c in CHANNELS),
]
NAMES = frozenset(name for model in _MODELS for name in settings_of(model))
KNOWN_NAMES = known_names(_MODELS)


def load_settings(env_file: Path = ENV_FILE) -> Settings:
    return checked_settings(read_environment(env_file, KNOWN_NAMES))


def with_present_variables(settings: Settings) -> Settings:
    """The same settings, with what ``${NAME}`` in sordino.yaml stands for by now."""
    present = read_environment(ENV_FILE, KNOWN_NAMES)
    variables = {name: value for name, value in present.items() if name not in KNOWN_NAMES}
    kept = {name: value for name, value in settings.environment.items() if name in KNOWN_NAMES}
    return settings.model_copy(update={"environment": variables | kept})


def checked_settings(environment: Mapping[str, str]) -> Settings:
    return settings_from(environment, _MODELS)


def load_config(settings: Settings) -> Config:
    return read_config(settings, TOOLKITS, CHANNELS)


def fingerprint(settings: Settings) -> Fingerprint:
    return take_fingerprint(settings, _MODELS)


def channels_on(settings: Settings, config: Config) -> list[tuple[ChannelSpec[Any], Any]]:
    """The channels that are switched on, each with its options."""
    channels = [(spec, config.options(spec.options, settings)) for spec in CHANNELS]
    return [(spec, options) for spec, options in channels if spec.is_on(options)]
