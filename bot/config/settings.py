"""Every setting, checked once at start. docs/settings.md describes them."""

import re
from collections.abc import Mapping
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    model_validator,
)

from adapters.models.options import Effort, Provider
from bot.config.environment import read_environment
from bot.config.textfiles import read_typed
from core.errors import SetupError
from core.language.english.zones import zone_named

_SECRETS = (
    *("SORDINO_API_KEY", "SORDINO_SECRET_KEY", "SORDINO_OLD_SECRET_KEY", "LLM_API_KEY"),
    *("REDIS_URL", "DATABASE_URL", "TELEGRAM_BOT_TOKEN", "SORDINO_MCP_KEY", "LLM_FALLBACK_API_KEY"),
    *("N8N_SERVICE_TOKEN", "N8N_WEBHOOK_SIGNING_SECRET", "WIDGET_JWT_SECRET"),
)
_OTHER_NAMES = {"AGENT_MAX_STEPS": "AGENT_MAX_ITERATIONS"}


def _items(value: str) -> list[str]:
    return [item for item in re.split(r"[\s,;\[\]\"']+", value) if item]


def _user_ids(value: str) -> list[str]:
    if not all(item.isascii() and item.isdigit() for item in _items(value)):
        raise ValueError("give numeric user ids, comma-separated. The bot tells a stranger theirs")
    return _items(value)


def _url_with(value: str, *schemes: str) -> str:
    try:
        parts = urlsplit(value)
        if parts.scheme in schemes and parts.hostname and parts.port != 0:
            return value
    except ValueError:
        pass
    raise ValueError(f"write it like {schemes[0]}://host:port")


def _http_url(value: str) -> str:
    return _url_with(value, "http", "https")


def _origin(value: str) -> str:
    parts = urlsplit(_http_url(value))
    if parts.path.strip("/") or parts.query or "@" in parts.netloc or "*" in parts.netloc:
        raise ValueError("give whole origins without a path, like https://n8n.example.com")
    return value


def _redis_url(value: SecretStr) -> SecretStr:
    url = _url_with(value.get_secret_value(), "redis", "rediss")
    if not re.fullmatch(r"/?\d*", urlsplit(url).path):
        raise ValueError("the path is the database's number, as in redis://host:6379/0")
    return value


