"""The settings that belong to no toolkit or channel, and how all settings are read.

docs/settings.md describes them.
"""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar, get_args
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
)
from pydantic.fields import FieldInfo

from adapters.fields import Bearer, Folder, InYaml, Lower, is_url
from adapters.language.catalogues import SPOKEN
from adapters.models.options import Effort, Provider
from bot.config.textfiles import read_typed
from core.errors import SetupError
from core.language.times import zone_named

Model = TypeVar("Model", bound=BaseModel)

_OTHER_NAMES = {"AGENT_MAX_STEPS": "AGENT_MAX_ITERATIONS"}


def _language(code: str) -> str:
    if code not in SPOKEN:
        raise ValueError(f"write one of {', '.join(SPOKEN)}")
    return code


def _redis_url(value: SecretStr) -> SecretStr:
    if not is_url(url := value.get_secret_value(), ("redis", "rediss")):
        raise ValueError("write it like redis://host:port")
    if not re.fullmatch(r"/?\d*", urlsplit(url).path):
        raise ValueError("the path is the database's number, as in redis://host:6379/0")
    return value


def _zone(value: str) -> str:
    if (zone := zone_named(value)) is None:
        raise ValueError("give a time zone's name, like Europe/Paris")
    return zone


_Positive = Annotated[int, Field(ge=1, le=10_000)]
_Days = Annotated[float, Field(ge=0, le=36_500)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    sordino_home: Folder = Field(default_factory=lambda: user_data_path("sordino"))
    sordino_cache: Folder = Field(default_factory=lambda: user_cache_path("sordino"))
    sordino_host: str = "127.0.0.1"
    sordino_port: Annotated[int, Field(ge=0, le=65535)] = 8080
    sordino_api_key: Bearer | None = None
    sordino_secret_key: SecretStr | None = None
    sordino_old_secret_key: SecretStr | None = None
    sordino_config: Folder | None = None
    sordino_timezone: Annotated[str, AfterValidator(_zone)] | None = None
    sordino_language: Annotated[str, Lower, AfterValidator(_language)] = "en"
    log_level: Annotated[Literal["debug", "info", "warning", "error"], Lower] = "info"
    log_format: Annotated[Literal["logfmt", "json"], Lower] = "logfmt"

    redis_url: Annotated[SecretStr, AfterValidator(_redis_url)] | None = None
    database_url: SecretStr | None = None
    sqlite_synchronous: Annotated[Literal["normal", "full"], Lower] = "full"
    worker_concurrency: _Positive = 32
    worker_health_file: Folder | None = None

    llm_provider: Annotated[Provider, Lower] | None = None
    llm_base_url: str | None = Field(default=None, repr=False)
    llm_api_key: Bearer | None = None
    llm_model: str | None = None
    llm_context_window: Annotated[int, Field(ge=256, le=10_000_000)] | None = None
    llm_max_concurrency: _Positive | None = None
    llm_timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] | None = None
    llm_reasoning_effort: Annotated[Effort, Lower] | None = None
    llm_size: Annotated[Literal["auto", "small", "medium", "large"], Lower] = "auto"
    llm_fallback_model: str | None = None
    llm_fallback_provider: Annotated[Provider, Lower] | None = None
    llm_fallback_base_url: str | None = Field(default=None, repr=False)
    llm_fallback_api_key: Bearer | None = None
    router_llm_model: str | None = None
    filter_llm_model: str | None = None
    llm_tool_mode: Annotated[Literal["auto", "native", "schema"], Lower] = "auto"

    agent_max_iterations: Annotated[int, Field(ge=1, le=100)] = 5
    agent_synthesis: bool = False
    history_turns: Annotated[int, Field(ge=0, le=1000)] = 3
    enable_legacy_extensions: bool = True
    mcp_whitelist_file: Folder | None = None
    sordino_mcp_key: Bearer | None = None
    approval_timeout_minutes: Annotated[float, Field(gt=0, le=10_080)] = 30
    rate_limit_per_minute: Annotated[int, Field(ge=0, le=1_000_000)] = 60
    max_backlog: Annotated[int, Field(ge=0, le=1_000_000)] = 100

    pii_names: Annotated[Literal["model", "rules"], Lower] = "model"
    pii_style: Annotated[Literal["numbered", "hashed"], Lower] = "numbered"
    retention_days: _Days = 0
    guest_retention_days: _Days = 30
    vault_retention_hours: Annotated[float, Field(gt=0, le=87_600)] = 24

    environment: Mapping[str, str] = Field(default_factory=dict, repr=False)
    """All variables, for ``${NAME}`` in sordino.yaml."""

    def options(self, model: type[Model]) -> Model:
        """A toolkit's or channel's options, with defaults for what sordino.yaml would give."""
        if isinstance(self, model):
            return self
        shared = {name: value for name, value in self if name in model.model_fields}
        return _filled(model, self.environment, shared)

    def without(self, name: str) -> Self:
        """A copy in which a toolkit's or channel's setting is not set."""
        kept = {
            n: value for n, value in self.environment.items() if n not in (name, f"{name}_FILE")
        }
        return self.model_copy(update={"environment": kept})


