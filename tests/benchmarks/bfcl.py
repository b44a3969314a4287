"""Cases of the Berkeley Function Calling Leaderboard, with their functions as tools."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from core.identity import Role
from core.jsontypes import Json, JsonObject
from core.tools.declaration import Reach, Tier, Tool

_IGNORED_IN_STRINGS = re.compile(r"[ ,./\-_*^]")


@dataclass(frozen=True)
class ExpectedCall:
    name: str
    arguments: dict[str, list[Json]]
    """The allowed values of each argument. With "" among them it may be left out."""

    def accepts(self, name: str, arguments: JsonObject) -> bool:
        return name == self.name and _fits(arguments, self.arguments)


@dataclass(frozen=True)
class Case:
    id: str
    category: str
    question: str
    tools: tuple[Tool, ...]
    expected: ExpectedCall | None
    """None where no tool of the case fits."""


def load_cases(path: Path) -> list[Case]:
    """``path`` is a JSON Lines file, or the folder that holds bfcl.jsonl."""
    file = path / "bfcl.jsonl" if path.is_dir() else path
    return [_case(json.loads(line)) for line in file.read_text("utf-8").splitlines() if line]


def all_tools(cases: Iterable[Case]) -> list[Tool]:
    """One tool for each name. Where cases define it differently, one that expects it wins."""
    tools: dict[str, Tool] = {}
    for case in cases:
        for tool in case.tools:
            if tool.name not in tools or (case.expected and case.expected.name == tool.name):
                tools[tool.name] = tool
    return list(tools.values())


def _case(record: JsonObject) -> Case:
    calls = [
        ExpectedCall(_valid_name(name), arguments)
        for answer in record["answers"]
        for name, arguments in answer.items()
    ]
    tools = tuple(map(_tool, record["tools"]))
    return Case(
        record["id"], record["category"], record["question"], tools, next(iter(calls), None)
    )


def _tool(function: JsonObject) -> Tool:
    return Tool(
        name=_valid_name(function["name"]),
        description=function["description"],
        parameters=function["parameters"],
        run=lambda _context, _arguments: {"status": "done"},
        tier=Tier.OPEN,
        reach=Reach.LOCAL,
        role=Role.GUEST,
    )


def _valid_name(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_-]", "_", name)[:64]


def _fits(value: Json, allowed: Json) -> bool:
    if isinstance(allowed, dict):
        return (
            isinstance(value, dict)
            and value.keys() <= allowed.keys()
            and all(
                any(_fits(value.get(key, ""), option) for option in options)
                for key, options in allowed.items()
            )
        )
    if isinstance(allowed, list):
        return (
            isinstance(value, list)
            and len(value) == len(allowed)
            and all(map(_fits, value, allowed))
        )
    if isinstance(allowed, str) and isinstance(value, str):
        return _loose(value) == _loose(allowed)
    return bool(value == allowed)


def _loose(text: str) -> str:
    return _IGNORED_IN_STRINGS.sub("", text).lower()
