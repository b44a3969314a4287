"""One entry under ``tools:`` in sordino.yaml."""

import re
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, PrivateAttr, ValidationInfo, field_validator, model_validator

from adapters.fields import ENTRY, Lower, Seconds, Text, Upper, Words, is_url
from adapters.service_secrets import Secrets
from adapters.tool_fields import ToolEntry, ToolName, checked_schema
from adapters.toolkits.rest.layout import JSON, Layout, Place
from core.identity import Role
from core.jsontypes import JsonObject
from core.tools.declaration import DEFAULT_PACE_SECONDS, DEFAULT_TIMEOUT, Reach, Tier

Pace = Annotated[float, Field(ge=0, le=86_400)]

URL_SLOT = re.compile(r"(?<!\$)\{([^{}]+)\}")


class RestPolicy(ToolEntry):
    """The operator's terms for a REST tool, or for all those of an API."""

    model_config = ENTRY

    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    timeout: Seconds = DEFAULT_TIMEOUT
    group: str = ""
    tier: Annotated[Tier, Lower] = Tier.CRITICAL
    reach: Annotated[Reach, Lower] = Reach.EXTERNAL
    role: Annotated[Role, Lower] = Role.OPERATOR
    changes: bool | None = None
    pace_seconds: Pace = DEFAULT_PACE_SECONDS
    bind: dict[str, Literal["user.id", "user.email", "user.name"]] = Field(default_factory=dict)
    returns: Words | None = None


class RestDeclaration(RestPolicy):
    """A REST service as a tool. Validation fills each ``${NAME}`` from its context."""

    name: ToolName
    description: Text
    url: str = Field(repr=False)
    parameters: JsonObject
    method: Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], Upper] = "POST"

    _secrets: Secrets = PrivateAttr(default_factory=Secrets)
    _layout: Layout = PrivateAttr()

    @property
    def secrets(self) -> Secrets:
        return self._secrets

    @property
    def layout(self) -> Layout:
        return self._layout

    def sent_as(self, layout: Layout, headers: dict[str, str], secrets: Secrets) -> Self:
        """For an API's operation, whose headers have been filled and checked already."""
        self._layout, self.headers, self._secrets = layout, headers, secrets
        return self

    @field_validator("parameters")
    @classmethod
    def _is_a_schema(cls, given: JsonObject) -> JsonObject:
        if given and not given.keys() & {"type", "properties"}:
            raise ValueError("write {type: object, properties: {...}}, the arguments within")
        return checked_schema(given)

    @model_validator(mode="after")
    def _fill_and_check(self, info: ValidationInfo) -> Self:
        slots = URL_SLOT.findall(self.url)
        self.url = self._secrets.fill(self.url, info.context)
        self.headers = self._secrets.fill_headers(self.headers, info.context)
        for argument in self.bind:
            self.parameters["properties"].setdefault(argument, {"type": "string"})
        self._check_url(slots)
        media_type = None if self.method in ("GET", "DELETE") else JSON
        self._layout = Layout(media_type, {slot: Place("path", slot) for slot in slots})
        if self.changes is None and self.method in ("PUT", "PATCH", "DELETE"):
            self.changes = True
        return self

    def _check_url(self, slots: list[str]) -> None:
        if not is_url(self.url) or "{" in urlsplit(self.url).netloc:
            raise ValueError("url: write http(s)://host/path, with any {argument} after the host")
        self._secrets.add_password(self.url)
        for slot in slots:
            if slot not in self.parameters["properties"]:
                raise ValueError(f"url: {{{slot}}} is not among the parameters' properties")
            if slot not in self.parameters.get("required", ()):
                self.parameters["required"] = [*self.parameters.get("required", ()), slot]
