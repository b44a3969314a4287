"""The nesting of JSON and YAML, read loosely: it may be cut short, or stand amid other text."""

import re
from dataclasses import dataclass, field

from adapters.detection.alphabet import verbose

_BARE_KEY = r"[^\W\d][\w.-]{0,60}+"
_TOKEN = verbose(
    rf"""  (?P<open>[{{\[]) | (?P<close>[}}\]])
    | (?: \\?["'] (?P<quoted>[^"'\\\n{{}}\[\]]{{1,80}}) \\?["'] [ ]{{0,4}} (?::|=>)
        | (?<=[{{,]) \s*+ (?P<inner>{_BARE_KEY}) :(?=\s)
        | (?<![\w.-]) (?P<outer>{_BARE_KEY}) (?::|[ ]?=) (?=[ ]?[\[{{]) )
      # A string is passed over, stray brackets and all, unless it holds data of its own.
      [ \t]*+ (?: " (?:(?![:=][ ]?[\[{{]|\{{')[^"\n])*+ "(?=[ ]*[,}}\r\n]) )?+
    | (?<=[{{\[,]) \s*+
      (?: \\?" (?P<double>[^"\n]*?) \\?" | '(?P<single>[^'\n]*+)' | (?P<word>[\w+][\w .+-]*+) )
      (?=\s*+[,}}\]])
    """
)
_AFTER_KEY = re.compile(r"""\\?["']? *(?::|=>?)[ \t]*""")
_YAML_LINE = verbose(
    r"""^ (?:"[^"\n]{1,80}":[ ]")?        # YAML inside a string begins on its key's line.
    (?P<indent>[ ]*+) (?P<dash>-[ ]++)?
    (?: (?P<key>[^\W\d][\w ./-]{0,60}+) : (?:[ ]++|(?=\r?$)) )? (?P<rest>[^\r\n]*+)""",
    re.MULTILINE,
)


@dataclass(slots=True, eq=False)
class Node:
    key: str
    """Empty for an item of a list."""
    start: int
    end: int | None = None
    """Known only for some plain values."""
    children: list["Node"] = field(default_factory=list)

    def add(self, key: str, start: int, end: int | None = None) -> "Node":
        self.children.append(child := Node(key, start, end))
        return child


def of_brackets(text: str) -> Node:
    root = Node("", 0)
    # Each open bracket, with the nearest key above it.
    path = [(root, "")]
    for token in _TOKEN.finditer(text):
        parent, name = path[-1]
        group = token.lastgroup or ""
        if group == "open":
            last = parent.children[-1] if parent.children else None
            node = last if last and last.start == token.start() else parent.add("", token.start())
            path.append((node, node.key or name))
        elif group == "close":
            del path[max(1, len(path) - 1) :]
        elif group in ("quoted", "inner", "outer"):
            if after := _AFTER_KEY.match(text, token.end(group)):
                # Laid-out data repeats a list's key before each item.
                is_item = token[group] == name.lower()[-40:] and text[parent.start + 1] == "\n"
                is_item = is_item and text[token.start() - 1] == "\n"
                parent.add("" if is_item else token[group], after.end())
        elif parent is not root:
            parent.add("", *token.span(group))
    return root


def of_indents(text: str) -> Node:
    root = Node("", 0)
    path = [(-1, root)]

    def place(depth: int, key: str, start: int) -> None:
        while path[-1][0] >= depth:
            path.pop()
        path.append((depth, path[-1][1].add(key, start)))

    for line in _YAML_LINE.finditer(text):
        # Doubled, to fit a dash between a key and what is indented under it.
        depth = 2 * len(line["indent"])
        if line["dash"]:
            place(depth + 1, "", line.end("dash"))
            depth += 2 * len(line["dash"])
        if line["key"]:
            place(depth, line["key"], line.start("rest"))
        elif not line["dash"] and line["rest"][:1] not in ("", "#"):
            while path[-1][0] >= depth:
                path.pop()
    return root
