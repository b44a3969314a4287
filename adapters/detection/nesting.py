"""Values whose cue is not their own key: it is a label beside them, or a key above them."""

import re
from collections.abc import Iterator

from adapters.detection import outline
from adapters.detection.alphabet import one_of, verbose, word_set
from adapters.detection.keys import Cued, key_words, meaning_below, meaning_of
from adapters.detection.outline import Node
from adapters.detection.values import bare_secret, bare_value, quoted_value

_LABELS = word_set("name key label system type kind field title question attribute property id")
_VALUES = word_set("value values val answer response number")
_HEADINGS = word_set("columns cols header headers fields")
_LONGEST_LABEL = 80
_ATTRIBUTES = verbose(
    rf"""\b{one_of(_LABELS)} = \\?["']? (?P<label>[\w .:-]{{1,{_LONGEST_LABEL}}}?) \\?["']?
    ,?[ ] (?:[\w-]{{1,30}}="[^"\n]{{0,80}}"[ ]){{0,4}} (?:value|content)=""",
    re.IGNORECASE,
)
_NAME_OF_A_SECRET = re.compile(r"[a-z]+(?:[_-][a-z]+)+")
_WORDS_FOLLOW = re.compile(r" +[^\s#}\]]")

# A meaning, and the key or label that gave it.
_Cue = tuple[str, str]


def find(text: str) -> Iterator[Cued]:
    if "{" in text or "[" in text:
        yield from _walk(text, outline.of_brackets(text))
    if "\n" in text:
        yield from _walk(text, outline.of_indents(text))
    for pair in _ATTRIBUTES.finditer(text):
        if cue := _cue(pair["label"]):
            yield from _cued(text, Node("value", pair.end()), cue)


def _walk(text: str, root: Node) -> Iterator[Cued]:
    pending: list[tuple[Node, _Cue | None]] = [(root, None)]
    while pending:
        parent, outer = pending.pop()
        yield from _rows(text, parent)
        for node, label in _with_labels(text, parent.children):
            own = _cue(node.key)
            cue = label or own or _handed_down(outer, node.key)
            if node.children:
                pending.append((node, cue))
            elif cue and cue is not own:
                yield from _cued(text, node, cue)


def _cue(key: str) -> _Cue | None:
    meaning = meaning_of(key) if 0 < len(key) <= _LONGEST_LABEL else None
    return (meaning, key) if meaning else None


def _handed_down(outer: _Cue | None, key: str) -> _Cue | None:
    if outer is None or not key:
        return outer
    meaning = meaning_below(outer[0], key)
    return (meaning, outer[1]) if meaning else None


def _with_labels(text: str, nodes: list[Node]) -> Iterator[tuple[Node, _Cue | None]]:
    """Each node with its label. Among several values, a label comes before its own."""
    roles = [_role(node.key) for node in nodes]
    labels: dict[str, _Cue | None] = {}
    values = roles.count("value")
    pairs = list(zip(nodes, roles, strict=True))
    if values == 1:
        pairs.sort(key=lambda pair: pair[1] == "value")
    for node, role in pairs:
        if values and role in _LABELS:
            labels[role] = _cue(_text_of(text, node))
        yield node, next(filter(None, labels.values()), None) if role == "value" else None


def _role(key: str) -> str:
    """Takes in ParameterKey and ParameterValue, and FHIR's valueString."""
    words = key_words(key) or [""]
    is_value = words[0] == "value" and words[-1] in ("string", "date", "integer")
    if is_value or words[-1] == "value" or key.lower() in _VALUES:
        return "value"
    return words[-1]


def _rows(text: str, parent: Node) -> Iterator[Cued]:
    """A table as lists: its headings are the first row, or a list beside the rows."""
    lists = [node for node in parent.children if node.children and not node.children[0].key]
    if len(lists) < 2:
        return
    if headings := next((node for node in lists if node.key.lower() in _HEADINGS), None):
        rows = [row for node in lists for row in node.children]
    elif lists[0].key:
        return
    else:
        headings, *rows = lists
    cues = [_cue(_text_of(text, heading)) for heading in headings.children]
    for row in rows:
        if len(row.children) == len(cues):
            for cell, cue in zip(row.children, cues, strict=True):
                if cue and not cell.key and not cell.children:
                    yield from _cued(text, cell, cue)


def _text_of(text: str, node: Node) -> str:
    start, end, _ = _extent(text, node, secret=False)
    return "" if node.children else text[start:end]


def _extent(text: str, node: Node, *, secret: bool) -> tuple[int, int, bool]:
    if node.end is not None:
        return node.start, node.end, True
    in_json = text.endswith(('":', '": ', "':", "': "), 0, node.start)
    if text.startswith(("{", "["), node.start):
        return node.start, node.start, False
    if quoted := quoted_value(text, node.start, quoted_key=in_json):
        return *quoted, True
    if not secret:
        return *bare_value(text, node.start), False
    start, end = bare_secret(text, node.start, in_query=False, in_json=in_json)
    # Under "Password:", a bullet such as "- must be long" is prose.
    is_prose = text[start:end].isalpha() and _WORDS_FOLLOW.match(text, end)
    return start, start if is_prose else end, not is_prose


def _cued(text: str, node: Node, cue: _Cue) -> Iterator[Cued]:
    start, end, delimited = _extent(text, node, secret=cue[0] == "SECRET")
    value = text[start:end]
    # A Compose file lists its secrets by name.
    names_a_secret = not node.key and _NAME_OF_A_SECRET.fullmatch(value) and _cue(value)
    if value and not names_a_secret and not (cue[0] == "NAME" and value[0].isdigit()):
        yield Cued(start, end, delimited, *cue)
