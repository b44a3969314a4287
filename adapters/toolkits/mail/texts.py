"""What a mail itself says, without the earlier mails that it quotes."""

import re
from collections.abc import Sequence

from lxml import etree

from adapters.library.readers import html, mail, refusing_damage
from adapters.library.readers.reading import ParsedDocument, tidy
from core.errors import FileRefused
from core.language.phrases import Phrase

_HEADER_LINE = re.compile(r"\*?[^\W\d][\w -]{0,15}\*? ?:\*? .*")
_RULE = re.compile(r"[-_]{5,}(?:[^-_]{1,40}-{5,})?")
_LEAST_HEADER_LINES = 3
_QUOTING = "//blockquote | //*[@id='divRplyFwdMsg']/following-sibling::* | //*[@id='divRplyFwdMsg']"


def read(contents: Sequence[tuple[bytes, bool]]) -> list[ParsedDocument]:
    """Each with whether to drop its quotations. It runs confined, since strangers wrote them."""
    return [_read(content, drops_quotes) for content, drops_quotes in contents]


def _read(content: bytes, drops_quotes: bool) -> ParsedDocument:
    def prune(root: etree._Element) -> None:
        # Links to be tracked by are often longer than the text.
        etree.strip_tags(root, "a")
        for quotation in root.xpath(_QUOTING) if drops_quotes else ():  # type: ignore[union-attr]
            html.empty(quotation)  # type: ignore[arg-type]

    reading = ParsedDocument()
    try:
        with refusing_damage():
            bodies, reading.enclosed = mail.contents(mail.parse(content), prune)
        text = tidy("\n\n".join(section.text for body in bodies for section in body.sections))
        reading.add(without_quotes(text) if drops_quotes else text)
    except FileRefused as refusal:
        reading.caveats.append(Phrase("{why}", why=refusal.message))
    return reading


def without_quotes(text: str) -> str:
    """Answers between quoted lines stay."""
    lines = [line for line in text.split("\n") if line]
    kept: list[str] = []
    for number, line in enumerate(lines):
        block = lines[number : number + _LEAST_HEADER_LINES]
        is_headers = len(block) == _LEAST_HEADER_LINES and all(map(_HEADER_LINE.fullmatch, block))
        # As Outlook quotes: the headers of the earlier mail, and then all of it.
        if is_headers and kept and ("@" in "".join(block) or _RULE.fullmatch(kept[-1])):
            return "\n".join(kept[: -1 if _RULE.fullmatch(kept[-1]) else None])
        if not line.startswith(">"):
            kept.append(line)
        elif number and not lines[number - 1].startswith(">"):
            _drop_attribution(kept)
    _drop_attribution(kept)
    return "\n".join(kept)


def _drop_attribution(lines: list[str]) -> None:
    """As in "On 3 May, Marta wrote:", which may have been wrapped."""
    if lines and lines[-1].endswith(":"):
        for length in (1, 2):
            if re.search(r"\d[:./]\d\d", " ".join(lines[-length:])):
                del lines[-length:]
                return