def _bearer(value: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", value.get_secret_value()):
        raise ValueError("it is sent in a header, so use ASCII without spaces")
    return value


def _zone(value: str) -> str:
    if (zone := zone_named(value)) is None:
        raise ValueError("give a time zone's name, like Europe/Paris")
    return zone


def _networks(value: str) -> list[str]:
    try:
        return [str(ip_network(item, strict=False)) for item in _items(value)]
    except ValueError:
        raise ValueError("give addresses or networks, like 127.0.0.1,172.16.0.0/12") from None


_Url = Annotated[str, AfterValidator(_http_url)]
_Lower = BeforeValidator(str.lower)
_Path = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
_Positive = Annotated[int, Field(ge=1, le=10_000)]
_Days = Annotated[float, Field(ge=0, le=36_500)]
_Bearer = Annotated[SecretStr, AfterValidator(_bearer)]
_UserIds = Annotated[frozenset[int], BeforeValidator(_user_ids)]
_Origins = Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], BeforeValidator(_items)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, alias_generator=str.upper, hide_input_in_errors=True)

    sordino_home: _Path = Field(default_factory=lambda: user_data_path("sordino"))
    sordino_cache: _Path = Field(default_factory=lambda: user_cache_path("sordino"))
    sordino_host: str = "127.0.0.1"
    sordino_port: Annotated[int, Field(ge=0, le=65535)] = 8080
    sordino_api_key: _Bearer | None = None
    sordino_secret_key: SecretStr | None = None
    sordino_old_secret_key: SecretStr | None = None
    sordino_config: _Path | None = None
    sordino_timezone: Annotated[str, AfterValidator(_zone)] | None = None
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _Lower] = "info"
    log_format: Annotated[Literal["logfmt", "json"], _Lower] = "logfmt"

    redis_url: Annotated[SecretStr, AfterValidator(_redis_url)] | None = None
    database_url: SecretStr | None = None
    sqlite_synchronous: Annotated[Literal["normal", "full"], _Lower] = "full"
    worker_concurrency: _Positive = 32
    worker_health_file: _Path | None = None

    llm_provider: Annotated[Provider, _Lower] | None = None
    llm_base_url: str | None = Field(default=None, repr=False)
    llm_api_key: _Bearer | None = None
    llm_model: str | None = None
    llm_context_window: Annotated[int, Field(ge=256, le=10_000_000)] | None = None
    llm_max_concurrency: _Positive | None = None
    llm_timeout_seconds: Annotated[float, Field(gt=0, le=86_400)] | None = None
    llm_reasoning_effort: Annotated[Effort, _Lower] | None = None
    llm_fallback_model: str | None = None
    llm_fallback_provider: Annotated[Provider, _Lower] | None = None
    llm_fallback_base_url: str | None = Field(default=None, repr=False)
    llm_fallback_api_key: _Bearer | None = None
    router_llm_model: str | None = None
    filter_llm_model: str | None = None
    llm_tool_mode: Annotated[Literal["auto", "native", "schema"], _Lower] = "auto"

    agent_max_iterations: Annotated[int, Field(ge=1, le=100)] = 5
    agent_synthesis: bool = False
    history_turns: Annotated[int, Field(ge=0, le=1000)] = 3
    enable_legacy_extensions: bool = True
    mcp_whitelist_file: _Path | None = None
    sordino_mcp_key: _Bearer | None = None
    approval_timeout_minutes: Annotated[float, Field(gt=0, le=10_080)] = 30
    rate_limit_per_minute: Annotated[int, Field(ge=0, le=1_000_000)] = 60
    max_backlog: Annotated[int, Field(ge=0, le=1_000_000)] = 100

    pii_names: Annotated[Literal["model", "rules"], _Lower] = "model"
    pii_style: Annotated[Literal["numbered", "hashed"], _Lower] = "numbered"
    retention_days: _Days = 0
    guest_retention_days: _Days = 30
    vault_retention_hours: Annotated[float, Field(gt=0, le=87_600)] = 24

    telegram_bot_token: SecretStr | None = None
    telegram_api_url: _Url | None = None
    telegram_allowed_users: _UserIds = frozenset()
    telegram_operators: _UserIds = frozenset()

    n8n_service_token: _Bearer | None = None
    n8n_webhook_signing_secret: SecretStr | None = None
    callback_allowed_urls: _Origins = ()

    widget_origins: _Origins = ()
    widget_jwt_secret: SecretStr | None = None
    guest_messages_per_hour: Annotated[int, Field(ge=0, le=1_000_000)] = 60
    guest_tokens_per_day: Annotated[int, Field(ge=0)] = 1_000_000
    trusted_proxies: Annotated[tuple[str, ...], BeforeValidator(_networks)] = ()

    searxng_url: _Url | None = None
    open_meteo_url: _Url | None = None
    open_meteo_geocoding_url: _Url | None = None
    whisper_model: str | None = None

    environment: Mapping[str, str] = Field(default_factory=dict, alias="*", repr=False)
    """All variables, for ``${NAME}`` in sordino.yaml."""

    @model_validator(mode="after")
    def _credentials_differ(self) -> Self:
        if self.n8n_service_token and self.n8n_service_token == self.sordino_api_key:
            raise ValueError("N8N_SERVICE_TOKEN equals SORDINO_API_KEY: give n8n one of its own")
        return self


NAMES = frozenset(name.upper() for name in Settings.model_fields if name != "environment")
KNOWN_NAMES = NAMES | {*_OTHER_NAMES, *(f"{name}_FILE" for name in _SECRETS)}


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def load_settings(env_file: Path = Path(".env")) -> Settings:
    return settings_from(read_environment(env_file, KNOWN_NAMES))


def settings_from(environment: Mapping[str, str]) -> Settings:
    values = dict(environment)
    given_as = {}
    for other, name in _OTHER_NAMES.items():
        if other in values and name not in values:
            values[name], given_as[name] = values[other], other
    for name in _SECRETS:
        if path := values.get(f"{name}_FILE"):
            values[name] = _secret_from_file(name, Path(path), already_set=name in values)
    try:
        return Settings.model_validate(values | {"*": environment})
    except ValidationError as error:
        problems = []
        for problem in error.errors():
            names = [given_as.get(str(name), str(name)) for name in problem["loc"][:1]]
            problems.append(": ".join([*names, problem["msg"].removeprefix("Value error, ")]) + ".")
        raise SetupError("\n".join(problems)) from None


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
