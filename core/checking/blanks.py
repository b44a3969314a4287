"""Blanks that a model leaves in its text: "[Your Name]", and placeholders that it made up."""

import re
from collections.abc import Callable, Iterator

from core.language.grammar import names_a_blank
from core.privacy.vault import Vault

_LONGEST_LABEL = 48
# Not an index in code, and not the text of a link.
_BRACKETED = re.compile(rf"(?<![\w\]`])\[([^\W\d_][^\[\]\n`\"=]{{1,{_LONGEST_LABEL}}})](?![(\[])")
_NUMBERED = re.compile(r"[A-Z_]+_\d+")
_CODE_FENCE = "```"
_LINE = "____"
_UNFILLED = re.compile(rf"{_BRACKETED.pattern}|{_LINE} \(([^()\n]{{1,{_LONGEST_LABEL}}})\)")


def blanks_in(text: str, vault: Vault, read: Callable[[], str]) -> Iterator[re.Match[str]]:
    """``read`` gives the prompt's text. What stands there is quoted, and no blank."""
    for found in _BRACKETED.finditer(text):
        label = found[1].replace("\\", "")
        is_code = text.count(_CODE_FENCE, 0, found.start()) % 2
        is_blank = _NUMBERED.fullmatch(label) or (names_a_blank(label) and not is_code)
        if is_blank and not vault.known_in(found[0]) and found[0] not in read():
            yield found


def unfilled(text: str) -> Iterator[re.Match[str]]:
    """The blanks in a real text, also those that have been marked."""
    for found in _UNFILLED.finditer(text):
        if (label := found[1] or found[2]) and (_NUMBERED.fullmatch(label) or names_a_blank(label)):
            yield found


class BlankMarker:
    """Turns each blank into a line to fill in, however a stream is cut."""

    def __init__(self, vault: Vault, read: Callable[[], str]) -> None:
        self._vault, self._read = vault, read
        self._text, self._given = "", 0
        self.has_marked = False

    def feed(self, chunk: str) -> str:
        self._text += chunk
        # The character after a closing bracket tells a link from a blank.
        opening = self._text.rfind("[", max(len(self._text) - _LONGEST_LABEL - 3, self._given))
        is_open = opening >= 0 and "]" not in self._text[opening:-1]
        return self._give(opening if is_open else len(self._text))

    def close(self) -> str:
        return self._give(len(self._text))

    def whole(self, text: str) -> str:
        return self.feed(text) + self.close()

    def _give(self, end: int) -> str:
        pieces, position, self._given = [], self._given, end
        if "[" in self._text[position:end]:
            for blank in blanks_in(self._text, self._vault, self._read):
                if position <= blank.start() < end:
                    is_code_name = _NUMBERED.fullmatch(blank[1].replace("\\", ""))
                    label = "" if is_code_name else f" ({blank[1].lower()})"
                    pieces += [self._text[position : blank.start()], _LINE, label]
                    position, self.has_marked = blank.end(), True
        return "".join([*pieces, self._text[position:end]])
