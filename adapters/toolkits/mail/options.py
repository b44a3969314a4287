"""An entry of ``mailboxes:`` in sordino.yaml."""

import re
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, NamedTuple
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, ValidationInfo, field_validator

from adapters.fields import ENTRY, OneOrMore, Text
from adapters.service_secrets import filled
from adapters.toolkits.accounts import Owner

MAX_FOLDERS = 20
ADDRESS = re.compile(r"[\w+'-][\w.!#$%&'*+/=^{|}~-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_PORTS = {"imap": 143, "imaps": 993, "smtp": 587, "smtps": 465}


class Server(NamedTuple):
    host: str
    port: int
    tls: Literal["implicit", "starttls", "none"]


class MailAccount(BaseModel):
    model_config = ENTRY

    user: Owner = Field(repr=False)
    address: str = Field(repr=False)
    name: str = Field(default="", max_length=100, repr=False)
    """The sender's name in the mails that are written."""
    imap: str
    smtp: str | None = None
    """Without it, nothing can be sent."""
    username: str = Field(default="", repr=False)
    """Without it, the address."""
    password: SecretStr
    ca_file: Path | None = None
    """A private certificate authority, which is then the only one trusted for this mailbox."""
    folders: Annotated[tuple[Text, ...], OneOrMore, Field(max_length=MAX_FOLDERS)] = ()
    """Further folders into which new mail is sorted."""

    @field_validator("address", "name", "imap", "smtp", "username", "password", mode="before")
    @classmethod
    def _with_variables(cls, given: object, info: ValidationInfo) -> object:
        if not isinstance(given, str | int):
            return given
        if not (text := filled(str(given), info.context).strip()).isprintable():
            raise ValueError("write it on one line, without control characters")
        return text

    @field_validator("address")
    @classmethod
    def _is_an_address(cls, address: str) -> str:
        if not ADDRESS.fullmatch(address):
            raise ValueError("write only the address, as in ann@example.com. The name goes in name")
        return address

    @field_validator("imap", "smtp")
    @classmethod
    def _is_a_server(cls, url: str | None, info: ValidationInfo) -> str | None:
        if url is None:
            return None
        kind = info.field_name
        with suppress(ValueError):
            parts = urlsplit(url)
            is_bare = not (parts.username or parts.query or parts.path.strip("/"))
            if (
                parts.scheme in (kind, f"{kind}s")
                and parts.hostname
                and is_bare
                and parts.port != 0
            ):
                return url
        raise ValueError(
            f"write {kind}s://HOST for TLS, or {kind}://HOST for STARTTLS, "
            "with :PORT if it is not the usual one"
        )

    @property
    def login(self) -> tuple[str, str]:
        return self.username or self.address, self.password.get_secret_value()

    def server(self, url: str) -> Server:
        parts = urlsplit(url)
        host, port = parts.hostname or "", parts.port or _PORTS[parts.scheme]
        if parts.scheme.endswith("s"):
            return Server(host, port, "implicit")
        return Server(host, port, "none" if _is_loopback(host) and not self.ca_file else "starttls")


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
