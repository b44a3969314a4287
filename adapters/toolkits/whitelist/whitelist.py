"""The entries of MCP_WHITELIST_FILE: MCP servers, and the file as a whole."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Self
from urllib.parse import parse_qsl, urlsplit

from pydantic import BaseModel, Field, ValidationInfo, field_validator, model_validator

from adapters.fields import ENTRY, Lower, Seconds, Text, is_url
from adapters.tool_fields import ToolEntry, ToolName
from adapters.toolkits.whitelist.fixed.declaration import (
    SECRET_NAME,
    AllowedCommand,
    AllowedFile,
    CommandLine,
    Launch,
    Word,
)
from core.identity import Role
from core.tools.declaration import DEFAULT_TIMEOUT, Reach, Tier


class AllowedTool(ToolEntry):
    """One tool of a server. What it leaves unset comes from the server's entry."""

    model_config = ENTRY

    name: Text
    offer_as: ToolName | None = None
    description: str = ""
    tier: Annotated[Tier | None, Lower] = None
    reach: Annotated[Reach | None, Lower] = None
    role: Annotated[Role | None, Lower] = None
    changes: bool | None = None
    timeout: Seconds | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_name(cls, given: object) -> object:
        return {"name": given} if isinstance(given, str) else given

    @field_validator("name")
    @classmethod
    def _is_exact(cls, name: str) -> str:
        if "*" in name:
            raise ValueError("name each tool: a pattern would allow whatever the server adds")
        return name


class Server(Launch):
    name: Text
    command: CommandLine = Field(default=(), repr=False)
    """The program and, once validated, all of its arguments."""
    args: tuple[Word, ...] = Field(default=(), repr=False)
    url: str = Field(default="", repr=False)
    headers: dict[str, Word] = Field(default_factory=dict, repr=False)
    tools: tuple[AllowedTool, ...]
    timeout: Seconds = DEFAULT_TIMEOUT
    tier: Annotated[Tier, Lower] = Tier.CRITICAL
    reach: Annotated[Reach, Lower] = Reach.EXTERNAL
    role: Annotated[Role, Lower] = Role.OPERATOR
    changes: bool | None = None

    @property
    def destination(self) -> str:
        return urlsplit(self.url).hostname or self.name

    @model_validator(mode="before")
    @classmethod
    def _keep_a_program_whole(cls, given: object) -> object:
        """Beside ``args`` a command is one path, spaces and all, as in other clients' files."""
        if isinstance(given, dict) and "args" in given and isinstance(given.get("command"), str):
            return {**given, "command": [given["command"]]}
        return given

    @model_validator(mode="after")
    def _fill_and_check(self, info: ValidationInfo) -> Self:
        if bool(self.command and self.command[0]) == bool(self.url):
            raise ValueError("give either a command or a url")
        kind, others = ("url", {"args", "env"}) if self.url else ("command", {"headers"})
        misplaced = {name for name in others if getattr(self, name)}
        if misplaced or (self.url and self.cwd != "."):
            raise ValueError(f"{min(misplaced, default='cwd')} does not go with {kind}")
        _refuse_repeats((tool.name for tool in self.tools), "tools")
        self.command, self.args = self._fill_words(self.command + self.args, info.context), ()
        if self.url:
            self.url = self._secrets.fill(self.url.strip(), info.context)
            trimmed = {name: value.strip() for name, value in self.headers.items()}
            self.headers = self._secrets.fill_headers(trimmed, info.context)
            self._check_url()
        return self

    def _check_url(self) -> None:
        if not is_url(self.url):
            raise ValueError("url: write http(s)://host/path")
        self._secrets.add_password(self.url)
        query = parse_qsl(urlsplit(self.url).query)
        self._secrets.add(*(value for key, value in query if SECRET_NAME.search(key)))


class Whitelist(BaseModel):
    """The whole file. Validation fills each ``${NAME}`` from its context."""

    model_config = ENTRY

    servers: tuple[Server, ...] = ()
    allowed_commands: tuple[AllowedCommand, ...] = ()
    allowed_files: tuple[AllowedFile, ...] = ()

    @field_validator("servers", "allowed_commands", "allowed_files", mode="before")
    @classmethod
    def _may_be_empty(cls, section: object) -> object:
        """A heading with everything under it commented out."""
        return () if section is None else section

    @field_validator("servers", "allowed_commands")
    @classmethod
    def _have_their_own_names(
        cls, entries: tuple[Server | AllowedCommand, ...]
    ) -> tuple[Server | AllowedCommand, ...]:
        _refuse_repeats((entry.name for entry in entries), "entries")
        return entries

    @field_validator("allowed_files")
    @classmethod
    def _are_listed_once(cls, files: tuple[AllowedFile, ...]) -> tuple[AllowedFile, ...]:
        _refuse_repeats((file.path for file in files), "files")
        return files


def _refuse_repeats(names: Iterable[str], what: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"two {what} are named {name}. Keep one, or rename it")
