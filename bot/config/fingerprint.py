"""Digests of the settings and files, by which two processes see that theirs differ."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from pydantic import BaseModel, SecretStr

from adapters.store.fingerprints import Fingerprint
from bot.config.settings import Settings, settings_of
from bot.config.yamlfiles import config_file, parse_yaml
from core.errors import SetupError

RESTART = "A changed setting needs a restart of every gateway and worker. A saved file does not."

MAIN_FILE = "sordino.yaml"
_FILES = {MAIN_FILE: "SORDINO_CONFIG", "the MCP whitelist": "MCP_WHITELIST_FILE"}
# These differ between the processes of one deployment with good reason.
_LOCAL = re.compile(
    r"SORDINO_(?!TIMEZONE|LANGUAGE).*|LOG_.*|WORKER_.*|(REDIS|DATABASE)_URL|MCP_WHITELIST_FILE"
)


def take_fingerprint(settings: Settings, models: Iterable[type[BaseModel]]) -> Fingerprint:
    values = {
        name: getattr(options, field)
        for options in map(settings.options, models)
        for name, field in settings_of(type(options)).items()
    }
    parts = dict(_parts(settings, values))
    given = {name.upper() for name in settings.model_fields_set} | set(settings.environment)
    given |= {name.removesuffix("_FILE") for name in settings.environment}
    given |= {name for name, path in _files(settings).items() if path}
    inherited = {name.removesuffix("_FILE") for name in os.environ}
    inherited |= {name for name, setting in _FILES.items() if setting in os.environ}
    return Fingerprint(
        digests={name: _digest(value) for name, value in parts.items()},
        given=sorted(given & set(parts)),
        inherited=sorted(inherited & set(parts)),
    )


def difference_in(names: list[str]) -> str:
    return f"The running configuration differs from the one here, in {', '.join(names)}."


def _files(settings: Settings) -> dict[str, Path | None]:
    paths = (config_file(settings.sordino_config), settings.mcp_whitelist_file)
    return dict(zip(_FILES, paths, strict=True))


def _parts(settings: Settings, values: dict[str, object]) -> Iterator[tuple[str, object]]:
    yield from (item for item in values.items() if not _LOCAL.fullmatch(item[0]))
    for name, path in _files(settings).items():
        try:
            # Parsed, so that a new comment is no difference.
            content = repr(parse_yaml(path) if path else {})
        except SetupError:
            content = "unreadable"
        yield name, content
        for variable in set(re.findall(r"\$\{(\w+)", content)) - values.keys():
            yield variable, settings.environment.get(variable)


def _digest(value: object) -> str:
    if isinstance(value, SecretStr):
        value = value.get_secret_value()
    shown = repr(sorted(value) if isinstance(value, frozenset) else value)
    return hashlib.sha256(shown.encode()).hexdigest()[:16]
