"""The folders of documents that sordino.yaml lists."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, model_validator

from adapters.fields import ENTRY, Folder
from core.checks import Check
from core.identity import Audience


def _plural(given: object) -> object:
    return given.strip().lower().removesuffix("s") + "s" if isinstance(given, str) else given


SharedWith = Annotated[Audience, BeforeValidator(_plural)]


class SharedFolder(BaseModel):
    """A path, or a mapping with ``path``, ``audience`` and ``public``."""

    model_config = ENTRY

    path: Folder
    audience: SharedWith = Audience.OPERATORS
    public: bool = False
    """It names no private person, so the names in it need no masking."""

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, given: object) -> object:
        entry = {"path": given} if isinstance(given, str | Path) else given
        if (
            isinstance(entry, dict)
            and isinstance(path := entry.get("path"), str)
            and not path.strip()
        ):
            # It would mean the working directory.
            raise ValueError("give the folder's path")
        return entry

    def check(self, name: str, setting: str) -> Check:
        try:
            is_empty = not any(self.path.iterdir())
        except OSError as error:
            mend = f"Mount it or correct {setting}. What was indexed from it is kept meanwhile."
            return Check(name, "warn", f"{self.path} cannot be read: {error.strerror}", mend)
        return Check(name, "ok", f"{self.path}, for {self.audience}{', is empty' * is_empty}")


@dataclass(frozen=True, slots=True)
class Shelved:
    """A folder and its shelf, whose name holds the audience, so that a new one applies at once."""

    folder: SharedFolder
    shelf: str
