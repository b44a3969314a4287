"""The base class and the field types for settings and for the entries of YAML files."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, TypeAlias
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr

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
Items = BeforeValidator(lambda value: items(value) if isinstance(value, str) else value)
Url = Annotated[str, AfterValidator(_http_url)]
Origins = Annotated[tuple[Annotated[str, AfterValidator(_origin)], ...], Items]
Bearer = Annotated[SecretStr, AfterValidator(_bearer)]
