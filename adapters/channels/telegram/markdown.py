"""Markdown as styled text. Whatever might be content rather than markup is shown as written."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from adapters.channels.telegram.styled import Span, Styled, is_linkable
from core.jsontypes import well_formed

_LANGUAGE = re.compile(r"[\w+#.-]{1,32}")
_EMPHASIS = {"strong": "bold", "em": "italic", "s": "strikethrough"}


class _Parser(MarkdownIt):
    def __init__(self) -> None:
        # The rules left out swallow characters: HTML takes List<String>, references take a line
        # such as "[PER_1]: called", and escapes take the backslashes of paths and patterns.
        super().__init__("zero")
        self.enable(["blockquote", "fence", "heading", "hr", "list"])
        self.enable(["backticks", "emphasis", "link", "strikethrough"])

    def validateLink(self, url: str) -> bool:
        return is_linkable(url)

    def normalizeLink(self, url: str) -> str:
        return url


_PARSER = _Parser()


def render(markdown: str) -> Styled:
    markdown = well_formed(markdown)
    writer = _Writer()
    try:
        writer.blocks(SyntaxTreeNode(_PARSER.parse(markdown)).children, "\n\n")
    except RecursionError:
        return Styled(markdown)
    spans = tuple(sorted(writer.spans, key=lambda span: (span.start, -span.end)))
    shown = writer.text + "".join(span.url or span.language or "" for span in spans)
    # The parser skips what is nested too deeply, and markup alone may leave nothing to show.
    if not shown.strip() or Counter(filter(str.isalnum, markdown)) - Counter(shown):
        return Styled(markdown)
    return Styled(writer.text, spans)


class _Writer:
    def __init__(self) -> None:
        self.text = ""
        self.spans: list[Span] = []
        self._open: list[str] = []
        self._indent = ""

    def blocks(self, nodes: Sequence[SyntaxTreeNode], gap: str) -> None:
        for index, node in enumerate(nodes):
            if index:
                self.text += gap + self._indent
            self._write(node)

    def _write(self, node: SyntaxTreeNode) -> None:
        match node.type:
            case "text":
                self.text += node.content
            case "hr":
                self.text += "———"
            case "heading":
                with self._style("bold"):
                    self._children(node)
            case "blockquote":
                with self._style("blockquote"):
                    self.blocks(node.children, "\n\n")
            case "bullet_list" | "ordered_list":
                self.blocks(node.children, "\n")
            case "list_item":
                self._item(node)
            case "fence":
                self._fence(node)
            case "code_inline":
                with self._style("code"):
                    self.text += node.content
            case "link":
                self._link(node)
            case "strong" | "em" | "s":
                self._emphasis(node)
            case _:
                self._children(node)

    def _children(self, node: SyntaxTreeNode) -> None:
        for child in node.children:
            self._write(child)

    @contextmanager
    def _style(
        self, kind: str, *, url: str | None = None, language: str | None = None
    ) -> Iterator[None]:
        # Telegram nests neither a style in itself nor code in a link.
        allowed = kind not in self._open and not (kind == "code" and "text_link" in self._open)
        start = len(self.text)
        self._open.append(kind)
        yield
        self._open.pop()
        if allowed and len(self.text) > start:
            self.spans.append(Span(kind, start, len(self.text), url, language))

    def _item(self, node: SyntaxTreeNode) -> None:
        # Numbers stay as written, and so do + and -, which may be signs.
        self.text += "• " if node.markup == "*" else f"{node.info}{node.markup} "
        outer, self._indent = self._indent, self._indent + "   "
        self.blocks(node.children, "\n")
        self._indent = outer

    def _fence(self, node: SyntaxTreeNode) -> None:
        info, code = node.info.strip(), node.content.removesuffix("\n")
        language = info if code and _LANGUAGE.fullmatch(info) else None
        if info and not language:
            code = f"{info}\n{code}"
        with self._style("pre", language=language):
            self.text += code

    def _link(self, node: SyntaxTreeNode) -> None:
        url, start = str(node.attrs["href"]), len(self.text)
        with self._style("text_link", url=url):
            self._children(node)
            if not self.text[start:].strip():
                self.text += url
        if title := node.attrs.get("title"):
            self.text += f" ({title})"

    def _emphasis(self, node: SyntaxTreeNode) -> None:
        # __init__, 2*3*4 and src/*/*.py are not emphasis.
        before = self.text[-1:]
        inside_word = before.isascii() and (before.isalnum() or before in tuple("*/\\.)]"))
        if "_" in node.markup or inside_word:
            self.text += node.markup
            self._children(node)
            self.text += node.markup
        else:
            with self._style(_EMPHASIS[node.type]):
                self._children(node)
