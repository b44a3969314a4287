"""The ``calendars:`` section of sordino.yaml."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, ValidationInfo, field_validator, model_validator

from adapters.fields import ENTRY, InYaml, OneOrMore, Options, is_url
from adapters.service_secrets import filled
from adapters.toolkits.accounts import Owner

MAX_ACCOUNTS = 200


class CalendarEntry(BaseModel):
    model_config = ENTRY

    user: Owner
    url: str = Field(repr=False, description="A CalDAV address, or an .ics or webcal:// one.")
    username: str = Field(default="", repr=False)
    password: SecretStr = SecretStr("")
    name: str = Field(default="", max_length=100, description="What replies call it.")
    read_only: bool = False

    @field_validator("url", "username", "password", mode="before")
    @classmethod
    def _may_name_variables(cls, given: object, info: ValidationInfo) -> object:
        return filled(given, info.context) if isinstance(given, str) else given

    @field_validator("url")
    @classmethod
    def _is_whole(cls, url: str) -> str:
        if not is_url(url, ("https", "http", "webcal", "webcals")):
            raise ValueError("write the whole address, as in https://dav.example.com/ann/home/")
        if "@" in urlsplit(url).netloc:
            raise ValueError("put the login into username and password, and not into the address")
        return url

    @model_validator(mode="after")
    def _has_a_whole_login(self) -> Self:
        if bool(self.username) != bool(self.password):
            raise ValueError("give both username and password, or neither for an .ics address")
        return self

    @property
    def is_feed(self) -> bool:
        """One file with all the events, as opposed to a CalDAV server."""
        parts = urlsplit(self.url)
        is_file = parts.scheme.startswith("webcal") or parts.path.lower().endswith(".ics")
        return is_file or not self.username

    @property
    def address(self) -> str:
        parts = urlsplit(self.url)
        return parts._replace(scheme="https").geturl() if "webcal" in parts.scheme else self.url

    @property
    def label(self) -> str:
        """Never the path, which may be a secret."""
        return self.name or str(urlsplit(self.url).hostname)


class CalendarOptions(Options):
    calendars: Annotated[
        tuple[CalendarEntry, ...], Field(max_length=MAX_ACCOUNTS), OneOrMore, InYaml("calendars")
    ] = ()
