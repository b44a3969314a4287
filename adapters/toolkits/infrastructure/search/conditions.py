"""The conditions in a query's words. This is where a number becomes a port or a version."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from adapters.toolkits.infrastructure.bindings import HIGHEST_PORT
from adapters.toolkits.infrastructure.graph import KINDS
from adapters.toolkits.infrastructure.search.plan import STATUSES
from adapters.toolkits.infrastructure.search.words import NAME, NUMBER, UNCLEAR, Names, Word

KIND, STATUS, PORTS = "kind", "status", "ports"

_BOUNDS = {"above", "below", "between"}
# After a name, a smaller number is a version, even one that is not installed.
_LOWEST_LIKELY_PORT = 80


@dataclass(frozen=True, slots=True)
class Condition:
    """One thing that a query asks for or rules out."""

    sort: str
    """KIND, STATUS, NAME, PORTS or UNCLEAR."""
    value: Any
    """For PORTS, the lowest and the highest."""
    before: tuple[str, ...]
    """The senses of the grammar words since the last condition."""
    is_denied: bool = False

    @property
    def is_joined(self) -> bool:
        return "and" in self.before or "or" in self.before

    @property
    def opens_denial(self) -> bool:
        return "not" in self.before

    @property
    def is_range(self) -> bool:
        return bool(self.value[0] != self.value[1])


class Conditions:
    def __init__(self, words: Sequence[Word], names: Names) -> None:
        self.found: list[Condition] = []
        self.grammar: list[str] = []
        """The senses of the grammar words after the last condition."""
        self._names, self._last_name = names, ""
        self._has_range = any((a.sense, b.sense) == (NUMBER, "to") for a, b in pairwise(words))
        for word in words:
            if word.sense == NUMBER:
                self._add_number(word.text)
            elif word.sense in KINDS:
                self._add(KIND, word.sense)
            elif word.sense in (*STATUSES, "used"):
                self._add(STATUS, word.sense)
            elif word.sense in (NAME, UNCLEAR):
                self._add(word.sense, word.text)
                self._last_name = word.text if word.sense == NAME else self._last_name
            else:
                self.grammar.append(word.sense)

    def _add(self, sort: str, value: object) -> None:
        self.found.append(Condition(sort, value, tuple(self.grammar)))
        self.grammar = []

    def _add_number(self, number: str) -> None:
        last = self.found[-1] if self.found else None
        follows_ports = last is not None and (last.sort == PORTS or last.value == "port")
        is_said_to_be_a_port = follows_ports or not {"at", *_BOUNDS}.isdisjoint(self.grammar)
        if "pid" in self.grammar:
            self._add(NAME, number)
        elif not (is_said_to_be_a_port and number.isdecimal()) and (name := self._as_name(number)):
            self._add_version(name)
        elif number.isdecimal() and 0 < int(number) <= HIGHEST_PORT:
            self._add_port(int(number), last)
        else:
            self._add(UNCLEAR, number)

    def _as_name(self, number: str) -> str:
        """The name that the number is a part of, if that explains it."""
        name = self._last_name
        if name and (together := self._names.with_number(name, number)):
            return together
        if number.isdecimal() and int(number) in self._names.ports:
            return ""
        if name and not (number.isdecimal() and int(number) >= _LOWEST_LIKELY_PORT):
            return f"{name}:{number}"
        return "" if name else self._names.tag(number)

    def _add_version(self, name: str) -> None:
        # "postgres 17" is one name, but "postgres, not 17" are two.
        for index, condition in enumerate(self.found):
            is_bare = (condition.sort, condition.value) == (NAME, self._last_name)
            if is_bare and "not" not in self.grammar:
                self.found[index], self.grammar = replace(condition, value=name), []
                return
        self._add(NAME, name)

    def _add_port(self, port: int, last: Condition | None) -> None:
        if last and last.sort == PORTS and not last.is_range:
            is_between = "between" in last.before and "and" in self.grammar
            if "to" in self.grammar or is_between:
                ends = tuple(sorted((last.value[0], port)))
                self.found[-1], self.grammar = replace(last, value=ends), []
                return
        if last and (last.sort, last.value) == (KIND, "port") and not self._lists_ports():
            self.grammar = [*self.found.pop().before, *self.grammar]
        low = port + 1 if "above" in self.grammar else 1 if "below" in self.grammar else port
        high = HIGHEST_PORT if "above" in self.grammar else port - ("below" in self.grammar)
        self._add(PORTS, (low, high))

    def _lists_ports(self) -> bool:
        """As "ports above 1024" and "ports except 22" do. In "on port 80", "port" adds nothing."""
        *earlier, port = self.found
        is_first = not any(c.sort == KIND for c in earlier) and "at" not in port.before
        return is_first and (self._has_range or bool({"not", "but", *_BOUNDS} & {*self.grammar}))
