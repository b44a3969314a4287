"""The base class and the field types for settings and for the entries of YAML files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeAlias
from urllib.parse import unquote, urlsplit

from jsonschema import Draft202012Validator, SchemaError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr
from pydantic_core import to_jsonable_python
from referencing import Registry
from referencing.exceptions import Unresolvable
from referencing.jsonschema import DRAFT202012

from core.asking.prompts import ANSWER_STEP
from core.jsontypes import Json, JsonObject
from core.tools.declaration import RESULT_TOOL

LONGEST_NAME = 64
_NAME = re.compile(rf"[A-Za-z0-9_-]{{1,{LONGEST_NAME}}}")
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ORIGIN = re.compile(r"https?://[^/@?]+/?")
HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_PLAIN_HEADERS = ("accept", "accept-language", "content-type", "user-agent")
_SHORTEST_SECRET = 6
_HIDDEN = "(hidden)"

Stamp: TypeAlias = tuple[int, ...]

ENTRY = ConfigDict(
    extra="forbid",
    hide_input_in_errors=True,
    coerce_numbers_to_str=True,
    str_strip_whitespace=True,
)


class Options(BaseModel):
    """The configuration of one toolkit or channel. bot/config fills it.

    A field takes the setting of its name in upper case, or of its alias. A `SecretStr` may also
    come from the file in NAME_FILE. A field that `Settings` has too takes the value from there.
    """

    model_config = ConfigDict(
        frozen=True, hide_input_in_errors=True, alias_generator=str.upper, populate_by_name=True
    )


@dataclass(frozen=True, slots=True)
class InYaml:
    """Marks a field of `Options` that comes from sordino.yaml. It needs a default."""

    key: str
    """Such as "radar" or "folders.documents"."""


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the file, or the one that a link leads to, is written or replaced."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def reveal(secret: SecretStr | None) -> str | None:
    return secret.get_secret_value() if secret else None


def items(value: str) -> list[str]:
    """The items of a setting that is a list, however they are separated."""
    return [item for item in re.split(r"[\s,;\[\]\"']+", value) if item]


def is_url(text: str, schemes: tuple[str, ...] = ("http", "https")) -> bool:
    try:
        parts = urlsplit(text)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _http_url(value: str) -> str:
    if not is_url(value):
        raise ValueError("write it like http://host:port")
    return value


def _origin(value: str) -> str:
    parts = urlsplit(_http_url(value))
    if parts.path.strip("/") or parts.query or "@" in parts.netloc or "*" in parts.netloc:
        raise ValueError("give whole origins without a path, like https://n8n.example.com")
    return value


def _bearer(value: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!-~]+", value.get_secret_value()):
        raise ValueError("it is sent in a header, so use ASCII without spaces")
    return value


def _listed(value: object) -> object:
    """``keywords: parcel, order`` means a list."""
    return [item.strip() for item in value.split(",")] if isinstance(value, str) else value


def callable_by_models(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ValueError("use up to 64 letters, digits, _ and -, as in crm_lookup")
    if name in (ANSWER_STEP, RESULT_TOOL):
        raise ValueError(f"{name} is reserved: choose another name")
    return name


def lowered(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


Lower = BeforeValidator(lowered)
Upper = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
OneOrMore = BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given])
Folder = Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())]
Text = Annotated[str, Field(min_length=1)]
Words = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
# Not Words, since a sentence may hold a comma.
Examples = Annotated[
    tuple[Annotated[str, Field(min_length=1, max_length=500)], ...],
    Field(max_length=100),
    OneOrMore,
]
Seconds = Annotated[float, Field(gt=0, le=3600)]
ToolName = Annotated[str, AfterValidator(callable_by_models)]
Items = BeforeValidator(lambda value: items(value) if isinstance(value, str) else value)
Url = Annotated[str, AfterValidator(_http_url)]
Origins = Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], Items]
Bearer = Annotated[SecretStr, AfterValidator(_bearer)]


class ToolEntry(BaseModel):
    """The keys that every tool has which the operator declares or whitelists."""

    examples: Examples = ()
    keywords: Words = ()
    private_fields: Words = ()
    public_fields: Words = ()

    @property
    def common(self) -> dict[str, Any]:
        """Those keys as arguments for `Tool`."""
        return {name: getattr(self, name) for name in ToolEntry.model_fields}


def nearest_tool_name(text: str) -> str:
    """The text with what model APIs refuse in a name replaced."""
    return re.sub(r"[^A-Za-z0-9_-]+", "_", text)[:LONGEST_NAME]


def filled(text: str, environment: Mapping[str, str] | None) -> str:
    """The text with each ``${NAME}`` replaced."""

    def value_of(match: re.Match[str]) -> str:
        if not (value := (environment or {}).get(match[1], "").strip()):
            raise ValueError(f"{match[1]} is not set: add it to the environment or to .env")
        return value

    return _VARIABLE.sub(value_of, text)


def variable_values(text: str, environment: Mapping[str, str] | None) -> list[str]:
    """What each ``${NAME}`` in the text stands for."""
    return [filled(match[0], environment) for match in _VARIABLE.finditer(text)]


@dataclass(repr=False)
class Secrets:
    """The keys and passwords sent to a service, so that they can be removed from its answers."""

    _longest_first: list[str] = field(default_factory=list)

    def add(self, *values: str) -> None:
        known = {*self._longest_first, *(v for v in values if len(v) >= _SHORTEST_SECRET)}
        self._longest_first = sorted(sorted(known), key=len, reverse=True)

    def add_password(self, url: str) -> None:
        """As it is written, and as the service gets it."""
        password = urlsplit(url).password or ""
        self.add(password, unquote(password))

    def fill(self, text: str, environment: Mapping[str, str] | None) -> str:
        """Replace each ``${NAME}``, and count its value as a secret, unless it is a bare origin."""
        values = variable_values(text, environment)
        self.add(*(value for value in values if not _ORIGIN.fullmatch(value)))
        return filled(text, environment)

    def fill_headers(
        self, headers: Mapping[str, str], environment: Mapping[str, str] | None
    ) -> dict[str, str]:
        ready = {name: self.fill(value, environment) for name, value in headers.items()}
        for name, value in ready.items():
            if not (HEADER_NAME.fullmatch(name) and value.isascii() and value.isprintable()):
                raise ValueError(f"headers: {name} must be plain ASCII on one line")
            if name.lower() not in _PLAIN_HEADERS:
                self.add(value, value.rpartition(" ")[2])
        return ready

    def scrub(self, data: Json) -> Json:
        if not self._longest_first:
            return data
        if isinstance(data, dict):
            return {self.scrub(key): self.scrub(value) for key, value in data.items()}
        if isinstance(data, list):
            return [self.scrub(item) for item in data]
        for secret in self._longest_first if isinstance(data, str) else ():
            data = data.replace(secret, _HIDDEN)
        return data


def checked_schema(given: JsonObject) -> JsonObject:
    """A schema of arguments that can be used without fetching anything, or ValueError."""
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


def _check_references(node: Json, root: JsonObject) -> None:
    for keyword in ("$ref", "$dynamicRef"):
        if isinstance(node, dict) and isinstance(reference := node.get(keyword), str):
            try:
                Registry().resolver_with_root(DRAFT202012.create_resource(root)).lookup(reference)
            except Unresolvable:
                raise ValueError(f"$ref {reference} must point to an entry of $defs") from None
    for child in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        _check_references(child, root)
