"""Filling ``${NAME}`` in from the environment, and keeping such secrets out of answers."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from core.jsontypes import Json

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_ORIGIN = re.compile(r"https?://[^/@?]+/?")
HEADER_NAME = re.compile(r"[A-Za-z0-9!#$%&'*+.^_`|~-]+")
_PLAIN_HEADERS = ("accept", "accept-language", "content-type", "user-agent")
_SHORTEST_SECRET = 6
_HIDDEN = "(hidden)"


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
