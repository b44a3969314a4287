"""Reading one allowed file."""

import os
import stat
from pathlib import Path

from adapters.toolkits.whitelist.fixed.declaration import AllowedFile, located
from adapters.toolkits.whitelist.fixed.text import excerpt
from core.jsontypes import Json, JsonObject, as_data
from core.language.phrases import Phrase
from core.tools.context import ToolContext
from core.tools.declaration import Reach, Tool, ToolError

MAX_FILE_BYTES = 2**20
# Opening a pipe would otherwise wait for a writer.
_CAREFULLY = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOFOLLOW", 0)


class FixedFile:
    def __init__(self, declared: AllowedFile, folder: Path) -> None:
        self._declared = declared
        self.path = located(declared.path, folder)
        # Whoever can write in its folder must not be able to point it at another file.
        self._target = os.path.realpath(self.path)

    def tool(self, name: str) -> Tool:
        declared = self._declared
        return Tool(
            name=name,
            description=declared.description or f"Read the file {self.path.name}.",
            parameters={"type": "object", "properties": {}},
            run=self._run,
            tier=declared.tier,
            reach=Reach.LOCAL,
            role=declared.role,
            changes=False,
            **declared.common,
        )

    def problem(self) -> str | None:
        try:
            self._read()
        except ToolError as error:
            return error.message
        return None

    def _run(self, context: ToolContext, _arguments: JsonObject) -> Json:
        if (result := self._read()).get("truncated"):
            context.report_partial(
                Phrase("Only the start of {name} was read.", name=self.path.name)
            )
        return result

    def _read(self) -> JsonObject:
        if os.path.realpath(self.path) != self._target:
            raise ToolError("The path now leads to another file than the one that was allowed.")
        try:
            with open(self._target, "rb", opener=_open_regular) as file:
                start = excerpt(file.read(MAX_FILE_BYTES + 1), MAX_FILE_BYTES)
        except OSError as error:
            raise ToolError(f"The file cannot be read: {error.strerror}.") from None
        if "\0" in start.text:
            raise ToolError("The file is not text.")
        # The flag comes first, where cutting the result to fit the window leaves it.
        return ({"truncated": True} if start.is_cut else {}) | {"content": as_data(start.text)}


def _open_regular(path: str, flags: int) -> int:
    descriptor = os.open(path, flags | _CAREFULLY)
    if not stat.S_ISREG(os.fstat(descriptor).st_mode):
        os.close(descriptor)
        raise ToolError("The path is not a regular file.")
    return descriptor
