"""Markdown, with Obsidian's front matter, tags, wikilinks and comments."""

import re
from itertools import pairwise, takewhile
from typing import BinaryIO

from markdown_it import MarkdownIt
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from adapters.library.readers.plain import decode
from adapters.library.readers.reading import (
    MARK,
    MAX_TABLE_CHARACTERS,
    Outline,
    ParsedDocument,
    check_length,
    is_question,
    one_line,
)
from adapters.library.readers.tables import add_entries, labelled

# Not from the parsed front matter: a slip in its YAML must not make a private note public.
_MARK = re.compile(rf"^[ \t]*[\"']?{MARK}[\"']?[ \t]*:[ \t\"']*(\w*)", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.{0,20000}?)^(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_WIKILINK = re.compile(r"!?\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]")
_COMMENT_OR_CODE = re.compile(r"%%|<!--|```|`")
_PICTURE = re.compile(r"data:image/[\w+.-]{1,20};base64,[\w+/=]+")
_SUMMARY = re.compile(r"<details[^<>]{0,200}>\s*<summary[^<>]{0,200}>(.{1,600}?)</summary>", re.S)
# Typed by mistake on a Mac, where it shares the Option key with "#".
_HARD_SPACE = re.compile("^(#{1,6})\xa0", re.MULTILINE)
_TAG = re.compile(r"<[^<>]{1,200}>")
_DEFINITION = re.compile(r"^ {0,3}\[([^\[\]^\n]{1,100})\]: *<?([^\s>]+[/.:][^\s>]+)>?.*$", re.M)
_REFERENCE = re.compile(r"\[([^\[\]\n]{1,300})\](?:\[([^\[\]\n]{0,100})\])?(?![(:])")
_LISTS = {"tags": "tags", "tag": "tags", "aliases": "aliases", "alias": "aliases"}
_UNREAD = (MARK, "cssclasses", "cssclass", "layout", "publish")
_MOST_LABELS = 20
_RULER = re.compile(r"(?=.*\|)(?=.*-)[-|: \t]+")
_PIPE = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_LONGEST_TABLE_IN_ANSWER = 2000
# Without its rule for tables, which drops a row's extra cells and makes three tokens of each.
_BLOCKS = MarkdownIt().disable("inline")


def read(file: BinaryIO) -> ParsedDocument:
    check_length(len(text := _PICTURE.sub("", decode(file))))
    mark = _MARK.search(text)
    outline = Outline(reading := ParsedDocument(mark=(mark[1] or "unknown") if mark else ""))
    front = _FRONT_MATTER.match(text)
    if front and (properties := _properties(front[1])) is not None:
        text = text[front.end() :]
        titles = [k for k in ("question", "title") if is_question("".join(properties.get(k, ())))]
        question = properties.pop(titles[0])[0] if titles else ""
        outline.block(_unlinked(_described(properties, reading)))
        outline.heading(question, 2)

    text = _HARD_SPACE.sub(r"\1 ", text)
    text = _with_inline_links(_unlinked(_without_comments(text)))
    lines = _with_details_unfolded(text).split("\n")
    done = 0
    for opening, inline in pairwise(_BLOCKS.parse("\n".join(lines))):
        if opening.type == "heading_open" and opening.map:
            outline.block("\n".join(lines[done : opening.map[0]]))
            outline.heading(inline.content, int(opening.tag[1]))
            done = opening.map[1]
        elif opening.type == "paragraph_open" and opening.map:
            above, rows = _table_in(inline.content)
            # An FAQ's answer stays whole, and is shown as it was written.
            is_answer = outline.is_under_question and len(inline.content) < _LONGEST_TABLE_IN_ANSWER
            if rows and not is_answer:
                outline.block("\n".join(lines[done : opening.map[0] + above]))
                reading.most_characters = MAX_TABLE_CHARACTERS
                _add_table(outline, rows)
                done = opening.map[0] + above + len(rows) + 1
    outline.block("\n".join(lines[done:]))
    return outline.finish()


def _table_in(paragraph: str) -> tuple[int, list[list[str]]]:
    """The number of lines above its table, and the rows from the header on. Empty without one."""
    lines = paragraph.split("\n")
    for above, (header, ruler) in enumerate(pairwise(lines)):
        if _PIPE.search(header) and _RULER.fullmatch(ruler):
            body = list(takewhile(_PIPE.search, lines[above + 2 :]))
            return above, [_cells(line) for line in (header, *body) if body]
    return 0, []


def _cells(line: str) -> list[str]:
    cells = _PIPE.split(line.strip().removeprefix("|"))
    cells = cells if cells[-1] else cells[:-1]
    return [_BREAK.sub("\n", cell).replace("\\|", "|").strip() for cell in cells]


def _add_table(outline: Outline, rows: list[list[str]]) -> None:
    """Its first row is the header for sure, even if that holds figures or nothing."""
    if not add_entries(outline, rows):
        names, size = [one_line(name).strip("*") for name in rows[0]], 0
        for row in rows[1:]:
            outline.block(line := labelled(names, list(map(one_line, row))))
            check_length(size := size + len(line), MAX_TABLE_CHARACTERS)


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


def _with_inline_links(text: str) -> str:
    """A link's address belongs in its passage, and not at the end of the file."""
    addresses = {found[1].lower(): found[2] for found in _DEFINITION.finditer(text)}
    used = set()

    def inline(link: re.Match[str]) -> str:
        if (label := (link[2] or link[1]).lower()) not in addresses:
            return link[0]
        used.add(label)
        return f"[{link[1]}]({addresses[label]})"

    text = _REFERENCE.sub(inline, text) if addresses else text
    return _DEFINITION.sub(lambda found: "" if found[1].lower() in used else found[0], text)


def _with_details_unfolded(text: str) -> str:
    unfolded, count = _SUMMARY.subn(lambda s: f"\n###### {one_line(_TAG.sub('', s[1]))}\n", text)
    return unfolded.replace("</details>", "") if count else text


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
