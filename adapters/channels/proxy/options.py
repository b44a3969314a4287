"""The ``proxy:`` section of sordino.yaml."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, PrivateAttr, ValidationInfo, model_validator

from adapters.fields import ENTRY, InYaml, Lower, Options, Seconds, is_url
from adapters.service_secrets import Secrets

DEFAULT = "default"
"""The upstream that is Sordino's own model server."""


class UpstreamEntry(BaseModel):
    """Validation fills each ``${NAME}`` from its context."""

    model_config = ENTRY

    name: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
    api: Annotated[Literal["openai", "anthropic"], Lower] = "openai"
    base_url: str = Field("", repr=False)
    api_key: str = Field("", repr=False)
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    allow_media: bool = False
    timeout: Seconds = 600

    _secrets: Secrets = PrivateAttr(default_factory=Secrets)

    @property
    def secrets(self) -> Secrets:
        return self._secrets

    @model_validator(mode="after")
    def _fill_and_check(self, info: ValidationInfo) -> Self:
        self.base_url = self._secrets.fill(self.base_url, info.context)
        if self.name == DEFAULT and (self.base_url or self.api_key or self.headers):
            raise ValueError("default is the model in the LLM_ settings: choose another name")
        if self.name != DEFAULT and not is_url(self.base_url):
            raise ValueError("base_url: write it like https://api.example.com/v1")
        bearer = {"Authorization": f"Bearer {self.api_key}"}
        key = {"x-api-key": self.api_key} if self.api == "anthropic" else bearer
        headers = (key if self.api_key else {}) | self.headers
        self.headers = self._secrets.fill_headers(headers, info.context)
        return self


class ProxySection(BaseModel):
    model_config = ENTRY

    upstreams: tuple[UpstreamEntry, ...] = ()

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [upstream.name for upstream in self.upstreams]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"two upstreams are named {twice[0]}: rename one of them")
        return self


class ProxyOptions(Options):
    proxy: Annotated[ProxySection, InYaml("proxy")] = ProxySection()
    llm_provider: str | None = None

    @property
    def upstreams(self) -> dict[str, UpstreamEntry]:
        own = [] if self.llm_provider == "none" else [UpstreamEntry(name=DEFAULT)]
        return {upstream.name: upstream for upstream in (*own, *self.proxy.upstreams)}
