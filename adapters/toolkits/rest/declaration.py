"""One entry under ``tools:`` in sordino.yaml."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from jsonschema import Draft202012Validator, SchemaError
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import to_jsonable_python
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.prompts import ANSWER_STEP
from core.tools.declaration import DEFAULT_TIMEOUT, Reach, Tier

URL_SLOT = re.compile(r"(?<!\$)\{([^{}]+)\}")
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")
_HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_PLAIN_HEADERS = ("accept", "accept-language", "content-type", "user-agent")
_SHORTEST_SECRET = 6


def _listed(value: object) -> object:
    """``keywords: parcel, order`` means a list."""
    return [item.strip() for item in value.split(",")] if isinstance(value, str) else value


_Lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_Upper = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
_Words = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(_listed)]


class RestDeclaration(BaseModel):
    """Validate with the environment as the context: it fills each ``${NAME}``."""

    model_config = ConfigDict(
        extra="forbid",
        hide_input_in_errors=True,
        coerce_numbers_to_str=True,
        str_strip_whitespace=True,
    )

    name: str
    description: Annotated[str, Field(min_length=1)]
    url: str = Field(repr=False)
    parameters: JsonObject
    method: Annotated[Literal["GET", "POST", "PUT", "PATCH", "DELETE"], _Upper] = "POST"
    headers: dict[str, str] = Field(default_factory=dict, repr=False)
    timeout: Annotated[float, Field(gt=0, le=3600)] = DEFAULT_TIMEOUT
    keywords: _Words = ()
    group: str = ""
    tier: Annotated[Tier, _Lower] = Tier.CRITICAL
    reach: Annotated[Reach, _Lower] = Reach.EXTERNAL
    role: Annotated[Role, _Lower] = Role.OPERATOR
    private_fields: _Words = ()

    _secrets: set[str] = PrivateAttr(default_factory=set)

    @property
    def secrets(self) -> list[str]:
        """What a service might echo and nobody may read, the longest first."""
        return sorted((s for s in self._secrets if len(s) >= _SHORTEST_SECRET), key=len)[::-1]

    @field_validator("name")
    @classmethod
    def _is_callable_by_models(cls, name: str) -> str:
        if not _NAME.fullmatch(name):
            raise ValueError("use up to 64 letters, digits, _ and -, as in crm_lookup")
        if name == ANSWER_STEP:
            raise ValueError(f"{ANSWER_STEP} is reserved: choose another name")
        return name

    @field_validator("parameters")
    @classmethod
    def _is_a_schema(cls, given: JsonObject) -> JsonObject:
        if given and not given.keys() & {"type", "properties"}:
            raise ValueError("write {type: object, properties: {...}}, the arguments within")
        schema: JsonObject = to_jsonable_python({"type": "object", "properties": {}, **given})
        try:
            Draft202012Validator.check_schema(schema)
        except SchemaError as error:
            place = ".".join(map(str, error.absolute_path))
            raise ValueError(f"not a JSON Schema at {place}: {error.message}") from None
        if schema["type"] != "object":
            raise ValueError("the type must be object")
        if missing := set(schema.get("required", ())) - schema["properties"].keys():
            raise ValueError(f"{min(missing)} is required: add it to the properties")
        _check_references(schema, schema)
        return schema

    @model_validator(mode="after")
    def _fill_and_check(self, info: ValidationInfo) -> Self:
        slots = URL_SLOT.findall(self.url)
        self.url = self._filled(self.url, info.context or {})
        self.headers = {k: self._filled(v, info.context or {}) for k, v in self.headers.items()}
        self._check_url(slots)
        for name, value in self.headers.items():
            if not (_HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable()):
                raise ValueError(f"headers: {name} must be plain ASCII on one line")
            if name.lower() not in _PLAIN_HEADERS:
                self._secrets.update((value, value.rpartition(" ")[2]))
        return self

    def _filled(self, text: str, environment: Mapping[str, str]) -> str:
        def value_of(match: re.Match[str]) -> str:
            if not (value := environment.get(match[1], "").strip()):
                raise ValueError(f"{match[1]} is not set: add it to the environment or to .env")
            self._secrets.add(value)
            return value

        return _VARIABLE.sub(value_of, text)

    def _check_url(self, slots: list[str]) -> None:
        try:
            parts = urlsplit(self.url)
            is_http = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            is_http = False
        if not is_http or "{" in parts.netloc:
            raise ValueError("url: write http(s)://host/path, with any {argument} after the host")
        self._secrets.add(parts.password or "")
        for slot in slots:
            if slot not in self.parameters["properties"]:
                raise ValueError(f"url: {{{slot}}} is not among the parameters' properties")
            if slot not in self.parameters.get("required", ()):
                self.parameters["required"] = [*self.parameters.get("required", ()), slot]


def _check_references(node: Json, root: JsonObject) -> None:
    if isinstance(node, dict) and isinstance(reference := node.get("$ref"), str):
        try:
            Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(reference)
        except Unresolvable:
            raise ValueError(f"$ref {reference} must point to an entry of $defs") from None
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        _check_references(child, root)
