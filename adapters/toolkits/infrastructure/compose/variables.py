"""Compose's dialect of ``.env``, and its ``${NAME:-default}``."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from adapters.toolkits.infrastructure.compose.traced import Place, Traced
from adapters.toolkits.infrastructure.folders import File, Unreadable
from core.language.phrases import Phrase

# All that a project's variables may expand to: each line can double the one before.
MOST_EXPANDED = 2**20

_LINE = re.compile(
    r"""[\s\ufeff]*+ (?: \#[^\r\n]*
    | (?:export[ \t]+)? (?P<name>[\w.\[\]-]++) [^\S\r\n]*+ (?: (?=[\r\n]|\Z) | [=:] [^\S\r\n]*+
        (?: "(?P<double>(?:\\.|[^"\\])*+)" | '(?P<single>(?:\\.|[^'\\])*+)'
          | (?P<bare>(?!["'])[^\r\n]*) ) )
    | (?P<other>[^\r\n]+) | \Z )""",
    re.VERBOSE | re.DOTALL,
)
_NAME = r"[A-Za-z_][A-Za-z0-9_]*"
_DOLLAR = re.compile(rf"\$(?:\$|(?P<bare>{_NAME})|\{{(?:(?P<name>{_NAME})(?P<how>\}}|:?[-+?]))?)")
_BRACE = re.compile(r"[{}]")


@dataclass(frozen=True, slots=True, repr=False)
class Entry:
    name: str
    value: Traced
    is_literal: bool


def entries_of(file: File, problems: list[str]) -> Iterator[Entry]:
    bad_lines = []
    for line in _LINE.finditer(file.text):
        if line["other"]:
            bad_lines.append(line.start("other"))
        form = next((form for form in ("double", "single", "bare") if line[form] is not None), "")
        if form:
            text = line[form].partition(" #")[0].rstrip() if form == "bare" else line[form]
            start, end = line.start(form), line.start(form) + len(text)
            place = Place(file, start, end, (line.start("name"), end + (form != "bare")))
            yield Entry(line["name"], Traced(text, place), form == "single")
    if bad_lines:
        problems.append(
            Phrase(
                "{file}, line {line}: write NAME=value, and close every quote.",
                file=file.path.name,
                line=file.line_at(bad_lines[0]),
            )
        )


@dataclass(repr=False)
class Usage:
    """What a project asks of its variables."""

    named: set[str] = field(default_factory=set)
    unset: set[str] = field(default_factory=set)
    """Those that it has no default for."""
    expanded: int = 0


class Variables:
    def __init__(self, usage: Usage, inherited: Mapping[str, Traced] | None = None) -> None:
        """``inherited`` come from the including project, and win over this one's."""
        self._usage, self._inherited = usage, inherited or {}
        self.values = dict(self._inherited)

    def load(self, file: File, problems: list[str]) -> None:
        for entry in entries_of(file, problems):
            if entry.name not in self._inherited:
                try:
                    value = entry.value if entry.is_literal else self.fill(entry.value)
                except ValueError as error:
                    problems.append(
                        Phrase(
                            "{file}: {name} has {problem}.",
                            file=file.path.name,
                            name=entry.name,
                            problem=error.args[0],
                        )
                    )
                else:
                    self.values[entry.name] = value

    def fill(self, text: Traced) -> Traced:
        """Raises ValueError if it is malformed."""
        if "$" not in text:
            return text
        parts, position = [], 0
        while found := _DOLLAR.search(text, position):
            parts.append(text.part(position, found.start()))
            position = found.end()
            if found[0] == "$$":
                value = Traced("$")
            elif found["bare"] or found["how"] == "}":
                value = self._value(found["bare"] or found["name"])
            else:
                end = _closing_brace(text, found)
                value = self._choice(found["name"], found["how"], text.part(position, end))
                position = end + 1
            parts.append(value)
            self._usage.expanded += len(value) + 1
            if self._usage.expanded > MOST_EXPANDED:
                raise Unreadable(Phrase("Its variables expand to more than the limit of 1 MB."))
        return Traced.of([*parts, text.part(position, len(text))])

    def _value(self, name: str) -> Traced:
        self._usage.named.add(name)
        if name not in self.values:
            self._usage.unset.add(name)
        return self.values.get(name, Traced())

    def _choice(self, name: str, how: str, other: Traced) -> Traced:
        self._usage.named |= {name, *re.findall(rf"\$\{{?({_NAME})", other)}
        is_set = bool(self.values.get(name)) if how[0] == ":" else name in self.values
        if how[-1] == "+":
            return self.fill(other) if is_set else Traced()
        if is_set:
            return self.values[name]
        if how[-1] == "?":
            self._usage.unset.add(name)
            return Traced()
        return self.fill(other)


def _closing_brace(text: str, opening: re.Match[str]) -> int:
    depth = 1
    for brace in _BRACE.finditer(text, opening.end()) if opening["name"] else ():
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return brace.start()
    raise ValueError(Phrase("a malformed variable. Write a dollar sign as $$"))
