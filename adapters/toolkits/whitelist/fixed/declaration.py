"""The entries under ``allowed_commands:`` and ``allowed_files:``."""

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    Field,
    PrivateAttr,
    ValidationInfo,
    field_validator,
    model_validator,
)

from adapters.fields import ENTRY, Lower, Seconds, Text
from adapters.service_secrets import Secrets, filled, variable_values
from adapters.tool_fields import ToolEntry, ToolName
from core.identity import Role
from core.tools.declaration import DEFAULT_TIMEOUT, Reach, Tier

SECRET_NAME = re.compile(r"key|token|secret|passw|pass$|credential|auth(?!or$)", re.IGNORECASE)
_QUOTED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
_SHELL_SYNTAX = re.compile(r"[|&;<>()`\n]|\$(?=\w)")
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/\s]+)@")


def _as_written(value: object) -> object:
    """YAML reads an unquoted ``true`` as a boolean."""
    return str(value).lower() if isinstance(value, bool) else value


def _split(command: object) -> object:
    if not isinstance(command, str):
        return command
    command = command.strip()
    if os.name == "nt":
        command = command.replace("\\", "\\\\")
    try:
        words = shlex.split(command)
    except ValueError:
        raise ValueError("a quote is not closed") from None
    if syntax := _SHELL_SYNTAX.search(_QUOTED.sub(" ", command)):
        if syntax[0] == "$":
            raise ValueError("no shell runs this, so write $NAME as ${NAME}")
        what = "a line break" if syntax[0] == "\n" else syntax[0]
        raise ValueError(f"no shell runs this, so {what} cannot work. Quote it, or name a script")
    if words and re.match(r"\w+=", words[0]):
        raise ValueError("no shell runs this, so set variables under env")
    return [_from_home(word) if word.startswith("~/") else word for word in words]


def _from_home(path: str) -> str:
    # Unlike Path's, it leaves an unknown ~user as it is.
    return os.path.expanduser(path)  # noqa: PTH111


def located(path: str, folder: Path) -> Path:
    return folder.absolute() / _from_home(path)


def program_path(program: str, folder: Path) -> str:
    """A bare name is left for PATH to find."""
    return program if Path(program).name == program else str(located(program, folder))


Word = Annotated[str, BeforeValidator(_as_written)]
CommandLine = Annotated[tuple[Word, ...], BeforeValidator(_split)]


class Launch(BaseModel):
    """How a child process starts. Validate with the environment as the context."""

    # Spaces within an argument are part of it.
    model_config = ENTRY | {"str_strip_whitespace": False}

    env: dict[str, Word] = Field(default_factory=dict, repr=False)
    cwd: Text = "."

    _secrets: Secrets = PrivateAttr(default_factory=Secrets)

    @property
    def secrets(self) -> Secrets:
        return self._secrets

    @model_validator(mode="after")
    def _fill_surroundings(self, info: ValidationInfo) -> Self:
        self.cwd = filled(self.cwd, info.context)
        values = self._fill_words(self.env.values(), info.context)
        self.env = dict(zip(self.env, values, strict=True))
        for name, value in self.env.items():
            if not re.fullmatch(r"[^=\0]+", name):
                raise ValueError("env: write each variable as `NAME: value`")
            if SECRET_NAME.search(name):
                self._secrets.add(value)
        return self

    def _fill_words(
        self, words: Iterable[str], environment: Mapping[str, str] | None
    ) -> tuple[str, ...]:
        ready = []
        for word in words:
            values = variable_values(word, environment)
            # Hiding ${HOME} would garble every path in a result.
            self._secrets.add(*(value for value in values if not _is_a_place(value)))
            ready.append(filled(word, environment))
            self._secrets.add(*_URL_PASSWORD.findall(ready[-1]))
            if "\0" in ready[-1]:
                raise ValueError("a program cannot be given a NUL character")
        return tuple(ready)


def _is_a_place(value: str) -> bool:
    # Path.exists raises for a long key, as a name that is too long.
    return Path(value).is_absolute() and os.path.exists(value)  # noqa: PTH110


class AllowedCommand(Launch, ToolEntry):
    name: Text
    command: CommandLine = Field(repr=False)
    description: Text
    timeout: Seconds = DEFAULT_TIMEOUT
    # It may change things, so it is not open; but the model can choose only when it runs.
    tier: Annotated[Tier, Lower] = Tier.RESTRICTED
    changes: bool | None = None
    reach: Annotated[Reach, Lower] = Reach.LOCAL
    role: Annotated[Role, Lower] = Role.OPERATOR

    @field_validator("command")
    @classmethod
    def _names_a_program(cls, command: tuple[str, ...]) -> tuple[str, ...]:
        if not command or not command[0]:
            raise ValueError("name the program to run")
        return command

    @model_validator(mode="after")
    def _fill_command(self, info: ValidationInfo) -> Self:
        self.command = self._fill_words(self.command, info.context)
        return self


class AllowedFile(ToolEntry):
    model_config = ENTRY

    path: Text
    name: ToolName | None = None
    description: str = ""
    tier: Annotated[Tier, Lower] = Tier.OPEN
    role: Annotated[Role, Lower] = Role.OPERATOR

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_path(cls, given: object) -> object:
        return {"path": given} if isinstance(given, str) else given

    @field_validator("path")
    @classmethod
    def _is_one_file(cls, path: str, info: ValidationInfo) -> str:
        path = filled(path, info.context)
        if "*" in path or "\0" in path or path.endswith("/"):
            raise ValueError("name one file exactly, not a pattern or a folder")
        return path