def yaml_key(field: FieldInfo) -> str | None:
    return next((mark.key for mark in field.metadata if isinstance(mark, InYaml)), None)


def settings_of(model: type[BaseModel]) -> dict[str, str]:
    """The name of each setting that the model takes, and the name of its field."""
    return {
        field.alias or name.upper(): name
        for name, field in model.model_fields.items()
        if name != "environment" and not yaml_key(field)
    }


def known_names(models: Iterable[type[BaseModel]]) -> set[str]:
    """Every variable that is read: the settings, their other names and their _FILE forms."""
    names = set(_OTHER_NAMES)
    for model in models:
        for name, field in settings_of(model).items():
            names |= (
                {name, f"{name}_FILE"}
                if _is_secret(model.model_fields[field].annotation)
                else {name}
            )
    return names


def settings_from(
    environment: Mapping[str, str], models: Iterable[type[BaseModel]] = ()
) -> Settings:
    """Also checks the settings that these options models take."""
    settings, problems = _filled(Settings, environment, {"environment": environment}), []
    for model in models:
        try:
            settings.options(model)
        except SetupError as error:
            problems.append(str(error))
    if problems:
        raise SetupError("\n".join(dict.fromkeys(problems)))
    return settings


def _filled(
    model: type[Model], environment: Mapping[str, str], known: Mapping[str, object]
) -> Model:
    """The model with the known values, and its other fields from the environment."""
    values, given_as = dict(known), {}
    for name, field in settings_of(model).items():
        if field in known:
            continue
        names = (name, *(other for other, usual in _OTHER_NAMES.items() if usual == name))
        given_as[field] = next((given for given in names if given in environment), name)
        if given_as[field] in environment:
            values[field] = environment[given_as[field]]
        path = environment.get(f"{name}_FILE")
        if path and _is_secret(model.model_fields[field].annotation):
            values[field] = _secret_from_file(name, Path(path), already_set=field in values)
    try:
        return model.model_validate(values, by_name=True, by_alias=False)
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            place = [given_as.get(str(name), str(name).upper()) for name in problem["loc"][:1]]
            problems.append(": ".join([*place, problem["msg"].removeprefix("Value error, ")]) + ".")
        raise SetupError("\n".join(problems)) from None


def _is_secret(annotation: object) -> bool:
    return annotation is SecretStr or any(map(_is_secret, get_args(annotation)))


def _secret_from_file(name: str, path: Path, *, already_set: bool) -> str:
    if already_set:
        raise SetupError(f"{name} and {name}_FILE are both set. Remove one of them.")
    try:
        secret = read_typed(path.expanduser()).strip()
    except SetupError as error:
        raise SetupError(f"{name}_FILE: {error}") from None
    if not secret:
        raise SetupError(f"{name}_FILE: {path} is empty. Put the secret in it.")
    return secret
