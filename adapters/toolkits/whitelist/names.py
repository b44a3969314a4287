"""The names that whitelisted tools are offered under.

They follow from the file alone, never from which servers answer. So a name that was approved
while one server was up cannot pass to another when it goes down.
"""

import hashlib
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from adapters.tool_fields import LONGEST_NAME, nearest_tool_name
from adapters.toolkits.whitelist.whitelist import Whitelist
from core.asking.next_step import ANSWER_STEP

Key: TypeAlias = tuple[Literal["server", "command", "file"], str, str]
"""The kind of entry, its name or path, and for a server the tool's own name."""


@dataclass(frozen=True, slots=True)
class Naming:
    offered: dict[Key, str]
    """An entry whose every name is taken is absent."""
    clashes: list[str]


def assign_names(whitelist: Whitelist, reserved_names: Collection[str]) -> Naming:
    choices = _choices(whitelist)
    reserved = {*reserved_names, ANSWER_STEP}
    wanted = Counter(first for first, _ in choices.values())
    # Nobody wins a contested name: the order of the entries must not decide what it means.
    moved = {
        key: second
        for key, (first, second) in choices.items()
        if wanted[first] > 1 or first in reserved
    }
    fallbacks = Counter(moved.values())
    naming = Naming({}, [])
    for key, (first, second) in choices.items():
        label = f"{first} of {key[0]} {key[1]}"
        if key not in moved:
            naming.offered[key] = first
        elif fallbacks[second] > 1 or second in wanted or second in reserved:
            naming.clashes.append(f"{label} is not offered: its name is taken.")
        else:
            naming.offered[key] = second
            naming.clashes.append(f"{label} is offered as {second}: its name is taken.")
    return naming


def _choices(whitelist: Whitelist) -> dict[Key, tuple[str, str]]:
    choices: dict[Key, tuple[str, str]] = {}
    for server in whitelist.servers:
        for tool in server.tools:
            name = tool.offer_as or tool.name
            choices["server", server.name, tool.name] = name, f"{server.name}_{name}"
    for command in whitelist.allowed_commands:
        choices["command", command.name, ""] = command.name, f"run_{command.name}"
    for file in whitelist.allowed_files:
        path = Path(file.path)
        in_folder = f"read_{path.parent.name or 'file'}_{path.name}"
        choices["file", file.path, ""] = file.name or f"read_{path.name}", in_folder
    return {key: (_fit(first), _fit(second)) for key, (first, second) in choices.items()}


def _fit(name: str) -> str:
    """Names that differ only in what is cut off, or in another script, stay different."""
    if len(name) <= LONGEST_NAME and name.isascii():
        return nearest_tool_name(name)
    digest = hashlib.sha256(name.encode(errors="replace")).hexdigest()[:8]
    return f"{nearest_tool_name(name)[: LONGEST_NAME - len(digest) - 1]}_{digest}"
