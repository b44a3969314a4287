"""Markdown, with Obsidian's front matter, tags, wikilinks and comments."""

import re
from itertools import pairwise
from typing import BinaryIO

from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from adapters.library.readers.plain import decode
from adapters.library.readers.reading import MARK, Outline, ParsedDocument, check_length, one_line

# Not from the parsed front matter: a slip in its YAML must not make a private note public.
_MARK = re.compile(rf"^[ \t]*[\"']?{MARK}[\"']?[ \t]*:[ \t\"']*(\w*)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.{0,20000}?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_WIKILINK = re.compile(r"!?\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_COMMENT_OR_CODE = re.compile(r"%%|<!--|```|`")
_PICTURE = re.compile(r"data:image/[\w+.-]{1,20};base64,[\w+/=]+")
_LISTS = {"tags": "tags", "tag": "tags", "aliases": "aliases", "alias": "aliases"}
_UNREAD = (MARK, "cssclasses", "cssclass", "layout", "publish")
_MOST_LABELS = 20
_BLOCKS = MarkdownIt().disable("inline")


def read(file: BinaryIO) -> ParsedDocument:
    check_length(len(text := _PICTURE.sub("", decode(file))))
    mark = _MARK.search(text)
    outline = Outline(reading := ParsedDocument(mark=(mark[1] or "unknown") if mark else ""))
    front = _FRONT_MATTER.match(text)
    if front and (properties := _properties(front[1])) is not None:
        text = text[front.end() :]
        outline.block(_unlinked(_described(properties, reading)))

    lines = _unlinked(_without_comments(text)).split("\n")
    done = 0
    for opening, inline in pairwise(_BLOCKS.parse("\n".join(lines))):
        if opening.type == "heading_open" and opening.map:
            outline.block("\n".join(lines[done : opening.map[0]]))
            outline.heading(inline.content)
            done = opening.map[1]
    outline.block("\n".join(lines[done:]))
    return outline.finish()


def _properties(front_matter: str) -> dict[str, list[str]] | None:
    """None if it is no mapping, and so is read as text. What is nested is left out."""
    try:
        loaded = YAML(typ="base", pure=True).load(front_matter) or {}
    except (YAMLError, RecursionError):
        return None
    if not isinstance(loaded, dict):
        return None
    listed = {str(k): v if isinstance(v, list) else [v] for k, v in loaded.items()}
    return {
        k: [v for v in values[:100] if v and isinstance(v, str)] for k, values in listed.items()
    }


def _described(properties: dict[str, list[str]], reading: ParsedDocument) -> str:
    lines = []
    for name, values in properties.items():
        if kind := _LISTS.get(name.lower()):
            labels = (one_line(label)[:100] for value in values for label in value.split(","))
            setattr(reading, kind, list(filter(None, labels))[:_MOST_LABELS])
        elif values and name.lower() not in _UNREAD:
            lines.append(f"{name}: {', '.join(value[:1000] for value in values)}")
    return "\n".join(lines)


def _unlinked(text: str) -> str:
    return _WIKILINK.sub(lambda link: link[2] or link[1].replace("#", " ").strip(), text)


def _without_comments(text: str) -> str:
    """Their author hid them from readers. In code the same signs mean something else."""
    kept, done, position = [], 0, 0
    unclosed: set[str] = set()
    while found := _COMMENT_OR_CODE.search(text, position):
        closing, position = "-->" if found[0] == "<!--" else found[0], found.end()
        end = -1 if closing in unclosed else text.find(closing, position)
        if end < 0:
            unclosed.add(closing)
        elif closing != "`" or "\n" not in text[position:end]:
            position = end + len(closing)
            if "`" not in closing:
                kept.append(text[done : found.start()])
                done = position
    return "".join([*kept, text[done:]])
