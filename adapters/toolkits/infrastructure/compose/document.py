"""Parses one Compose file, and merges one into another."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from adapters.toolkits.infrastructure.compose.traced import Place, Traced
from adapters.toolkits.infrastructure.compose.variables import Variables
from adapters.toolkits.infrastructure.folders import File, Unreadable
from core.jsontypes import JsonObject, mapping, well_formed
from core.language.phrases import Phrase

# With aliases written out: a few lines of them can stand for billions.
MOST_VALUES = 50_000
_REMEMBERED_FILES = 2_000
_REPLACED_WHOLE = ("command", "entrypoint", "test")


@dataclass(frozen=True, slots=True)
class Replacement:
    """A value under ``!override``, or None under ``!reset``."""

    value: Any


@lru_cache(maxsize=_REMEMBERED_FILES)
def _nodes(text: str) -> tuple[Node, ...]:
    """Parsing is most of a snapshot's cost, and files seldom change."""
    yaml = YAML(typ="safe", pure=True)
    yaml.composer.warn_double_anchors = False
    return tuple(yaml.compose_all(well_formed(text)))


def _size(node: Node, known: dict[int, int]) -> int:
    if id(node) not in known:
        inner = [item for _, item in node.value] if isinstance(node, MappingNode) else node.value
        parts = () if isinstance(node, ScalarNode) else inner
        known[id(node)] = 1 + sum(_size(part, known) for part in parts)
    return known[id(node)]


def values_in(file: File) -> int:
    return sum(_size(node, {}) for node in _nodes(file.text))


def documents_in(file: File, variables: Variables, problems: list[str]) -> list[JsonObject]:
    name = file.path.name
    try:
        if values_in(file) > MOST_VALUES:
            raise Unreadable(
                Phrase("{file} holds more than {most:,} values.", file=name, most=MOST_VALUES)
            )
        documents = list(map(_Reader(file, variables, problems).value, _nodes(file.text)))
    except MarkedYAMLError as error:
        # Not the library's own text, which quotes the line and any secret on it.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Unreadable(
            Phrase(
                "{file}, line {line}: not valid YAML. "
                "Check the indentation, tabs, quotes and anchors.",
                file=name,
                line=line,
            )
        ) from None
    except (YAMLError, AssertionError):
        raise Unreadable(
            Phrase("{file} is not valid YAML. Save it as plain text, in UTF-8.", file=name)
        ) from None
    except RecursionError:
        raise Unreadable(
            Phrase("{file} is nested too deeply, or an anchor holds itself.", file=name)
        ) from None
    if not all(isinstance(document, dict | None) for document in documents):
        raise Unreadable(Phrase("{file} must start with a section, such as services.", file=name))
    return [document for document in documents if document]


class _Reader:
    def __init__(self, file: File, variables: Variables, problems: list[str]) -> None:
        self._file, self._variables, self._problems = file, variables, problems

    def value(self, node: Node) -> Any:
        if node.tag == "!reset":
            return Replacement(None)
        value: Any
        if isinstance(node, MappingNode):
            value = self._mapping(node)
        elif isinstance(node, SequenceNode):
            value = [self.value(item) for item in node.value]
        else:
            value = None if str(node.tag).endswith(":null") else self._text(node)
        return Replacement(value) if node.tag == "!override" else value

    def _mapping(self, node: MappingNode) -> JsonObject:
        own: JsonObject = {}
        inherited: JsonObject = {}
        for key, item in node.value:
            if not isinstance(key, ScalarNode):
                self._note(key, Phrase("a key must be plain text"))
            elif key.value == "<<":
                given = self.value(item)
                for source in given if isinstance(given, list) else [given]:
                    inherited = mapping(source) | inherited
            else:
                if key.value in own:
                    self._note(key, Phrase("this key is given twice"))
                own[key.value] = self.value(item)
        return inherited | own

    def _text(self, node: Node) -> Traced:
        """Numbers stay text, so that 22:22 is not read in base 60."""
        entry = (node.start_mark.index, node.end_mark.index)
        start = self._file.text.rfind(node.value, *entry)
        place = Place(self._file, start, start + len(node.value), entry) if start >= 0 else None
        try:
            return self._variables.fill(Traced(node.value, place))
        except ValueError as error:
            self._note(node, error.args[0])
            return Traced()

    def _note(self, node: Node, problem: str) -> None:
        self._problems.append(
            Phrase(
                "{file}, line {line}: {problem}.",
                file=self._file.path.name,
                line=node.start_mark.line + 1,
                problem=problem,
            )
        )


def merged(base: Any, over: Any, key: str = "") -> Any:
    """As Compose merges: mappings key by key, lists one after the other."""
    if isinstance(over, Replacement):
        return over
    if isinstance(base, Replacement):
        return Replacement(merged(base.value, over, key))
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {name: merged(base.get(name), item, name) for name, item in over.items()}
    if isinstance(base, list) and isinstance(over, list) and key not in _REPLACED_WHOLE:
        return base + over
    return base if over is None else over


def settled(data: Any) -> Any:
    """Without the marks that only merging needs."""
    if isinstance(data, Replacement):
        return settled(data.value)
    if isinstance(data, dict):
        return {key: settled(item) for key, item in data.items() if item != Replacement(None)}
    return [settled(item) for item in data] if isinstance(data, list) else data


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]
